"""The option `cheating`: false moves, catches and the last look.

It lies on top of the rule functions, which play a false card as if it were true. So every `State` is an honest one to
a search, and what has to be remembered about cheating is kept here.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from durak.game.cards import CARDS, Card, members
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    CATCH,
    COVER,
    KIND,
    PASS,
    SWAP,
    TAKE,
    TARGET_SHIFT,
    CardIndex,
    CardSet,
    MoveCode,
    SeatSet,
    cover_move,
    target_of,
)
from durak.game.core.bout import end_bout, make_move
from durak.game.core.legal import beaters, list_each, may_throw_in, throw_ins
from durak.game.core.seats import side_of
from durak.game.core.state import NOBODY, State
from durak.game.moves import Move, legal_move
from durak.game.referee import refusal_of
from durak.game.refusals import refuse
from durak.game.rules import Rules

# What a catch puts back. The cards go back one by one instead, since a sample changes the hidden ones meanwhile.
_RESTORED = [each.name for each in fields(State) if each.name not in ("hands", "talon", "discards", "public_cards")]
_to_restore = attrgetter(*_RESTORED)


class Catch(NamedTuple):
    """A call of a card, right or wrong."""

    at: int
    """Its index in the history."""
    seat: int
    card: Card
    laid_by: int
    laid_at: int
    """The index of the move that laid the card. A right call took back every move from there on."""
    right: bool


class FalseMove(NamedTuple):
    """A throw-in or a cover that the rules forbid, and what became of it."""

    at: int
    """Its index in the history."""
    seat: int
    move: Move
    fate: Literal["open", "stood", "caught", "returned"]
    """It is open until its bout ends, and then it stood. It is returned when an earlier card is caught."""


class _Step(NamedTuple):
    """A move of the present bout that has not been taken back."""

    at: int
    seat: int
    move: MoveCode
    callable: bool  # a throw-in or a cover
    false: bool
    before: tuple[int, ...]


@dataclass(slots=True)
class Cheating:
    """What one game remembers of its cheating. No value is changed in place, so a shallow copy is a whole one."""

    caught: SeatSet = 0
    mistaken: SeatSet = 0  # those who called a true card in this bout
    catches: tuple[Catch, ...] = ()
    taken_back: frozenset[int] = frozenset()  # indexes into the history
    _false: tuple[FalseMove, ...] = ()
    _played: int = 0
    _steps: tuple[_Step, ...] = ()
    _to_look: tuple[int, ...] = ()

    def moves(self, state: State, seat: int) -> list[MoveCode]:
        """The seat's false moves, and then its catches."""
        moves = [] if self.caught >> seat & 1 else false_moves(state, seat)
        return moves + [CATCH | card << TARGET_SHIFT for card in members(self._callable_by(state, seat))]

    def catchers(self, state: State) -> SeatSet:
        return sum(1 << seat for seat in range(state.players) if self._callable_by(state, seat))

    def check(self, state: State, seat: int, move: MoveCode) -> None:
        """Raises IllegalMove for a move that is not legal, unless it is one of `moves`."""
        if move in self.moves(state, seat):
            return
        if move in false_moves(state, seat):
            raise refuse("already-caught")
        if move & KIND != CATCH or state.turn == NOBODY:
            raise refusal_of(state, seat, move)
        card = target_of(move)
        if not state.began_bout >> seat & 1:
            raise refuse("you-are-out")
        if self.mistaken >> seat & 1:
            raise refuse("already-mistaken")
        raise refuse("catch-own-side" if self._step_of(card) else "catch-needs-card", target=CARDS[card])

    def play(self, state: State, seat: int, move: MoveCode) -> None:
        """`make_move` for a table with cheating."""
        if move & KIND == CATCH:
            self._catch(state, seat, target_of(move))
        elif state.last_look:
            self._ask_to_look(state, self._to_look[1:])
        else:
            self._lay(state, seat, move)
        self._played += 1

    def false_so_far(self) -> tuple[FalseMove, ...]:
        caught = {catch.laid_at for catch in self.catches if catch.right}
        on_table = {step.at for step in self._steps}

        def with_fate(false: FalseMove) -> FalseMove:
            if false.at in self.taken_back:
                return false._replace(fate="caught" if false.at in caught else "returned")
            return false if false.at in on_table else false._replace(fate="stood")

        return tuple(map(with_fate, self._false))

    def key(self) -> tuple[object, ...]:
        """All of this that the rest of the game depends on. A catch can go back to any step, hence their order."""
        return self.caught, self.mistaken, self._to_look, tuple(step[1:3] for step in self._steps)

    def _callable_by(self, state: State, seat: int) -> CardSet:
        if not (state.began_bout & ~self.mistaken) >> seat & 1:
            return 0
        side = side_of(state, seat)
        return sum(step.move & ALL_CARDS for step in self._steps if step.callable and not side >> step.seat & 1)

    def _step_of(self, card: CardIndex) -> _Step | None:
        return next((step for step in self._steps if step.callable and step.move >> card & 1), None)

    def _lay(self, state: State, seat: int, move: MoveCode) -> None:
        false, can_be_called = move in false_moves(state, seat), move & KIND in (ATTACK, COVER) and state.table != 0
        self._steps += (_Step(self._played, seat, move, can_be_called, false, _to_restore(state)),)
        if false:
            self._false += (FalseMove(self._played, seat, legal_move(move), "open"),)
        state.holds_bout = 1
        make_move(state, seat, move)
        state.holds_bout = 0
        if state.last_look:
            self._ask_to_look(state, self._owed_a_look(state))

    def _owed_a_look(self, state: State) -> tuple[int, ...]:
        """Those who have had no turn since the last card that was laid against them."""
        taken = defender = attacker = False
        for step in self._steps:
            kind = step.move & KIND
            defender = defender or (taken and kind == ATTACK)
            taken = taken or kind == TAKE
            if kind == COVER:
                attacker = True
            elif step.seat == state.attacker and kind in (ATTACK, PASS):
                attacker = False
        return (state.defender,) * defender + (state.attacker,) * attacker

    def _ask_to_look(self, state: State, seats: tuple[int, ...]) -> None:
        self._to_look = seats
        if seats:
            state.turn = seats[0]
        else:
            self._steps, self.mistaken = (), 0
            end_bout(state)

    def _catch(self, state: State, seat: int, card: CardIndex) -> None:
        laid = self._step_of(card)
        assert laid is not None
        self.catches += (Catch(self._played, seat, CARDS[card], laid.seat, laid.at, laid.false),)
        if not laid.false:
            self.mistaken |= 1 << seat
            return
        place = self._steps.index(laid)
        for step in reversed(self._steps[place:]):
            _return_cards(state, step.seat, step.move)
        for name, value in zip(_RESTORED, laid.before, strict=True):
            setattr(state, name, value)
        self.caught |= 1 << laid.seat
        self.taken_back |= frozenset(range(laid.at, self._played))
        self._steps, self._to_look = self._steps[:place], ()


def move_maker(rules: Rules) -> Callable[[State, int, MoveCode], None]:
    """The `make_move` with which to play one whole history on a bare state."""
    return Cheating().play if rules.cheating else make_move


def false_moves(state: State, seat: int) -> list[MoveCode]:
    """The throw-ins and covers that would be legal but for the card."""
    moves: list[MoveCode] = []
    if not state.table or state.last_look:
        return moves
    hand = state.hands[seat]
    if seat == state.defender:
        for target in members(state.uncovered) if seat == state.turn else ():
            list_each(cover_move(target, 0), hand & ~beaters(state, target), moves)
    elif may_throw_in(state, seat):
        list_each(ATTACK, hand & ~throw_ins(state, seat), moves)
    return moves


def _return_cards(state: State, seat: int, move: MoveCode) -> None:
    cards = move & ALL_CARDS
    if move < TAKE:
        state.hands[seat] |= cards
        state.public_cards |= cards
    elif move & KIND == SWAP:
        both = cards | state.swapped_card
        state.hands[seat] ^= both
        # A new list, since copies of a state share their talon once the swap has been made.
        state.talon = [0, *(below ^ both for below in state.talon[1 : state.talon_size + 1])]
