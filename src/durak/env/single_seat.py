"""The Gymnasium environment: one learner at the PettingZoo table, with bots in all the other seats."""

import copy
from typing import Any, Self

import gymnasium
from numpy.typing import NDArray

from durak import bots
from durak.bots.base import as_move
from durak.env.aec import DurakEnv
from durak.env.policies import Decision
from durak.game import Game, Rules
from durak.game.cards import quoted
from durak.game.rules import check_choice

LEARNER = "player_0"  # the dealer is drawn by lot, so no seat differs from another


class SingleEnv(gymnasium.Env[NDArray[Any], Any]):
    """The learner has seat 0. Its mask is `action_masks()`, and also `action_mask` in the info."""

    def __init__(self, rules: Rules | str, players: int, opponent: str | bots.Bot) -> None:
        if isinstance(opponent, str):
            check_choice("bot", opponent, bots.NAMES)
        elif isinstance(opponent, type) or not callable(getattr(opponent, "choose", None)):
            raise ValueError(f"An opponent is a bot's name or an object with choose(view), not {quoted(opponent)}")
        self._table, self._opponent, self._over = DurakEnv(rules, players, None), opponent, True
        self.action_space = self._table.action_space(LEARNER)
        self.observation_space = self._table.observation_space(LEARNER)["observation"]

    def __copy__(self) -> Self:
        return copy.deepcopy(self)  # or both would play one game

    @property
    def game(self) -> Game:
        """The game being played, with every card in it. The learner has seat 0."""
        return self._table.game

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        """Deals, and lets the bots play until the learner has to act."""
        super().reset(seed=seed)
        self._over = True
        while self._over:  # a game can end before the learner's first turn
            deal, bots_seed = self.np_random.integers(1 << 63, size=2).tolist()
            self._table.reset(deal)
            opponent = self._opponent
            self._bot = bots.create(opponent, seed=bots_seed) if isinstance(opponent, str) else opponent
            self._let_bots_play()
        return self._decision.observation(), {"action_mask": self._decision.mask()}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """An action that the mask does not allow loses the game, since Gymnasium's own tools take any action."""
        if self._over:
            raise RuntimeError("Call reset() to deal a game")
        try:
            self._decision.act(action)
        except ValueError:
            self._over = True
            info = {"action_mask": self._decision.mask(), "illegal_action": True}
            return self._decision.observation(), -1.0, True, False, info
        if self._decision.code is not None:
            self._table._play(as_move(self._decision.code))
            self._let_bots_play()
        info = {"action_mask": self._decision.mask()}
        return self._decision.observation(), self._table.rewards[LEARNER], self._over, False, info

    def action_masks(self) -> NDArray[Any]:
        """The allowed actions as booleans, under the name that sb3-contrib looks for."""
        return self._decision.mask().astype(bool)

    def _let_bots_play(self) -> None:
        table, game = self._table, self.game
        while game.result is None and table.agent_selection != LEARNER:
            table._play(self._bot.choose(game.view(table.possible_agents.index(table.agent_selection))))
        self._over, self._decision = game.result is not None, Decision(game.view(0))
