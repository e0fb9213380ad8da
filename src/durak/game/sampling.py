"""Games that fit a view, drawn at random.

One deal that fits the history is played through once, to learn which of its places each player had received by the time
they showed each card. A sample then puts every seen card in any such place, and the unseen cards in the places left.
"""

from __future__ import annotations

import random
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar, cast

from durak.game.base_game import BaseGame
from durak.game.base_view import BaseView
from durak.game.cards import members, set_of
from durak.game.core.bits import ALL_CARDS, CardSet
from durak.game.determinize import determinize_opening
from durak.game.setup import rng_for, talon_of

AnyGame = TypeVar("AnyGame", bound=BaseGame)


@dataclass(frozen=True, slots=True)
class SeatsCards:
    """Where one player's cards came from. A place is an index into the deal: the talon top first, then the hands."""

    places: list[int]  # in the order received
    seen: list[tuple[CardSet, int]]  # each card that came to light, with how many places had been received by then
    held: CardSet  # the part of the present hand that the viewer knows


@dataclass(frozen=True, slots=True)
class Sampler:
    game: BaseGame  # any game that fits
    seats: list[SeatsCards]
    unseen: list[CardSet]
    face_down: int  # the talon's first size, without the face-up card
    remembered_discards: CardSet

    def sample(self, rng: random.Random) -> BaseGame:
        game = self.game.copy()
        first, now = game._first_state.copy(), game._state
        deal = [0] * (self.face_down + sum(map(int.bit_count, first.hands)))
        unseen = self.unseen.copy()
        rng.shuffle(unseen)
        for seat, cards in enumerate(self.seats):
            places = cards.places.copy()
            # How many places a card can choose from does not depend on the earlier choices, so all deals are as likely.
            for taken, (card, received) in enumerate(cards.seen):
                deal[places.pop(rng.randrange(received - taken))] = card
            now.hands[seat] = cards.held
            for place in places:
                deal[place] = card = unseen.pop()
                now.hands[seat] |= card
        undrawn = range(self.face_down - max(now.talon_size - 1, 0), self.face_down)
        for place in undrawn:
            deal[place] = unseen.pop()

        start = self.face_down
        for seat, hand in enumerate(first.hands):
            first.hands[seat] = sum(deal[start : (start := start + hand.bit_count())])
        # A swap changes the face-up card, so each state keeps its own.
        first.talon = talon_of(deal[: self.face_down] + first.talon[1:2])
        now.talon = talon_of(deal[undrawn.start : undrawn.stop] + now.talon[1:2])
        forgotten = sum(unseen)
        first.discards = first.discards & self.remembered_discards | forgotten
        now.discards = self.remembered_discards | forgotten
        game._first_state = first
        return game


def sample(view: BaseView, seed: int | None, kind: type[AnyGame]) -> AnyGame:
    # The `random` module's own state lets the arena repeat a bot that passes no seed.
    rng = rng_for(random.getrandbits(64) if seed is None else seed)
    return cast(AnyGame, _sampler_for(_ByIdentity(view, kind)).sample(rng))


class _ByIdentity:
    """A cache key. Hashing a view, with its whole history, would cost more than a sample."""

    def __init__(self, view: BaseView, kind: type[BaseGame]) -> None:
        self.view, self.kind = view, kind

    def __hash__(self) -> int:
        return id(self.view)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _ByIdentity) and other.view is self.view


@lru_cache(maxsize=32)
def _sampler_for(key: _ByIdentity) -> Sampler:
    view = key.view
    game = key.kind._starting(view.rules, determinize_opening(view))
    first, now = game._first_state, game._state
    talon = [first.talon[size] ^ first.talon[size - 1] for size in range(first.talon_size, 1, -1)]
    deal = talon + [1 << card for hand in first.hands for card in members(hand)]
    place_of = {card: place for place, card in enumerate(deal)}
    undealt = hidden = sum(deal)
    places: list[list[int]] = [[] for _ in first.hands]
    seen: list[list[tuple[CardSet, int]]] = [[] for _ in first.hands]

    def reveal(seat: int, cards: CardSet) -> None:
        nonlocal undealt, hidden
        places[seat] += sorted(place_of[1 << card] for card in members(now.hands[seat] & undealt))
        seen[seat] += [(1 << card, len(places[seat])) for card in members(cards & hidden)]
        undealt &= ~now.hands[seat]
        hidden &= ~cards

    for seat, move in view.history:
        reveal(seat, move._code & ALL_CARDS)
        game.play(move, seat)
    seats = []
    for seat, known in enumerate(view.known):
        reveal(seat, held := set_of(view.hand if seat == view.seat else known))
        seats.append(SeatsCards(places[seat], seen[seat], held))
    remembered = set_of(view.discards)
    unseen = [1 << card for card in members(hidden | now.discards & ~remembered)]
    return Sampler(game, seats, unseen, len(talon), remembered)
