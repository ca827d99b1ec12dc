"""A Llama or Qwen2 backbone as an 8-bit ONNX graph."""

from dataclasses import dataclass
from pathlib import Path

import torch
from onnx import TensorProto

from models.eight_bit import CONTRIB, Graph, Weights

CAPACITY = 1024  # Tokens.


@dataclass(frozen=True)
class Shape:
    layers: int
    heads: int
    key_heads: int
    head_width: int
    epsilon: float
    rope_theta: float
    has_bias: bool


def write_body(path: Path, shape: Shape, weights: Weights) -> None:
    """From embeddings to final states. Each layer's keys and values are an input and an output."""
    g, x = Graph(path), "embeddings"
    frequencies = shape.rope_theta ** -(torch.arange(0, shape.head_width, 2) / shape.head_width)
    angles = torch.outer(torch.arange(float(CAPACITY)), frequencies)
    rotary = g.constant(angles.cos()), g.constant(angles.sin())
    ones = g.constant(torch.ones_like(weights("model.norm.weight")))

    def normalised(x: str, gain: str = ones) -> str:
        return g("SimplifiedLayerNormalization", x, gain, epsilon=shape.epsilon)

    caches: list[str] = []
    for layer in (f"model.layers.{number}." for number in range(shape.layers)):
        matrix = torch.cat([weights(f"{layer}self_attn.{n}_proj.weight") for n in "qkv"])
        [qkv] = g.linear(normalised(x), matrix, gain=weights(f"{layer}input_layernorm.weight"))
        if shape.has_bias:
            bias = torch.cat([weights(f"{layer}self_attn.{n}_proj.bias") for n in "qkv"])
            qkv = g("Add", qkv, g.constant(bias))
        caches += [f"{layer}keys", f"{layer}values"]
        attended = g(
            "GroupQueryAttention",
            *(qkv, "", "", *caches[-2:], "last", "total", *rotary, "places", "mask"),
            also=(f"{layer}keys.new", f"{layer}values.new"),
            domain=CONTRIB,
            num_heads=shape.heads,
            kv_num_heads=shape.key_heads,
            do_rotary=1,
        )
        x = g("Add", x, *g.linear(attended, weights(f"{layer}self_attn.o_proj.weight")))
        gate, up = g.linear(
            normalised(x),
            *(weights(f"{layer}mlp.{name}_proj.weight") for name in ("gate", "up")),
            gain=weights(f"{layer}post_attention_layernorm.weight"),
        )
        hidden = g("Mul", g("QuickGelu", gate, domain=CONTRIB, alpha=1.0), up)  # SiLU.
        x = g("Add", x, *g.linear(hidden, weights(f"{layer}mlp.down_proj.weight")))
    states = normalised(x, g.constant(weights("model.norm.weight")))
    inputs: dict[str, int] = dict.fromkeys(("embeddings", "mask", *caches), TensorProto.FLOAT)
    inputs |= {"places": TensorProto.INT64, "last": TensorProto.INT32, "total": TensorProto.INT32}
    g.save(inputs, [states, *(f"{name}.new" for name in caches)])
