"""Transformer encoders that compare or score sequences of tokens."""

from pathlib import Path
from typing import Literal, TypedDict

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel

from learner import Batch, Network

Loss = Literal["margin", "choice", "each"]

MARGIN = 0.2
COSINE_SCALE = 20.0
SEQUENCES_PER_CHUNK = 24
# The newest that ONNX Runtime 1.17 reads.
IR_VERSION = 9
OPERATOR_SET = 18


class Tokens(TypedDict):
    ids: list[int]
    types: list[int]


class Tower(nn.Module):
    """Gives each sequence's mean state as a unit vector or, with a head, as logits."""

    def __init__(self, base: str, vocabulary: int, outputs: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(base, dtype=torch.float32, trust_remote_code=False)
        config = self.encoder.config
        self.encoder.resize_token_embeddings(max(vocabulary, config.vocab_size), mean_resizing=False)
        self.has_types = getattr(config, "type_vocab_size", 0) > 1
        self.head = nn.Linear(config.hidden_size, outputs) if outputs else None

    def forward(self, input_ids: Tensor, token_type_ids: Tensor, mask: Tensor | None = None) -> Tensor:
        types = {"token_type_ids": token_type_ids} if self.has_types else {}
        states: Tensor = self.encoder(input_ids, attention_mask=mask, **types).last_hidden_state
        pooled = states.mean(1) if mask is None else (states * mask.unsqueeze(2)).sum(1) / mask.sum(1, keepdim=True)
        with torch.autocast(pooled.device.type, enabled=False):
            result: Tensor = self.head(pooled.float()) if self.head else functional.normalize(pooled.float())
        return result

    def run(self, sequences: list[Tokens]) -> Tensor:
        """Sequences of like length go together, so that little is padding."""
        order = torch.tensor([len(sequence["ids"]) for sequence in sequences]).argsort()
        results = []
        for positions in torch.split(order, SEQUENCES_PER_CHUNK):
            chunk = [sequences[position] for position in positions]
            ids = self.padded([sequence["ids"] for sequence in chunk])
            types = self.padded([sequence["types"] for sequence in chunk])
            results.append(self(ids, types, self.padded([[1] * len(sequence["ids"]) for sequence in chunk])))
        return torch.cat(results)[order.argsort()]

    def padded(self, rows: list[list[int]]) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], batch_first=True).to(self.encoder.device)

    def export(self, folder: Path) -> None:
        """The graph takes one sequence, of any length."""
        length = {1: torch.export.Dim.DYNAMIC}
        program = torch.onnx.export(
            self.cpu(),
            (torch.ones(1, 8, dtype=torch.long), torch.zeros(1, 8, dtype=torch.long)),
            input_names=["input_ids", "token_type_ids"],
            output_names=["logits" if self.head else "sentence_embedding"],
            dynamic_shapes=(length, length),
            opset_version=OPERATOR_SET,
            verbose=False,
        )
        assert program is not None
        model = program.model_proto
        model.ir_version = IR_VERSION
        # The exporter's notes hold local paths, and its shapes trip the quantiser.
        del model.graph.value_info[:]
        for part in [model.graph, *model.graph.node, *model.graph.input, *model.graph.output]:
            del part.metadata_props[:]
        onnx.save(model, folder / "model.onnx")
        quantize_dynamic(folder / "model.onnx", folder / "model_quantized.onnx", per_channel=True, reduce_range=True)


class Encoders(Network):
    """
    A batch has `texts` and a matrix of `targets`: 1 for right, 0 for wrong and -1 for ignored.
    If it has `keys`, a score is the cosine of a text with a key, by the first and the last tower.
    Otherwise the texts' logits fill the matrix, row by row.
    """

    def __init__(self, base: str, vocabulary: int, loss: Loss, towers: int, outputs: int) -> None:
        super().__init__()
        self.towers = [Tower(base, vocabulary, outputs) for _ in range(towers)]
        self.registered = nn.ModuleList(self.towers)
        self.kind = loss

    def loss(self, batch: Batch) -> Tensor:
        scores = self.towers[0].run(batch["texts"])
        keys = self.towers[-1].run(batch["keys"]) if "keys" in batch else None
        with torch.autocast(scores.device.type, enabled=False):
            targets = torch.tensor(batch["targets"], device=scores.device)
            right, counted = targets == 1, targets >= 0
            scores = scores.view_as(targets) if keys is None else scores @ keys.T
            if self.kind == "margin":
                # Equation 1 of Dong et al. (2024). The right key of each text is on the diagonal.
                violations = (MARGIN - scores.diagonal().unsqueeze(1) + scores).relu()
                return (violations * (targets == 0)).sum(1).mean()
            logits = scores if keys is None else scores * COSINE_SCALE
            if self.kind == "each":
                return functional.binary_cross_entropy_with_logits(logits[counted], right[counted].float())
            shares = logits.masked_fill(~counted, -torch.inf).log_softmax(1).masked_fill(~right, 0)
            return -(shares.sum(1) / right.sum(1)).mean()

    def outputs(self, tower: int, sequences: list[Tokens]) -> list[list[float]]:
        with torch.no_grad():
            return self.towers[tower].run(sequences).tolist()

    def export(self, folders: list[str]) -> None:
        for tower, folder in zip(self.towers, folders, strict=True):
            tower.export(Path(folder))
