"""What one seat may know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from durak.game.bouts import Bout, Table
from durak.game.cards import Card, Suit, bit_of
from durak.game.core.bits import CardSet, SeatSet
from durak.game.determinize import determinize
from durak.game.display import draw_table
from durak.game.moves import Move, Play
from durak.game.notebook import draw_html
from durak.game.position import Known, Pairs, Position
from durak.game.referee import card_refusal
from durak.game.result import Result
from durak.game.rules import Rules, as_rules
from durak.game.setup import Cards

if TYPE_CHECKING:
    from durak.game.game import Game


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

    # The modules behind the next four methods import this one, so they are imported late.

    @staticmethod
    def from_position(
        rules: Rules | str,
        *,
        hand: Cards,
        trump: str,
        hand_sizes: Sequence[int],
        talon_size: int,
        attacker: int,
        seat: int = 0,
        table: Pairs = (),
        taking: bool = False,
        passed: Iterable[int] = (),
        trump_card: Card | str | None = None,
        known: Known = None,
        discards: Cards = "",
    ) -> View:
        """A position as one player knows it. `known` and `discards` need hold only the cards that they remember.

        Raises a ValueError that says what is impossible. The view's history is one way to lay this bout's table.

        >>> view = View.from_position(
        ...     "classic", hand="7C 9H", trump="H", hand_sizes=[2, 3], talon_size=0, attacker=1, table=[("6C", None)]
        ... )
        >>> [str(move) for move in view.legal_moves]
        ['cover 6C with 7C', 'cover 6C with 9H', 'take']
        """
        from durak.game.position_view import view_of

        return view_of(
            Position(
                as_rules(rules),
                hand=hand,
                trump=trump,
                hand_sizes=hand_sizes,
                talon_size=talon_size,
                attacker=attacker,
                seat=seat,
                table=table,
                taking=taking,
                passed=passed,
                trump_card=trump_card,
                known=known,
                discards=discards,
            )
        )

    def sample(self, seed: int | None = None) -> Game:
        """A game that gives this seat this view, drawn evenly from all the deals that fit the history.

        It infers nothing from how others chose to play, from who led first, or from redeals. Without a seed it draws
        from the `random` module.
        """
        from durak.game.sampling import sample

        return sample(self, seed)

    def to_dict(self) -> dict[str, Any]:
        """The view in plain JSON types, with cards and moves as text."""
        from durak.game.view_data import to_dict

        return to_dict(self)

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> View:
        """The view that `to_dict` wrote."""
        from durak.game.view_data import from_dict

        return from_dict(data)

    def refusals(self) -> dict[Card, str]:
        """For each card in hand that no legal move uses, the code of the rule that holds it back."""
        if self.seat is None:
            return {}
        state = determinize(self)
        codes = ((card, card_refusal(state, self.seat, 1 << bit_of(card))) for card in self.hand)
        return {card: code for card, code in codes if code}

    def __str__(self) -> str:
        hands = zip(self._seen_in_hands(), self.hand_sizes, strict=True)
        return draw_table(self, [" ".join([*map(str, seen), *"?" * (size - len(seen))]) for seen, size in hands])

    def _repr_html_(self) -> str:
        return draw_html(self, self._seen_in_hands())

    def _seen_in_hands(self) -> list[tuple[Card, ...]]:
        return [self.hand if seat == self.seat else known for seat, known in enumerate(self.known)]
