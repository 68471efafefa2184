"""What a command's function takes, and the words that it makes of that."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Number
from typing import Any, TypeAlias

from arbitro._call import Progress as Progress
from arbitro._turn import Contestant


@dataclass(frozen=True)
class Contents:
    """A file's text or bytes, given in place of its path."""

    data: str | bytes = field(repr=False)


Count: TypeAlias = int | str
Value: TypeAlias = str | float | os.PathLike[str] | Contents | Sequence[Any]
Player: TypeAlias = str | Contestant
Options: TypeAlias = list[tuple[str, object, bool]]  # each name, value, and whether it repeats


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping)


class Question:
    """A command's words, with the files and the functions that some of them stand for."""

    def __init__(self, command: str, operands: Sequence[object], options: Options) -> None:
        self.files: dict[str, bytes] = {}
        self.contestants: dict[str, Contestant] = {}
        self.options = [word for option in options for word in self._option(*option)]
        self.command = command.split()
        self.operands = [self._word(operand) for operand in operands]

    def words(self, *more_options: str) -> list[str]:
        return [*self.command, *self.options, *more_options, "--", *self.operands]

    def _option(self, name: str, value: Any, repeats: bool) -> list[str]:
        if value is None or value is False:
            return []
        if value is True:
            return [f"--{name}"]
        values = value if repeats and is_list(value) else [value]
        return [f"--{name}={self._word(each)}" for each in values]

    def _word(self, value: Any) -> str:
        if isinstance(value, str | Number):
            return str(value)
        if isinstance(value, os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, Contents):
            return self._name_file(value.data)
        if callable(value):
            return self._name_contestant(value)
        if not is_list(value):
            raise TypeError(f"{value!r} is not a text, a number, a list, a path or Contents")
        items = list(value)
        if any(map(is_list, items)):
            return json.dumps(items, default=lambda array: array.tolist())
        return ",".join(map(self._word, items))

    def _name_file(self, data: str | bytes) -> str:
        name = f"contents-{len(self.files) + 1}.txt"
        self.files[name] = data.encode() if isinstance(data, str) else bytes(data)
        return name

    def _name_contestant(self, function: Contestant) -> str:
        """With a space in it, a player's name is taken for a program's."""
        name = f"{getattr(function, '__name__', type(function).__name__)} (Python)"
        while name in self.contestants:
            name += "'"
        self.contestants[name] = function
        return name
