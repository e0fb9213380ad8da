"""How fast the rules run, as ratios within one run: uv run --group benchmarks python benchmarks/rules_speed.py

Random two-player `classic` games are timed beside random two-player `crazy_eights` in OpenSpiel, which has no Durak.
Both include their deals. Each engine is timed twice: with Python choosing every move, and with whole games played in
compiled code. Only like is compared with like.

The contestants take turns in short rounds, and each keeps its best, so that a busy machine
slows them alike. One core is timed in CPU time. Threads can only be timed by the clock, and need two idle cores.
"""

import argparse
import platform
import random
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import pyspiel

from durak import Game, bots

# Each takes a seed, plays for about a twentieth of a second, and returns the number of moves made.
Contestant = Callable[[int], int]


def open_spiel(seed: int) -> int:
    game, choice = pyspiel.load_game("crazy_eights", {"players": 2}), random.Random(seed).choice
    moves = 0
    for _ in range(200):
        state = game.new_initial_state()
        while not state.is_terminal():
            # Every card is as likely as another to be dealt or drawn, so the odds need no weighing.
            action = choice(state.chance_outcomes())[0] if state.is_chance_node() else choice(state.legal_actions())
            state.apply_action(action)
        moves += len(state.history())  # in OpenSpiel's favour, each card dealt or drawn counts as a move
    return moves


def open_spiel_compiled(seed: int) -> int:
    game = pyspiel.load_game("crazy_eights", {"players": 2})
    players = [pyspiel.make_uniform_random_bot(seat, seed + seat) for seat in range(2)]
    moves = 0
    for number in range(600):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, players, 1000 * seed + number)
        moves += state.move_number()
    return moves


def plain_python(seed: int) -> int:
    choice = random.Random(seed).choice
    moves = 0
    for number in range(150):
        game = Game("classic", 2, seed=1000 * seed + number)
        while game.result is None:
            game.play(choice(game.legal_moves()))
        moves += len(game.history)
    return moves


def compiled(seed: int) -> int:
    return bots.simulate("classic", players=2, games=20_000, policy="random", seed=seed).moves


def two_threads(seed: int) -> int:
    with ThreadPoolExecutor(2) as pool:
        return sum(pool.map(compiled, [seed, seed]))


class Speed(NamedTuple):
    by_cpu: float  # moves a second
    by_clock: float
    cores: float  # how many it had the use of


def measure(contestant: Contestant, seed: int) -> Speed:
    cpu, clock = time.process_time(), time.perf_counter()
    moves = contestant(seed)
    cpu, clock = time.process_time() - cpu, time.perf_counter() - clock
    return Speed(moves / cpu, moves / clock, cpu / clock)


def best_speeds(contestants: list[Contestant], rounds: int) -> list[Speed]:
    for contestant in contestants:
        contestant(0)  # compiles, and fills the caches
    speeds = [[measure(contestant, seed) for contestant in contestants] for seed in range(1, rounds + 1)]
    return [Speed(*map(max, zip(*own, strict=True))) for own in zip(*speeds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=40)
    contestants: list[Contestant] = [open_spiel, open_spiel_compiled, plain_python, compiled, two_threads]
    rival, compiled_rival, plain, one, two = best_speeds(contestants, parser.parse_args().rounds)

    print(f"Python {platform.python_version()} on {platform.machine()}, OpenSpiel {pyspiel.__version__}")
    print(f"{'OpenSpiel, from Python':26} {rival.by_cpu / 1e6:7.2f} M moves/s")
    print(f"{'OpenSpiel, in C++':26} {compiled_rival.by_cpu / 1e6:7.2f} M moves/s")
    rows = [
        ("legal_moves() and play()", plain.by_cpu, plain.by_cpu / rival.by_cpu, "OpenSpiel from Python"),
        ("compiled", one.by_cpu, one.by_cpu / compiled_rival.by_cpu, "OpenSpiel in C++"),
        ("compiled, on two threads", two.by_clock, two.by_clock / one.by_clock, "one thread"),
    ]
    for name, speed, ratio, base in rows:
        print(f"{name:26} {speed / 1e6:7.2f} M moves/s {ratio:7.2f} x {base}")
    if two.cores < 1.8:
        print(f"The two threads never had more than {two.cores:.2f} cores between them. Is the machine busy?")


if __name__ == "__main__":
    main()
