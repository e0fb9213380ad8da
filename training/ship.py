"""python -m training.ship [FOLDER]: makes a run's weights those of the package.

It also saves the log, and what the PyTorch model says of some positions: a test holds the bots to that.
"""

import shutil
import sys
from pathlib import Path
from random import Random

import numpy as np
import torch

from durak.bots.compiled.weights import pack_weights, rounded
from training.model import Model
from training.selfplay import SelfPlay
from training.tables import random_table
from training.update import inputs_of

ROOT = Path(__file__).parents[1]


def main() -> None:
    folder = Path(sys.argv[1] if len(sys.argv) > 1 else "training/run")
    model, random = Model(), Random(0)
    model.load_state_dict(torch.load(folder / "checkpoint.pt", weights_only=True)["model"])
    arrays = rounded(model.arrays())
    model.start_from(arrays)
    games, weights = SelfPlay(5000, random), pack_weights(arrays)
    while games.play(random_table(random), 1, weights):
        pass
    batch = games.take_batch()
    inputs, _ = inputs_of(batch, np.arange(0, len(batch.seat), 100))
    with torch.no_grad():
        logits, values = model(*inputs)
    situations, secrets, choices, owners = (tensor.numpy().astype(np.int8) for tensor in inputs)
    np.savez_compressed(
        ROOT / "tests/bots/network_outputs.npz",
        situations=situations,
        secrets=secrets,
        choices=choices,
        owners=owners,
        logits=logits.numpy(),
        values=values.sigmoid().numpy(),
    )
    np.savez_compressed(ROOT / "src/durak/bots/network/weights.npz", **arrays)
    shutil.copy(folder / "log.csv", ROOT / "training/shipped.csv")


main()
