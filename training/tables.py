"""The tables that the network trains at, about as often as people sit at them."""

from random import Random

from durak import Rules
from durak.bots.compiled.layout import Record, as_record
from durak.game import OPTIONS
from durak.game.rules import Option, empty_state

# For each preset and number of players, how many games in a hundred. The rest have every option drawn at random.
SHARES = {
    "modern": {2: 21, 3: 5, 4: 12, 5: 1, 6: 1},
    "transfer": {2: 6, 3: 2, 4: 12, 5: 1, 6: 1},
    "classic": {2: 19, 3: 3, 4: 4, 5: 1, 6: 1},
    "durok": {2: 1, 3: 1, 5: 1},
    "traditional": {2: 1},
    "simple": {2: 1},
}
USUAL = [
    (preset, players) for preset, sizes in SHARES.items() for players, share in sizes.items() for _ in range(share)
]
# The chances that a usual table has a house rule.
SHOW_AND_SWAP, OTHER_TEAMS, ONE_MORE = 0.18, 0.2, 0.2
# The network is never asked about a false card.
HONEST_OPTIONS = {option: values for option, values in OPTIONS.items() if option != "cheating"}


def table_for(preset: str, players: int, **options: Option) -> Record:
    rules = Rules.preset(preset, **options)
    return as_record(empty_state(rules, min(players, rules.deck // rules.hand_size)))


def random_table(random: Random) -> Record:
    if (draw := random.randrange(100)) >= len(USUAL):
        options = {option: random.choice(values) for option, values in HONEST_OPTIONS.items()}
        return table_for("classic", random.choice((2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 10)), **options)
    (preset, players), options = USUAL[draw], {}
    if random.random() < SHOW_AND_SWAP:
        options |= {option: random.random() < 0.8 for option in ("show_trump", "swap_trump")}
    if random.random() < OTHER_TEAMS:
        options["teams"] = not Rules.preset(preset).teams
    if random.random() < ONE_MORE:
        option = random.choice(list(HONEST_OPTIONS))
        options[option] = random.choice(HONEST_OPTIONS[option])
    return table_for(preset, players, **options)
