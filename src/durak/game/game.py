"""A game from the deal to the result."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from durak.game import knowledge, setup
from durak.game.bouts import Bout, Table, read_bout, read_table, table_after
from durak.game.cards import CARD_BY_MASK, SUITS, Card, Suit, cards_in, format_cards
from durak.game.core.bits import SWAP, CardSet, MoveCode, lowest_bit
from durak.game.core.bout import make_move
from durak.game.core.legal import list_moves, out_of_turn
from durak.game.core.seats import left_of
from durak.game.core.state import NOBODY, State
from durak.game.display import draw_table
from durak.game.listing import moves_of, moves_of_turn
from durak.game.moves import Move, Play, legal_move
from durak.game.notebook import draw_html
from durak.game.referee import refusal_of
from durak.game.refusals import refuse
from durak.game.result import Result, clockwise, result_of, seats_out
from durak.game.rules import Rules, as_rules, empty_state
from durak.game.seating import leader_after_loss
from durak.game.typed_moves import meaning_of
from durak.game.undoing import Snapshot, key_of, take_back
from durak.game.view import Opening, View


class OutOfTurn(NamedTuple):
    """The seats that may act without waiting for their turn, each clockwise from the attacker."""

    throwers: tuple[int, ...]
    """Where throw-ins are free: those who may add a card, if they hold one, or pass once the defender has answered."""
    catchers: tuple[int, ...]
    """At a table with cheating: those who may call a card."""


class Game:
    """One game of Durak, with every card in it. Hand a player `view(seat)`, never the game.

    >>> game = Game.from_position("classic", hands=["6C 9D", "7C 8D"], talon="", trump="H", attacker=0)
    >>> game.play("attack 6C")
    >>> [str(move) for move in game.legal_moves()]
    ['cover 6C with 7C', 'take']
    """

    _snapshot: Snapshot | None = None  # earlier states, saved by `undo` alone so that `play` stays quick

    def __init__(
        self,
        rules: Rules | str = "classic",
        players: int | None = None,
        *,
        seed: int | None = None,
        dealer: int | None = None,
        attacker: int | None = None,
    ) -> None:
        """Shuffles and deals. Without a seed, the shuffle uses the system's secure source."""
        rules = as_rules(rules)
        empty = empty_state(rules, players)
        random = setup.rng_for(seed)
        # Always drawn, so that naming the dealer leaves the shuffle as it is.
        drawn_dealer = random.randrange(empty.players)
        dealer = drawn_dealer if dealer is None else setup.read_seat(empty, dealer, "dealer")
        state, deck = setup.shuffled(empty, dealer, random)
        setup.give_first_lead(state, dealer, attacker)
        self._begin(rules, state, deck, dealer)

    @classmethod
    def from_deck(
        cls, rules: Rules | str, players: int, *, deck: setup.Cards, dealer: int, attacker: int | None = None
    ) -> Game:
        """Deals a whole deck, listed top first, as it lies."""
        rules = as_rules(rules)
        empty, cards = empty_state(rules, players), setup.read_cards(deck)
        setup.check_deck(empty, cards)
        order, dealer = setup.masks_of(cards), setup.read_seat(empty, dealer, "dealer")
        state = setup.dealt(empty, order, dealer)
        setup.give_first_lead(state, dealer, attacker)
        return cls.__new__(cls)._begin(rules, state, order, dealer)

    @classmethod
    def from_position(
        cls,
        rules: Rules | str,
        *,
        hands: Sequence[setup.Cards],
        talon: setup.Cards,
        trump: str,
        attacker: int,
        trump_card: Card | str | None = None,
        dealer: int | None = None,
    ) -> Game:
        """Starts at the beginning of a bout. The talon is listed top first, and cards listed nowhere are discarded.

        `trump_card` says which card named trumps, where no talon shows it.
        """
        if isinstance(hands, str) or not isinstance(hands, Sequence):
            raise ValueError("The hands are a list with one text for each seat, such as ['6S 7H', '9D']")
        rules = as_rules(rules)
        state = empty_state(rules, len(hands))
        if dealer is not None:
            dealer = setup.read_seat(state, dealer, "dealer")
        setup.lay_out(state, hands, talon, trump, trump_card)
        setup.seat_players(state, attacker)
        return cls.__new__(cls)._begin(rules, state, None, dealer)

    def _begin(self, rules: Rules, state: State, deck: list[CardSet] | None, dealer: int | None) -> Game:
        self._rules = rules
        self._state = state
        self._deck = deck
        self._dealer = dealer
        self._first_state = state.copy()
        attacking_seat = (state.defending_seat - 1) % state.players if state.teams else state.attacker
        self._opening = Opening(tuple(map(int.bit_count, state.hands)), state.talon_size, attacking_seat)
        self._history: list[Play] = []
        self._bout_start = 0
        # Of the last bout: the index of its first move in the history, its attacker and its defender.
        self._last_bout: tuple[int, int, int] | None = None
        # The legal moves of the seat whose turn it is, if they were asked for. It saves `play` from listing them again.
        self._listed: tuple[Move, ...] = ()
        # None until the game is over. Loops read it at every move, so it is no property.
        self.result: Result | None = None
        return self

    def legal_moves(self, seat: int | None = None) -> tuple[Move, ...]:
        """The moves open to `seat`: by default, to the seat whose turn it is."""
        state = self._state
        if seat is None or (seat := setup.read_seat(state, seat)) == state.turn:
            self._listed = moves = moves_of_turn(state)
            return moves
        return moves_of(state, seat)

    def out_of_turn(self) -> OutOfTurn:
        """Who may act without waiting for their turn. It rests on public facts alone, so it gives no hand away."""
        state = self._state
        return OutOfTurn(clockwise(out_of_turn(state), state.attacker), ())

    def play(self, move: Move | str, seat: int | None = None) -> None:
        """Plays a move for `seat`: by default, for the seat whose turn it is.

        Raises IllegalMove if the rules forbid it, or a plain ValueError if the text can't be read. Either way the game
        stays as it was.
        """
        state = self._state
        if seat is None:
            seat = state.turn
        elif (seat := setup.read_seat(state, seat)) != state.turn:
            self._listed = ()
        for legal in self._listed:
            if legal is move:
                break
        else:
            legal = self._check(move, seat)
        attacker, defender = state.attacker, state.defender
        make_move(state, seat, legal._code)
        self._listed = ()
        self._history.append(legal._plays[seat])
        if not state.table and legal._code < SWAP:  # a swap before the lead ends no bout
            self._last_bout = (self._bout_start, attacker, defender)
            self._bout_start = len(self._history)
        if state.turn == NOBODY:
            self.result = result_of(state)

    def parse(self, text: str, seat: int | None = None) -> Move:
        """The legal move that a person means by "6S", "cover 9S", "беру" or "дама червей". It is not played.

        Raises IllegalMove if the rules forbid what they meant, and a plain ValueError that lists the moves if they
        could mean several.
        """
        seat = self._state.turn if seat is None else setup.read_seat(self._state, seat)
        if self.result:
            raise refuse("game-over")
        return self._check(meaning_of(text, self.view(seat)), seat)

    def undo(self) -> Play:
        """Takes back the last move, and returns it with its seat."""
        if not self._history:
            raise ValueError("There is no move to take back")
        return take_back(self)

    def key(self) -> Hashable:
        """A value for a transposition table: equal for equal positions, however they were reached.

        It leaves out what only the past shows: the known cards, the order of going out, and the count of idle bouts.
        """
        return key_of(self._rules, self._state)

    def _check(self, move: Move | str, seat: int) -> Move:
        code = (move if isinstance(move, Move) else Move.parse(move))._code
        codes: list[MoveCode] = []
        list_moves(self._state, seat, codes)
        if code not in codes:
            raise refusal_of(self._state, seat, code)
        return legal_move(code)

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or with None what a spectator may."""
        return knowledge.view(self, None if seat is None else setup.read_seat(self._state, seat))

    def copy(self) -> Game:
        """A game that can be played on without changing this one."""
        return copy.copy(self)

    def __copy__(self) -> Game:
        other = type(self).__new__(type(self))
        vars(other).update(vars(self), _state=self._state.copy(), _history=self._history.copy())
        return other

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"_listed": (), "_snapshot": None}  # `play` trusts these by identity, which pickling loses

    def rewound(self) -> Game:
        """This game as it stood before its first move."""
        return type(self).__new__(type(self))._begin(self._rules, self._first_state.copy(), self._deck, self._dealer)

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
        return self._rules

    @property
    def dealer(self) -> int | None:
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
        return self._state.attacker

    @property
    def defender(self) -> int:
        return self._state.defender

    @property
    def bout(self) -> int:
        """The number of the present bout, from 1."""
        return self._state.bout

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(map(cards_in, self._state.hands))

    @property
    def talon(self) -> tuple[Card, ...]:
        """Top first, so the face-up trump is last."""
        talon = self._state.talon
        return tuple(CARD_BY_MASK[talon[n] ^ talon[n - 1]] for n in range(self._state.talon_size, 0, -1))

    @property
    def table(self) -> Table:
        """Each attack card in the order played, with its cover or None."""
        return read_table(table_after(self._history[self._bout_start :]))

    @property
    def trump(self) -> Suit:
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
        last = knowledge.last_bout(self)
        return read_bout(*last) if last else None

    @property
    def history(self) -> tuple[Play, ...]:
        """Every move so far, as `(seat, move)`."""
        return tuple(self._history)

    def __str__(self) -> str:
        return draw_table(self.view(None), [format_cards(hand) for hand in self.hands])

    def _repr_html_(self) -> str:
        return draw_html(self.view(None), self.hands)

    def __repr__(self) -> str:
        # No cards, since a repr can end up in a log.
        return f"<Game {self._rules.name}, {self._state.players} players, {len(self._history)} moves>"
