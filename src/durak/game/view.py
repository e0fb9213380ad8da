"""What one seat may know."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from durak.game.bouts import Bout, Table
from durak.game.cards import Card, Suit, bit_of
from durak.game.core.bits import CardSet, SeatSet
from durak.game.determinize import determinize
from durak.game.display import draw_table
from durak.game.moves import Move, Play
from durak.game.referee import card_refusal
from durak.game.result import Result
from durak.game.rules import Rules


class Opening(NamedTuple):
    """What everyone saw of the position in which the history starts."""

    hand_sizes: tuple[int, ...]
    talon_size: int
    attacking_seat: int


class Bookkeeping(NamedTuple):
    """The public fields of the state that a view has no attribute for.

    Messages and pickles hold them by position. So a new one goes last, and is zero under the earlier rules.
    """

    public_cards: CardSet
    began_bout: SeatSet
    leader: int
    defending_seat: int
    idle_bouts: int
    out_order: int
    no_transfer_bout: int = 0
    shown_this_bout: CardSet = 0
    swappable: CardSet = 0
    swapped_card: CardSet = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """A game as one seat sees it, or as a spectator does when `seat` is None. It is all that a bot is given."""

    seat: int | None
    rules: Rules
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    table: Table
    trump: Suit
    trump_card: Card | None  # the card that named trumps, or was swapped for it, wherever it is by now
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
        """For each card in hand that no legal move uses, the code of the rule that holds it back."""
        if self.seat is None:
            return {}
        state = determinize(self)
        codes = ((card, card_refusal(state, self.seat, 1 << bit_of(card))) for card in self.hand)
        return {card: code for card, code in codes if code}

    def __str__(self) -> str:
        hands = []
        for seat, size in enumerate(self.hand_sizes):
            seen = self.hand if seat == self.seat else self.known[seat]
            hands.append(" ".join([*map(str, seen), *"?" * (size - len(seen))]))
        return draw_table(self, hands)
