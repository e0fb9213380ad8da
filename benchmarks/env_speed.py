"""The batched environment beside RLCard's `uno`: uv run --group benchmarks python benchmarks/env_speed.py

Both make random allowed actions, and build an observation and the legal actions at every step. They take turns in short
rounds on one core, and each keeps its best by CPU time.
"""

import argparse
import random
import time
from collections.abc import Callable

import rlcard

from durak.env import batch


def uno() -> Callable[[], int]:
    table, choice = rlcard.make("uno", config={"seed": 1}), random.Random(1).choice

    def play() -> int:
        steps = 0
        while steps < 5000:
            state, _ = table.reset()
            while not table.is_over():
                state, _ = table.step(choice(list(state["legal_actions"])))
                steps += 1
        return steps

    return play


def durak(preset: str, players: int) -> Callable[[], int]:
    games = batch(preset, players, games=2048, seed=1)

    def play() -> int:
        return sum(len(games.step(games.random_actions()).done) for _ in range(150))

    return play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=10)
    rounds = parser.parse_args().rounds
    contestants = {
        "RLCard uno": uno(),
        "classic, 2 players": durak("classic", 2),
        "durok, 5 players": durak("durok", 5),
    }
    best = dict.fromkeys(contestants, 0.0)
    for _ in range(rounds):
        for name, play in contestants.items():
            started = time.process_time()
            best[name] = max(best[name], play() / (time.process_time() - started))
    for name, speed in best.items():
        print(f"{name:20} {speed:12,.0f} steps a second  {speed / best['RLCard uno']:6.1f} × uno")


if __name__ == "__main__":
    main()
