"""
Takes gradient steps for `ontograft train`, which makes the batches, keeps the time and judges the results.

Calls come as lines of JSON on standard input. `src/training/trainer.ts` declares them.
"""

import json
import logging
import os
import sys
import traceback
import warnings
from typing import TextIO

import torch
from transformers import AutoTokenizer

from encoders import Encoders, Loss, Tokens
from learner import DEVICE, Batch, Learner


class Trainer:
    learner: Learner

    def start(self, threads: int, seed: int) -> str:
        torch.set_num_threads(threads)
        torch.manual_seed(seed)
        return DEVICE.type

    def write_tokenizer(self, base: str, markers: list[str], folder: str) -> int:
        tokenizer = AutoTokenizer.from_pretrained(base, trust_remote_code=False)
        tokenizer.add_tokens(markers, special_tokens=True)
        tokenizer.save_pretrained(folder)
        return len(tokenizer)

    def load_encoders(self, base: str, vocabulary: int, loss: Loss, towers: int, outputs: int) -> None:
        self.learner = Learner(Encoders(base, vocabulary, loss, towers, outputs))

    def load_chat(self, base: str) -> None:
        from chat import Chat

        self.learner = Learner(Chat(base))

    def step(self, batch: Batch, rate: float) -> float:
        return self.learner.step(batch, rate)

    def save(self, path: str) -> None:
        self.learner.save(path)

    def restore(self, path: str) -> None:
        self.learner.restore(path)

    def adopt(self, path: str) -> None:
        self.learner.adopt(path)

    def export(self, folders: list[str]) -> None:
        self.learner.network.export(folders)

    def outputs(self, tower: int, sequences: list[Tokens]) -> list[list[float]]:
        assert isinstance(self.learner.network, Encoders)
        return self.learner.network.outputs(tower, sequences)


def serve(calls: TextIO, replies: TextIO) -> None:
    trainer = Trainer()
    for line in calls:
        call = json.loads(line)
        try:
            result = getattr(trainer, call["method"])(*call["parameters"])
            reply = json.dumps({"id": call["id"], "result": result}, allow_nan=False)
        except Exception as error:
            message = f"{type(error).__name__}: {error}"
            failure = {"code": "training-failed", "message": message, "stack": traceback.format_exc()}
            reply = json.dumps({"id": call["id"], "failure": failure})
        print(reply, file=replies, flush=True)


logging.disable(logging.WARNING)
warnings.simplefilter("ignore")
# Libraries print, so replies keep standard output to themselves.
with os.fdopen(os.dup(sys.stdout.fileno()), "w") as channel:
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    serve(sys.stdin, channel)
