"""How far a review can be trusted, and how long it takes.

Each part is measured under `classic`, `transfer` and `modern` for two, and under `classic` at four seats. Figures come
with one standard error. All parts together take about 25 minutes of CPU time.

    uv run python -m benchmarks.review_quality [PART...] [--keep FILE]
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import process_time
from zlib import crc32

from benchmarks.review_games import QUICK_MASTER, TABLES, Kept, outcome_of, play_on, played
from durak import Game, Move, bots
from durak.review import analyse
from durak.review.judge import judge
from durak.review.reviewer import Reviewer, decisions_in
from durak.review.verdicts import Decision, Review, cost_of

FIRST_SEED = 6_000_008  # nothing was tuned on seeds from here on
WEAK_PLAYERS = ("novice", "first")
# Decisions of one game share its outcome, so a few tell nearly as much as all.
FORECASTS_IN_A_GAME = 6


def mean_of(by_game: Sequence[Sequence[float]]) -> str:
    """In hundredths. The error is taken over games, since what one game gives is not independent."""
    if not (values := [value for game in by_game for value in game]):
        return "none"
    mean = fmean(values)
    error = hypot(*(sum(game) - mean * len(game) for game in by_game)) / len(values)
    return f"{100 * mean:.1f} ± {100 * error:.1f}"


def by_table(measure: Callable[[str], list]) -> Iterator[tuple[str, list]]:
    everything = []
    for table in TABLES:
        everything += (found := measure(table))
        yield table, found
    yield "all", everything


def first_mark(game: Game) -> Decision | None:
    reviewer = Reviewer(game, seats=[0])
    return next((each for each in (reviewer.step() for _ in range(reviewer.total)) if each.mark), None)


def lost_games(kept: Kept, table: str, weak: str) -> Iterator[tuple[int, Game, Decision | None]]:
    """Games that the weak player lost to `expert`, each with its seed and their first marked move."""
    for seed in count(FIRST_SEED):
        if not outcome_of(game := played(kept, table, [weak, "expert"], seed), 0):
            yield seed, game, kept.get(f"mark {table} {weak} {seed}", Decision | None, partial(first_mark, game))


def has_a_slip(kept: Kept, game: Game) -> bool:
    name = f"slip {game.rules.name} {len(game.hands)} {crc32(repr(game.history).encode())}"
    return kept.get(name, bool, lambda: bool(Reviewer(game, seats=[0]).finish().costliest[0]))


def losers(kept: Kept, games: int) -> None:
    print("Lost games with a mark on the loser, in % (targets: 85 for novice, 95 for the first legal move)")
    for weak in WEAK_PLAYERS:
        for table, found in by_table(lambda table, weak=weak: list(islice(lost_games(kept, table, weak), games))):
            marked = [[mark is not None] for _, _, mark in found]
            slips = sum(has_a_slip(kept, game) for _, game, mark in found if not mark)
            counts = f"{sum(map(sum, marked))} of {len(marked)}, and {slips} more with a small slip to try again"
            print(f"  {weak:7}{table:9}{mean_of(marked)}  ({counts})")


def gain_of(game: Game, decision: Decision, seed: int) -> float:
    """The better move's outcome less that of the move played, when `master` plays on from each in every seat."""
    outcomes = []
    for move in decision.better, decision.move:
        position = game.rewound()
        for seat, earlier in game.history[: decision.number - 1]:
            position.play(earlier, seat)
        if move != "wait":
            position.play(move, decision.seat)
        play_on(position, [QUICK_MASTER] * len(game.hands), seed, decision.seat if move == "wait" else None)
        outcomes.append(outcome_of(position, decision.seat))
    return outcomes[0] - outcomes[1]


def gains(kept: Kept, games: int) -> None:
    def measure(table: str) -> list[tuple[float, float]]:
        return [
            (cost_of(mark), kept.get(f"gain {table} {weak} {seed}", float, partial(gain_of, game, mark, seed)))
            for weak in WEAK_PLAYERS
            for seed, game, mark in islice(lost_games(kept, table, weak), games)
            if mark
        ]

    print("The first marked move of each of those games, in points (target: half of the claim comes true)")
    for table, found in by_table(measure):
        claimed, gained = (mean_of([[pair[side]] for pair in found]) for side in (0, 1))
        print(f"  {table:9}{len(found):4} marks: claimed {claimed}, gained {gained}")


def reviewed(kept: Kept, table: str, names: list[str], games: int) -> list[tuple[Review, float]]:
    """Whole reviews, each with its CPU time."""

    def timed(seed: int) -> tuple[Review, float]:
        game, start = played(kept, table, names, seed), process_time()
        return Reviewer(game).finish(), process_time() - start

    seeds = range(FIRST_SEED, FIRST_SEED + games)
    return [kept.get(f"review {table} {names[0]} {seed}", tuple[Review, float], partial(timed, seed)) for seed in seeds]


