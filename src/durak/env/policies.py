"""Between views and moves on one side, and the environments' arrays and actions on the other."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, SupportsInt

from durak.bots.base import as_move, options_of
from durak.bots.greedy import WAIT
from durak.env import observations
from durak.env.actions import PLAY_DRAFT, allow, drafted_card, move_of
from durak.env.spaces import sizes
from durak.game import Move, View
from durak.game.cards import quoted, set_of
from durak.game.core.bits import CardSet, MoveCode
from durak.game.determinize import determinize
from durak.game.internal import code_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Array = NDArray[np.int8]


def observe(view: View, draft: Iterable[int] = ()) -> Array:
    """The environment's observation for the view's seat. `draft` is the actions so far of a move of several cards."""
    return Decision(view, draft).observation()


def mask(view: View, draft: Iterable[int] = ()) -> Array:
    """The actions that the environment allows the view's seat when it asks it, as ones among zeros."""
    return Decision(view, draft).mask()


def to_move(view: View, actions: Iterable[int]) -> Move | None:
    """The move that these actions make, one after another, or None if they wait."""
    decision = Decision(view, actions)
    if decision.code is None:
        raise ValueError(f"These actions make no move yet. End a draft with the action {PLAY_DRAFT}")
    return as_move(decision.code)


def to_actions(view: View, move: Move | str | None) -> list[int]:
    """The actions that make a legal move, or for None the one that waits.

    >>> from durak import Game
    >>> view = Game.from_position("traditional", hands=["6C 6D", "7C 8D"], talon="", trump="H", attacker=0).view(0)
    >>> to_actions(view, "attack 6C 6D"), to_move(view, [17, 16, 419])
    ([16, 17, 419], Move.parse('attack 6C 6D'))
    """
    code = WAIT if move is None else code_of(move if isinstance(move, Move) else Move.parse(move))
    decision = Decision(view)
    if code not in decision.options:
        raise ValueError(f"The environment does not offer seat {view.seat} {quoted(str(move or 'wait'))} now")
    decision.options = [code]
    while decision.code is None:
        decision.act(decision.mask().argmax())
    return decision.actions


class PolicyBot:
    """A bot from a function `policy(observation, mask) -> action`, such as an agent that was trained in `single`."""

    def __init__(self, policy: Callable[[Array, Array], SupportsInt]) -> None:
        if not callable(policy):
            raise ValueError(f"A policy is a function of an observation and a mask, not {quoted(policy)}")
        self._policy = policy

    def choose(self, view: View) -> Move | None:
        decision = Decision(view)
        while decision.options and decision.code is None:
            decision.act(self._policy(decision.observation(), decision.mask()))
        return None if decision.code is None else as_move(decision.code)


class Decision:
    """One seat's choice of one move, which may take several actions."""

    def __init__(self, view: View, actions: Iterable[int] = ()) -> None:
        if not isinstance(view, View) or view.seat is None:
            raise ValueError("An observation is made from a player's view, as game.view(seat) gives it")
        self._seat, self._sizes, self._draft = view.seat, sizes(view.rules), CardSet(0)
        self._state = determinize(view)
        self._state.discards = set_of(view.discards)  # not those that it filled in for forgotten ones
        # Out of turn, the environment asks a thrower only before the defender answers.
        asked = view.legal_moves and view.turn in (view.seat, view.defender)
        self.options = options_of(view) if asked else []
        self.code: MoveCode | None = None  # until the actions have made a move, or WAIT
        self.actions: list[int] = []
        for action in actions:
            self.act(action)

    def observation(self) -> Array:
        row = _zeros(self._sizes.observation)
        observations.observe(self._state, self._seat, self._draft, row)
        return row

    def mask(self) -> Array:
        row = _zeros(self._sizes.actions)
        for move in self.options if self.code is None else ():
            allow(self._state, move, self._draft, row)
        return row

    def act(self, action: SupportsInt | None) -> None:
        allowed = self.mask().nonzero()[0].tolist()
        if action is None or action not in allowed:
            raise ValueError(f"player_{self._seat} can't take the action {action!r} now. Its mask allows {allowed}")
        self.actions.append(int(action))
        if card := drafted_card(self._state, int(action)):
            self._draft |= card
        else:
            self.code = move_of(self._state, int(action), self._draft)


def _zeros(size: int) -> Array:
    import numpy as np

    return np.zeros(size, np.int8)
