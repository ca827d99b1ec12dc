"""ONNX graphs whose matrix products are in 8-bit integers, and their cache on disk.

Plain 8-bit activations ruin a transformer, because a few channels are hundreds of times larger than
the rest. So each product first spreads them with a Hadamard rotation, which its weights undo, and
then gives every token a scale of its own.
"""

import hashlib
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import onnxruntime
import torch
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data
from onnxruntime import InferenceSession as Session
from safetensors import safe_open
from torch import Tensor

from models.cache import cached
from models.datafiles import digest
from models.home import home
from models.tensors import quantise

CONTRIB = "com.microsoft"
_BLOCK = 64
_ROTATION = reduce(torch.kron, [torch.tensor([[1.0, 1.0], [1.0, -1.0]])] * 6) / _BLOCK**0.5
_HEAD_ROWS = 8192  # Converted at a time, to save memory.

Weights = Callable[[str], Tensor]
"""A parameter by its name in the model's file."""


class Graph:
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
            product = self("MatMulIntegerToFloat", x, rows, *scales, domain=CONTRIB)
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
        versions = [helper.make_opsetid("", 21), helper.make_opsetid(CONTRIB, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=10)
        self._path.write_bytes(model.SerializeToString())


def write_head(path: Path, matrix: Tensor) -> None:
    """From states to logits, less a constant for each token that softmax ignores."""
    g, mean = Graph(path), matrix.mean(0).float()
    parts = [g.linear("states", rows - mean)[0] for rows in torch.split(matrix, _HEAD_ROWS)]
    g.save({"states": TensorProto.FLOAT}, [g("Concat", *parts, axis=-1)])


def stored(folder: Path, name: str) -> Tensor:
    # Opened anew each time, so that pages once read are let go.
    with safe_open(folder / "model.safetensors", "pt") as file:
        tensor: Tensor = file.get_tensor(name)
        return tensor


def converted[Loaded](
    kind: str,
    sample: Tensor,
    sources: list[Path],
    convert: Callable[[Path], None],
    load: Callable[[Path], Loaded],
) -> Loaded:
    """Load from the cache, after converting if it has no sound copy.

    A copy is known by a `sample` of the model's weights, and by the `sources` that made it.
    """
    weights = hashlib.sha256(sample.float().numpy().tobytes()).hexdigest()[:8]
    key = f"{weights}-{digest([Path(__file__), *sources])}"
    return load(cached(home() / "cache", kind, key, convert))


def session(path: Path, threads: int | None = None) -> Session:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4  # Errors are raised; they need not be printed too.
    options.intra_op_num_threads = threads or torch.get_num_threads()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # It would keep a plan for every length of input.
    options.add_session_config_entry("session.force_spinning_stop", "1")  # torch runs next.
    return Session(path, options, ["CPUExecutionProvider"], enable_fallback=False)
