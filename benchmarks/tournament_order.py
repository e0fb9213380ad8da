"""How well does a tournament's final order match its entrants' strength?

The entrants are bots of known strength: each plays `greedy`'s move with a chance of its own, spread evenly from 0 to 1,
and otherwise a random one. They play real games of `classic`, seated and scored by the server's own functions.

    uv run python -m benchmarks.tournament_order
"""

import argparse
import math
from random import Random
from statistics import correlation, fmean, stdev

from durak import Game, Rules, bots
from durak.server.tournaments.scoring import Finish, Table, standings
from durak.server.tournaments.seating import Seats, seat_round

FIELDS, TABLE_SIZES, ROUNDS = (12, 64), (2, 4), (4, 8)


def play(seats: Seats, entrants: int, chance: Random) -> list[Finish]:
    """Entrants are numbered from the weakest. The fields are even, so every seat holds one."""
    game, greedy = Game(Rules.preset("classic"), len(seats), seed=chance.getrandbits(64)), bots.create("greedy")
    while (turn := game.turn) is not None:
        moves = game.legal_moves()
        careful = len(moves) > 1 and chance.random() < seats[turn] / (entrants - 1)
        game.play((careful and greedy.choose(game.view(turn))) or chance.choice(moves))
    return list(map(Finish, game.result.places))


def evening(entrants: int, size: int, chance: Random) -> dict[int, list[int]]:
    """Each entrant's place, after each number of rounds."""
    tables, places = [], {}
    for number in range(1, max(ROUNDS) + 1):
        seating = seat_round(range(entrants), size, False, tables, chance)
        tables += [Table(number, seats, False, play(seats, entrants, chance)) for seats in seating]
        places[number] = [score.place for score in sorted(standings(range(entrants), tables))]
    return places


def rank_correlation(places: list[int]) -> float:
    """Spearman's, in which those who tie share the mean of their ranks."""
    return -correlation(range(len(places)), [place + (places.count(place) - 1) / 2 for place in places])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--evenings", type=int, default=100, help="for 12 entrants; 64 get a third as many")
    evenings = parser.parse_args().evenings
    print("entrants  table  rounds  evenings  rank correlation (95%)  winner is in the strongest quarter")
    for entrants, count in zip(FIELDS, (evenings, max(2, evenings // 3)), strict=True):
        for size in TABLE_SIZES:
            results = [evening(entrants, size, Random(seed)) for seed in range(count)]
            for rounds in ROUNDS:
                finals = [result[rounds] for result in results]
                agreement = list(map(rank_correlation, finals))
                margin = 1.96 * stdev(agreement) / math.sqrt(count)
                strong = fmean(places[-(entrants // 4) :].count(1) / places.count(1) for places in finals)
                print(f"{entrants:8}{size:7}{rounds:8}{count:10}{fmean(agreement):17.2f} ± {margin:.2f}{strong:10.0%}")


if __name__ == "__main__":
    main()
