"""Whisper's encoder, which serves both the transcript and the voice's emotion."""

import json
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import conv1d, gelu, pad
from torchaudio.functional import melscale_fbanks

from models import eight_bit
from models.eight_bit import session, stored
from models.whisper import onnx_graph

RATE = 16_000
FRAME = 320  # Samples for each of the encoder's states.
LONGEST_S = 30
_SILENCE = RATE * 3 // 2
_LEVEL = 0.05

Sound = NDArray[np.float32]
"""One channel at RATE, from -1 to 1."""


class WhisperEncoder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.config = json.loads((folder / "config.json").read_bytes())
        self._stem = [
            (self.weights(f"encoder.conv{n}.weight"), self.weights(f"encoder.conv{n}.bias"), n)
            for n in (1, 2)
        ]
        self._places = self.weights("encoder.embed_positions.weight")
        bands = self.config["num_mel_bins"]
        self._mel = melscale_fbanks(201, 0, RATE / 2, bands, RATE, "slaney", "slaney").T
        self._body = eight_bit.converted(
            "listener",
            self._stem[0][0],
            [Path(onnx_graph.__file__)],
            lambda cached: onnx_graph.write_encoder(
                cached / "encoder.onnx",
                self.weights,
                self.config["encoder_layers"],
                self.config["encoder_attention_heads"],
            ),
            lambda cached: session(cached / "encoder.onnx"),
        )

    def weights(self, name: str) -> Tensor:
        return stored(self._folder, f"model.{name}").to(torch.float32, copy=True)

    def __call__(self, sound: Sound) -> Tensor:
        """Each layer's states (layers, T, D). Every sound is brought to one level first.

        Whisper was trained on sound padded to 30 s. A little silence does nearly as well.
        """
        wave = torch.from_numpy(sound - sound.mean())
        wave = wave * _LEVEL / wave.square().mean().sqrt().clamp_min(1e-6)
        wave = pad(wave, (0, min(_SILENCE, LONGEST_S * RATE - len(wave))))
        window = torch.hann_window(400)
        power = torch.stft(wave, 400, 160, window=window, return_complex=True)[:, :-1].abs() ** 2
        x = (self._mel @ power).clamp_min(1e-10).log10()
        x = (torch.maximum(x, x.max() - 8) + 4) / 4
        for weight, bias, stride in self._stem:
            x = gelu(conv1d(x, weight, bias, stride, padding=1))
        frames = (x.T + self._places[: x.shape[1]]).contiguous()
        states = self._body.run(None, {"frames": frames.numpy()[None]})
        return torch.from_numpy(np.concatenate(states))
