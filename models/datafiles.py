"""Reading the YAML files that ship with the program."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml


def read_yaml(path: Path) -> Any:
    """Every scalar stays a string, so a bare `no` or `1984` is still text."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def read_yaml_folder(folder: Path, pattern: str = "*.yaml") -> list[tuple[str, Any]]:
    """The top-level entries of all the files, in order. Two files may use one key."""
    return [entry for path in sorted(folder.glob(pattern)) for entry in read_yaml(path).items()]


def digest(paths: Iterable[Path]) -> str:
    """A short fingerprint of some files, to tell when what was built from them is stale."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(paths))).hexdigest()[:12]
