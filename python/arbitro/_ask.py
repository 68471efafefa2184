"""From a question to its answer."""

import functools
import json
import os
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from arbitro._answer import Answer, fields_of
from arbitro._call import Progress
from arbitro._given import Options, Question
from arbitro._host import Engine, Run, stamp_of
from arbitro._library import Status
from arbitro._refusal import Refusal, refusal
from arbitro._turn import Contestant, reply_of, turn_of

A = TypeVar("A", bound=Answer)
B = TypeVar("B", bound=Answer)
MAY_VARY = "(This text is of a second search, and may differ from the fields unless threads=1.)"


class Asked:
    """A question that has been answered. The library gives JSON or text, so it is asked again, with
    the same seed and the same cards from its contestants, if the text is wanted."""

    def __init__(self, question: Question, progress: Progress | None) -> None:
        self.question = question
        self.replies: list[bytes] = []
        engines = {name: self._engine(each) for name, each in question.contestants.items()}
        self.run = Run(question.files, engines, progress)
        status = self.run.of(question.words("--json"))
        lines = self.run.output[0].splitlines()
        if len(lines) != 1:
            raise refusal(Status.USAGE, "no-one-answer", "a stream has many answers; use `execute`")
        self.data: dict[str, Any] = json.loads(lines[0])
        self.may_vary = self.run.used_threads and b'"proven":false' in lines[0]
        self.run.output[0].clear()
        if status != Status.OK:
            raise Refusal(self.data["error"])

    def _engine(self, contestant: Contestant) -> Engine:
        known: dict[bytes, bytes] = {}

        def engine(request: bytes) -> bytes:
            reply = reply_of(contestant(turn_of(request)))
            self.replies.append(known.setdefault(reply, reply))
            return reply

        return engine

    @functools.cached_property
    def text(self) -> str | None:
        """None where asking again could give another answer, or do something twice."""
        run = self.run
        if run.has_effects or run.was_stopped:
            return None
        if any(stamp_of(path) != stamp for path, stamp in run.stamps.items()):
            return None
        replies: Iterator[bytes] = iter(self.replies)
        again = Run(run.files, dict.fromkeys(run.engines, lambda _request: next(replies)), None)
        again.new_seed, again.data_folder = iter(run.seeds).__next__, run.data_folder
        if again.of(self.question.words()) != Status.OK:
            return None
        text = (again.output[1] + again.output[0]).decode(errors="replace").rstrip("\n")
        return f"{text}\n{MAY_VARY}" if self.may_vary else text

    def of_type(self, kind: type[A]) -> A:
        return kind(self.data, lambda: self.text)

    def of_either_type(self, one: type[A], other: type[B]) -> A | B:
        keys = set(self.data)
        fits_one = len(keys - set(fields_of(one))) <= len(keys - set(fields_of(other)))
        return self.of_type(one) if fits_one else self.of_type(other)


def refusal_of(run: Run, status: Status) -> Refusal:
    """The first, of all that were printed."""
    faults = (line for line in run.output[0].splitlines() if line.startswith(b'{"error":'))
    if line := next(faults, None):
        return Refusal(json.loads(line)["error"])
    message = run.output[1].decode(errors="replace").removeprefix("arbitro: ")
    return refusal(status, "refused", message.partition("\n")[0])


def ask(
    command: str, operands: Sequence[object], options: Options, progress: Progress | None
) -> Asked:
    return Asked(Question(command, operands, options), progress)


def execute(
    *words: str | os.PathLike[str], input: str | bytes = b"", progress: Progress | None = None
) -> str:
    """Runs the tool's words, and returns what it prints. `input` is the file "-".

    This is the way to a stream, to `batch`, and to output as CSV or as a record. If anything is
    refused, the `Refusal` has all that was printed as its `output`, and a code only under --json.
    """
    run = Run({"-": input.encode() if isinstance(input, str) else input}, {}, progress)
    status = run.of([os.fspath(word) for word in words])
    output = run.output[0].decode(errors="replace")
    if status != Status.OK:
        refused = refusal_of(run, status)
        refused.output = output
        raise refused
    return output