def times_of(found: list[tuple[Review, float]]) -> str:
    seconds = [each for _, each in found]
    return f"a review took {median(seconds):.1f} s, and at most {max(seconds):.1f} s"


def own_moves(kept: Kept, games: int) -> None:
    print("Marked decisions of master at full effort, in % (target: under 2), and CPU time (target: 5 s for two)")
    for table, found in by_table(lambda table: reviewed(kept, table, ["master"], games)):
        marks = [[bool(each.mark) for each in review.decisions] for review, _ in found]
        print(f"  {table:9}{mean_of(marks)}  ({sum(map(sum, marks))} of {sum(map(len, marks))}); {times_of(found)}")


def luck(kept: Kept, games: int) -> None:
    print("What novice's result against expert is put down to, in points. Luck should come to 0 on average")
    for table, found in by_table(lambda table: reviewed(kept, table, ["novice", "expert"], games)):
        sums = [review.breakdowns[0] for review, _ in found]
        play, luck = (
            mean_of([[each.own + each.others] for each in sums]),
            mean_of([[each.deal + each.cards] for each in sums]),
        )
        print(f"  {table:9}{len(found):4} games: play {play}, luck {luck}; {times_of(found)}")


def forecasts_in(kept: Kept, table: str, seed: int) -> list[tuple[float, float]]:
    """The chances shown at some of a game's decisions, each with the outcome for its player."""
    choices = list(decisions_in(game := played(kept, table, [QUICK_MASTER], seed)))
    some = Random(seed).sample(choices, min(FORECASTS_IN_A_GAME, len(choices)))
    return [(judge(view, move, 1.0).chance, outcome_of(game, view.seat)) for view, move in some]


def chances(kept: Kept, games: int) -> None:
    def measure(table: str) -> list[list[tuple[float, float]]]:
        return [
            kept.get(f"chances {table} {seed}", list[tuple[float, float]], partial(forecasts_in, kept, table, seed))
            for seed in range(FIRST_SEED, FIRST_SEED + games)
        ]

    print("The chance shown less the outcome between masters, in points, by fifth of the range (target: within 4)")
    for table, found in by_table(measure):
        fifths = [
            [[shown - end for shown, end in game if min(int(5 * shown), 4) == n] for game in found] for n in range(5)
        ]
        print(f"  {table:9}{len(found):4} games", *(mean_of(fifth).rjust(12) for fifth in fifths))


def with_suits_exchanged(kept: Kept, table: str, seed: int) -> tuple[float, float]:
    """How far the best move's chance moves when two suits change places: with the same seed, and with another.

    Both are in standard errors of the difference.
    """
    random, game = Random(seed), played(kept, table, [QUICK_MASTER], seed)
    first, second = random.sample("CDHS", 2)
    exchange = str.maketrans(first + second, second + first)
    start, (view, _) = game.rewound(), random.choice(list(decisions_in(game)))
    *hands, talon = (" ".join(map(str, cards)).translate(exchange) for cards in (*start.hands, start.talon))
    trump = start.trump.translate(exchange)
    twin = Game.from_position(game.rules, hands=hands, talon=talon, trump=trump, attacker=start.attacker)
    for seat, move in view.history:
        twin.play(str(move).translate(exchange), seat)
    best = analyse(view, seed=0, effort=0.2)[0]
    wanted = best.move and Move.parse(str(best.move).translate(exchange))
    twins = [each for n in (0, 1) for each in analyse(twin.view(view.seat), seed=n, effort=0.2) if each.move == wanted]
    same, other = (abs(each.chance - best.chance) / (hypot(each.error, best.error) or 1e-9) for each in twins)
    return same, other


def suits(kept: Kept, games: int) -> None:
    def measure(table: str) -> list[tuple[float, float]]:
        return [
            kept.get(f"suits {table} {seed}", tuple[float, float], partial(with_suits_exchanged, kept, table, seed))
            for seed in range(FIRST_SEED, FIRST_SEED + games)
        ]

    print("Positions whose figure stays within two errors when two suits are exchanged (by chance, 95% would)")
    for table, found in by_table(measure):
        same, other = (sum(pair[side] <= 2 for pair in found) for side in (0, 1))
        print(f"  {table:9}of {len(found)}: {same} with the same seed, {other} with another")


# Each with its number of games at each table.
PARTS = {
    "losers": (losers, 50),
    "gains": (gains, 50),
    "own-moves": (own_moves, 8),
    "luck": (luck, 5),
    "chances": (chances, 180),
    "suits": (suits, 25),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; by default all")
    parser.add_argument("--games", type=int, help="at each table, in place of the part's own number")
    parser.add_argument("--keep", type=Path, help="a file for games and results, so that a run can be resumed")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    bots.warm_up()
    kept = Kept(arguments.keep)
    for name in arguments.parts or PARTS:
        measure, games = PARTS[name]
        start = process_time()
        measure(kept, arguments.games or games)
        print(f"  ({process_time() - start:.0f} s of CPU)", flush=True)


if __name__ == "__main__":
    main()
