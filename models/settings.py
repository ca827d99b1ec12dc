"""Which pretrained models are used, and where the weights trained on them are."""

from dataclasses import dataclass
from pathlib import Path

from models.files import Pretrained
from models.language import Language

SHIPPED_WEIGHTS = Path(__file__).parent / "weights"


@dataclass(frozen=True)
class ModelSettings:
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    revision: str = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    backbone: str = "HuggingFaceTB/SmolLM2-360M-Instruct"
    backbone_revision: str = "a10cc1512eabd3dde888204e902eca88bddb4951"
    backbone_languages: tuple[Language, ...] = ("en",)
    image_encoder: str = "timm/resnext50_32x4d.a1h_in1k"
    image_encoder_revision: str = "cc736cb0940158d05966023116d90fca4c38dae3"
    pictures: Path | None = None
    """The folder of the photographs that visual impressions name, for /why to draw."""
    weights: Path = SHIPPED_WEIGHTS

    @property
    def encoder_files(self) -> Pretrained:
        return Pretrained(self.encoder, self.revision)

    @property
    def backbone_files(self) -> Pretrained:
        return Pretrained(self.backbone, self.backbone_revision)

    @property
    def image_encoder_files(self) -> Pretrained:
        files = ("config.json", "model.safetensors")
        return Pretrained(self.image_encoder, self.image_encoder_revision, files)

    def weights_file(self, part: str) -> Path:
        """The file for one trained part: the user's own if they trained it, else the shipped."""
        own = self.weights / f"{part}.safetensors"
        return own if own.exists() else SHIPPED_WEIGHTS / own.name
