"""A record of each format, as its release wrote it. Every later release has to open them all."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from durak import records
from durak.cli import app
from tests.game.playing import text

DATA = Path(__file__).with_name("data")
SAVED = {
    1: "--commitment 4ab8a51966751419e1e51e96016053f4c35426f5b5e687068dea2822dedfc820",
    2: "--commitment 5ee7fe07cd745acacf0fb535d578c8025f755c189b5df71a70c7e0631b07a92e",
    3: f"--shuffle 8414cd6b08e92be7f34132d9f8fabaa0cf0f072bab807b434e7ff02efc918a1e --cut 2:{'b2' * 16}",
}


def test_format_1_plays_to_the_same_end():
    record = records.load(DATA / "format-1.durak")
    game = record.game()
    assert record.players == ("Anna", "Вера", "Elektronik")
    assert (len(game.history), game.result.losers, game.result.out, text(game.hands[2])) == (33, (2,), (0, 1), "10S")


def test_format_2_plays_to_the_same_end():
    game = records.load(DATA / "format-2.durak").game()
    assert {move.kind for _, move in game.history} >= {"show", "swap", "transfer"}
    assert (len(game.history), game.result.losers, game.result.epaulettes) == (54, (0,), 1)


@pytest.mark.parametrize("name", ["format-3.durak", "format-3.jsonl"])
def test_format_3_plays_to_the_same_end(name):
    [record] = records.load_all(DATA / name)
    game = record.game()
    assert (len(game.history), game.result.losers, game.caught) == (55, (0,), (0, 1))
    assert (record.cuts, record.dealer_by_lot) == (("a1" * 16, "", "b2" * 16), True)
    assert (str(record.metadata["date"]), record.metadata["bots"]) == ("2026-03-08", [1])


@pytest.mark.parametrize("number", SAVED)
def test_its_deal_checks_out(number):
    flags = SAVED[number].split()
    assert CliRunner().invoke(app, ["verify", str(DATA / f"format-{number}.durak"), *flags]).exit_code == 0


def test_a_typed_record_opens_whichever_format_it_names():
    newest = (DATA / "format-3.durak").read_text(encoding="utf-8")
    relabelled = newest.replace("format = 3", "format = 1")
    assert records.loads(relabelled).game().history == records.loads(newest).game().history
