"""A Llama or Qwen2 backbone as an ONNX graph whose matrix products are in 8-bit integers.

Plain 8-bit activations ruin these models, because a few channels are hundreds of times larger than
the rest. So each product first spreads them with a Hadamard rotation, which its weights undo, and
then gives every token a scale of its own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Any

import torch
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data
from torch import Tensor

from models.tensors import quantise

CAPACITY = 1024  # Tokens.
_BLOCK = 64
_ROTATION = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 6) / _BLOCK**0.5
_HEAD_ROWS = 8192  # Converted at a time, to save memory.
_CONTRIB = "com.microsoft"

Weights = Callable[[str], Tensor]
"""A parameter by its name in the backbone's file."""


@dataclass(frozen=True)
class Shape:
    layers: int
    heads: int
    key_heads: int
    head_width: int
    epsilon: float
    rope_theta: float
    has_bias: bool


class _Graph:
    def __init__(self, path: Path) -> None:
        self._path, self._data = path, path.with_suffix(".data")
        self._data.write_bytes(b"")
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._rotation = self.constant(_ROTATION)
        self._blocks = self.constant(torch.tensor([-1, _BLOCK]))
        self._last_axis = self.constant(torch.tensor([-1]))
        # Unsigned, since signed products overflow on processors without VNNI.
        self._zero = self.constant(torch.tensor(128, dtype=torch.uint8))
        self._step = self.constant(torch.tensor(1 / 127))

    def constant(self, value: Tensor) -> str:
        tensor = numpy_helper.from_array(value.numpy(), f"c{len(self._constants)}")
        if value.numel() > _BLOCK**2:  # Written at once, so that only one matrix is in memory.
            with self._data.open("ab") as file:
                offset = file.tell()
                set_external_data(tensor, self._data.name, offset, file.write(tensor.raw_data))
            tensor.ClearField("raw_data")
        self._constants.append(TensorProto.FromString(tensor.SerializeToString()))
        return str(tensor.name)

    def __call__(self, kind: str, *inputs: str, also: tuple[str, ...] = (), **options: Any) -> str:
        output = f"n{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output, *also], **options))
        return output

    def linear(self, x: str, *matrices: Tensor, gain: Tensor | None = None) -> list[str]:
        """x·gain·Mᵀ for each matrix, where x is (1, T, D)."""
        rotated = self("MatMul", self("Reshape", x, self._blocks), self._rotation)
        x = self("Reshape", rotated, self.constant(torch.tensor([1, -1, matrices[0].shape[1]])))
        scale = self("ReduceMax", self("Abs", x), self._last_axis)
        x, products = self("QuantizeLinear", self("Div", x, scale), self._step, self._zero), []
        for matrix in matrices:
            blocks = (matrix if gain is None else matrix * gain).view(-1, _BLOCK)
            table = quantise((blocks @ _ROTATION).view_as(matrix))
            rows = self.constant((table["rows"].view(torch.uint8) ^ 128).T.contiguous())
            scales = (self._step, self.constant(table["scale"][:, 0]), self._zero, self._zero)
            product = self("MatMulIntegerToFloat", x, rows, *scales, domain=_CONTRIB)
            products.append(self("Mul", product, scale))
        return products

    def save(self, inputs: dict[str, int], outputs: list[str]) -> None:
        graph = helper.make_graph(
            self._nodes,
            self._path.stem,
            [helper.make_tensor_value_info(name, kind, None) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            self._constants,
        )
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        self._path.write_bytes(model.SerializeToString())


def write_body(path: Path, shape: Shape, weights: Weights) -> None:
    """From embeddings to final states. Each layer's keys and values are an input and an output."""
    g, x = _Graph(path), "embeddings"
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
            domain=_CONTRIB,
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
        hidden = g("Mul", g("QuickGelu", gate, domain=_CONTRIB, alpha=1.0), up)  # SiLU.
        x = g("Add", x, *g.linear(hidden, weights(f"{layer}mlp.down_proj.weight")))
    states = normalised(x, g.constant(weights("model.norm.weight")))
    inputs: dict[str, int] = dict.fromkeys(("embeddings", "mask", *caches), TensorProto.FLOAT)
    inputs |= {"places": TensorProto.INT64, "last": TensorProto.INT32, "total": TensorProto.INT32}
    g.save(inputs, [states, *(f"{name}.new" for name in caches)])


def write_head(path: Path, matrix: Tensor) -> None:
    """From states to logits, less a constant for each token that softmax ignores."""
    g, mean = _Graph(path), matrix.mean(0).float()
    parts = [g.linear("states", rows - mean)[0] for rows in torch.split(matrix, _HEAD_ROWS)]
    g.save({"states": TensorProto.FLOAT}, [g("Concat", *parts, axis=-1)])
