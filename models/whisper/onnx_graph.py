"""Whisper's encoder and decoder as 8-bit ONNX graphs that take sound of any length."""

from pathlib import Path
from typing import Any

import torch
from onnx import TensorProto

from models.eight_bit import CONTRIB, Graph, Weights


class _Layers:
    def __init__(self, path: Path, weights: Weights, heads: int) -> None:
        self.g, self._weights, self._heads = Graph(path), weights, heads

    def normalised(self, x: str, name: str) -> str:
        gain, bias = (self.g.constant(self._weights(f"{name}.{p}")) for p in ("weight", "bias"))
        return self.g("LayerNormalization", x, gain, bias)

    def linear(self, x: str, *names: str) -> list[str]:
        products = self.g.linear(x, *(self._weights(f"{name}.weight") for name in names))
        return [
            product
            if name.endswith("k_proj")
            else self.g("Add", product, self.g.constant(self._weights(f"{name}.bias")))
            for name, product in zip(names, products, strict=True)
        ]

    def attend(self, x: str, name: str, *inputs: str, **options: Any) -> str:
        mixed = self.g(
            "MultiHeadAttention", *inputs, domain=CONTRIB, num_heads=self._heads, **options
        )
        return self.g("Add", x, *self.linear(mixed, f"{name}.out_proj"))

    def attend_to_self(self, x: str, layer: str, *more: str, **options: Any) -> str:
        normal = self.normalised(x, f"{layer}.self_attn_layer_norm")
        qkv = self.linear(normal, *(f"{layer}.self_attn.{n}_proj" for n in "qkv"))
        return self.attend(x, f"{layer}.self_attn", *qkv, *more, **options)

    def feed_forward(self, x: str, layer: str) -> str:
        [hidden] = self.linear(self.normalised(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        active = self.g("Gelu", hidden, domain=CONTRIB)
        return self.g("Add", x, *self.linear(active, f"{layer}.fc2"))


def write_encoder(path: Path, weights: Weights, layers: int, heads: int) -> None:
    """From the convolutions' frames to each layer's states."""
    net, states = _Layers(path, weights, heads), ["frames"]
    for layer in (f"encoder.layers.{number}" for number in range(layers)):
        states.append(net.feed_forward(net.attend_to_self(states[-1], layer), layer))
    net.g.save({"frames": TensorProto.FLOAT}, states[1:])


def write_memory(path: Path, weights: Weights, layers: int, heads: int) -> None:
    """From the encoder's last states to the keys and values that each decoder layer attends to."""
    net = _Layers(path, weights, heads)
    names = [f"decoder.layers.{i}.encoder_attn.{n}_proj" for i in range(layers) for n in "kv"]
    by_head = net.g.constant(torch.tensor([1, 0, heads, -1]))
    outputs = [
        net.g("Transpose", net.g("Reshape", product, by_head), perm=[0, 2, 1, 3])
        for product in net.linear(net.normalised("states", "encoder.layer_norm"), *names)
    ]
    net.g.save({"states": TensorProto.FLOAT}, outputs)


def write_decoder(path: Path, weights: Weights, layers: int, heads: int) -> None:
    """From embeddings, the memory and the past, to final states and the longer past."""
    net, x = _Layers(path, weights, heads), "embeddings"
    memory, past = ([f"{kind}{i}" for i in range(2 * layers)] for kind in ("memory", "past"))
    for number in range(layers):
        layer, own = f"decoder.layers.{number}", slice(2 * number, 2 * number + 2)
        longer = tuple(f"{name}.new" for name in past[own])
        x = net.attend_to_self(x, layer, "", "", "", *past[own], also=longer, unidirectional=1)
        normal = net.normalised(x, f"{layer}.encoder_attn_layer_norm")
        query = net.linear(normal, f"{layer}.encoder_attn.q_proj")
        x = net.feed_forward(net.attend(x, f"{layer}.encoder_attn", *query, *memory[own]), layer)
    inputs: dict[str, int] = dict.fromkeys(("embeddings", *memory, *past), TensorProto.FLOAT)
    net.g.save(inputs, [net.normalised(x, "decoder.layer_norm"), *(f"{n}.new" for n in past)])
