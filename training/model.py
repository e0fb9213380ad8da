"""The network in PyTorch. `durak.bots.network.layers` runs the same sums without it."""

from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import relu_

from durak.bots.network.layers import SHAPES

# The matrices that read raw inputs, and the bias that each one's shift is folded into.
_READERS = {
    "trunk": ("situation", "trunk_bias"),
    "choice": ("choice", "context_bias"),
    "value_situation": ("situation", "value_bias"),
    "value_secrets": ("secrets", "value_bias"),
}


def grown(arrays: Any) -> dict[str, Any]:
    """The weights of a network with fewer inputs or narrower layers, padded with zeros so that it plays the same."""
    return {
        name: np.pad(arrays[name], [(0, size - old) for size, old in zip(shape, arrays[name].shape, strict=True)])
        for name, shape in SHAPES.items()
    }


class Model(nn.Module):
    """Learns on inputs of mean 0 and like spread. That scaling is folded into the weights, so inputs stay raw."""

    def __init__(self) -> None:
        super().__init__()
        self.learned = nn.ParameterDict()
        for name, shape in SHAPES.items():
            spread = 0.0 if len(shape) == 1 else (0.1 if shape[1] <= 2 else 1.0) / shape[0] ** 0.5
            self.learned[name] = nn.Parameter(torch.randn(shape) * spread)
        for matrix, (inputs, _) in _READERS.items():
            self.register_buffer(f"{inputs}_mean", torch.zeros(SHAPES[matrix][0]))
            self.register_buffer(f"{inputs}_spread", torch.ones(SHAPES[matrix][0]))

    def fit_scale(self, inputs: str, rows: Any) -> None:
        sample = torch.from_numpy(rows).float()
        self.get_buffer(f"{inputs}_mean").copy_(sample.mean(0))
        self.get_buffer(f"{inputs}_spread").copy_(sample.std(0).clamp(min=0.5))

    @torch.no_grad()
    def start_from(self, arrays: Any) -> None:
        """Takes over another network's units. Any further ones stay random, and nothing reads them yet."""
        known = {name: torch.from_numpy(array) for name, array in grown(arrays).items()}
        for matrix, (inputs, bias) in _READERS.items():
            known[bias] = known[bias] + self.get_buffer(f"{inputs}_mean") @ known[matrix]
            known[matrix] = known[matrix] * self.get_buffer(f"{inputs}_spread")[:, None]
        for name, tensor in known.items():
            units = arrays[name].shape[-1]
            self.learned[name][..., :units] = tensor[..., :units]

    def weights(self) -> dict[str, Tensor]:
        weights: dict[str, Tensor] = dict(self.learned.items())
        for matrix, (inputs, bias) in _READERS.items():
            weights[matrix] = weights[matrix] / self.get_buffer(f"{inputs}_spread")[:, None]
            weights[bias] = weights[bias] - self.get_buffer(f"{inputs}_mean") @ weights[matrix]
        return weights

    def arrays(self) -> dict[str, Any]:
        return {name: np.array(tensor.detach().numpy()) for name, tensor in self.weights().items()}

    def forward(self, situations: Tensor, secrets: Tensor, choices: Tensor, owners: Tensor) -> tuple[Tensor, Tensor]:
        """A logit for each choice, where `owners` gives its decision, and the values' logits for each decision."""
        w = self.weights()
        context = torch.addmm(
            w["context_bias"], relu_(torch.addmm(w["trunk_bias"], situations, w["trunk"])), w["context"]
        )
        hidden = relu_(torch.addmm(context.index_select(0, owners), choices, w["choice"]))
        logits = relu_(torch.addmm(w["judgement_bias"], hidden, w["judgement"])) @ w["score"] + w["score_bias"]
        hidden = torch.addmm(
            torch.addmm(w["value_bias"], situations, w["value_situation"]), secrets, w["value_secrets"]
        )
        hidden = relu_(torch.addmm(w["value_hidden_bias"], relu_(hidden), w["value_hidden"]))
        return logits[:, 0], hidden @ w["value"] + w["value_end_bias"]
