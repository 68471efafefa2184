"""The host for one run of a command: this machine, with Python's reading and functions."""

import ctypes
import errno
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
    except OSError as fault:
        cause_of(fault)
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns


class Run(Call):
    def __init__(
        self, files: dict[str, bytes], engines: dict[str, Engine], progress: Progress | None
    ) -> None:
        super().__init__(progress)
        self.files, self.engines = {"-": b"", **files}, engines
        self.data_folder = c.library.python_data_folder(
            ctypes.create_string_buffer(PATH_SIZE), PATH_SIZE
        )
        self.seeds: list[int] = []  # that were given out
        self.new_seed: Callable[[], int] = lambda: int.from_bytes(os.urandom(8), "little")
        self.output = bytearray(), bytearray()  # by channel
        self.stamps: dict[bytes, tuple[int, int, int] | None] = {}  # of the files that were opened
        self.has_effects = False  # a file was saved or fetched, or a program was run
        self.held: dict[
            int, Any
        ] = {}  # the open files, and the engines that are Python's, by handle

    def of(self, words: Sequence[str]) -> Status:
        host = c.Host.from_buffer_copy(_HOST)
        host.data_folder = self.data_folder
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

    def outcome(self, work: Callable[[], Status], error: Any) -> Status:
        status = self.attempt(work)
        return fail(error, "interrupted") if status is None else status


def fail(error: Any, message: str, status: Status = Status.IO) -> Status:
    error.contents.status = status
    error.contents.message = message.encode(errors="replace")[: c.MESSAGE_SIZE - 1]
    return status


def cause_of(fault: OSError) -> str:
    """One with no errno is not the system's: a signal's handler may raise a TimeoutError."""
    if fault.errno is None:
        raise fault
    return os.strerror(fault.errno)


def run_of(context: Any) -> Run:
    run: Run = context.contents.call
    return run


def _write(context: Any, channel: int, start: int, size: int) -> bool:
    run = run_of(context)
    run.output[channel].extend(ctypes.string_at(start, size))
    return run.failure is None


def _open(context: Any, path: bytes, handle: Any, error: Any) -> Status:
    """Python opens and reads, so that a signal can end the wait for a pipe."""
    run, name = run_of(context), os.fsdecode(path)

    def from_disk() -> Status:
        run.stamps[path] = stamp_of(path)
        try:
            return run.hold(io.FileIO(name), handle)
        except OSError as fault:
            is_absent = fault.errno in (errno.ENOENT, errno.ENOTDIR, errno.ENAMETOOLONG)
            hint = "; for a file's text, use Contents(text)" if "\n" in name else ""
            message = f"cannot open {name[:200]}: {cause_of(fault)}{hint}"
            return fail(error, message, Status.UNKNOWN if is_absent else Status.IO)

    if name in run.files:
        return run.hold(io.BytesIO(run.files[name]), handle)
    return run.outcome(from_disk, error)


def _read(context: Any, file: int, room: int, capacity: int, size: Any, error: Any) -> Status:
    run = run_of(context)

    def read() -> Status:
        try:
            size[0] = run.held[file].readinto((ctypes.c_char * capacity).from_address(room))
        except OSError as fault:
            cause = cause_of(fault)
            return fail(error, f"cannot read {run.held[file].name[:200]}: {cause}")
        return Status.OK

    return run.outcome(read, error)


def _close(context: Any, file: int) -> None:
    run_of(context).held.pop(file).close()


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

    def download() -> Any:
        # These take longer to import than all the rest.
        import http.client
        import itertools
        import tempfile

        from arbitro._download import fetch

        lines = [line.decode() for line in itertools.takewhile(bool, headers)]
        with tempfile.NamedTemporaryFile(prefix="arbitro-") as file:
            try:
                status, digest = fetch(os.fsdecode(url), lines, limit, file, run.goes_on)
            except (OSError, ValueError, http.client.HTTPException) as fault:
                return fail(error, f"the download failed: {fault}")
            with run.deferring():
                return take(
                    data, status, os.fsencode(file.name), digest.encode() if wants_sha256 else None
                )

    return run.outcome(download, error)


_HOST = c.Host.from_buffer_copy(machine)
_HOST.write, _HOST.save = c.WriteFn(_write), c.SaveFn(_save)
_HOST.open, _HOST.read, _HOST.close = c.OpenFn(_open), c.ReadFn(_read), c.CloseFn(_close)
_HOST.start_engine, _HOST.stop_engine = c.OpenFn(_start_engine), c.CloseFn(_stop_engine)
_HOST.ask_engine, _HOST.download = c.AskFn(_ask_engine), c.DownloadFn(_download)
_HOST.entropy = c.NumberFn(_entropy)
_HOST.clock = c.NumberFn(lambda _context: int(time.time()))
