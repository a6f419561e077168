"""Gradient steps and checkpoints, for any network that can give a loss."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

Batch = dict[str, Any]

DEVICE = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")


def has_fast_bfloat16() -> bool:
    """Where the hardware lacks it, bfloat16 is emulated, and slower than float32."""
    if DEVICE.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return DEVICE.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


class Network(nn.Module):
    def loss(self, batch: Batch) -> Tensor:
        raise NotImplementedError

    def export(self, folders: list[str]) -> None:
        raise NotImplementedError


class Learner:
    def __init__(self, network: Network) -> None:
        # Without dropout: on a CPU, drawing its masks costs as much as a matrix product.
        self.network = network.to(DEVICE).eval()
        self.weights = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
        self.optimiser = torch.optim.AdamW(self.weights.values(), fused=True)
        self.precision = torch.autocast(DEVICE.type, torch.bfloat16, enabled=has_fast_bfloat16())

    def step(self, batch: Batch, rate: float) -> float:
        self.optimiser.param_groups[0]["lr"] = rate
        with self.precision:
            loss = self.network.loss(batch)
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
        self.optimiser.step()
        self.optimiser.zero_grad()
        return loss.item()

    def save(self, path: str) -> None:
        partial = Path(f"{path}.partial")
        torch.save({"weights": self.weights, "optimiser": self.optimiser.state_dict()}, partial)
        partial.replace(path)

    def adopt(self, path: str) -> None:
        self.network.load_state_dict(torch.load(path, DEVICE)["weights"], strict=False)

    def restore(self, path: str) -> None:
        self.adopt(path)
        self.optimiser.load_state_dict(torch.load(path, DEVICE)["optimiser"])
