"""The SpeechBrain network that reads the feeling in a voice from Whisper's encoder."""

import sys
from pathlib import Path

import torch
from speechbrain.lobes.models.ECAPA_TDNN import AttentiveStatisticsPooling
from speechbrain.nnet.linear import Linear
from speechbrain.utils.importutils import LazyModule
from torch import Tensor, nn
from torch.nn.functional import avg_pool1d, dropout, dropout1d, gelu, layer_norm

from models import tensors
from models.emotions import EMOTIONS
from models.errors import RapportError
from models.whisper.encoder import FRAME

# SpeechBrain leaves stand-ins for its optional parts, which raise when anything lists the modules.
for _name in [
    name for name, module in [*sys.modules.items()] if issubclass(type(module), LazyModule)
]:
    del sys.modules[_name]

TONES = tuple(name for name in EMOTIONS if name != "surprised")  # CREMA-D has no surprise.
_NEVER = -20.0  # Log odds.
_HIDDEN = 128


def features(states: Tensor, samples: int) -> Tensor:
    """(T, layers, D) at 80 ms a step, from the encoder's states for a sound of that length.

    Only the middle layers are kept: the first hold the speaker, and the last the words.
    """
    middle = states[len(states) // 4 : -len(states) // 4, : samples // FRAME]
    return avg_pool1d(layer_norm(middle, middle.shape[-1:]).mT, 4, ceil_mode=True).permute(2, 0, 1)


class Member(nn.Module):
    """Reads one layer."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.frames = Linear(_HIDDEN, input_size=width)
        self.pooling = AttentiveStatisticsPooling(_HIDDEN, 32, global_context=False)
        self.tones = Linear(len(TONES), input_size=2 * _HIDDEN)

    def forward(self, steps: Tensor, lengths: Tensor) -> Tensor:
        kept = dropout1d(steps.mT, 0.3, self.training).mT
        hidden = gelu(self.frames(kept))  # (B, T, hidden)
        pooled = self.pooling(hidden.mT, lengths / steps.shape[1])[..., 0]
        logits: Tensor = self.tones(dropout(pooled, 0.3, self.training))
        return logits


class ProsodyNetwork(nn.Module):
    mean: Tensor
    spread: Tensor
    scale: Tensor
    bias: Tensor

    def __init__(self, layers: int, width: int) -> None:
        super().__init__()
        self.members = nn.ModuleList(Member(width) for _ in range(layers))
        self.register_buffer("mean", torch.zeros(layers, width))
        self.register_buffer("spread", torch.ones(layers, width))
        # Calibration, fitted on validation data after training.
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("bias", torch.zeros(len(TONES)))

    def forward(self, steps: Tensor, lengths: Tensor) -> Tensor:
        """Each member's logits (layers, B, TONES), from padded features (B, T, layers, D)."""
        layers = ((steps - self.mean) / self.spread).unbind(2)
        return torch.stack([m(x, lengths) for m, x in zip(self.members, layers, strict=True)])

    def logits(self, steps: Tensor) -> Tensor:
        """For one utterance's features."""
        each: Tensor = self(steps[None].float(), torch.tensor([len(steps)]))
        return each.mean(0)[0] * self.scale + self.bias

    def log_odds(self, steps: Tensor) -> list[float]:
        """Of each of EMOTIONS, against neutral."""
        logits = dict(zip(TONES, self.logits(steps).tolist(), strict=True))
        return [logits[e] - logits["neutral"] if e in logits else _NEVER for e in EMOTIONS]

    @classmethod
    def load(cls, path: Path, whisper: str) -> ProsodyNetwork:
        weights, about = tensors.load(path)
        if about["whisper"] != whisper:
            raise RapportError(
                f"The voice model was trained on {about['whisper']}. Set models.whisper to that, "
                "or run `rapport train voice`."
            )
        network = cls(*weights["mean"].shape)
        network.load_state_dict(weights)
        return network.eval().requires_grad_(False)
