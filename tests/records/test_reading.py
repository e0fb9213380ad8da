"""Records as people save and type them, and what they are told when one is wrong."""

import pickle
import re

import pytest

from durak import Game, records
from tests.game.playing import everything_about, position

RECORD = """\
format = 1
preset = "classic"
options = { transfer = true }
players = ["North", "South"]
hands = ["6C 10D", "7C QD"]
talon = ""
trump = "H"
attacker = 0
moves = ["0 attack 6C", "1 cover 6C with 7C", "0 pass", "1 attack QD", "0 take"]
"""
MOVES = "0 attack 6C, 1 cover 6C with 7C, 0 pass, 1 attack QD, 0 take"


def quoted_with(opening, closing):
    return re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", RECORD)


FORMS = {
    "plain": RECORD,
    "mark": RECORD.encode("utf-8-sig"),
    "mark in text": "\ufeff" + RECORD,
    "utf-16": RECORD.encode("utf-16"),
    "utf-16-be with mark": ("\ufeff" + RECORD).encode("utf-16-be"),
    "utf-16-le without mark": RECORD.encode("utf-16-le"),
    "utf-16-be without mark": RECORD.encode("utf-16-be"),
    "utf-32": RECORD.encode("utf-32"),
    "crlf": RECORD.replace("\n", "\r\n"),
    "cr": RECORD.replace("\n", "\r"),
    "curly": quoted_with("“", "”"),
    "curly in a code page": quoted_with("“", "”").encode("cp1252"),
    "curly single": quoted_with("‘", "’"),
    "half curly": quoted_with('"', "”"),
    "guillemets": quoted_with("«", "»"),
    "low quotes": quoted_with("„", "“"),
    "no-break spaces": RECORD.replace(" ", "\xa0"),
    "upper case": RECORD.upper(),
    "lower case": RECORD.lower(),
    "title case": RECORD.title(),
    "symbols": RECORD.replace("6C", "♣6").replace("7C", "7♧").replace("10D", "T♦\ufe0f").replace('"H"', '"♥"'),
    "cyrillic": RECORD.replace("QD", "Д♦"),
    "commas": RECORD.replace("6C 10D", " 6C,  10D").replace("0 take", " 0:  take "),
    "words": RECORD.replace('"H"', '"Hearts"').replace("true", '"True"').replace("attacker = 0", 'attacker = "0"'),
    "fenced": f"```toml\n{RECORD}```",
    "comments": "# Anna’s “best” game...\n" + quoted_with("“", "”").replace("\n", ' # it\'s "so"\n'),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_record_opens_however_it_was_saved(form, tmp_path):
    content = FORMS[form]
    path = tmp_path / "game.durak"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    expected = position("6C 10D", "7C QD", trump="H", transfer=True, moves=MOVES)
    for record in records.loads(content), records.load(path), records.load(str(path)):
        assert everything_about(record.game()) == everything_about(expected)
        assert [name.lower() for name in record.players] == ["north", "south"]


@pytest.mark.parametrize("text", [RECORD, RECORD.replace("true", "TRUE"), quoted_with("“", "”")])
def test_quotes_inside_a_name_are_left_alone(text):
    assert records.loads(text.replace("North", "O’Neil True")).players[0] == "O’Neil True"
    assert records.loads(text.replace("North", "Al “Ace” Li")).players[0] == "Al “Ace” Li"


@pytest.mark.parametrize(
    ("old", "new", "code", "message"),
    [
        ("cover 6C with 7C", "cover 6C with QD", "cover-wrong-suit", "move 2: QD does not beat 6C"),
        ("0 pass", "1 pass", "defender-cannot-pass", "move 3: The defender does not pass"),
        ("0 pass", "pass", "bad-move", "move 3: 'pass' does not begin with a seat"),
        ("0 pass", "7 pass", "bad-move", "move 3: The seat must be a number from 0 to 1"),
        ("attack QD", "attack QX", "bad-move", "move 4: 'QX' is not a card"),
        ('"0 take"', '"0 take", "0 take"', "game-over", "move 6: The game is over"),
        ("format = 1", "format = 4\nclock = 5", "newer-format", "line 1: .* format 4.* upgrade"),
        ("format = 1\n", "", "missing-key", "The record has no format"),
        (RECORD, " \n", "missing-key", "The record is empty"),
        ("classic", "clasic", "bad-rules", "line 2: 'clasic' is not a valid preset. Choose from classic"),
        ("transfer = true", "deck = 30", "bad-rules", "line 3: 30 is not a valid value of deck"),
        ("options", "optoins", "unknown-key", "line 3: .* Did you mean options"),
        ("transfer = true", "transfer = true, Transfer = false", "repeated-key", "line 3: .* set twice"),
        ('"North", ', "", "bad-value", "line 4: .* needs 2 names"),
        ("6C 10D", "6C 1D", "bad-card", "line 5: '1D' is not a card"),
        ("6C 10D", "6C 7C", "bad-position", "line 5: 7C is listed twice"),
        ('talon = ""', 'talon = "2H"', "bad-position", "line 6: 2H is not in the deck"),
        ('talon = ""', 'talon = "AS"', "bad-position", "line 7: The face-up card AS names trumps"),
        ('"H"', "H", "syntax", "line 7: Invalid value"),
        ('"H"', '"H"\nTrump = "S"', "repeated-key", "line 7: 'Trump' is set twice"),
        ("attacker = 0", "attacker = 2", "bad-value", "line 8: The attacker must be a seat from 0 to 1"),
        ('"0 take"]', '"0 ta', "syntax", "line 9: "),
    ],
)
def test_a_fault_is_named_with_its_line_or_move(old, new, code, message):
    with pytest.raises(records.RecordError, match=f"^{message}") as caught:
        records.loads(RECORD.replace(old, new))
    assert caught.value.code == code
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_code_page_is_not_guessed():
    with pytest.raises(ValueError, match=r"line 4: .* Save it as UTF-8"):
        records.loads(RECORD.replace("North", "Вера").encode("cp1251"))


def test_a_deck_must_deal_the_hands():
    game, other = Game(seed=1), Game(seed=2)
    text = records.dumps(game).replace(" ".join(map(str, game.deck)), " ".join(map(str, other.deck)))
    with pytest.raises(ValueError, match="line 8: Dealing this deck does not give the record's hands"):
        records.loads(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RECORD + "#" * 1_000_000, "larger than 1 MB"),
        (RECORD + "#" + "я" * 500_000, "larger than 1 MB"),
        (RECORD.replace('"0 take"', '"0 take",' * 20_000), "at most 20,000 moves"),
    ],
    ids=["bytes", "letters", "moves"],
)
def test_a_huge_record_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        records.loads(text)


# A reader that took quadratic time would need many minutes for these.
@pytest.mark.parametrize("piece", ["a.", '"a".', "[", "{a=", "“", '\\"', '"a”, \\', "'", '"""', "9", " ", "\n"])
def test_a_long_run_of_anything_is_refused(piece):
    run = piece * (900_000 // len(piece.encode()))
    for text in f"{run}a = 1", f"format = {run}":
        with pytest.raises(records.RecordError):
            records.loads(text)
