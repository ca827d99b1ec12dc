"""Finding a pretrained model on this machine, and downloading it once if it is not here."""

import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from safetensors import SafetensorError, safe_open

from models.errors import RapportError
from models.home import home


def models_folder(to_write: bool = False) -> Path:
    """It holds plain files, so it can be copied to another machine.

    Downloads go there too, or to the data folder if it is read-only.
    """
    folder = Path(os.environ.get("RAPPORT_MODELS") or home() / "models").expanduser()
    read_only = folder.exists() and not (
        os.access(folder, os.W_OK) and folder.stat().st_mode & 0o222
    )
    return home() / "models" if to_write and read_only else folder


def search_folders() -> tuple[Path, Path]:
    return models_folder(), home() / "models"


@dataclass(frozen=True)
class Pretrained:
    name: str
    revision: str
    files: tuple[str, ...] = ("config.json", "tokenizer.json", "model.safetensors")

    def find(self) -> Path | None:
        """The folder that holds the files. Never touches the network."""
        for root in search_folders():
            if self._is_in(root / self._folder_name):
                return root / self._folder_name
        from huggingface_hub.constants import HF_HUB_CACHE

        repository = "models--" + self.name.replace("/", "--")
        cached = Path(HF_HUB_CACHE, repository, "snapshots", self.revision)
        return cached if self._is_in(cached) else None

    def folder(self) -> Path:
        """The folder, after a download with progress on standard error if need be."""
        return self.find() or self._download()

    def export(self) -> Path:
        """Make sure that the models folder has its own copy, and return that."""
        source, target = self.folder(), models_folder(to_write=True) / self._folder_name
        if source != target:
            target.mkdir(parents=True, exist_ok=True)
            for name in self.files:
                shutil.copyfile(source / name, target / f"{name}.part")
                (target / f"{name}.part").replace(target / name)
        return target

    def _download(self) -> Path:
        from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url
        from tqdm import tqdm  # The hub's own bar hides itself when the output is not a terminal.

        target = models_folder(to_write=True) / self._folder_name
        print(
            f"Downloading {self.name} from {constants.ENDPOINT} to {target}. "
            "This happens once; afterwards Rapport works offline.",
            file=sys.stderr,
        )
        try:
            # With no connection, this fails at once; a download would retry for half a minute.
            get_hf_file_metadata(hf_hub_url(self.name, self.files[0], revision=self.revision))
            for name in (name for name in self.files if not _is_whole(target / name)):
                hf_hub_download(
                    self.name,
                    name,
                    revision=self.revision,
                    local_dir=target,
                    force_download=(target / name).exists(),
                    tqdm_class=tqdm,
                )
        except Exception as error:  # The hub client's errors share no base class.
            raise RapportError(
                f"Could not download {self.name} ({type(error).__name__}). Check the "
                "connection and the disk's free space, set HF_ENDPOINT to a mirror, or put whole "
                f"copies of {', '.join(self.files)} in {target}."
            ) from error
        return target

    @property
    def _folder_name(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.revision[:8]}"

    def _is_in(self, folder: Path) -> bool:
        return all(_is_whole(folder / name) for name in self.files)


def _is_whole(path: Path) -> bool:
    """A file that was fetched or copied by hand may have been cut off."""
    try:
        if path.suffix == ".safetensors":
            safe_open(path, "numpy")
            return True
        return path.read_bytes()[-8:].rstrip().endswith(b"}")
    except OSError, SafetensorError:
        return False
