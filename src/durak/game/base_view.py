"""What one seat may know. `View` adds what needs the layers above this one."""

from dataclasses import dataclass, field
from typing import NamedTuple

from durak.game.bouts import Bout, Table
from durak.game.cards import Card, CardTuple, Suit, cards_in, set_of
from durak.game.core.bits import CardSet, SeatSet, highest_cards
from durak.game.moves import MoveTuple, Play
from durak.game.result import Result
from durak.game.rules import Rules


class Opening(NamedTuple):
    """What everyone saw of the position in which the history starts."""

    hand_sizes: tuple[int, ...]
    talon_size: int
    attacking_seat: int


class Bookkeeping(NamedTuple):
    """The public fields of the state that a view has no attribute for."""

    public_cards: CardSet
    began_bout: SeatSet
    leader: int
    defending_seat: int
    idle_bouts: int
    out_order: int
    no_transfer_bout: int
    shown_this_bout: CardSet
    swappable: CardSet
    swapped_card: CardSet


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseView:
    """The facts of a view."""

    seat: int | None
    """The viewer, or None for a spectator."""
    rules: Rules
    """The options of this table."""
    hand: CardTuple
    """The viewer's cards, sorted."""
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    table: Table
    """Each attack card in the order played, with its cover or None."""
    trump: Suit
    """The suit of trumps."""
    trump_card: Card | None
    """The card that named trumps, or after a swap the one that took its place, wherever it is by now."""
    talon_size: int
    """How many cards are left to draw, with the face-up one."""
    discards: CardTuple
    """The discarded cards, sorted."""
    known: tuple[CardTuple, ...]
    """By seat, the cards that everyone saw enter that hand and not leave it."""
    attacker: int
    """The seat that leads this bout, or that transferred last."""
    defender: int
    """The seat that is attacked."""
    taking: bool
    """Whether the defender has said take."""
    limit: int
    """The most attack cards that this bout can have."""
    turn: int | None
    """The seat that the game waits for, or None once it is over."""
    bout: int
    """The number of the present bout, from 1."""
    throwers: tuple[int, ...]
    """The seats that may join this attack."""
    passed: tuple[int, ...]
    """The seats that have passed since the last cover or take."""
    out: tuple[int, ...]
    """The seats that are out, in the order in which they went."""
    last_bout: Bout | None
    """The bout that ended last, or None in the first."""
    result: Result | None
    """How the game ended, or None until it is over."""
    history: tuple[Play, ...]
    """Every move so far, as `(seat, move)`. It keeps the moves that a catch took back."""
    legal_moves: MoveTuple
    """The moves that the rules allow the viewer now."""
    cheating_moves: MoveTuple
    """With the option `cheating`: the viewer's false moves, and a catch of each card that they may call."""
    caught: tuple[int, ...]
    """The seats that have been caught cheating."""
    mistaken: tuple[int, ...]
    """The seats that called a true card in this bout, and can call no other until the next."""
    last_look: bool
    """Whether the bout would be over, but for a last chance to catch a card."""
    _opening: Opening = field(repr=False)
    _bookkeeping: Bookkeeping = field(repr=False)

    @property
    def unseen(self) -> CardTuple:
        """The cards whose place the viewer does not know, sorted. They are in the talon or in the other hands."""
        on_table = [card for pair in self.table for card in pair if card]
        face_up = [self.trump_card] if self.trump_card and self.talon_size else []
        placed = set_of([*self.hand, *self.discards, *on_table, *face_up]) | sum(map(set_of, self.known))
        return CardTuple(cards_in(highest_cards(self.rules.deck) & ~placed))
