"""Muon for the hidden matrices, and Adam for the rest."""

from typing import Any

import torch

from training.model import Model

DECAY = 0.01


class Muon(torch.optim.Optimizer):
    """Momentum, with each step made nearly orthogonal. PyTorch's own works in bfloat16, which most CPUs do slowly."""

    def __init__(self, matrices: list[torch.Tensor]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for matrix in self.param_groups[0]["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix)).lerp_(matrix.grad, 0.1)
            step = matrix.grad.lerp(momentum, 0.9)
            tall = len(step) > len(step.T)
            step = (step.T if tall else step) / (step.norm() + 1e-9)
            for _ in range(5):
                gram = step @ step.T
                step = torch.addmm(step, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            # Scaled to the size of Adam's step, so that one rate serves both.
            rate = self.param_groups[0]["lr"] * 0.2 * max(matrix.shape) ** 0.5
            matrix.mul_(1 - self.param_groups[0]["lr"] * DECAY).add_(step.T if tall else step, alpha=-rate)


def make_optimizers(model: Model) -> list[torch.optim.Optimizer]:
    matrices: list[torch.Tensor] = [each for each in model.parameters() if each.dim() == 2 and each.shape[1] > 2]
    others = [each for each in model.parameters() if each.dim() == 1 or each.shape[1] <= 2]
    return [Muon(matrices), torch.optim.Adam(others, fused=True)]
