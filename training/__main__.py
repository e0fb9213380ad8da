"""python -m training: trains the network, or goes on from the checkpoint in its folder."""

import argparse
import csv
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch

from durak.bots.compiled.layout import Record
from durak.bots.compiled.weights import pack_weights
from durak.bots.network.layers import SHIPPED
from training.model import Model, grown
from training.optimizers import make_optimizers
from training.selfplay import Batch, SelfPlay
from training.tables import random_table, table_for
from training.update import update

BATCH = 49_152
WARM_UP = 4e6  # decisions, over which the learning rate rises
# The tables at which the reward against the first weights is logged, each with the learner's seats.
EVALUATION_TABLES = {
    "modern": (table_for("modern", 2), 0b1),
    "classic": (table_for("classic", 2), 0b1),
    "teams": (table_for("transfer", 4), 0b101),
    "one_of_four": (table_for("modern", 4), 0b1),
}
EVALUATION_GAMES = 10_000


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("training/run"), help="for the checkpoint, log and weights")
    parser.add_argument("--start", type=Path, default=SHIPPED, help="the weights to begin with, which may be fewer")
    parser.add_argument("--millions", type=float, default=240, help="decisions in the whole run, in millions")
    parser.add_argument("--every", type=float, default=20, help="millions of decisions between checkpoints")
    parser.add_argument("--rate", type=float, default=5e-4, help="the learning rate, before it tapers")
    parser.add_argument("--entropy", type=float, default=0.005, help="the bonus for keeping options open, at the start")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


class Run:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.folder = arguments, arguments.folder
        torch.manual_seed(arguments.seed)
        self.model = Model()
        self.optimizers = make_optimizers(self.model)
        self.decisions, self.seconds = 0, 0.0
        start = np.load(arguments.start)
        self.first_weights = pack_weights(grown(start))
        if (self.folder / "checkpoint.pt").exists():
            self.resume()
        self.random = Random(f"{arguments.seed} {self.decisions}")
        # One plays the next batch in a thread, while the model learns from the other's.
        self.games = [SelfPlay(BATCH, self.random), SelfPlay(BATCH, self.random)]
        if not self.decisions:
            self.fit_scale()
            self.model.start_from(start)

    def resume(self) -> None:
        saved = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        self.model.load_state_dict(saved["model"])
        for optimizer, state in zip(self.optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        self.decisions, self.seconds = saved["decisions"], saved["seconds"]

    def fit_scale(self) -> None:
        batch = self.play_batch(self.first_weights)
        self.model.fit_scale("situation", batch.situations)
        self.model.fit_scale("secrets", batch.hidden)
        self.model.fit_scale("choice", batch.choices[: batch.first_choice[-1]])

    def play_batch(self, weights: Record) -> Batch:
        self.games.reverse()
        while self.games[0].play(random_table(self.random), 8, weights):
            pass
        return self.games[0].take_batch()

    def train(self, until: float) -> dict[str, float]:
        order, started, figures = np.random.default_rng(self.random.getrandbits(64)), time.process_time(), []
        batch = self.play_batch(pack_weights(self.model.arrays()))
        with ThreadPoolExecutor(1) as player:
            while self.decisions < until:
                coming = player.submit(self.play_batch, pack_weights(self.model.arrays()))
                left = 1 - self.decisions / (self.arguments.millions * 1e6)
                rate = self.arguments.rate * min(self.decisions / WARM_UP, 0.02 + 0.98 * left)
                for optimizer in self.optimizers:
                    optimizer.param_groups[0]["lr"] = rate
                bonus = self.arguments.entropy * (0.5 + 0.5 * left)
                figures.append(update(self.model, self.optimizers, batch, bonus, order))
                self.decisions += len(batch.seat)
                batch = coming.result()
        self.seconds += time.process_time() - started
        entropy, distance = np.mean(figures, axis=0)
        return {"millions": self.decisions / 1e6, "cpu_minutes": self.seconds / 60, "entropy": entropy, "kl": distance}

    def save(self, figures: dict[str, float]) -> None:
        arrays = self.model.arrays()
        weights = pack_weights(arrays)
        for name, (table, seats) in EVALUATION_TABLES.items():
            figures[name] = self.games[0].reward(table, EVALUATION_GAMES, seats, weights, self.first_weights)
        saved: dict[str, Any] = {"decisions": self.decisions, "seconds": self.seconds}
        saved |= {"model": self.model.state_dict(), "optimizers": [each.state_dict() for each in self.optimizers]}
        self.folder.mkdir(parents=True, exist_ok=True)
        # Written aside and then renamed, so that a kill at any moment leaves whole files.
        torch.save(saved, self.folder / "checkpoint.new")
        (self.folder / "checkpoint.new").replace(self.folder / "checkpoint.pt")
        np.savez_compressed(self.folder / "new.npz", **arrays)
        (self.folder / "new.npz").replace(self.folder / "weights.npz")
        with (self.folder / "log.csv").open("a", newline="") as log:
            rows = [[f"{figure:.4f}" for figure in figures.values()]]
            csv.writer(log, lineterminator="\n").writerows(rows if log.tell() else [list(figures), *rows])
        print("  ".join(f"{name} {figure:.4f}" for name, figure in figures.items()), flush=True)


def main() -> None:
    arguments = read_arguments()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    run = Run(arguments)
    while run.decisions < arguments.millions * 1e6:
        run.save(run.train(min(run.decisions + arguments.every * 1e6, arguments.millions * 1e6)))
    print(f"The weights are in {arguments.folder / 'weights.npz'}")


main()
