"""The pretrained BERT encoder in 8 bits, which reads several texts in one row with no padding."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from more_itertools import constrained_batches
from numpy.typing import NDArray
from onnx import TensorProto
from tokenizers import Encoding, Tokenizer
from torch import Tensor

from models import lora
from models.eight_bit import CONTRIB, Graph, Weights, converted, session, stored

MAX_TOKENS = 96
_READ_AT_ONCE = 96  # Tokens. Attention's cost grows with the square of this.


@cache
def tokenizer(folder: Path) -> Tokenizer:
    found = Tokenizer.from_file(str(folder / "tokenizer.json"))
    found.no_padding()
    found.enable_truncation(MAX_TOKENS)
    return found


class Bert:
    def __init__(self, folder: Path, adapters: dict[str, Tensor], name: str = "encoder") -> None:
        """`adapters` holds LoRA weights; with none, this is the untuned encoder."""
        shape = json.loads((folder / "config.json").read_bytes())
        self.width: int = shape["hidden_size"]
        self.tokenizer = tokenizer(folder)
        self._words = stored(folder, "embeddings.word_embeddings.weight").numpy()
        places = stored(folder, "embeddings.position_embeddings.weight")
        self._places = (
            places + stored(folder, "embeddings.token_type_embeddings.weight")[0]
        ).numpy()

        def weights(key: str) -> Tensor:
            return lora.merge(stored(folder, key).clone(), adapters, key.removesuffix(".weight"))

        def convert(at: Path) -> None:
            layers, heads = shape["num_hidden_layers"], shape["num_attention_heads"]
            _write(at / "bert.onnx", weights, layers, heads, shape["layer_norm_eps"])

        sample = weights("encoder.layer.0.output.dense.weight")
        self._session = converted(
            name, sample, [Path(__file__)], convert, lambda at: session(at / "bert.onnx")
        )

    def tokenise(self, texts: list[str]) -> list[Encoding]:
        return [self.tokenizer.encode(text) for text in texts]

    def states(self, encodings: list[Encoding]) -> list[Tensor]:
        """Each text's token states (T, D)."""
        return list(self._each(encodings))

    def pool(self, texts: list[str]) -> Tensor:
        """A vector (N, D) for each text."""
        return torch.stack([states.mean(0) for states in self._each(self.tokenise(texts))])

    def embeddings(self, ids: list[int]) -> Tensor:
        return torch.from_numpy(self._words[ids])

    def read(
        self,
        ids: list[int],
        places: list[int],
        sees: NDArray[np.bool_],
        marks: NDArray[np.float32] | float = 0.0,
    ) -> Tensor:
        """Token states (T, D). `sees` (T, T) says which attend to which; `marks` join the input."""
        inputs = {
            "embeddings": (self._words[ids] + self._places[places] + marks)[None],
            "mask": np.where(sees, np.float32(0), np.float32(-1e9))[None, None],
        }
        return torch.from_numpy(self._session.run(None, inputs)[0][0])

    def _each(self, encodings: list[Encoding]) -> Iterator[Tensor]:
        for texts in constrained_batches((e.ids for e in encodings), _READ_AT_ONCE):
            lengths = [len(ids) for ids in texts]
            owners = np.repeat(np.arange(len(texts)), lengths)
            places = [place for length in lengths for place in range(length)]
            states = self.read([*chain(*texts)], places, owners == owners[:, None])
            yield from torch.split(states, lengths)


def _write(path: Path, weights: Weights, layers: int, heads: int, epsilon: float) -> None:
    g = Graph(path)

    def linear(x: str, *names: str) -> list[str]:
        products = g.linear(x, *(weights(f"{name}.weight") for name in names))
        biases = [g.constant(weights(f"{name}.bias")) for name in names]
        return [g("Add", *pair) for pair in zip(products, biases, strict=True)]

    def normalised(x: str, name: str) -> str:
        gain, bias = (g.constant(weights(f"{name}.LayerNorm.{p}")) for p in ("weight", "bias"))
        return g("LayerNormalization", x, gain, bias, epsilon=epsilon)

    def added(x: str, change: str, name: str) -> str:
        return normalised(g("Add", x, *linear(change, f"{name}.dense")), name)

    x = normalised("embeddings", "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        qkv = linear(x, *(f"{layer}.attention.self.{n}" for n in ("query", "key", "value")))
        mixed = g("MultiHeadAttention", *qkv, "", "", "mask", domain=CONTRIB, num_heads=heads)
        x = added(x, mixed, f"{layer}.attention.output")
        hidden = g("Gelu", *linear(x, f"{layer}.intermediate.dense"), domain=CONTRIB)
        x = added(x, hidden, f"{layer}.output")
    g.save({"embeddings": TensorProto.FLOAT, "mask": TensorProto.FLOAT}, [x])
