"""What a command's function takes, and the words that it makes of that."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypeAlias

from arbitro._call import Progress as Progress
from arbitro._turn import Contestant


@dataclass(frozen=True)
class Contents:
    """A file's text or bytes, given in place of its path."""

    data: str | bytes = field(repr=False)


Count: TypeAlias = SupportsIndex | str
Value: TypeAlias = str | SupportsFloat | os.PathLike[str] | Contents | Iterable[Any]
Player: TypeAlias = str | Contestant
Takes: TypeAlias = Literal["nothing", "one", "many"]
Options: TypeAlias = list[tuple[str, object, Takes]]

# Left out, these mean every Pokémon, and an empty list must not.
_ALL_UNLESS_GIVEN = {"pool", "against"}
_JOINTS = {"hands": " / ", "players": " / "}


def is_truth(value: object) -> bool:
    """NumPy's too."""
    return type(value).__name__ in ("bool", "bool_")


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

    def _option(self, name: str, value: Any, takes: Takes) -> list[str]:
        if value is None:
            return []
        try:
            if takes == "nothing":
                if value not in (False, True):
                    raise TypeError(f"expected True or False, and not {value!r}")
                return [f"--{name}"] if value else []
            values = list(value) if takes == "many" and is_list(value) else [value]
            if name in _ALL_UNLESS_GIVEN:
                values = values or [""]
            return [f"--{name}={self._word(each, _JOINTS.get(name, ','))}" for each in values]
        except TypeError as fault:
            raise TypeError(f"{name.replace('-', '_')}: {fault}") from None

    def _word(self, value: Any, joint: str = ",") -> str:
        if is_truth(value):
            raise TypeError(f"expected a value, and not {value}")
        if isinstance(value, str | Integral):
            return str(value)
        if isinstance(value, Real):
            return str(value).removesuffix(".0")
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
        words = list(map(self._word, items))
        are_sets = any("\n" in word for word in words)  # as Showdown exports them
        return ("\n\n" if are_sets else joint).join(words)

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
