"""Which pretrained model is used, and where the weights trained on it are."""

from dataclasses import dataclass
from pathlib import Path

SHIPPED_WEIGHTS = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class ModelSettings:
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    revision: str = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    weights: Path = SHIPPED_WEIGHTS

    def weights_file(self, part: str) -> Path:
        """The file for one trained part: the user's own if they trained it, else the shipped."""
        own = self.weights / f"{part}.safetensors"
        return own if own.exists() else SHIPPED_WEIGHTS / own.name
