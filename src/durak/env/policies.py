"""Between views and moves on one side, and the environments' arrays and actions on the other."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TYPE_CHECKING, SupportsInt

from durak.bots.asking import seats_to_ask
from durak.bots.base import as_move, options_of
from durak.bots.greedy import WAIT
from durak.env import observations
from durak.env.actions import ACTIONS, PLAY_DRAFT, allow, drafted_card, move_of
from durak.env.spaces import learnable
from durak.game import Game, Move, View
from durak.game.cards import quoted, set_of
from durak.game.core.bits import CardSet, MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize
from durak.game.internal import code_of, state_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from durak.records import Record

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
    while decision.code is None:
        decision.act(decision.action_towards(code))
    return decision.actions


def examples(record: Record, seats: Collection[int] | None = None) -> Iterator[tuple[Array, Array, int]]:
    """`(observation, mask, action)` for each decision of a recorded game, or only for those of some `seats`.

    They are what the environments would have shown and been told. So a move of several cards gives one for each step,
    and a thrower who could have added a card before the defender answered gives one that waits. A move that was made
    out of turn in an order that the environments never ask in gives none, and nor does one that a bot or the clock
    made in a person's place.
    """
    game, not_own = record.game(), {*record.bot_moves, *record.clock_moves}
    learnable(game.rules)
    history, game = game.history, game.rewound()
    for number, (mover, move) in enumerate(history, 1):
        for seat in seats_to_ask(game):
            if (seats is None or seat in seats) and (seat != mover or number not in not_own):
                if seat == mover:
                    yield from _steps(game, seat, code_of(move))
                elif seat != game.turn:
                    yield from _steps(game, seat, WAIT)
            if seat == mover:
                break
        game.play(move, mover)


def _steps(game: Game, seat: int, move: MoveCode) -> Iterator[tuple[Array, Array, int]]:
    """From the game's own state, as in a batch. Making a view, and a state from that, would take most of the time."""
    options = [*map(code_of, game.legal_moves(seat)), *([] if seat == game.turn else [WAIT])]
    choice = Choice(state_of(game), seat, options)
    while choice.code is None:
        action = choice.action_towards(move)
        yield choice.observation(), choice.mask(), action
        choice.take(action)


class PolicyBot:
    """A bot from a function `policy(observation, mask) -> action`, such as an agent that was trained in `single`."""

    def __init__(self, policy: Callable[[Array, Array], SupportsInt]) -> None:
        if not callable(policy):
            raise ValueError(f"A policy is a function of an observation and a mask, not {quoted(policy)}")
        self._policy = policy

    def choose(self, view: View) -> Move | None:
        """Asks the policy for actions until they make a move."""
        decision = Decision(view)
        while decision.options and decision.code is None:
            decision.act(self._policy(decision.observation(), decision.mask()))
        return None if decision.code is None else as_move(decision.code)


class Choice:
    """One seat's choice of one move, which may take several actions."""

    def __init__(self, state: State, seat: int, options: list[MoveCode]) -> None:
        self._state, self._seat, self._draft = state, seat, CardSet(0)
        self.options = options
        self.code: MoveCode | None = None  # until the actions have made a move, or WAIT
        self.actions: list[int] = []

    def observation(self) -> Array:
        row = _zeros(observations.OBSERVATION_SIZE)
        observations.observe(self._state, self._seat, self._draft, row)
        return row

    def mask(self) -> Array:
        row = _zeros(ACTIONS)
        for move in self.options if self.code is None else ():
            allow(self._state, move, self._draft, row)
        return row

    def action_towards(self, move: MoveCode) -> int:
        """The next action of one of the options."""
        row = _zeros(ACTIONS)
        allow(self._state, move, self._draft, row)
        return int(row.argmax())

    def take(self, action: int) -> None:
        """For an action that the mask allows."""
        self.actions.append(action)
        if card := drafted_card(self._state, action):
            self._draft |= card
        else:
            self.code = move_of(self._state, action, self._draft)


class Decision(Choice):
    """A choice that is made from a view, by somebody whose actions have to be checked."""

    def __init__(self, view: View, actions: Iterable[int] = ()) -> None:
        if not isinstance(view, View) or view.seat is None:
            raise ValueError("An observation is made from a player's view, as game.view(seat) gives it")
        learnable(view.rules)
        state = determinize(view)
        state.discards = set_of(view.discards)  # not those that it filled in for forgotten ones
        # Out of turn, the environment asks a thrower only before the defender answers.
        asked = view.legal_moves and view.turn in (view.seat, view.defender)
        super().__init__(state, view.seat, options_of(view) if asked else [])
        for action in actions:
            self.act(action)

    def act(self, action: SupportsInt | None) -> None:
        allowed = self.mask().nonzero()[0].tolist()
        if action is None or action not in allowed:
            raise ValueError(f"player_{self._seat} can't take the action {action!r} now. Its mask allows {allowed}")
        self.take(int(action))


def _zeros(size: int) -> Array:
    import numpy as np

    return np.zeros(size, np.int8)
