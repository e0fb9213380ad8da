"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from durak.game.bouts import Bout, Table
from durak.game.cards import Card, Suit, bit_of, set_of, set_of_suit
from durak.game.core.state import NOBODY, State
from durak.game.display import draw_table
from durak.game.moves import Move, Play
from durak.game.referee import card_refusal
from durak.game.result import Result
from durak.game.rules import Rules, empty_state


class Opening(NamedTuple):
    """What everyone saw of the position in which the history starts."""

    hand_sizes: tuple[int, ...]
    talon_size: int
    attacking_seat: int


class Bookkeeping(NamedTuple):
    """The public fields of the state that a view has no attribute for."""

    shown: int
    began_bout: int
    leader: int
    defending_seat: int
    idle_bouts: int
    out_order: int


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as one seat sees it, or as a spectator does when `seat` is None. It is all that a bot is given."""

    seat: int | None
    rules: Rules
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    table: Table
    trump: Suit
    trump_card: Card | None  # the card that named trumps, wherever it is by now
    talon_size: int
    discards: tuple[Card, ...]
    known: tuple[tuple[Card, ...], ...]  # by seat: the cards that everyone saw enter that hand and not leave
    attacker: int
    defender: int
    taking: bool
    limit: int
    turn: int | None
    bout: int
    throwers: tuple[int, ...]
    passed: tuple[int, ...]
    out: tuple[int, ...]
    last_bout: Bout | None
    result: Result | None
    history: tuple[Play, ...]
    legal_moves: tuple[Move, ...]
    _opening: Opening = field(repr=False)
    _bookkeeping: Bookkeeping = field(repr=False)

    def refusals(self) -> dict[Card, str]:
        """For each card in hand that no legal move plays, the code of the rule that holds it back."""
        if self.seat is None:
            return {}
        state = imagine(self)
        codes = ((card, card_refusal(state, self.seat, 1 << bit_of(card))) for card in self.hand)
        return {card: code for card, code in codes if code}

    def __str__(self) -> str:
        hands = []
        for seat, size in enumerate(self.hand_sizes):
            seen = self.hand if seat == self.seat else self.known[seat]
            hands.append(" ".join([*map(str, seen), *"?" * (size - len(seen))]))
        return draw_table(self, hands)


def imagine(view: View) -> State:
    """A state that fits the view, with the unseen cards handed out in plain order."""
    state = empty_state(view.rules, len(view.hand_sizes))
    (state.shown, state.began_bout, state.leader, state.defending_seat, state.idle_bouts, state.out_order) = (
        view._bookkeeping
    )
    state.trumps = set_of_suit(view.trump)
    state.discards = set_of(view.discards)
    state.attacks = set_of(attack for attack, _ in view.table)
    state.uncovered = set_of(attack for attack, cover in view.table if cover is None)
    state.table = state.attacks | set_of(cover for _, cover in view.table if cover)
    state.playing = sum(1 << seat for seat in range(state.players) if seat not in view.out)
    state.holding = sum(1 << seat for seat, size in enumerate(view.hand_sizes) if size)
    state.throwers = sum(1 << seat for seat in view.throwers)
    state.passed = sum(1 << seat for seat in view.passed)
    state.turn = NOBODY if view.turn is None else view.turn
    state.attacker, state.defender, state.taking, state.limit = view.attacker, view.defender, view.taking, view.limit
    state.bout, state.talon_size = view.bout, view.talon_size

    own = set_of(view.hand)
    unseen = state.deck & ~(own | state.shown | state.discards | state.table)
    for seat, size in enumerate(view.hand_sizes):
        hand = own if seat == view.seat else set_of(view.known[seat])
        for _ in range(size - hand.bit_count()):
            hand |= unseen & -unseen
            unseen &= unseen - 1
        state.hands[seat] = hand
    state.talon = [0, set_of([view.trump_card])] if view.trump_card and view.talon_size else [0]
    while unseen:
        state.talon.append(state.talon[-1] | unseen & -unseen)
        unseen &= unseen - 1
    return state
