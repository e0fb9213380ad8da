"""Which of openskill's models orders Durak players best?

Each club has players of known skill: one plays `greedy`'s move with a fixed chance, and otherwise a random one. They
play real games at mixed tables. Every model rates the same results, through the server's own `rate`, and is judged by
the rank correlation of the ratings that it would show with the true skills.

    uv run python benchmarks/rating_models.py
"""

import argparse
import math
from random import Random
from statistics import correlation, fmean, stdev

from openskill.models import MODELS

from durak import Game, Rules, bots
from durak.server.players.rating import NEWCOMER, Standings, rate

TABLES = [("classic", 2), ("transfer", 2), ("classic", 3), ("foursome", 4), ("transfer", 4), ("durok", 5)]
CLUB_SIZE = 30
GAMES_EACH = (10, 30, 100)
SKILLS = [0.5 + 0.5 * player / (CLUB_SIZE - 1) for player in range(CLUB_SIZE)]

Outcome = tuple[list[int], Standings]


def play(chance: Random) -> Outcome:
    preset, size = chance.choice(TABLES)
    rules, seated, greedy = Rules.preset(preset), chance.sample(range(CLUB_SIZE), size), bots.create("greedy")
    game = Game(rules, size, seed=chance.getrandbits(64))
    while (turn := game.turn) is not None:
        moves = game.legal_moves()
        careful = len(moves) > 1 and chance.random() < SKILLS[seated[turn]]
        game.play((careful and greedy.choose(game.view(turn))) or chance.choice(moves))
    assert game.result is not None
    return seated, Standings(game.result.places, rules.has_teams(size))


def agreement(model: object, outcomes: list[Outcome]) -> float:
    """Spearman's correlation. Players are numbered in order of true skill."""
    skills = [NEWCOMER] * CLUB_SIZE
    for seated, standings in outcomes:
        for player, skill in zip(seated, rate([skills[player] for player in seated], standings, model), strict=True):
            skills[player] = skill
    return correlation(range(CLUB_SIZE), sorted(range(CLUB_SIZE), key=lambda player: skills[player].shown))


def duraks_loss(model: object, places: list[int]) -> float:
    """How much `mu` the last of a table of newcomers loses."""
    return NEWCOMER.mu - rate([NEWCOMER] * len(places), Standings(places), model)[-1].mu


def main() -> None:
    parser = argparse.ArgumentParser(description="Compares rating models on simulated clubs.")
    parser.add_argument("--clubs", type=int, default=20)
    clubs = parser.parse_args().clubs
    lengths = [round(games * CLUB_SIZE / fmean(size for _, size in TABLES)) for games in GAMES_EACH]
    seasons = [[play(chance) for _ in range(lengths[-1])] for chance in map(Random, range(clubs))]
    print(f"Rank correlation with true skill, and its standard error over {clubs} clubs of {CLUB_SIZE}")
    print(f"{'games a player':24}", *(f"{games:>14}" for games in GAMES_EACH))
    for model in MODELS:
        scores = [[agreement(model(), season[:length]) for season in seasons] for length in lengths]
        print(f"{model.__name__:24}", *(f" {fmean(s):.3f} ± {stdev(s) / math.sqrt(clubs):.3f}" for s in scores))
    print("\nThe durak's loss of mu: at a table of two, of five, and of five when the others tie")
    for model in MODELS:
        losses = [duraks_loss(model(), places) for places in ([1, 2], [1, 2, 3, 4, 5], [1, 1, 1, 1, 5])]
        print(f"{model.__name__:24}", *(f"{loss:14.2f}" for loss in losses))


if __name__ == "__main__":
    main()
