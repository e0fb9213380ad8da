"""`game.undo` and `game.key`, for search."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, NamedTuple

from durak.game.core.state import NOBODY, State
from durak.game.moves import Play
from durak.game.rules import Rules

if TYPE_CHECKING:
    from durak.game.game import Game


class Snapshot(NamedTuple):
    """A game after some of its moves. None is ever changed, so copies of a game can share them."""

    moves: int
    state: State
    bout_start: int
    last_bout: tuple[int, int, int] | None
    earlier: Snapshot | None


def take_back(game: Game) -> Play:
    """Plays on from the latest snapshot, and leaves one after each move. So no move is played again more than once."""
    history, snapshot = game._history, game._snapshot
    undone = history.pop()
    while snapshot and snapshot.moves > len(history):
        snapshot = snapshot.earlier
    snapshot = snapshot or Snapshot(0, game._first_state, 0, None, None)
    again = history[snapshot.moves :]
    del history[snapshot.moves :]
    game._state, game._bout_start, game._last_bout = snapshot.state.copy(), snapshot.bout_start, snapshot.last_bout
    game._listed, game.result = (), None
    for seat, move in again:
        game.play(move, seat)
        snapshot = Snapshot(len(history), game._state.copy(), game._bout_start, game._last_bout, snapshot)
    game._snapshot = snapshot
    return undone


def key_of(rules: Rules, state: State) -> Hashable:
    drawing = state.talon_size > 0
    cards = (*state.hands, *state.talon[1 : state.talon_size + 1], state.trumps, state.table, state.attacks)
    if state.turn == NOBODY:
        return rules, state.players, cards, state.losers
    return (
        rules,
        state.players,
        cards,
        (state.uncovered, state.shown_this_bout, state.swappable & ~state.discards if drawing else 0),
        (state.turn, state.attacker, state.defending_seat, state.leader if drawing else NOBODY),
        (state.throwers, state.passed, state.taking, state.limit, state.bout == state.no_transfer_bout),
    )
