"""`durak verify`"""

import gzip
import re

import pytest
from typer.testing import CliRunner

from durak import Game, Rules, fairness, records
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


SECRET, CUTS = "5e" * 32, ["a1" * 16, "", "b2" * 16]
MINE = ["--shuffle", fairness.hashed(SECRET), "--cut", f"2:{CUTS[2]}"]


def cut_record(secret=SECRET, cuts=CUTS, game=None, by_lot=True):
    game = game or fairness.deal(Rules(), secret, cuts)
    return records.dumps(game, salt=SALT, secret=secret, cuts=cuts, dealer_by_lot=by_lot)


def test_a_cut_that_went_in_proves_that_nobody_chose(verify):
    status, output = verify(cut_record(), *MINE, "--cut", f" 0: {CUTS[0].upper()}")
    assert status == 0 and "nobody could choose the deck or the dealer" in output
    assert "nobody could choose" not in verify(cut_record(), *MINE[:2])[1] + verify(cut_record())[1]


def test_a_named_dealer_is_not_claimed_to_be_fair(verify):
    game = fairness.deal(Rules(), SECRET, CUTS, dealer=(fairness.deal(Rules(), SECRET, CUTS).dealer + 1) % 3)
    assert verify(cut_record(game=game, by_lot=False), *MINE)[1].endswith("nobody could choose the deck.\n")
    status, output = verify(cut_record(game=game), *MINE)
    assert status == 1 and "The lot falls on seat" in output


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (cut_record(secret="00" * 32), "but you saved"),
        (cut_record(cuts=[CUTS[0], "", ""]), "as the cut of seat 2"),
        (cut_record(cuts=CUTS[::-1]), "as the cut of seat 2"),
        (cut_record(cuts=CUTS[:2]), "as the cut of seat 2"),
        (cut_record(game=Game("classic", 3, seed=1), by_lot=False), "give another deck"),
    ],
    ids=["another secret", "left out", "changed", "no such seat", "chosen deck"],
)
def test_a_server_that_chose_is_found_out(verify, record, message):
    status, output = verify(record, *MINE)
    assert status == 1 and "FAILED" in output and message in output


@pytest.mark.parametrize(
    ("record", "flags", "message"),
    [(RECORD, MINE, "has no secret"), (cut_record(), MINE[2:], "--shuffle"), (cut_record(), [*MINE[:3], "2"], "colon")],
    ids=["an older game", "no hash", "no value"],
)
def test_a_cut_that_cannot_be_checked_does_not_pass(verify, record, flags, message):
    status, output = verify(record, *flags)
    assert status == 2 and message in output


def test_an_archive_is_named_as_one_and_is_no_failed_deal(tmp_path):
    (path := tmp_path / "games.jsonl.gz").write_bytes(gzip.compress(records.dumps(GAME, one_line=True).encode()))
    result = CliRunner().invoke(app, ["verify", str(path)])
    assert result.exit_code == 2 and "is an archive of games" in result.output
