"""Who sits with whom in a round. An entrant is a number, and a bot is None.

The first round is drawn by lot. Later ones put similar scores together, and avoid opponents who have met. A round uses
as few tables as the chosen size allows, and they differ in size by at most one. Tables of two are a minimum-weight
matching among neighbours in the standings. Larger ones are cut from the standings, and then people who have met
are swapped with those at nearby tables. Nobody gets bots twice while somebody else has had none.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from random import Random

from durak.server.tournaments.scoring import POINT, Table

Seats = list[int | None]

# Two entrants at one table cost the square of the gap in their points, and this much for each earlier meeting.
REPEAT_COST = 2 * POINT**2
# At tables of two a repeat outweighs any gaps, and a second game with a bot outweighs any repeats.
DUEL_REPEAT_COST = 10**6 * POINT**2
SECOND_BOT_COST = 10**4 * DUEL_REPEAT_COST
# An entrant is seated among their neighbours in the standings, since looking everywhere takes seconds for 256.
DUEL_BLOCK = 20  # entrants who are matched together, at least
SWAP_REACH = 3  # tables
SWAP_PASSES = 4

BOT = -1  # in the graph of possible duels


class History:
    """What the earlier rounds mean for the next."""

    def __init__(self, tables: Iterable[Table], blocks: Iterable[tuple[int, int]] = ()) -> None:
        self.points: Counter[int] = Counter()
        self.bot_games: Counter[int] = Counter()
        self.meetings: defaultdict[int, Counter[int]] = defaultdict(Counter)
        for table in tables:
            for seat, entrant in table.people():
                self.points[entrant] += table.points(seat)
                self.bot_games[entrant] += None in table.seats
                self.meetings[entrant].update(table.people_against(seat))
        self.most_met = max((len(met) + self.bot_games[entrant] for entrant, met in self.meetings.items()), default=0)
        # A block weighs only as much as one meeting, so that it is no sure way to dodge a strong opponent.
        for one, other in blocks:
            self.meetings[one][other] += 1
            self.meetings[other][one] += 1

    def cost(self, one: int, other: int, repeat_cost: int = REPEAT_COST) -> int:
        return (self.points[one] - self.points[other]) ** 2 + repeat_cost * self.meetings[one].get(other, 0)


def seat_round(
    entrants: Sequence[int],
    size: int,
    teams: bool,
    earlier: Iterable[Table],
    rng: Random,
    blocks: Iterable[tuple[int, int]] = (),
) -> list[Seats]:
    """Seats two or more entrants at tables of at most `size`, with the leaders' table first."""
    history = History(earlier, blocks)
    ranked = sorted(rng.sample(entrants, len(entrants)), key=lambda entrant: -history.points[entrant])
    count = math.ceil(len(ranked) / size)
    if teams:
        return _team_tables(ranked, count, history)
    tables = _duels(ranked, history) if size == 2 else _groups(ranked, count, history)
    return [rng.sample(table, len(table)) for table in tables]


def _duels(ranked: list[int], history: History) -> list[Seats]:
    # By Dirac's theorem a block can be paired with no repeat if nobody has met half of it.
    block = max(DUEL_BLOCK, 2 * history.most_met + 2)
    starts = [*range(0, max(1, len(ranked) - block + 1), block), len(ranked)]
    return [pair for start, end in pairwise(starts) for pair in _match(ranked[start:end], history)]


def _match(ranked: list[int], history: History) -> list[Seats]:
    import networkx  # here, since it would add a quarter of a second to every start of the server

    graph = networkx.Graph()
    for (index, one), (other_index, other) in combinations(enumerate(ranked), 2):
        graph.add_edge(index, other_index, weight=history.cost(one, other, DUEL_REPEAT_COST))
    if len(ranked) % 2:
        for index, entrant in enumerate(ranked):
            lead = history.points[entrant] - history.points[ranked[-1]]
            graph.add_edge(index, BOT, weight=lead**2 + SECOND_BOT_COST * history.bot_games[entrant])
    pairs = sorted(networkx.min_weight_matching(graph), key=lambda pair: (BOT in pair, min(pair)))
    return [[None if index == BOT else ranked[index] for index in pair] for pair in pairs]


def _groups(ranked: list[int], count: int, history: History) -> list[list[int]]:
    """Cuts the standings into tables, then swaps entrants who have met with those at nearby tables while that helps."""
    tables = [ranked[number * len(ranked) // count : (number + 1) * len(ranked) // count] for number in range(count)]
    costs = {one: {other: history.cost(one, other) for other in ranked} for one in ranked}
    for _ in range(SWAP_PASSES):
        swaps = 0
        for number, table in enumerate(tables):
            nearby = tables[max(0, number - SWAP_REACH) : number] + tables[number + 1 : number + 1 + SWAP_REACH]
            for seat in range(len(table)):
                if not history.meetings[table[seat]].keys().isdisjoint(table):
                    swaps += _swap_away(table, seat, nearby, costs)
        if not swaps:
            break
    return tables


def _swap_away(table: list[int], seat: int, nearby: list[list[int]], costs: dict[int, dict[int, int]]) -> bool:
    """Makes the best swap for this seat, if any lowers the cost, and says whether it did."""

    def cost_at(seats: list[int], entrant: int, instead_of: int) -> int:
        return sum(map(costs[entrant].__getitem__, seats)) - costs[entrant][instead_of]

    mover = table[seat]
    here, best_gain, best = cost_at(table, mover, mover), 0, None
    for there in nearby:
        for other_seat, other in enumerate(there):
            gain = here + cost_at(there, other, other) - cost_at(table, other, mover) - cost_at(there, mover, other)
            if gain > best_gain:
                best_gain, best = gain, (there, other_seat)
    if best:
        there, other_seat = best
        table[seat], there[other_seat] = there[other_seat], mover
    return best is not None


def _team_tables(ranked: list[int], count: int, history: History) -> list[Seats]:
    """All are of one even size. Bots go to a single table, so that as few people as possible have them."""
    size = max(4, 2 * math.ceil(len(ranked) / count / 2))
    by_turn = sorted(ranked, key=lambda entrant: (history.bot_games[entrant], history.points[entrant]))
    with_bots = by_turn[: len(ranked) % size]
    others = [entrant for entrant in ranked if entrant not in with_bots]
    groups = [*_groups(others, len(others) // size, history), with_bots]
    return [_take_sides(group, size, history) for group in groups if group]


def _take_sides(group: list[int], size: int, history: History) -> Seats:
    """Splits a table so that the fewest opponents have met, and then so that the sides are closest in points."""

    def cost(sides: tuple[Sequence[int], Sequence[int]]) -> tuple[int, int]:
        first, second = (sum(history.points[entrant] for entrant in side) for side in sides)
        return sum(history.meetings[one][other] for one in sides[0] for other in sides[1]), abs(first - second)

    splits = ((side, [other for other in group if other not in side]) for side in combinations(group, len(group) // 2))
    seats: Seats = [None] * size
    for parity, side in enumerate(min(splits, key=cost)):
        seats[parity : 2 * len(side) : 2] = side
    return seats
