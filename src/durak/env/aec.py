"""The PettingZoo environment. It plays through `Game`, and makes each observation from a `View`."""

import copy
from random import Random
from typing import Any, ClassVar, Self

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from durak.bots.base import as_move
from durak.bots.choices import next_to_decide
from durak.env.actions import ACTIONS, reward_of
from durak.env.observations import OBSERVATION_SIZE
from durak.env.policies import Decision, observe
from durak.env.spaces import learnable
from durak.game import Game, Move, Rules
from durak.game.core.bits import CARD_COUNT
from durak.game.internal import state_of
from durak.game.rules import check_choice


class DurakEnv(AECEnv):  # type: ignore[misc]
    """Agent `player_N` plays seat N. Everyone stays among the agents until the game is over."""

    metadata: ClassVar = {"name": "durak_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, rules: Rules | str, players: int, render_mode: str | None) -> None:
        super().__init__()
        self._rules = learnable(rules)
        self._rules.check_players(players)
        check_choice("render mode", render_mode, (None, "ansi", "human"))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self._random: Random | None = None
        self._game: Game | None = None
        self._draft: list[int] = []  # the selected agent's actions towards a move of several cards

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # or both would play one game

    @property
    def game(self) -> Game:
        """The game being played, with every card in it. Give a bot `game.view(seat)`."""
        if self._game is None:
            raise RuntimeError("Call reset() before using the environment")
        return self._game

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals, or with the option `game` goes on from a copy of that unfinished game."""
        if seed is not None or self._random is None:
            self._random = Random(None if seed is None else int(seed))
        players, game = len(self.possible_agents), (options or {}).get("game")
        if game is None:
            game = Game(self._rules, players, seed=self._random.getrandbits(64))
        elif not isinstance(game, Game) or game.result or (game.rules, len(game.hands)) != (self._rules, players):
            raise ValueError("The option 'game' takes an unfinished Game with this environment's rules and players")
        self._game, self._draft, self._waited = game.copy(), [], 0
        self.agents = self.possible_agents.copy()
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Any]:
        """The agent's `observation` and `action_mask`."""
        view = self.game.view(self.possible_agents.index(agent))
        if agent != self.agent_selection:
            return {"observation": observe(view), "action_mask": np.zeros(ACTIONS, np.int8)}
        decision = Decision(view, self._draft)
        return {"observation": decision.observation(), "action_mask": decision.mask()}

    def step(self, action: int | None) -> None:
        """Takes the selected agent's action. One outside its mask raises ValueError, and changes nothing."""
        if self.game.result:
            self._was_dead_step(action)
            return
        decision = Decision(self.game.view(self.possible_agents.index(self.agent_selection)), self._draft)
        decision.act(action)
        if decision.code is None:
            self._draft = decision.actions
        else:
            self._play(as_move(decision.code))

    def _play(self, move: Move | None) -> None:
        """Makes the selected agent's whole move, or with None lets it wait."""
        seat, state = self.possible_agents.index(self.agent_selection), state_of(self.game)
        if move:
            self.game.play(move, seat)
        elif seat == state.turn:
            raise ValueError(f"The bot in seat {seat} returned None on its own turn")
        self._draft, self._waited = [], 0 if move else self._waited | 1 << seat
        if self.game.result:
            self.rewards = {each: reward_of(state, seat) for seat, each in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self._ask_next()
        if move and self.render_mode == "human":
            self.render()

    def _ask_next(self) -> None:
        state = state_of(self.game).copy()
        state.waited = self._waited
        self.agent_selection = self.possible_agents[next_to_decide(state)]

    def render(self) -> str | None:
        """The table as text, with every hand open."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
            return None
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release."""


def _observation_space() -> Any:
    row, allowed = spaces.Box(0, CARD_COUNT, (OBSERVATION_SIZE,), np.int8), spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": row, "action_mask": allowed})
