"""Whisper's decoder: the words of an utterance, in English or Chinese."""

import zlib
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from onnxruntime import InferenceSession as Session
from tokenizers import Tokenizer
from torch import Tensor

from models import eight_bit, tensors
from models.eight_bit import session
from models.language import LANGUAGES
from models.whisper import onnx_graph
from models.whisper.encoder import FRAME, LONGEST_S, RATE, WhisperEncoder

_SILENCE_EVERY = 8
_TOKENS_A_SECOND = 10
_NOT_SPEECH = 0.6  # Whisper's own thresholds, for silence and for a transcript that loops.
_LOOPING = 2.4

Array = NDArray[np.float32]


class WhisperDecoder:
    def __init__(self, folder: Path, encoder: WhisperEncoder) -> None:
        self._encoder, self._tokenizer = (
            encoder,
            Tokenizer.from_file(str(folder / "tokenizer.json")),
        )
        self._embeddings = eight_bit.stored(folder, "model.decoder.embed_tokens.weight")
        self._places = encoder.weights("decoder.embed_positions.weight")
        sources = [Path(__file__), Path(onnx_graph.__file__)]
        self._memory, self._body, self._head, silence = eight_bit.converted(
            "transcriber", self._embeddings[:64], sources, self._convert, _load
        )
        self._silence = silence.numpy()
        self._end = self._id("endoftext")  # The tokens after it are all instructions.
        self._not_words = [i for i in encoder.config["suppress_tokens"] if i < self._end]

    def transcribe(self, states: Tensor) -> str:
        """The words, from the encoder's last states, or nothing if they are not of speech."""
        # Unless it also sees the silence of the rest of its 30 s, Whisper says everything twice.
        heard = self._memory.run(None, {"states": states.numpy()[None]})
        rest = self._silence[..., len(states) // _SILENCE_EVERY :, :]
        feed = {
            f"memory{i}": np.concatenate(parts, 2)
            for i, parts in enumerate(zip(heard, rest, strict=True))
        }
        feed |= {f"past{i}": part[:, :, :0] for i, part in enumerate(heard)}
        first = self._step([self._id("startoftranscript")], feed)
        if first.softmax(0)[self._id("notimestamps") - 1] > _NOT_SPEECH:
            return ""
        language = max(map(self._id, LANGUAGES), key=lambda token: float(first[token]))
        logits = self._step([language, self._id("transcribe"), self._id("notimestamps")], feed)
        if self._tokenizer.decode([int(logits[: self._end].argmax())]).strip()[:1] in "([*♪（":
            return ""  # It would write "[Music]" or "(door slams)".
        ids: list[int] = []
        while len(ids) < _TOKENS_A_SECOND * len(states) * FRAME / RATE:
            logits[self._not_words] = -torch.inf
            if (token := int(logits[: self._end + 1].argmax())) == self._end:
                break
            ids.append(token)
            logits = self._step([token], feed)
        return _without_loops(ids, self._tokenizer)

    def _step(self, ids: list[int], feed: dict[str, Array]) -> Tensor:
        """The next token's logits. The past in `feed` is brought up to date."""
        start = feed["past0"].shape[2]
        embeddings = self._embeddings[ids].float() + self._places[start : start + len(ids)]
        states, *past = self._body.run(None, feed | {"embeddings": embeddings.numpy()[None]})
        feed |= {f"past{i}": part for i, part in enumerate(past)}
        return torch.from_numpy(self._head.run(None, {"states": states[:, -1:]})[0][0, 0])

    def _id(self, name: str) -> int:
        return int(self._tokenizer.encode(f"<|{name}|>", add_special_tokens=False).ids[0])

    def _convert(self, cached: Path) -> None:
        config, weights = self._encoder.config, self._encoder.weights
        shape = config["decoder_layers"], config["decoder_attention_heads"]
        onnx_graph.write_memory(cached / "memory.onnx", weights, *shape)
        quiet = self._encoder(np.zeros(LONGEST_S * RATE, np.float32))[-1, ::_SILENCE_EVERY]
        memory = session(cached / "memory.onnx").run(None, {"states": quiet.numpy()[None]})
        tensors.save(cached / "silence.safetensors", {"memory": torch.from_numpy(np.stack(memory))})
        eight_bit.write_head(cached / "head.onnx", self._embeddings)
        onnx_graph.write_decoder(cached / "decoder.onnx", weights, *shape)


def _load(cached: Path) -> tuple[Session, Session, Session, Tensor]:
    memory, body, head = (session(cached / f"{n}.onnx") for n in ("memory", "decoder", "head"))
    return memory, body, head, tensors.load(cached / "silence.safetensors")[0]["memory"]


def _without_loops(ids: list[int], tokenizer: Tokenizer) -> str:
    text: str = tokenizer.decode(ids).strip()
    if len(text.encode()) <= _LOOPING * len(zlib.compress(text.encode())):
        return text
    period = next((n for n in range(1, len(ids)) if ids[-n:] == ids[-2 * n : -n]), len(ids))
    while len(ids) > period and ids[-1] == ids[-1 - period]:
        ids = ids[:-1]
    return str(tokenizer.decode(ids)).strip()
