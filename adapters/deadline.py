"""Calls to code or servers that are not ours, which may never return."""

import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait


class Overdue(Exception):
    pass


class Call[Result]:
    """Starts at once, on a thread that does not keep the process alive, as a pool's would."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self._outcome: Future[Result] = Future()
        self._thread = threading.Thread(target=self._run, args=[work], daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def result(self, seconds: float) -> Result:
        """Raises Overdue, or what the work raised. Work that is not waited for is cancelled."""
        try:
            if not wait([self._outcome], seconds).done:
                raise Overdue
            return self._outcome.result()
        finally:
            if self.is_running and not self._outcome.done():
                # Left to spin, it would hold the interpreter and slow every later turn.
                ctypes.pythonapi.PyThreadState_SetAsyncExc(
                    ctypes.c_ulong(self._thread.ident or 0), ctypes.py_object(SystemExit)
                )

    def _run(self, work: Callable[[], Result]) -> None:
        try:
            self._outcome.set_result(work())
        except SystemExit:
            pass  # It was cancelled.
        except Exception as error:  # Raised again in whoever waits.
            self._outcome.set_exception(error)
