import pytest

from durak.server.errors import StartupError
from durak.server.site.banned_words import BannedWords, read_file
from tests.server.moderation.helpers import appointed

DISGUISED = "TOAD|big tоаd|T0ad|töád|ｔｏａｄ|t.o.a.d|t o a d|to\u200dad|KPOT|BigToad99|xX_toad_Xx|a t o a d|Toad🐸"


@pytest.mark.parametrize("name", DISGUISED.split("|"))
def test_a_banned_word_is_found_through_its_disguises(name):
    assert BannedWords(["Toad", "крот"]).found_in(name)


@pytest.mark.parametrize("name", ["Road", "Toadstool", "to ad", "Кроткий", "Otto Adams", "Кот", "маика"])
def test_other_names_pass(name):
    assert not BannedWords(["Toad", "крот", "майка"]).found_in(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_list_is_read_as_editors_save_it(tmp_path, encoding):
    (file := tmp_path / "words.txt").write_bytes("крот \r\n\r\n# mole\r\n".encode(encoding))
    assert [BannedWords(read_file(str(file))).found_in(name) for name in ("Крот", "# mole")] == [True, False]


async def test_the_list_holds_for_new_names_and_one_that_cannot_be_read_stops_the_start(serve, tmp_path):
    (file := tmp_path / "words.txt").write_text("крот", encoding="cp1251")
    with pytest.raises(StartupError, match="UTF-8"):
        await serve(banned_words=str(file))
    file.write_text("toad")
    server = await serve(banned_words=str(file))
    assert await server.refusal("POST", "/api/players", {"name": "T0AD"}) == (400, "name_not_allowed")
    assert await server.refusal("PATCH", "/api/me", {"name": "toad"}, by=await server.guest()) == (
        400,
        "name_not_allowed",
    )


@pytest.mark.parametrize(
    ("word", "refused", "allowed"),
    [
        ("ass", ["Big Ass", "a.s.s"], ["Vassily", "Assol", "Bass"]),
        ("бля", ["Ну бля", "БЛЯ!"], ["Рубля нет", "Бляха"]),
        ("ass*", ["Assol"], ["Bass", "Vassily"]),
        ("*ass", ["Bass"], ["Assol"]),
        ("*ass*", ["Vassily"], ["as soon"]),
        ("old toad", ["Old Toad", "old_toad", "OldToad"], ["bold toad", "old"]),
        ("toad*", ["Toadstool"], ["Bigtoad"]),
        ("*", [], ["Anna"]),
    ],
)
def test_a_word_matches_whole_unless_it_is_marked(word, refused, allowed):
    assert [name for name in refused + allowed if BannedWords([word]).found_in(name)] == refused


async def test_staff_edit_the_list_and_it_holds_at_once(server, database):
    moderator, path = await appointed(server, database, "moderator"), "/api/site/banned-words"
    await server.ask("PUT", path, {"words": [" Toad\u200b ", "", "Toad", "кро\0т*"]}, by=moderator)
    assert await server.get(path, by=moderator) == {"words": ["Toad", "крот*"]}
    assert await server.refusal("POST", "/api/players", {"name": "Кротик"}) == (400, "name_not_allowed")
    most = [f"запрещённое{number}" for number in range(5000)]
    assert await server.refusal("PUT", path, {"words": [*most, "more"]}, by=moderator) == (400, "bad_request")
    await server.ask("PUT", path, {"words": most}, by=moderator)
    await server.guest("Кротик")
