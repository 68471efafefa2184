"""One call into the library, which an exception from a signal or a callback can end.

Python runs a signal's handler at the next line of Python, which during a call is the first of a
callback, and ctypes drops what is raised there. So the exception is kept until the call returns.
"""

import contextlib
import ctypes
import functools
import signal
import threading
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, TypeVar

from arbitro._library import Context, ProgressFn

Progress = Callable[[str, int, int], object]
T = TypeVar("T")
SIGNALS = [int(each) for each in signal.Signals if not each.name.startswith("SIGRT")]


class Call:
    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress
        self.failure: BaseException | None = None
        self.was_stopped = self.used_threads = False
        self._may_raise = False

    def attempt(self, work: Callable[[], T]) -> T | None:
        """For a callback. A signal interrupts the work, and after any failure none is done."""
        try:
            try:
                self._may_raise = True
                return work() if self.failure is None else None
            finally:
                self._may_raise = False
        except BaseException as failure:
            self._may_raise, self.failure = False, failure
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
        every = zip(SIGNALS, map(signal.getsignal, SIGNALS), strict=True) if is_main else ()
        handlers = {number: handler for number, handler in every if callable(handler)}
        context = Context(self, _HEAR)
        try:
            for number, handler in handlers.items():
                signal.signal(number, functools.partial(self._defer, handler))
            yield ctypes.pointer(context)
        finally:
            try:
                for number, handler in handlers.items():
                    signal.signal(number, handler)
            finally:
                self._may_raise = True  # for any that a signal kept from being put back
        self.was_stopped, self.used_threads = context.is_stopped, context.used_threads
        if self.failure is not None:
            raise self.failure

    def goes_on(self, job: str, done: int, total: int) -> bool:
        reply = self.progress(job, done, total) if self.progress else None
        return reply is None or bool(reply)


def _hear(context: Any, job: bytes, done: int, total: int) -> bool:
    call: Call = context.contents.call
    return bool(call.attempt(lambda: call.goes_on(job.decode(), done, total)))


_HEAR_FN = ProgressFn(_hear)
_HEAR = ctypes.cast(_HEAR_FN, ctypes.c_void_p)
