"""A record of the first release, which every later one has to open."""

from pathlib import Path

from typer.testing import CliRunner

from durak import records
from durak.cli import app
from tests.game.playing import text

PATH = Path(__file__).with_name("data") / "format-1.durak"
COMMITMENT = "4ab8a51966751419e1e51e96016053f4c35426f5b5e687068dea2822dedfc820"


def test_it_plays_to_the_same_end():
    record = records.load(PATH)
    game = record.game()
    assert record.players == ("Anna", "Вера", "Elektronik")
    assert (len(game.history), game.result.losers, game.result.out, text(game.hands[2])) == (33, (2,), (0, 1), "10S")


def test_its_deal_still_checks_out():
    assert CliRunner().invoke(app, ["verify", str(PATH), "--commitment", COMMITMENT]).exit_code == 0
