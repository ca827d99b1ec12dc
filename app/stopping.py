"""Ctrl-C, a closed window and an order to stop, as exceptions that let a command tidy up."""

import _thread
import contextlib
import signal
import threading
import traceback
from collections.abc import Iterator
from types import FrameType

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
_AGAIN_S = 0.05


class Gone(SystemExit):  # The prompt's event loop would swallow any other kind.
    """The window was closed, or the process was told to stop."""

    def __init__(self, number: int) -> None:
        super().__init__(128 + number)
        self.was_closed = number != signal.SIGTERM


@contextlib.contextmanager
def noticing_stops() -> Iterator[None]:
    """A signal that is being ignored, as under nohup, stays so."""
    for number in _SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)
    try:
        yield
    finally:
        for number in _SIGNALS:
            if signal.getsignal(number) is _stop:
                signal.signal(number, signal.SIG_DFL)


def _stop(number: int, frame: FrameType | None) -> None:
    # Inside an import, an exception may be swallowed, leave half a library, or abort the process.
    files = (caller.f_code.co_filename for caller, _ in traceback.walk_stack(frame))
    if "<frozen importlib._bootstrap>" in files:
        later = threading.Timer(_AGAIN_S, _thread.interrupt_main, [number])
        later.daemon = True
        later.start()
    elif number == signal.SIGINT:
        raise KeyboardInterrupt
    else:
        for each in _SIGNALS:  # A closing terminal sends more than one.
            signal.signal(each, signal.SIG_IGN)
        raise Gone(number)
