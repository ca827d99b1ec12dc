"""What is around every command: UTF-8 streams, and one line for each way in which it can fail."""

import contextlib
import gc
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import NoReturn

from app.messages import printable
from app.stopping import Gone, noticing_stops
from models.errors import RapportError

_INTERRUPTED = 128 + signal.SIGINT  # Also the status with which Typer ends on Ctrl-C.


def run(command: Callable[[], object]) -> None:
    _prepare_streams()
    try:
        with noticing_stops():
            try:
                command()
            finally:
                _flush()
    except KeyboardInterrupt:
        _stop(_INTERRUPTED)
    except SystemExit as end:
        if isinstance(end.code, int) and (isinstance(end, Gone) or end.code == _INTERRUPTED):
            _stop(end.code)
        raise
    except BrokenPipeError:  # Whoever was reading, such as `head`, has what they wanted.
        sys.exit(1)
    except UnicodeDecodeError:
        sys.exit("The file is not UTF-8. Save it as UTF-8 and try again.")
    except Exception as error:
        from models.storage_faults import explanation

        if line := str(error) if isinstance(error, RapportError) else explanation(error):
            sys.exit(printable(line))
        raise


@contextlib.contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector off large libraries, both as they load and at the exit.

    Use it before opening a database: the collector will never close what exists by its end.
    """
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _prepare_streams() -> None:
    for name, mode, encoding in (
        ("stdin", "r", "utf-8-sig"),
        ("stdout", "w", "utf-8"),
        ("stderr", "w", "utf-8"),
    ):
        if (stream := getattr(sys, name)) is None:  # The process was started with it closed.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding=encoding))
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it shuts down, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _stop(status: int) -> NoReturn:
    with contextlib.suppress(OSError):
        print("Stopped. What was finished has been kept.", file=sys.stderr, flush=True)
    os._exit(status)  # An ordinary exit can abort while another thread is loading a model.
