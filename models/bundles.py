"""MediaPipe's model bundles: found on this machine or downloaded once, and checked by hash."""

import hashlib
import sys
from dataclasses import dataclass
from pathlib import Path

from models.errors import RapportError
from models.files import models_folder, search_folders

GOOGLE = "https://storage.googleapis.com/mediapipe-models"


@dataclass(frozen=True)
class Bundle:
    name: str
    sha256: str
    host: str = GOOGLE

    @property
    def address(self) -> str:
        return f"{self.host}/{self.name}/{self.name}/float16/1/{self.name}.task"

    def find(self) -> Path | None:
        """An undamaged copy. Never touches the network."""
        copies = (folder / f"{self.name}.task" for folder in search_folders())
        return next((path for path in copies if self._is(path)), None)

    def file(self) -> Path:
        return self.find() or self._download()

    def export(self) -> Path:
        """Make sure that the models folder has its own copy, and return that."""
        source, target = self.file(), models_folder(to_write=True) / f"{self.name}.task"
        if source != target:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(source.read_bytes())
        return target

    def _is(self, path: Path) -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == self.sha256

    def _download(self) -> Path:
        import pooch

        target = models_folder(to_write=True) / f"{self.name}.task"
        print(f"Downloading {self.address} to {target}. This happens once.", file=sys.stderr)
        pooch.get_logger().setLevel("ERROR")
        try:
            pooch.retrieve(self.address, self.sha256, target.name, target.parent)
        except (OSError, ValueError) as error:  # pooch reports a wrong hash as a ValueError.
            raise RapportError(
                f"Could not download {target.name} ({type(error).__name__}). Check the "
                f"connection, or save {self.address} as {target}."
            ) from error
        return target


def face_bundle(host: str) -> Bundle:
    digest = "64184e229b263107bc2b804c6625db1341ff2bb731874b0bcc2fe6544e0bc9ff"
    return Bundle("face_landmarker", digest, host)


def hand_bundle(host: str) -> Bundle:
    digest = "fbc2a30080c3c557093b5ddfc334698132eb341044ccee322ccf8bcf3607cde1"
    return Bundle("hand_landmarker", digest, host)
