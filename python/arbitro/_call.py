"""One call into the library, which Ctrl-C or an exception in a callback can end.

Python runs a signal's handler at the next line of Python, which during a call is the first of a
callback, and ctypes drops what is raised there. So the exception is kept until the call returns.
"""

import contextlib
import ctypes
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, TypeVar

from arbitro._library import Context, ProgressFn

Progress = Callable[[str, int, int], bool | None]
T = TypeVar("T")


class Call:
    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress
        self.failure: BaseException | None = None
        self.was_stopped = False
        self._may_raise = False

    def attempt(self, work: Callable[[], T]) -> T | None:
        """For a callback. Ctrl-C interrupts the work, and after any failure none is done."""
        try:
            try:
                self._may_raise = True
                return work() if self.failure is None else None
            finally:
                self._may_raise = False
        except BaseException as failure:
            self.failure = failure
            return None

    @contextlib.contextmanager
    def deferring(self) -> Iterator[None]:
        """For work that calls the library back."""
        self._may_raise = False
        yield
        self._may_raise = True

    def _defer(self, handler: Callable[..., Any], number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as failure:
            if self._may_raise:
                raise
            self.failure = failure

    @contextlib.contextmanager
    def running(self) -> Iterator[Any]:
        """Gives the context for the library's callbacks."""
        is_main = threading.current_thread() is threading.main_thread()
        handler = signal.getsignal(signal.SIGINT) if is_main else None
        context = Context(self, _HEAR)
        try:
            if callable(handler):
                signal.signal(signal.SIGINT, lambda *given: self._defer(handler, *given))
            yield ctypes.pointer(context)
        finally:
            if callable(handler):
                signal.signal(signal.SIGINT, handler)
        self.was_stopped = context.is_stopped
        if self.failure is not None:
            raise self.failure


def _hear(context: Any, job: bytes, done: int, total: int) -> bool:
    call: Call = context.contents.call
    progress = call.progress
    is_stopped = progress and call.attempt(lambda: progress(job.decode(), done, total)) is False
    return not is_stopped and call.failure is None


_HEAR_FN = ProgressFn(_hear)
_HEAR = ctypes.cast(_HEAR_FN, ctypes.c_void_p)
