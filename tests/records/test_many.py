"""`load_all`"""

import gzip
import json
import tracemalloc
from datetime import date
from zipfile import ZipFile

import pytest

from durak import Game, arena, records
from tests.game.playing import finished, position

GAMES = [finished(Game("transfer", 3, seed=seed), seed) for seed in range(3)]
METADATA = {"date": date(2026, 3, 8), "player_ids": ["a1", "", "c3"], "ratings": [1512, "", 1490], "bots": [1]}
LINES = [records.dumps(game, players=["Вера", "B\n", "C"], metadata=METADATA, one_line=True) for game in GAMES]
TEXT = "".join(LINES)


def histories(path):
    return [record.game().history for record in records.load_all(path)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("games.jsonl", TEXT.encode()),
        ("games.jsonl.gz", gzip.compress(TEXT.encode())),
        ("misnamed", gzip.compress(TEXT.encode())),
        ("notepad.txt", TEXT.replace("\n", "\r\n\r\n").rstrip().encode("utf-8-sig")),
        ("powershell.jsonl", TEXT.encode("utf-16")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_lines_open_however_they_were_saved(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert histories(tmp_path / name) == [game.history for game in GAMES]
    record = next(records.load_all(str(tmp_path / name)))
    assert (record.players, record.metadata) == (("Вера", "B\n", "C"), METADATA)


def test_a_folder_and_a_zip_give_their_records_by_name_and_pass_over_the_rest(tmp_path):
    files = {"a.durak": records.dumps(GAMES[0]).encode(), "b/c.jsonl.gz": gzip.compress("".join(LINES[1:]).encode())}
    files |= {"empty.jsonl": b"", "profile.json": b"{}", "._a.durak": b"\0\5"}
    (tmp_path / "games/b").mkdir(parents=True)
    with ZipFile(tmp_path / "games.zip", "w") as archive:
        for name, content in reversed(files.items()):
            (tmp_path / "games" / name).write_bytes(content)
            archive.writestr(name, content)
    assert histories(tmp_path / "games") == histories(tmp_path / "games.zip") == [game.history for game in GAMES]
    assert histories(tmp_path / "games/a.durak") == [GAMES[0].history]


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        (LINES[1][:200].encode(), "syntax", "This is not JSON"),
        (b"nonsense", "syntax", ""),
        (json.dumps(json.loads(LINES[1]) | {"moves": ["0 fold"]}).encode(), "bad-move", "move 1: 'fold'"),
        (json.dumps(json.loads(LINES[1]) | {"hands": None}).encode(), "bad-value", "hands must be a list"),
        (LINES[1].encode().replace(b'"C"', b'"\xff"', 1), "encoding", "The record is not UTF-8"),
        (LINES[1].encode().replace(b'"C"', rb'"\ud800"', 1), "encoding", "The record is not UTF-8"),
        (b'{"a":' * 100_000, "syntax", "A number is too long, or"),
        (b"{" + b" " * 2_000_000, "too-large", "The record is larger"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_line_is_named_after_those_before_it_have_been_given(tmp_path, line, code, message):
    (tmp_path / "games.jsonl").write_bytes(LINES[0].encode() + b"\n" + line + b"\n" + LINES[2].encode())
    found = records.load_all(tmp_path / "games.jsonl")
    assert next(found).game().history == GAMES[0].history
    with pytest.raises(records.RecordError, match=f"games.jsonl: line 3: {message}") as error:
        next(found)
    assert (error.value.code, error.value.line) == (code, 3)


@pytest.mark.parametrize("content", [gzip.compress(TEXT.encode())[:-20], b"PK\3\4 and no more"], ids=["gzip", "zip"])
def test_a_download_that_was_cut_short_says_so(tmp_path, content):
    (tmp_path / "games").write_bytes(content)
    with pytest.raises(records.RecordError) as error:
        histories(tmp_path / "games")
    assert error.value.code == "damaged"


def test_ten_times_the_games_take_no_more_memory(tmp_path):
    def peak(games):
        path = tmp_path / f"{games}.jsonl.gz"
        path.write_bytes(gzip.compress(records.dumps(position("6C", "7C"), one_line=True).encode() * games))
        tracemalloc.start()
        assert sum(1 for _ in records.load_all(path)) == games
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(10)  # for what is loaded once
    assert peak(2000) < peak(200) + 500_000  # a kept record takes over a thousand bytes


@pytest.mark.parametrize("name", ["games.jsonl", "new/games.jsonl.gz"])
def test_the_arena_writes_such_a_file_and_replaces_none(tmp_path, name):
    results = arena.run(["novice", "greedy"], games=6, seed=1, save=tmp_path / name)
    saved = list(records.load_all(tmp_path / name))
    losers = [record.players[seat] for record in saved for seat in record.result.losers]
    assert (len(saved), losers.count("novice"), saved[0].metadata) == (6, results.to_dict()["losses"], {"bots": [0, 1]})
    with pytest.raises(ValueError, match="File exists"):
        arena.run(["novice", "greedy"], games=2, save=tmp_path / name)
