"""A game as it is played. `Game` adds what needs the layers above this one: views, typed moves and drawing."""

from __future__ import annotations

import copy
from collections.abc import Hashable
from typing import NamedTuple, Self

from durak.game.bouts import Bout, Pairs, Table, read_bout, read_table, table_after
from durak.game.cards import CARD_BY_MASK, SUITS, Card, CardTuple, Suit, cards_in
from durak.game.cheating import Catch, Cheating, FalseMove
from durak.game.core.bits import CATCH, SWAP, CardSet, MoveCode, lowest_bit
from durak.game.core.bout import make_move
from durak.game.core.legal import list_moves, out_of_turn
from durak.game.core.seats import left_of
from durak.game.core.state import NOBODY, State
from durak.game.keys import key_of
from durak.game.listing import moves_of, moves_of_turn
from durak.game.moves import NO_MOVES, Move, MoveTuple, Play, legal_move
from durak.game.referee import refusal_of
from durak.game.result import Result, clockwise, result_of, seats_in, seats_out
from durak.game.rules import Rules
from durak.game.seating import leader_after_loss
from durak.game.setup import read_seat


class OutOfTurn(NamedTuple):
    """The seats that may act without waiting for their turn, each clockwise from the attacker."""

    throwers: tuple[int, ...]
    """Where throw-ins are free: those who may add a card, if they hold one, or pass once the defender has answered."""
    catchers: tuple[int, ...]
    """At a table with cheating: those who may call a card."""


class Snapshot(NamedTuple):
    """A game after some of its moves, for `undo`. None is ever changed, so copies of a game can share them."""

    moves: int
    state: State
    cheating: Cheating | None
    bout_start: int
    last_bout: tuple[int, int, int] | None
    earlier: Snapshot | None


