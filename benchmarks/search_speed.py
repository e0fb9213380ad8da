"""How fast `view.sample` and `game.undo` are: python benchmarks/search_speed.py

Each preset is played by `greedy` until half its talon is gone. Times are CPU time, and the ratios are to `game.view`.
"""

import argparse
import time
from collections.abc import Callable

from durak import Game, bots
from durak.game import PRESETS


def seconds_each(work: Callable[[], object], times: int) -> float:
    work()  # the first sample of a view, and the first undo of a game, play the history through
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times


def report(preset: str, times: int) -> None:
    game, bot = Game(preset, seed=1), bots.create("greedy")
    half = len(game.talon) // 2
    while len(game.talon) > half:
        game.play(bot.choose(game.view(game.turn)))
    view, move = game.view(0), game.legal_moves()[0]
    unit = seconds_each(lambda: game.view(0), times)
    sample = seconds_each(view.sample, times)
    undo = seconds_each(lambda: (game.play(move), game.undo()), times)
    print(
        f"{preset:12} {1 / sample:9,.0f} samples a second ({sample / unit:.1f} views each)"
        f" {1 / undo:9,.0f} moves played and undone ({undo / unit:.1f})"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=5000, help="calls to time for each figure")
    times = parser.parse_args().times
    for preset in PRESETS:
        report(preset, times)
