"""Keeps the chatter of native libraries off the user's screen."""

import contextlib
import os
import threading
from collections.abc import Iterator
from pathlib import Path

_one_at_a_time = threading.RLock()


@contextlib.contextmanager
def hushed() -> Iterator[None]:
    """MediaPipe, OpenCV and PortAudio write to standard error, and have no setting for that."""
    with _one_at_a_time, Path(os.devnull).open("wb") as nowhere:
        saved = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)
