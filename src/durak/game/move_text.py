"""A move with its text."""

from typing import NamedTuple

from durak.game.moves import Kind, Move


class MoveText(NamedTuple):
    move: Move
    text: str
    kind: Kind


def read_move(text: str) -> MoveText:
    move = Move.parse(text)
    return MoveText(move, str(move), move.kind)
