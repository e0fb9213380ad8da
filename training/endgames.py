"""python -m training.endgames: trains the network that guesses endgames, and writes it into the checkout.

Each round solves new endgames, with the last round's network to cut the search short, and learns from all so far. So
the first rounds know only short endgames, and later ones reach the long ones.
"""

import argparse
import time
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, embedding_bag, relu

from durak.bots.choices import apply_choice, cost_of, is_endgame, list_choices, next_to_decide
from durak.bots.compiled.endgame import SOLVER, clear_table, find_losers
from durak.bots.compiled.jit import entry_point, jitable
from durak.bots.compiled.layout import STATE, Record, copy_state, new
from durak.bots.compiled.policy import POLICY, draw_choice, score_choices
from durak.bots.compiled.rng import new_rng
from durak.bots.compiled.simulate import deal_at_random
from durak.bots.compiled.weights import packed_weights
from durak.bots.network.endgame import SHAPES, SHIPPED, describe_endgame
from durak.bots.outcomes import UNKNOWN
from durak.game.core.state import NOBODY
from training.tables import random_table

NODES = 8000
MARGIN = 3.0  # a guess has to be surer here than in play, or its errors would be learned
LINES, BOUTS = 3, 2  # loose lines of play from each endgame, and the later bouts of each that are solved too
WIDTH = 80  # of a stored example: the rows that it picks, as far as they fit
MINIBATCH = 2048
RATE = 0.004

_WORK = np.dtype([("start", STATE), ("state", STATE), ("policy", POLICY), ("examples", np.int64)], align=True)


@jitable
def _note(work: Record, solver: Record, picked: Any, wins: Any) -> None:
    state, guesser, example = work.state, solver.guesser, work.examples
    solver.first_guess = state.bout + 1
    losers = find_losers(solver, state, NODES)
    describe_endgame(state, guesser)
    if losers != UNKNOWN and guesser.count <= WIDTH and example < len(wins):
        for place in range(WIDTH):
            picked[example, place] = guesser.picked[place] if place < guesser.count else -1
        wins[example, 0], wins[example, 1] = losers >> state.defender & 1, losers >> state.attacker & 1
        work.examples += 1


@jitable
def _play(work: Record, weights: Record, by_network: bool, rng: Record) -> None:
    """One move: the policy's, or else a loose one such as the solver has to look at."""
    state, policy = work.state, work.policy
    seat, policy.choices.count = next_to_decide(state), 0
    list_choices(state, seat, 0, policy.choices)
    if by_network and policy.choices.count > 1:
        score_choices(policy, weights, state, seat)
    else:
        for place in range(policy.choices.count):
            policy.logits[place] = -min(cost_of(state, policy.choices.codes[place]), 150) / 80
    apply_choice(state, seat, policy.choices.codes[draw_choice(policy, 1.0, rng)])


@entry_point
def _add_examples(
    table: Record, weights: Record, work: Record, solver: Record, rng: Record, picked: Any, wins: Any
) -> None:
    state = work.state
    for _ in range(20):
        deal_at_random(state, table, rng)
        solver.generation += 16  # empties its table
        while state.turn != NOBODY and (state.table or not is_endgame(state)):
            _play(work, weights, True, rng)
        copy_state(work.start, state)
        for line in range(LINES):
            copy_state(state, work.start)
            while state.turn != NOBODY and state.bout <= work.start.bout + BOUTS:
                if not state.table and (line == 0 or state.bout > work.start.bout):
                    _note(work, solver, picked, wins)
                _play(work, weights, False, rng)


class Guesser(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.learned = nn.ParameterDict()
        for name, shape in SHAPES.items():
            spread = 0.0 if len(shape) == 1 else 0.03 if name == "rows" else shape[0] ** -0.5
            self.learned[name] = nn.Parameter(torch.randn(shape) * spread)

    def forward(self, picked: Any) -> Tensor:
        w, counts = self.learned, (picked >= 0).sum(1)
        rows, starts = torch.from_numpy(picked[picked >= 0]).long(), torch.from_numpy(counts.cumsum() - counts)
        sums = embedding_bag(rows, w["rows"], starts, mode="sum")
        return relu(relu(sums) @ w["hidden"] + w["hidden_bias"]) @ w["wins"] + w["wins_bias"]

    def arrays(self) -> dict[str, Any]:
        return {name: tensor.detach().numpy().astype(np.float16) for name, tensor in self.learned.items()}


def solve_examples(solver: Record, count: int, random: Random) -> tuple[Any, Any]:
    picked, wins = np.zeros((count, WIDTH), np.int16), np.zeros((count, 2), np.float32)
    work, rng = new(_WORK), new_rng(random)
    while work.examples < count:
        _add_examples(random_table(random), packed_weights(), work, solver, rng, picked, wins)
    return picked, wins


def learn(model: Guesser, picked: Any, wins: Any, epochs: int, random: np.random.Generator) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    order = np.concatenate([random.permutation(len(wins)) for _ in range(epochs)])
    steps = np.array_split(order, len(order) // MINIBATCH)
    for step, rows in enumerate(steps):
        optimizer.param_groups[0]["lr"] = RATE * min(step / 20, 1 - step / len(steps))
        model.zero_grad()
        binary_cross_entropy_with_logits(model(picked[rows]), torch.from_numpy(wins[rows])).backward()
        optimizer.step()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.endgames", description=__doc__)
    parser.add_argument("--thousands", type=int, nargs="+", default=[60, 300, 900, 2000, 3000], help="of each round")
    parser.add_argument("--folder", type=Path, default=Path("training/run"), help="keeps the solved endgames")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    model, solver, rounds = Guesser(), new(SOLVER), []
    for number, thousands in enumerate(arguments.thousands):
        if not (file := arguments.folder / f"endgames{number}.npz").exists():
            clear_table(solver, NODES, MARGIN)
            np.savez(file, *solve_examples(solver, 1000 * thousands, Random(number)))
        picked, wins = examples = tuple(np.load(file).values())
        with torch.no_grad():
            right = ((model(picked[:50_000]) > 0).numpy() == wins[:50_000]).mean()
        rounds.append(examples)
        picked, wins = (np.concatenate(column) for column in zip(*rounds, strict=True))
        learn(model, picked, wins, 3, np.random.default_rng(number))
        for name, array in model.arrays().items():
            solver.guesser[name] = array
        np.savez_compressed(SHIPPED, **model.arrays())
        print(f"{len(wins)} endgames, {time.process_time():.0f} s. Before this round, {right:.1%} right", flush=True)


if __name__ == "__main__":
    main()
