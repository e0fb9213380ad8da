"""What a seat may know. Every fact that leaves a game for a player is listed here, so a new one is secret until it is.

Everyone may know `board`, `last_bout` and `memory`. Only its own seat may know a `hand` and its `cheating_moves`.
`view` puts them together as objects. They also come one by one, as text, since a server needs only some each move.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from durak.game.base_game import BaseGame
from durak.game.base_view import BaseView, Bookkeeping, Opening
from durak.game.bouts import Pairs, read_bout, read_table
from durak.game.cards import CARD_BY_TEXT, TEXT_BY_MASK, CardTuple, cards_in, texts_in
from durak.game.core.bits import CardSet
from durak.game.core.legal import out_of_turn
from durak.game.listing import moves_of
from durak.game.moves import NO_MOVES, Play
from durak.game.referee import card_refusal, refused_alike
from durak.game.result import seats_in, seats_out

AnyView = TypeVar("AnyView", bound=BaseView)


@dataclass(slots=True)
class Board:
    """What anyone sees who looks at the table now."""

    bout: int
    hand_sizes: list[int]
    table: Pairs
    trump_card: str | None
    talon_size: int
    discard_size: int
    attacker: int
    defender: int
    taking: bool
    limit: int
    throwers: tuple[int, ...]
    passed: tuple[int, ...]
    out: tuple[int, ...]
    turn: int | None
    caught: tuple[int, ...]
    mistaken: tuple[int, ...]
    last_look: bool


class Memory(NamedTuple):
    """What someone knows besides, who has watched from the start and forgets nothing."""

    opening: Opening
    history: tuple[Play, ...]
    discards: CardSet
    known: list[CardSet]  # by seat
    bookkeeping: Bookkeeping

    def numbers(self) -> list[int]:
        """The opening and the bookkeeping, as the protocol's `memory.bookkeeping` carries them."""
        return [*self.opening.hand_sizes, *self.opening[1:], *self.bookkeeping]


class Hand(NamedTuple):
    cards: tuple[str, ...]
    legal_moves: list[str]
    refusals: dict[str, str]  # the reason code for each card that no legal move uses


def board(game: BaseGame) -> Board:
    state, cheating = game._state, game._cheating
    return Board(
        state.bout,
        list(map(int.bit_count, state.hands)),
        game._table_of(game._bout_start, len(game._history)) if state.table else [],
        TEXT_BY_MASK.get(state.trump_card),
        state.talon_size,
        state.discards.bit_count(),
        state.attacker,
        state.defender,
        bool(state.taking),
        state.limit,
        seats_in(state.throwers),
        seats_in(state.passed),
        seats_out(state),
        None if game.result else state.turn,
        seats_in(cheating.caught) if cheating else (),
        seats_in(cheating.mistaken) if cheating else (),
        bool(state.last_look),
    )


def last_bout(game: BaseGame) -> tuple[Pairs, int, int, bool] | None:
    """Its table, attacker and defender, and whether it was taken."""
    return game._last_bout_as_text()


def opening(game: BaseGame) -> Opening:
    first = game._first_state
    attacking_seat = (first.defending_seat - 1) % first.players if first.teams else first.attacker
    return Opening(tuple(map(int.bit_count, first.hands)), first.talon_size, attacking_seat)


def memory(game: BaseGame) -> Memory:
    state = game._state
    return Memory(
        opening(game),
        game.history,
        state.discards,
        [cards & state.public_cards for cards in state.hands],
        Bookkeeping(
            state.public_cards,
            state.began_bout,
            state.leader,
            state.defending_seat,
            state.idle_bouts,
            state.out_order,
            state.no_transfer_bout,
            state.shown_this_bout,
            state.swappable,
            state.swapped_card,
        ),
    )


def history(game: BaseGame, start: int = 0) -> list[tuple[int, str]]:
    """Each seat and move as text, from the move at index `start` on."""
    return [(seat, str(move)) for seat, move in game._history[start:]]


def hand(game: BaseGame, seat: int) -> Hand:
    state, moves = game._state, []
    cards = useless = state.hands[seat]
    texts, has_turn = texts_in(cards), seat == state.turn
    if has_turn or out_of_turn(state) >> seat & 1:
        for move in game.legal_moves() if has_turn else moves_of(state, seat):
            moves.append(str(move))
            useless &= ~move._code
    refusals: dict[str, str] = {}
    for group in refused_alike(state, seat, useless):
        if group and (code := card_refusal(state, seat, group & -group)):
            for text in texts if group == cards else texts_in(group):
                refusals[text] = code
    return Hand(texts, moves, refusals)


def cheating_moves(game: BaseGame, seat: int) -> list[str]:
    return list(map(str, game.cheating_moves(seat))) if game._cheating else []


def view(game: BaseGame, seat: int | None, kind: type[AnyView]) -> AnyView:
    now, last, past = board(game), last_bout(game), memory(game)
    return kind(
        seat=seat,
        rules=game.rules,
        hand=CardTuple(() if seat is None else cards_in(game._state.hands[seat])),
        legal_moves=NO_MOVES if seat is None else game.legal_moves(seat),
        cheating_moves=game.cheating_moves(seat) if game._cheating and seat is not None else NO_MOVES,
        caught=now.caught,
        mistaken=now.mistaken,
        last_look=now.last_look,
        hand_sizes=tuple(now.hand_sizes),
        table=read_table(now.table),
        trump=game.trump,
        trump_card=CARD_BY_TEXT[now.trump_card] if now.trump_card else None,
        talon_size=now.talon_size,
        attacker=now.attacker,
        defender=now.defender,
        taking=now.taking,
        limit=now.limit,
        turn=now.turn,
        bout=now.bout,
        throwers=now.throwers,
        passed=now.passed,
        out=now.out,
        last_bout=read_bout(*last) if last else None,
        result=game.result,
        discards=CardTuple(cards_in(past.discards)),
        known=tuple([CardTuple(cards_in(cards)) for cards in past.known]),
        history=past.history,
        _opening=past.opening,
        _bookkeeping=past.bookkeeping,
    )
