"""`durak verify`"""

import re

import pytest
from typer.testing import CliRunner

from durak import Game, records
from durak.cli import app
from durak.fairness import commitment
from tests.game.playing import finished

SALT = "5a17" * 8
GAME = finished(Game("classic", seed=4))
SAVED = commitment(GAME.deck, SALT)
RECORD = records.dumps(GAME, salt=SALT)


@pytest.fixture
def verify(tmp_path):
    def run(text, *flags):
        path = tmp_path / "game.durak"
        path.write_text(text, encoding="utf-8")
        result = CliRunner().invoke(app, ["verify", str(path), *flags], catch_exceptions=False)
        return result.exit_code, result.output

    return run


def with_two_cards_swapped():
    """A game that is sound in itself, dealt from the same deck but for two cards of the talon."""
    deck = list(GAME.deck)
    deck[20], deck[30] = deck[30], deck[20]
    return finished(Game.from_deck("classic", 2, deck=deck, dealer=GAME.dealer))


def test_an_untouched_deal_passes(verify):
    status, output = verify(RECORD, "--commitment", f" {SAVED.upper()}\n")
    assert status == 0 and "was not changed during play" in output and "agrees with itself" not in output


def test_without_the_saved_hash_it_says_how_little_it_checked(verify):
    status, output = verify(RECORD)
    assert status == 0 and "checked only that the file agrees with itself" in output


def test_swapping_two_cards_of_the_deck_fails(verify):
    swapped = " ".join(map(str, with_two_cards_swapped().deck))
    status, output = verify(re.sub(r'(?m)^deck = ".*"', f'deck = "{swapped}"', RECORD))
    assert status == 1 and "FAILED" in output


def test_swapping_two_cards_throughout_the_game_fails(verify):
    forged = records.dumps(with_two_cards_swapped(), salt=SALT)
    status, output = verify(re.sub(r'commitment = ".*"', f'commitment = "{SAVED}"', forged))
    assert status == 1 and "FAILED" in output and SAVED in output


def test_only_the_saved_hash_catches_a_forger_who_hashes_again(verify):
    forged = records.dumps(with_two_cards_swapped(), salt=SALT)
    assert verify(forged)[0] == 0
    status, output = verify(forged, "--commitment", SAVED)
    assert status == 1 and f"you saved {SAVED}" in output


@pytest.mark.parametrize("key", ["deck", "salt", "commitment"])
def test_a_record_that_cannot_be_checked_does_not_pass(verify, key):
    status, output = verify(re.sub(rf"(?m)^{key} = .*\n", "", RECORD))
    assert status == 2 and f"has no {key}" in output


def test_a_bad_hash_or_a_missing_file_is_named(verify, tmp_path):
    assert verify(RECORD, "--commitment", "abc") == (2, "A commitment is 64 hexadecimal digits, not 'abc'\n")
    missing = CliRunner().invoke(app, ["verify", str(tmp_path / "none.durak")])
    assert missing.exit_code == 2 and "Can't read" in missing.output
