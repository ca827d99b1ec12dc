"""The network that reads an expression from a grey, upright face."""

from pathlib import Path

import timm
import torch
from safetensors.torch import load_file
from timm.models import adapt_input_conv
from torch import Tensor, nn

from models import tensors
from models.emotions import EMOTIONS

SIDE = 112
_LIPS = (slice(None), slice(int(0.70 * SIDE), None), slice(int(0.37 * SIDE), int(0.63 * SIDE)))


class ExpressionNetwork(nn.Module):
    scale: Tensor
    bias: Tensor

    def __init__(self, architecture: str) -> None:
        super().__init__()
        self.architecture = architecture
        self.body = timm.create_model(
            architecture, in_chans=1, num_classes=len(EMOTIONS), drop_rate=0.3, drop_path_rate=0.1
        )
        # Calibration, fitted on validation data after training.
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("bias", torch.zeros(len(EMOTIONS)))
        self.to(memory_format=torch.channels_last)

    def forward(self, faces: Tensor, talking: Tensor) -> Tensor:
        """Logits of EMOTIONS, from faces (B, SIDE, SIDE). The lips of those `talking` are hidden.

        Speech opens the mouth as surprise does. Its corners stay in view, since they show a smile.
        """
        spread, mean = torch.std_mean(faces.float(), (1, 2), keepdim=True)
        faces = (faces - mean) / (spread + 1)
        faces[_LIPS] *= ~talking[:, None, None]
        logits: Tensor = self.body(faces[:, None]) * self.scale + self.bias
        return logits

    def start_from(self, pretrained: Path) -> None:
        """Take all but the classifier from a timm checkpoint for colour pictures."""
        weights, config = load_file(pretrained), self.body.pretrained_cfg
        first = f"{config['first_conv']}.weight"  # type: ignore[index]
        weights[first] = adapt_input_conv(1, weights[first])
        last = str(config["classifier"])  # type: ignore[index]
        self.body.load_state_dict({k: v for k, v in weights.items() if last not in k}, strict=False)
        nn.init.zeros_(self.body.get_parameter(f"{last}.weight"))

    def save(self, path: Path) -> None:
        halved = {k: v.half() if v.dim() > 1 else v for k, v in self.state_dict().items()}
        tensors.save(path, halved, architecture=self.architecture)

    @classmethod
    def load(cls, path: Path) -> ExpressionNetwork:
        weights, about = tensors.load(path)
        network = cls(about["architecture"])
        network.load_state_dict(weights)
        return network.eval().requires_grad_(False)
