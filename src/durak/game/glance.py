"""What a view shows of the present moment, as text. A server needs this after every move, and a view costs too much.

Like a view, it is made by listing what may be known. `board` is for everyone, and `holding` for one seat.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from durak.game.cards import CARDS, picker
from durak.game.game import Game
from durak.game.listing import moves_of
from durak.game.moves import Move, Play, legal_move
from durak.game.referee import card_refusal, refused_alike
from durak.game.result import seats_in, seats_out

Pairs = list[tuple[str, str | None]]

_texts_of = picker([str(card) for card in CARDS])
_seats_in = cache(seats_in)
_listed: dict[str, "Spelling"] = {}


@dataclass(frozen=True, slots=True)
class Spelling:
    move: Move
    text: str
    kind: str
    target: str | None
    cards: tuple[str, ...]


@dataclass(slots=True)
class Board:
    bout: int
    hand_sizes: list[int]
    table: Pairs
    talon_size: int
    discard_size: int
    attacker: int
    defender: int
    taking: bool
    limit: int
    throwers: Sequence[int]
    passed: Sequence[int]
    out: Sequence[int]
    turn: int | None


def board(game: Game) -> Board:
    state = game._state
    return Board(
        state.bout,
        list(map(int.bit_count, state.hands)),
        _pairs(game._history[game._bout_start :]) if state.table else [],
        state.talon_size,
        state.discards.bit_count(),
        state.attacker,
        state.defender,
        bool(state.taking),
        state.limit,
        _seats_in(state.throwers),
        _seats_in(state.passed),
        seats_out(state) if state.out_order else (),
        None if game.result else state.turn,
    )


def last_bout(game: Game) -> tuple[Pairs, int, int, bool] | None:
    """Its table, attacker and defender, and whether it was taken."""
    if game._last_bout is None:
        return None
    start, attacker, defender = game._last_bout
    table = _pairs(game._history[start : game._bout_start])
    return table, attacker, defender, None in dict(table).values()


def holding(game: Game, seat: int) -> tuple[Sequence[str], list[str], dict[str, str]]:
    """The seat's hand, its legal moves, and the reason code for each card that has no use."""
    state, moves = game._state, []
    hand = useless = state.hands[seat]
    texts, has_turn = _texts_of(hand), seat == state.turn
    if has_turn or (state.free_throw_ins and seat != state.defender):
        for move in game.legal_moves() if has_turn else moves_of(state, seat):
            moves.append(_spelling(move._code).text)
            useless &= ~move._code
    refusals: dict[str, str] = {}
    for cards in refused_alike(state, useless) if has_turn and seat == state.defender else (useless,):
        if cards and (code := card_refusal(state, seat, cards & -cards)):
            for text in texts if cards == hand else _texts_of(cards):
                refusals[text] = code
    return texts, moves, refusals


def read_move(text: str) -> Spelling:
    """`Move.parse`, remembered. A move that has been listed comes back as that object, which is quickest to play."""
    return _listed.get(text) or _parsed(text)


def history(game: Game) -> list[tuple[int, str]]:
    return [(seat, _spelling(move._code).text) for seat, move in game._history]


@cache
def _spelling(code: int) -> Spelling:
    spelling = _spell(legal_move(code))
    return _listed.setdefault(spelling.text, spelling)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Spelling:
    return _spell(Move.parse(text))


def _spell(move: Move) -> Spelling:
    return Spelling(move, str(move), move.kind, str(move.target) if move.target else None, tuple(map(str, move.cards)))


def _pairs(plays: list[Play]) -> Pairs:
    covers: dict[str, str | None] = {}
    for play in plays:
        move = _spelling(play.move._code)
        if move.target:
            covers[move.target] = move.cards[0]
        else:
            for card in move.cards:
                covers[card] = None
    return list(covers.items())
