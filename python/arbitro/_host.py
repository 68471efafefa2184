"""The host for one run of a command: this machine, with Python's own files and functions."""

import ctypes
import io
import os
import time
from collections.abc import Callable, Sequence
from typing import Any

from arbitro import _library as c
from arbitro._call import Call, Progress
from arbitro._library import Status, machine

PATH_SIZE = 4096
Engine = Callable[[bytes], bytes]


def stamp_of(path: bytes) -> tuple[int, int, int] | None:
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


class Run(Call):
    def __init__(
        self, files: dict[str, bytes], engines: dict[str, Engine], progress: Progress | None
    ) -> None:
        super().__init__(progress)
        self.files, self.engines = {"-": b"", **files}, engines
        self.seeds: list[int] = []  # that were given out
        self.new_seed: Callable[[], int] = lambda: int.from_bytes(os.urandom(8), "little")
        self.output = bytearray(), bytearray()  # by channel
        self.stamps: dict[bytes, tuple[int, int, int] | None] = {}  # of the files that were opened
        self.has_effects = False  # a file was saved or fetched, or a program was run
        self.held: dict[int, Any] = {}  # the open files and engines that are Python's, by handle

    def of(self, words: Sequence[str]) -> Status:
        host = c.Host.from_buffer_copy(_HOST)
        host.data_folder = c.library.python_data_folder(
            ctypes.create_string_buffer(PATH_SIZE), PATH_SIZE
        )
        if self.engines:
            host.parallel = None  # the GIL would only make the threads take turns
        array = (ctypes.c_char_p * (len(words) + 1))(*map(c.c_string, words))
        with self.running() as host.context:
            status = c.library.arb_run(array, host)
        return Status(status)

    def hold(self, thing: object, handle: Any) -> Status:
        self.held[id(thing)] = thing
        handle[0] = id(thing)
        return Status.OK


def fail(error: Any, message: str) -> Status:
    error.contents.status = Status.IO
    error.contents.message = message.encode(errors="replace")[: c.MESSAGE_SIZE - 1]
    return Status.IO


def run_of(context: Any) -> Run:
    run: Run = context.contents.call
    return run


def _write(context: Any, channel: int, start: int, size: int) -> bool:
    run = run_of(context)
    run.output[channel].extend(ctypes.string_at(start, size))
    return run.failure is None


def _open(context: Any, path: bytes, handle: Any, error: Any) -> Any:
    run = run_of(context)
    if (data := run.files.get(os.fsdecode(path))) is not None:
        return run.hold(io.BytesIO(data), handle)
    run.stamps[path] = stamp_of(path)
    return machine.open(context, path, handle, error)


def _read(context: Any, file: int, room: int, capacity: int, size: Any, error: Any) -> Any:
    run = run_of(context)
    if run.failure is not None:
        return fail(error, "interrupted")
    if file not in run.held:
        return machine.read(context, file, room, capacity, size, error)
    data = run.held[file].read(capacity)
    ctypes.memmove(room, data, len(data))
    size[0] = len(data)
    return Status.OK


def _close(context: Any, file: int) -> None:
    if run_of(context).held.pop(file, None) is None:
        machine.close(context, file)


def _save(context: Any, path: bytes, start: int, size: int, error: Any) -> Any:
    run = run_of(context)
    run.has_effects = True
    if os.fsdecode(path) in run.files:
        return fail(error, "this command saves its file, and so needs a path")
    return machine.save(context, path, start, size, error)


def _start_engine(context: Any, command: bytes, handle: Any, error: Any) -> Any:
    run = run_of(context)
    if engine := run.engines.get(os.fsdecode(command)):
        return run.hold([engine], handle)
    run.has_effects = True
    return machine.start_engine(context, command, handle, error)


def _ask_engine(
    context: Any, engine: int, request: bytes, room: int, capacity: int, wait: int, error: Any
) -> Any:
    run = run_of(context)
    if engine not in run.held and run.failure is None:
        return machine.ask_engine(context, engine, request, room, capacity, wait, error)
    reply = run.attempt(lambda: run.held[engine][0](request))
    if reply is None:
        return fail(error, "interrupted")
    reply = reply[: capacity - 1] + b"\0"
    ctypes.memmove(room, reply, len(reply))
    return Status.OK


def _stop_engine(context: Any, engine: int) -> None:
    if run_of(context).held.pop(engine, None) is None:
        machine.stop_engine(context, engine)


def _entropy(context: Any) -> int:
    run = run_of(context)
    run.seeds.append(run.new_seed())
    return run.seeds[-1]


def _download(
    context: Any,
    url: bytes,
    headers: Any,
    limit: int,
    wants_sha256: bool,
    take: Any,
    data: int,
    error: Any,
) -> Any:
    run = run_of(context)
    run.has_effects = True

    def report(done: int, total: int) -> object:
        return run.progress and run.progress("Downloading", done, total)

    def download() -> Any:
        # These take longer to import than all the rest.
        import http.client
        import itertools
        import tempfile

        from arbitro._download import fetch

        lines = [line.decode() for line in itertools.takewhile(bool, headers)]
        with tempfile.NamedTemporaryFile(prefix="arbitro-") as file:
            try:
                status, digest = fetch(os.fsdecode(url), lines, limit, file, report)
            except (OSError, ValueError, http.client.HTTPException) as fault:
                return fail(error, f"the download failed: {fault}")
            with run.deferring():
                return take(
                    data, status, os.fsencode(file.name), digest.encode() if wants_sha256 else None
                )

    status = run.attempt(download)
    return fail(error, "interrupted") if status is None else status


_HOST = c.Host.from_buffer_copy(machine)
_HOST.write, _HOST.save = c.WriteFn(_write), c.SaveFn(_save)
_HOST.open, _HOST.read, _HOST.close = c.OpenFn(_open), c.ReadFn(_read), c.CloseFn(_close)
_HOST.start_engine, _HOST.stop_engine = c.OpenFn(_start_engine), c.CloseFn(_stop_engine)
_HOST.ask_engine, _HOST.download = c.AskFn(_ask_engine), c.DownloadFn(_download)
_HOST.entropy = c.NumberFn(_entropy)
_HOST.clock = c.NumberFn(lambda _context: int(time.time()))
