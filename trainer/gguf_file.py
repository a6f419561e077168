"""
Writes a model for llama.cpp: https://github.com/ggml-org/ggml/blob/master/docs/gguf.md

Only for the default's family, SmolLM. llama.cpp's own converter knows the others, but is not a package.
"""

import json
from pathlib import Path

import gguf
import torch
from torch import Tensor
from transformers import PreTrainedConfig, PreTrainedModel, PreTrainedTokenizerBase

QUANTISED = gguf.GGMLQuantizationType.Q8_0


def can_write_gguf(config: PreTrainedConfig, folder: Path) -> bool:
    splitting = json.loads((folder / "tokenizer.json").read_bytes())["pre_tokenizer"] or {}
    steps = [step["type"] for step in splitting.get("pretokenizers", [])]
    is_llama = config.model_type == "llama" and config.to_dict()["rope_parameters"]["rope_type"] == "default"
    return is_llama and steps == ["Digits", "ByteLevel"]


def write_gguf(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path, path: Path) -> None:
    config = model.config.to_dict()
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_parameters"]["rope_theta"])

    vocabulary = tokenizer.get_vocab()
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    added = tokenizer.added_tokens_decoder
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types(
        [gguf.TokenType.CONTROL if vocabulary[token] in added else gguf.TokenType.NORMAL for token in tokens]
    )
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, weight in model.named_parameters():
        is_rotated = name.endswith(("q_proj.weight", "k_proj.weight"))
        values = (interleaved(weight, config["head_dim"]) if is_rotated else weight).detach().float().numpy()
        stored = str(names.get_name(name, try_suffixes=[".weight"]))
        if values.ndim == 1:
            writer.add_tensor(stored, values)
        else:
            writer.add_tensor(stored, gguf.quantize(values, QUANTISED), raw_dtype=QUANTISED)

    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def interleaved(weight: Tensor, head_size: int) -> Tensor:
    """Rotary positions turn a head's axes in pairs. transformers pairs its two halves, and llama.cpp neighbours."""
    return torch.unflatten(weight, 0, (-1, 2, head_size // 2)).transpose(1, 2).flatten(0, 2)