class BaseGame:
    """The cards, the moves so far, and playing on."""

    result: Result | None  # loops read it at every move, so it is no property
    """How the game ended, or None until it is over."""

    _snapshot: Snapshot | None = None  # saved by `undo` alone, so that `play` stays quick

    @classmethod
    def _starting(
        cls, rules: Rules, state: State, deck: list[CardSet] | None = None, dealer: int | None = None
    ) -> Self:
        return cls.__new__(cls)._begin(rules, state, deck, dealer)

    def _begin(self, rules: Rules, state: State, deck: list[CardSet] | None, dealer: int | None) -> Self:
        self._rules = rules
        self._state = state
        self._cheating = Cheating() if rules.cheating else None
        self._deck = deck
        self._dealer = dealer
        self._first_state = state.copy()
        self._history: list[Play] = []
        self._bout_start = 0
        # Of the last bout: the index of its first move in the history, its attacker and its defender.
        self._last_bout: tuple[int, int, int] | None = None
        # The legal moves of the seat whose turn it is, if they were asked for, so that they are listed only once.
        self._listed = NO_MOVES
        self.result = None
        return self

    def legal_moves(self, seat: int | None = None) -> MoveTuple:
        """The moves that the rules allow `seat`: by default, the seat whose turn it is."""
        state = self._state
        if seat is None or (seat := read_seat(state, seat)) == state.turn:
            self._listed = moves = self._listed or moves_of_turn(state)
            return moves
        return moves_of(state, seat)

    def cheating_moves(self, seat: int | None = None) -> MoveTuple:
        """With the option `cheating`: the seat's false moves, and a catch of each card that it may call."""
        seat = self._state.turn if seat is None else read_seat(self._state, seat)
        if self._cheating is None or self.result:
            return NO_MOVES
        return MoveTuple(map(legal_move, self._cheating.moves(self._state, seat)))

    def out_of_turn(self) -> OutOfTurn:
        """Who may act without waiting for their turn. It rests on public facts alone, so it gives no hand away."""
        state = self._state
        catchers = self._cheating.catchers(state) if self._cheating else 0
        return OutOfTurn(clockwise(out_of_turn(state), state.attacker), clockwise(catchers, state.attacker))

    def play(self, move: Move | str, seat: int | None = None, honest: bool = False) -> None:
        """Plays one of the seat's `legal_moves` or `cheating_moves`: by default, for the seat whose turn it is.

        Raises IllegalMove if the rules forbid it, or a plain ValueError if the text can't be read. Either way the game
        stays as it was. With `honest`, a false move is refused even at a table with cheating.
        """
        state = self._state
        if seat is None:
            seat = state.turn
        elif (seat := read_seat(state, seat)) != state.turn:
            self._listed = NO_MOVES
        for legal in self._listed:
            if legal is move:
                break
        else:
            legal = self._check(move, seat, honest)
        attacker, defender = state.attacker, state.defender
        if self._cheating is None:
            make_move(state, seat, legal._code)
        else:
            self._cheating.play(state, seat, legal._code)
        self._listed = NO_MOVES
        self._history.append(legal._plays[seat])
        if not state.table and legal._code < SWAP:  # a swap before the lead ends no bout
            self._last_bout = (self._bout_start, attacker, defender)
            self._bout_start = len(self._history)
        if state.turn == NOBODY:
            self.result = result_of(state)

    def undo(self) -> Play:
        """Takes back the last move, and returns it with its seat. Raises ValueError if there is none.

        The first call plays the history again once. After that each call takes about as long as two moves.
        """
        if not self._history:
            raise ValueError("There is no move to take back")
        history, snapshot = self._history, self._snapshot
        undone = history.pop()
        while snapshot and snapshot.moves > len(history):
            snapshot = snapshot.earlier
        snapshot = snapshot or Snapshot(0, self._first_state, self._cheating and Cheating(), 0, None, None)
        again = history[snapshot.moves :]
        del history[snapshot.moves :]
        self._state, self._cheating = snapshot.state.copy(), snapshot.cheating and copy.copy(snapshot.cheating)
        self._bout_start, self._last_bout = snapshot.bout_start, snapshot.last_bout
        self._listed, self.result = NO_MOVES, None
        for seat, move in again:
            self.play(move, seat)
            state, cheating = self._state.copy(), self._cheating and copy.copy(self._cheating)
            snapshot = Snapshot(len(history), state, cheating, self._bout_start, self._last_bout, snapshot)
        self._snapshot = snapshot
        return undone

    def key(self) -> Hashable:
        """A value for a transposition table: equal for equal positions, however they were reached.

        It holds the rules, the hands, the talon, the table, and who may do what next. It leaves out what only the past
        shows: the number of the bout, the known cards, the order of going out, and the count of idle bouts towards a
        draw. Keys can be compared within one run, and are not for storing.
        """
        return self._rules, key_of(self._state), self._cheating and self._cheating.key()

    def _check(self, move: Move | str, seat: int, honest: bool) -> Move:
        code = (move if isinstance(move, Move) else Move.parse(move))._code
        codes: list[MoveCode] = []
        list_moves(self._state, seat, codes)
        if code not in codes:
            if self._cheating is None or (honest and code < CATCH):
                raise refusal_of(self._state, seat, code)
            self._cheating.check(self._state, seat, code)
        return legal_move(code)

    def _table_of(self, start: int, stop: int) -> Pairs:
        """What these moves of the history left on the table."""
        plays = self._history[start:stop]
        if self._cheating:
            plays = [play for at, play in enumerate(plays, start) if at not in self._cheating.taken_back]
        return table_after(plays)

    def _last_bout_as_text(self) -> tuple[Pairs, int, int, bool] | None:
        if self._last_bout is None:
            return None
        start, attacker, defender = self._last_bout
        table = self._table_of(start, self._bout_start)
        return table, attacker, defender, None in dict(table).values()

    def copy(self) -> Self:
        """A game that can be played on without changing this one."""
        return copy.copy(self)

    def __copy__(self) -> Self:
        other = type(self).__new__(type(self))
        vars(other).update(vars(self), _state=self._state.copy(), _history=self._history.copy())
        other._cheating = self._cheating and copy.copy(self._cheating)
        return other

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_listed": (), "_snapshot": None}  # `play` trusts these by identity, which pickling loses

    def rewound(self) -> Self:
        """This game as it stood before its first move."""
        return self._starting(self._rules, self._first_state.copy(), self._deck, self._dealer)

    def next_deal(self) -> tuple[int, int | None]:
        """The `dealer` and `attacker` of the table's next game. The attacker is None when the lowest trump leads."""
        state = self._state
        if state.turn != NOBODY:
            raise ValueError("The next deal is decided only when the game is over")
        if not state.losers:
            return left_of(state, self._dealer or 0), None
        durak = lowest_bit(state.playing)
        return durak, leader_after_loss(self._rules, state.players, durak)

    @property
    def rules(self) -> Rules:
        """The options of this table."""
        return self._rules

    @property
    def dealer(self) -> int | None:
        """The seat that dealt. A game from a position has one only if it was named."""
        return self._dealer

    @property
    def deck(self) -> tuple[Card, ...] | None:
        """The cards in the order dealt, or None for a game that began from a position."""
        return None if self._deck is None else tuple(CARD_BY_MASK[card] for card in self._deck)

    @property
    def turn(self) -> int | None:
        """The seat that the game waits for, or None once it is over."""
        turn = self._state.turn
        return None if turn == NOBODY else turn

    @property
    def attacker(self) -> int:
        """The seat that leads this bout, or that transferred last."""
        return self._state.attacker

    @property
    def defender(self) -> int:
        """The seat that is attacked."""
        return self._state.defender

    @property
    def bout(self) -> int:
        """The number of the present bout, from 1."""
        return self._state.bout

    @property
    def hands(self) -> tuple[CardTuple, ...]:
        """Each seat's cards, sorted."""
        return tuple([CardTuple(cards_in(hand)) for hand in self._state.hands])

    @property
    def talon(self) -> tuple[Card, ...]:
        """Top first, so the face-up trump is last."""
        talon = self._state.talon
        return tuple(CARD_BY_MASK[talon[n] ^ talon[n - 1]] for n in range(self._state.talon_size, 0, -1))

    @property
    def table(self) -> Table:
        """Each attack card in the order played, with its cover or None."""
        return read_table(self._table_of(self._bout_start, len(self._history)))

    @property
    def trump(self) -> Suit:
        """The suit of trumps."""
        return SUITS[lowest_bit(self._state.trumps)]

    @property
    def trump_card(self) -> Card | None:
        """The card that named trumps, or after a swap the one that took its place, wherever it is by now."""
        return CARD_BY_MASK.get(self._state.trump_card)

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that are out, in the order in which they went."""
        return seats_out(self._state)

    @property
    def last_bout(self) -> Bout | None:
        """The bout that ended last, or None in the first."""
        last = self._last_bout_as_text()
        return read_bout(*last) if last else None

    @property
    def history(self) -> tuple[Play, ...]:
        """Every move so far, as `(seat, move)`. It keeps the moves that a catch took back."""
        return tuple(self._history)

    @property
    def caught(self) -> tuple[int, ...]:
        """The seats that have been caught cheating, and can make no more false moves."""
        return seats_in(self._cheating.caught) if self._cheating else ()

    @property
    def mistaken(self) -> tuple[int, ...]:
        """The seats that called a true card in this bout, and can call no other until the next."""
        return seats_in(self._cheating.mistaken) if self._cheating else ()

    @property
    def last_look(self) -> bool:
        """Whether the bout would be over, but for a last chance to catch a card. The turn's only move is `pass`."""
        return bool(self._state.last_look)

    @property
    def catches(self) -> tuple[Catch, ...]:
        """Every call of a card so far, right or wrong."""
        return self._cheating.catches if self._cheating else ()

    @property
    def false_moves(self) -> tuple[FalseMove, ...]:
        """Every false move so far. Show players none that is still open: finding those is the game."""
        return self._cheating.false_so_far() if self._cheating else ()

    def __repr__(self) -> str:
        # No cards, since a repr can end up in a log.
        return f"<Game {self._rules.name}, {self._state.players} players, {len(self._history)} moves>"
