"""Moves as text, cached, for code that reads or writes one at every move of every game."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from durak.game.core.bits import MoveCode
from durak.game.moves import Kind, Move, Play, legal_move


@dataclass(frozen=True, slots=True)
class MoveText:
    move: Move
    text: str
    kind: Kind
    target: str | None
    cards: tuple[str, ...]


_legal_by_text: dict[str, MoveText] = {}


@cache
def text_of(code: MoveCode) -> MoveText:
    """For legal moves only, which keeps the cache small."""
    written = _written(legal_move(code))
    return _legal_by_text.setdefault(written.text, written)


def read_move(text: str) -> MoveText:
    """`Move.parse`. A move that some game has listed comes back as that very object, which is quickest to play."""
    return _legal_by_text.get(text) or _parsed(text)


def plays_as_text(plays: Iterable[Play]) -> list[tuple[int, str]]:
    return [(seat, text_of(move._code).text) for seat, move in plays]


@lru_cache(maxsize=4096)
def _parsed(text: str) -> MoveText:
    return _written(Move.parse(text))


def _written(move: Move) -> MoveText:
    return MoveText(move, str(move), move.kind, str(move.target) if move.target else None, tuple(map(str, move.cards)))
