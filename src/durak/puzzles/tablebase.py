"""Every position that a small endgame can reach, each with its exact value, by retrograde analysis.

The bots' solver is far faster, but it has to be compiled, and it does not say how long a win takes.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field

from durak.game.core.bits import MoveCode, lowest_bit
from durak.game.core.bout import make_move
from durak.game.core.legal import list_moves
from durak.game.core.state import NOBODY, State

MAX_POSITIONS = 8000


class TooLarge(ValueError):
    pass


@dataclass(slots=True, eq=False)
class Node:
    turn: int
    after: dict[MoveCode, Node] = field(default_factory=dict)
    loser: int = NOBODY  # with best play; NOBODY for a draw
    distance: int = 0  # the moves to the end, if the winner hurries and the loser holds out

    def best_move(self) -> MoveCode:
        """The quickest win, or else a draw, or else the slowest loss."""

        def merit(move: MoveCode) -> tuple[int, int]:
            node = self.after[move]
            if node.loser == NOBODY:
                return 1, -len(node.after)
            return (0, node.distance) if node.loser == self.turn else (2, -node.distance)

        return max(self.after, key=merit)

    def best_line(self) -> list[tuple[int, MoveCode]]:
        """The best moves of both seats, until the game ends or a drawn position comes round again."""
        line, node, seen = [], self, set()
        while node.after and node not in seen:
            seen.add(node)
            line.append((node.turn, move := node.best_move()))
            node = node.after[move]
        return line


def solve(start: State) -> Node:
    """The node of `start`, where two play in turns with no talon. Raises `TooLarge` past `MAX_POSITIONS`."""
    root = Node(start.turn)
    nodes = {_key(start): root}
    parents: dict[Node, list[Node]] = {root: []}
    unexpanded, decided = [(root, start)], deque[Node]()
    while unexpanded:
        node, state = unexpanded.pop()
        if state.losers:
            node.loser = lowest_bit(state.losers)
            decided.append(node)
        for move in _moves(state):
            make_move(after := state.copy(), state.turn, move)
            after.idle_bouts = 0  # play that goes in circles is a loop in the graph, and stays undecided
            if (key := _key(after)) not in nodes:
                nodes[key] = Node(after.turn)
                unexpanded.append((nodes[key], after))
            node.after[move] = nodes[key]
            parents.setdefault(nodes[key], []).append(node)
        if len(nodes) > MAX_POSITIONS:
            raise TooLarge
    _work_backwards(decided, parents)
    return root


def _work_backwards(decided: deque[Node], parents: dict[Node, list[Node]]) -> None:
    """A position is won once one move is known to win, and lost once every move is known to lose."""
    moves_not_lost = {node: len(node.after) for node in parents}
    while decided:
        node = decided.popleft()  # in order of distance, so a win is found at its shortest and a loss at its longest
        for parent in parents[node]:
            moves_not_lost[parent] -= node.loser == parent.turn
            if parent.loser == NOBODY and (node.loser != parent.turn or not moves_not_lost[parent]):
                parent.loser, parent.distance = node.loser, node.distance + 1
                decided.append(parent)


def _moves(state: State) -> list[MoveCode]:
    moves: list[MoveCode] = []
    if state.turn != NOBODY:
        list_moves(state, state.turn, moves)
    return moves


def _key(state: State) -> Hashable:
    cards = (*state.hands, state.table, state.attacks, state.uncovered)
    return cards, state.turn, state.defender, state.taking, state.passed, state.limit
