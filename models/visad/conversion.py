"""The backbone's own files, and its converted copy in the cache folder."""

import json
from pathlib import Path
from typing import Any

import torch
from onnxruntime import InferenceSession as Session
from torch import Tensor
from torch.nn.functional import rms_norm, silu

from models import eight_bit, lora, tensors
from models.eight_bit import Weights, session, stored
from models.errors import RapportError
from models.visad import onnx_graph
from models.visad.onnx_graph import Shape


class StoredBackbone:
    def __init__(self, folder: Path, adapters: Path | None, opening: int) -> None:
        self._folder, self._adapters, self._opening = folder, adapters, opening
        config = json.loads((folder / "config.json").read_bytes())
        self.shape = _shape(config, folder)
        self.embeddings = stored(self._folder, "model.embed_tokens.weight")
        tied = config["tie_word_embeddings"]
        self.head = self.embeddings if tied else stored(self._folder, "lm_head.weight")

    def converted(self) -> tuple[Session, Session, Tensor]:
        """The body, the head, and the opening token's keys and values. Made anew if need be."""
        sources = [Path(__file__), Path(onnx_graph.__file__), *filter(None, [self._adapters])]
        return eight_bit.converted("backbone", self.embeddings[:64], sources, self._convert, _load)

    def _convert(self, cached: Path) -> None:
        adapters = tensors.load(self._adapters)[0] if self._adapters else {}

        def weights(name: str) -> Tensor:
            matrix = stored(self._folder, name).to(torch.float32, copy=True)
            return lora.merge(matrix, adapters, name.removesuffix(".weight"))

        first = _opening_caches(self.embeddings[self._opening].float(), self.shape, weights)
        tensors.save(cached / "opening.safetensors", {"caches": first})
        eight_bit.write_head(cached / "head.onnx", self.head)
        onnx_graph.write_body(cached / "body.onnx", self.shape, weights)


def _opening_caches(x: Tensor, shape: Shape, weights: Weights) -> Tensor:
    """Each layer's keys and values (2·layers, key heads, d) for the first token, in full precision.

    Every later token attends to it, and its states are so large that rounding them would cost ten
    times what rounding all the others does. It attends only to itself, and is not rotated.
    """
    caches = []
    for layer in (f"model.layers.{number}." for number in range(shape.layers)):
        normal = rms_norm(x, [len(x)], weights(f"{layer}input_layernorm.weight"), shape.epsilon)
        for name in (f"{layer}self_attn.k_proj", f"{layer}self_attn.v_proj"):
            bias = weights(f"{name}.bias") if shape.has_bias else 0
            caches.append((weights(f"{name}.weight") @ normal + bias).view(shape.key_heads, -1))
        attended = caches[-1].repeat_interleave(shape.heads // shape.key_heads, 0).flatten()
        x = x + weights(f"{layer}self_attn.o_proj.weight") @ attended
        gain = weights(f"{layer}post_attention_layernorm.weight")
        normal = rms_norm(x, [len(x)], gain, shape.epsilon)
        gate, up = (weights(f"{layer}mlp.{name}_proj.weight") @ normal for name in ("gate", "up"))
        x = x + weights(f"{layer}mlp.down_proj.weight") @ (silu(gate) * up)
    return torch.stack(caches)


def _load(cached: Path) -> tuple[Session, Session, Tensor]:
    opening = tensors.load(cached / "opening.safetensors")[0]["caches"]
    return session(cached / "body.onnx"), session(cached / "head.onnx"), opening


def _shape(config: dict[str, Any], folder: Path) -> Shape:
    if config["model_type"] not in ("llama", "qwen2") or config.get("rope_scaling"):
        raise RapportError(
            f"{folder} is not a Llama or Qwen2 model with plain rotary positions. "
            "Choose another models.backbone."
        )
    heads = config["num_attention_heads"]
    return Shape(
        layers=config["num_hidden_layers"],
        heads=heads,
        key_heads=config["num_key_value_heads"],
        head_width=config["hidden_size"] // heads,
        epsilon=config["rms_norm_eps"],
        rope_theta=float(config.get("rope_parameters", config)["rope_theta"]),
        has_bias=config["model_type"] == "qwen2",
    )
