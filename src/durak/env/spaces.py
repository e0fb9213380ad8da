"""How large the spaces are under given rules."""

from typing import NamedTuple

from durak.env.actions import ACTIONS, EXTENDED_ACTIONS
from durak.env.observations import EXTENDED_OBSERVATION_SIZE, OBSERVATION_SIZE
from durak.game.rules import LATER_OPTIONS, PRESETS, Rules, as_rules


class Sizes(NamedTuple):
    actions: int
    observation: int


def sizes(rules: Rules | str = "classic") -> Sizes:
    """The number of actions, and of numbers in an observation. The extended spaces only add to the end of the others.

    >>> sizes("durok"), sizes("modern")
    (Sizes(actions=420, observation=1044), Sizes(actions=524, observation=1101))
    """
    rules = as_rules(rules)
    if all(getattr(rules, option) == getattr(PRESETS["classic"], option) for option in LATER_OPTIONS):
        return Sizes(ACTIONS, OBSERVATION_SIZE)
    return Sizes(EXTENDED_ACTIONS, EXTENDED_OBSERVATION_SIZE)
