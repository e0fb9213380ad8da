"""A shuffle that nobody can choose, and a commitment that shows that the deck was not changed during play.

The server draws a secret, and each player a value. Everybody shows a hash of theirs before anybody reveals, and the
deck follows from all of them together. `docs/fairness.md` explains what that proves.
"""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from itertools import count

from durak.game import Game, Rules
from durak.game.cards import CARDS
from durak.game.core.deal import needs_redeal
from durak.game.internal import state_of

__all__ = ["commitment", "deal", "hashed", "new_salt", "new_secret", "new_value"]


def hashed(text: str) -> str:
    """The SHA-256 hash of a text in UTF-8, as 64 lower-case hexadecimal digits."""
    return hashlib.sha256(text.encode()).hexdigest()


def new_salt() -> str:
    """What keeps a commitment from giving its deck away."""
    return secrets.token_hex(16)


def new_secret() -> str:
    """The server's share of one shuffle: 64 hexadecimal digits."""
    return secrets.token_hex(32)


def new_value() -> str:
    """A player's share of one shuffle, their cut: 32 hexadecimal digits."""
    return secrets.token_hex(16)


def commitment(deck: Iterable[object], salt: str) -> str:
    """The hash of the salt and then the cards in dealt order, with one space between each two.

    >>> commitment(["6S", "10H"], "c0ffee") == hashed("c0ffee 6S 10H")
    True
    """
    return hashed(" ".join([salt, *map(str, deck)]))


def deal(
    rules: Rules, secret: str, cuts: Sequence[str], dealer: int | None = None, attacker: int | None = None
) -> Game:
    """The game that a secret and the players' cuts deal.

    `cuts` has a value for each seat, with "" for a seat that opened none. Without a `dealer`, the same numbers draw one
    by lot. Without an `attacker`, the lowest trump leads.
    """
    rules.check_players(len(cuts))
    seed = " ".join([secret, *(f"{seat}:{value}" for seat, value in enumerate(cuts) if value)])
    if dealer is None:
        dealer = min(range(len(cuts)), key=lambda seat: hashed(f"{seed} dealer {seat}"))
    decks = (sorted(CARDS[-rules.deck :], key=lambda card: hashed(f"{seed} {attempt} {card}")) for attempt in count())
    games = (Game.from_deck(rules, len(cuts), deck=deck, dealer=dealer, attacker=attacker) for deck in decks)
    return next(game for game in games if not needs_redeal(state_of(game)))
