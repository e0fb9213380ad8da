"""One epoch of proximal policy optimisation over a batch."""

from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from durak.bots.choices import REWARD
from durak.bots.network.choice import SHOW_OR_SWAP
from training.model import Model
from training.selfplay import Batch

MINIBATCH = 3072
CLIP = 0.2
OBVIOUS_SHARE = 0.3  # of the decisions of which the policy is sure already, since they teach it little
# A swap can mostly be put off at no cost, so without this the policy would do that, which looks like an oversight.
SWAP_BONUS = 0.025
DRIFT = 2e-6
# Advantages are in units of score, and their spread is about this.
ADVANTAGE_SCALE = 0.1


def inputs_of(batch: Batch, rows: Any) -> tuple[list[torch.Tensor], Any]:
    """The model's arguments for these decisions, and where each one's choices start among them."""
    counts = batch.choice_count[rows]
    starts = np.cumsum(counts) - counts
    owners = np.repeat(np.arange(len(rows)), counts)
    choices = np.arange(len(owners)) + (batch.first_choice[rows] - starts)[owners]
    picked = (batch.situations.take(rows, 0), batch.hidden.take(rows, 0), batch.choices.take(choices, 0))
    return [*(torch.from_numpy(part).float() for part in picked), torch.from_numpy(owners)], starts


def update(
    model: Model,
    optimizers: list[torch.optim.Optimizer],
    batch: Batch,
    entropy_bonus: float,
    random: np.random.Generator,
) -> tuple[float, float]:
    """Returns the policy's mean entropy and the mean KL distance that it moved."""
    order = random.permutation(np.flatnonzero(batch.is_open | (random.random(len(batch.seat)) < OBVIOUS_SHARE)))
    entropies, distances = [], []
    for rows in np.array_split(order, max(round(len(order) / MINIBATCH), 1)):
        inputs, starts = inputs_of(batch, rows)
        logits, values = model(*inputs)
        owners = inputs[-1]
        # Only the gaps between logits matter, so without a pull to zero they would all drift out of range.
        drift = DRIFT * logits.square().mean()
        logits = logits - torch.from_numpy(np.maximum.reduceat(logits.detach().numpy(), starts))[owners]
        totals = torch.zeros(len(rows)).index_add(0, owners, logits.exp())
        log_chances = logits - totals.log().index_select(0, owners)
        entropy = -(log_chances.exp() * log_chances).sum() / len(rows)

        chosen = log_chances.index_select(0, torch.from_numpy(starts + batch.chosen[rows]))
        change = chosen - torch.from_numpy(batch.log_chance[rows])
        errors = torch.from_numpy(batch.advantage[rows])
        swapped = inputs[2][starts + batch.chosen[rows], SHOW_OR_SWAP + 1]
        ratio, advantage = change.exp(), errors[:, REWARD] + SWAP_BONUS * swapped
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        target = (torch.from_numpy(batch.value[rows]) + errors).clamp(0, 1)
        loss = binary_cross_entropy_with_logits(values, target) - (gain + entropy_bonus * entropy) / ADVANTAGE_SCALE

        if not loss.isfinite():
            raise FloatingPointError("Training diverged. Go on from the last checkpoint with a lower --rate")
        model.zero_grad()
        (loss + drift).backward()
        for optimizer in optimizers:
            optimizer.step()
        entropies.append(entropy.item())
        distances.append((ratio - 1 - change).mean().item())
    return float(np.mean(entropies)), float(np.mean(distances))
