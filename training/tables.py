"""The tables that the network trains at."""

from random import Random

from durak import Rules
from durak.bots.compiled.layout import Record, as_record
from durak.game import OPTIONS
from durak.game.rules import empty_state

# A preset, a number of players, and how many games in a hundred. The rest are played under random house rules.
USUAL = [
    ("classic", 2, 46),
    ("transfer", 2, 16),
    ("traditional", 2, 6),
    ("durok", 2, 5),
    ("classic", 3, 4),
    ("foursome", 4, 3),
    ("classic", 5, 2),
    ("transfer", 3, 2),
    ("transfer", 4, 4),
    ("durok", 3, 2),
    ("durok", 4, 2),
    ("durok", 5, 2),
]


def table_for(rules: Rules | str, players: int) -> Record:
    return as_record(empty_state(Rules.preset(rules) if isinstance(rules, str) else rules, players))


def random_table(random: Random) -> Record:
    draw = random.randrange(100)
    for preset, players, share in USUAL:
        draw -= share
        if draw < 0:
            return table_for(preset, players)
    rules = Rules.preset("classic", **{option: random.choice(choices) for option, choices in OPTIONS.items()})
    return table_for(rules, min(random.choice((2, 2, 3, 3, 4, 4, 5, 6, 8, 10)), rules.deck // rules.hand_size))
