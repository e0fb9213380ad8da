import hashlib
from collections import Counter

import pytest

from durak import Game, Rules, fairness
from tests.game.playing import text

SECRET, ANNA, BORIS = "5e" * 32, "a1" * 16, "b2" * 16
PACK = [f"{rank}{suit}" for rank in ("6", "7", "8", "9", "10", "J", "Q", "K", "A") for suit in "CDHS"]


def sha(words):
    return hashlib.sha256(words.encode()).hexdigest()


def deck_of(seed, attempt):
    return sorted(PACK, key=lambda card: sha(f"{seed} {attempt} {card}"))


@pytest.mark.parametrize(
    ("cuts", "seed"), [(["", "", ""], SECRET), ([ANNA, "", BORIS], f"{SECRET} 0:{ANNA} 2:{BORIS}")]
)
def test_the_deck_and_the_dealer_are_the_published_hashes_in_order(cuts, seed):
    game = fairness.deal(Rules(), SECRET, cuts)
    assert text(game.deck) == text(deck_of(seed, 0))
    assert game.dealer == min(range(3), key=lambda seat: sha(f"{seed} dealer {seat}"))


def test_a_fixed_dealer_and_attacker_leave_the_deck_as_it_is():
    game = fairness.deal(Rules(), SECRET, [ANNA, BORIS, ""], dealer=2, attacker=1)
    assert (game.dealer, game.attacker, game.deck) == (2, 1, fairness.deal(Rules(), SECRET, [ANNA, BORIS, ""]).deck)


def test_a_redeal_takes_the_next_try():
    def lopsided(deck):
        hands = [[card.suit for card in hand] for hand in Game.from_deck("classic", 4, deck=deck, dealer=0).hands]
        return any(len({suit in "DH" for suit in hand}) == 1 or max(Counter(hand).values()) > 4 for hand in hands)

    tries = set()
    for secret in (f"{number:064x}" for number in range(60)):
        attempt = next(attempt for attempt in range(99) if not lopsided(deck_of(secret, attempt)))
        assert text(fairness.deal(Rules(redeal=True), secret, [""] * 4, 0).deck) == text(deck_of(secret, attempt))
        tries.add(attempt)
    assert tries >= {0, 1}
