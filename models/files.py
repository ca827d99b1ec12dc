"""Finding a pretrained model on this machine, and downloading it once if it is not here."""

import os
import shutil
import sys
from pathlib import Path

from models.errors import RapportError
from models.home import home
from models.settings import ModelSettings

ENCODER_FILES = ("config.json", "tokenizer.json", "model.safetensors")


def models_folder() -> Path:
    """Where downloads go. It holds plain files, so it can be copied to another machine."""
    return Path(os.environ.get("RAPPORT_MODELS") or home() / "models").expanduser()


def find_encoder(settings: ModelSettings) -> Path | None:
    """The folder that holds the encoder's files. Never touches the network."""
    own = (models_folder(), home() / "models")
    for folder in (root / _folder_name(settings) for root in own):
        if _is_complete(folder):
            return folder
    from huggingface_hub.constants import HF_HUB_CACHE

    repository = "models--" + settings.encoder.replace("/", "--")
    cached = Path(HF_HUB_CACHE, repository, "snapshots", settings.revision)
    return cached if _is_complete(cached) else None


def encoder_folder(settings: ModelSettings) -> Path:
    """The encoder's folder, after a download with progress on standard error if need be."""
    return find_encoder(settings) or _download(settings)


def export_encoder(settings: ModelSettings) -> Path:
    """Make sure that the models folder has its own copy of the encoder, and return that."""
    source, target = encoder_folder(settings), models_folder() / _folder_name(settings)
    if source != target:
        target.mkdir(parents=True, exist_ok=True)
        for name in ENCODER_FILES:
            shutil.copyfile(source / name, target / f"{name}.part")
            (target / f"{name}.part").replace(target / name)
    return target


def _download(settings: ModelSettings) -> Path:
    from huggingface_hub import constants, hf_hub_download
    from tqdm import tqdm  # The hub's own bar hides itself when the output is not a terminal.

    target = models_folder() / _folder_name(settings)
    print(
        f"Downloading {settings.encoder} from {constants.ENDPOINT} to {target}. "
        "This happens once; afterwards Rapport works offline.",
        file=sys.stderr,
    )
    try:
        for name in ENCODER_FILES:
            hf_hub_download(
                settings.encoder,
                name,
                revision=settings.revision,
                local_dir=target,
                tqdm_class=tqdm,
            )
    except Exception as error:  # The hub client's errors share no base class.
        raise RapportError(
            f"Could not download {settings.encoder} ({type(error).__name__}). Check the "
            f"connection, set HF_ENDPOINT to a mirror, or put {', '.join(ENCODER_FILES)} "
            f"in {target}."
        ) from error
    return target


def _folder_name(settings: ModelSettings) -> str:
    return f"{settings.encoder.rpartition('/')[2]}-{settings.revision[:8]}"


def _is_complete(folder: Path) -> bool:
    return all((folder / name).is_file() for name in ENCODER_FILES)
