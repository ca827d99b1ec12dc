"""Which pretrained models are used, and where the weights trained on them are."""

from dataclasses import dataclass
from pathlib import Path

from models.bundles import GOOGLE, Bundle, face_bundle, hand_bundle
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
    face_encoder: str = "timm/efficientnet_b0.ra_in1k"
    face_encoder_revision: str = "1b5383e5f79cc0f7fc067e372f8f26a5fa73f26a"
    whisper: str = "openai/whisper-small"
    whisper_revision: str = "973afd24965f72e36ca33b3055d56a652f456b4d"
    bundle_host: str = GOOGLE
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

    @property
    def face_encoder_files(self) -> Pretrained:
        files = ("config.json", "model.safetensors")
        return Pretrained(self.face_encoder, self.face_encoder_revision, files)

    @property
    def whisper_files(self) -> Pretrained:
        return Pretrained(self.whisper, self.whisper_revision)

    @property
    def face_bundle(self) -> Bundle:
        return face_bundle(self.bundle_host)

    @property
    def hand_bundle(self) -> Bundle:
        return hand_bundle(self.bundle_host)

    def fetch(self, camera: bool, microphone: bool) -> None:
        """Download whatever a chat cannot do without."""
        self.encoder_files.folder()
        for bundle in (self.face_bundle, self.hand_bundle) if camera else ():
            bundle.file()
        if microphone:
            self.whisper_files.folder()

    def weights_file(self, part: str) -> Path:
        """The file for one trained part: the user's own if they trained it, else the shipped."""
        own = self.weights / f"{part}.safetensors"
        return own if own.exists() else SHIPPED_WEIGHTS / own.name
