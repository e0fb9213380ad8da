"""python -m training: trains the network, or goes on from the checkpoint in its folder."""

import argparse
import csv
import time
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch

from durak.bots.network.layers import pack_weights
from training.model import Model
from training.optimizers import make_optimizers
from training.selfplay import SelfPlay
from training.tables import random_table, table_for
from training.update import update

BATCH = 32_768
LEAGUE_SIZE = 8
LEAGUE_SHARE = 0.2
# The tables at which strength is logged: a preset, the players, and the network's seats among `greedy`.
EVALUATION_TABLES = {"classic": (2, 0b1), "transfer": (2, 0b1), "foursome": (4, 0b1), "durok": (5, 0b1)}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("training/run"), help="for the checkpoint, log and weights")
    parser.add_argument("--millions", type=float, default=320, help="decisions in the whole run, in millions")
    parser.add_argument("--every", type=float, default=20, help="millions of decisions between checkpoints")
    parser.add_argument("--rate", type=float, default=1.5e-3, help="the learning rate, before it tapers")
    parser.add_argument("--entropy", type=float, default=0.01, help="the bonus for keeping options open, at the start")
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


class Run:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments, self.folder = arguments, arguments.folder
        torch.manual_seed(arguments.seed)
        self.model = Model()
        self.optimizers = make_optimizers(self.model)
        self.decisions, self.seconds = 0, 0.0
        self.league: list[dict[str, Any]] = []
        if (self.folder / "checkpoint.pt").exists():
            self.resume()
        self.random = Random(f"{arguments.seed} {self.decisions}")
        self.games = SelfPlay(BATCH, self.random)
        if not self.decisions:
            self.fit_scale()

    def resume(self) -> None:
        saved = torch.load(self.folder / "checkpoint.pt", weights_only=True)
        self.model.load_state_dict(saved["model"])
        for optimizer, state in zip(self.optimizers, saved["optimizers"], strict=True):
            optimizer.load_state_dict(state)
        self.decisions, self.seconds, self.league = saved["decisions"], saved["seconds"], saved["league"]

    def fit_scale(self) -> None:
        self.fill_batch([])
        batch = self.games.take_batch()
        self.model.fit_scale("situation", batch.situations)
        self.model.fit_scale("secrets", batch.hidden)
        self.model.fit_scale("choice", batch.choices[: batch.first_choice[-1]])

    def fill_batch(self, league: list[Any]) -> None:
        weights, room = pack_weights(self.model.arrays()), True
        while room:
            table, learners, past = random_table(self.random), -1, weights
            if league and self.random.random() < LEAGUE_SHARE:
                learners, past = self.random.choice((0b0101010101, 0b1010101010)), self.random.choice(league)
            room = self.games.play(table, 6, learners, weights, past)

    def train(self, until: float) -> dict[str, float]:
        league = [pack_weights({name: tensor.numpy() for name, tensor in past.items()}) for past in self.league]
        order, started, figures = np.random.default_rng(self.random.getrandbits(64)), time.process_time(), []
        while self.decisions < until:
            left = 1 - self.decisions / (self.arguments.millions * 1e6)
            for optimizer in self.optimizers:
                optimizer.param_groups[0]["lr"] = self.arguments.rate * (0.02 + 0.98 * left)
            self.fill_batch(league)
            batch = self.games.take_batch()
            figures.append(
                update(self.model, self.optimizers, batch, self.arguments.entropy * (0.4 + 0.6 * left), order)
            )
            self.decisions += len(batch.seat)
        self.seconds += time.process_time() - started
        entropy, distance = np.mean(figures, axis=0)
        return {"millions": self.decisions / 1e6, "cpu_minutes": self.seconds / 60, "entropy": entropy, "kl": distance}

    def save(self, figures: dict[str, float]) -> None:
        arrays = self.model.arrays()
        for preset, (players, seats) in EVALUATION_TABLES.items():
            games = 10_000 if players == 2 else 4000
            figures[preset] = self.games.score(table_for(preset, players), games, seats, pack_weights(arrays))
        self.league = [*self.league, {name: torch.from_numpy(array) for name, array in arrays.items()}][-LEAGUE_SIZE:]
        saved = {"decisions": self.decisions, "seconds": self.seconds, "league": self.league}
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
