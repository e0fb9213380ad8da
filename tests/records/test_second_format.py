"""Format 2 holds what the first release could not read."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from durak import Game, Rules, records
from durak.cli import app
from durak.game import OPTIONS, PRESETS

PATH = Path(__file__).with_name("data") / "format-2.durak"
COMMITMENT = "5ee7fe07cd745acacf0fb535d578c8025f755c189b5df71a70c7e0631b07a92e"
FIRST_RELEASE = {
    "deck": (24, 36, 52),
    "throwers": ("all", "neighbours", "nearest"),
    "next_lead": ("lowest-trump", "left-of-dealer"),
    "transfer_cards": ("one",),
    "first_bout_transfer": (True,),
    "show_trump": (False,),
    "swap_trump": (False,),
    "spades_apart": (False,),
}


def format_of(rules):
    return int(records.dumps(Game(rules, seed=1)).splitlines()[0].removeprefix("format = "))


def test_it_plays_to_the_same_end():
    game = records.load(PATH).game()
    assert {move.kind for _, move in game.history} >= {"show", "swap", "transfer"}
    assert (len(game.history), game.result.losers, game.result.epaulettes) == (54, (0,), 1)


def test_a_deal_with_a_swap_checks_out():
    assert CliRunner().invoke(app, ["verify", str(PATH), "--commitment", COMMITMENT]).exit_code == 0


def test_only_the_later_presets_need_it():
    assert [name for name, rules in PRESETS.items() if format_of(rules) == 2] == ["modern", "simple"]


@pytest.mark.parametrize("option", OPTIONS)
def test_only_the_later_options_and_values_need_it(option):
    for value in OPTIONS[option]:
        known = value in FIRST_RELEASE.get(option, OPTIONS[option])
        assert format_of(Rules.preset("classic", **{option: value})) == (1 if known else 2)


def test_a_typed_record_with_later_rules_opens_whichever_format_it_names():
    text = PATH.read_text(encoding="utf-8")
    assert records.loads(text.replace("format = 2", "format = 1")).game().history == records.loads(text).game().history
