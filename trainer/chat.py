"""A chat model with a LoRA adapter, which learns the last message of each conversation."""

from pathlib import Path

import torch
from peft import LoraConfig, get_peft_model
from torch import Tensor
from torch.nn import functional
from transformers import AutoModelForCausalLM, PreTrainedModel, TokenizersBackend

from gguf_file import can_write_gguf, write_gguf
from learner import DEVICE, Batch, Network, has_fast_bfloat16

RANK = 16

Conversation = list[dict[str, str]]


class Chat(Network):
    def __init__(self, base: str) -> None:
        super().__init__()
        # AutoTokenizer would rebuild the tokenizer by its class, and lose steps that the model's own file has.
        self.tokenizer = TokenizersBackend.from_pretrained(base)
        adapter = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear", task_type="CAUSAL_LM")
        model = AutoModelForCausalLM.from_pretrained(base, dtype="auto", trust_remote_code=False)
        self.stored_type = model.dtype
        # Most chat models are stored in bfloat16. An accelerator keeps that, since its memory is scarce.
        is_emulated = DEVICE.type == "cpu" and not has_fast_bfloat16()
        self.model = get_peft_model(model.float() if is_emulated else model, adapter)

    def loss(self, batch: Batch) -> Tensor:
        return torch.stack([self.reply_loss(conversation) for conversation in batch["conversations"]]).mean()

    def reply_loss(self, conversation: Conversation) -> Tensor:
        ids = self.tokens(conversation)
        reply = ids[len(self.tokens(conversation[:-1], awaits_reply=True)) :]
        logits = self.model(input_ids=ids[None, :-1], logits_to_keep=len(reply), use_cache=False).logits[0]
        return functional.cross_entropy(logits.float(), reply)

    def tokens(self, conversation: Conversation, awaits_reply: bool = False) -> Tensor:
        text = self.tokenizer.apply_chat_template(conversation, tokenize=False, add_generation_prompt=awaits_reply)
        return torch.tensor(self.tokenizer.encode(str(text), add_special_tokens=False), device=DEVICE)

    def export(self, folders: list[str]) -> None:
        """Writes the adapter, the model with the adapter merged in and, where it can, the same for llama.cpp."""
        adapter, merged = map(Path, folders)
        self.model.save_pretrained(str(adapter))
        model = self.model.merge_and_unload().to("cpu", self.stored_type)
        assert isinstance(model, PreTrainedModel)
        model.save_pretrained(merged)
        self.tokenizer.save_pretrained(merged)
        if can_write_gguf(model.config, merged):
            write_gguf(model, self.tokenizer, merged, merged.with_suffix(".gguf"))
