"""The spaces of the environments, which hold every rule but cheating."""

from typing import NamedTuple

from durak.env.actions import ACTIONS
from durak.env.observations import OBSERVATION_SIZE
from durak.game.rules import Rules, as_rules


class Sizes(NamedTuple):
    actions: int
    observation: int


def learnable(rules: Rules | str) -> Rules:
    """The rules, if the environments can play them."""
    rules = as_rules(rules)
    if rules.cheating:
        raise ValueError(
            "The learning environments don't play the option cheating. An observation shows every card on the table, "
            "so an agent would never overlook a false one, and would learn only the honest game. Leave the option out"
        )
    return rules


def sizes(rules: Rules | str = "classic") -> Sizes:
    """The number of actions, and of numbers in an observation. They are the same under all rules.

    >>> sizes("modern")
    Sizes(actions=524, observation=1101)
    """
    learnable(rules)
    return Sizes(ACTIONS, OBSERVATION_SIZE)
