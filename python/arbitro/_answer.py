"""The base of the generated answer types."""

import copy
import functools
import pprint
import types
import typing
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

fields_of: Callable[[type], dict[str, Any]] = functools.cache(typing.get_type_hints)


def typed(value: Any, hint: Any) -> Any:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if not isinstance(value, list | dict):
        return float(value) if type(value) is int and float in (hint, *arguments) else value
    if origin in (types.UnionType, typing.Union):
        return typed(value, next(each for each in arguments if holds_others(each)))
    if origin is list:
        return [typed(item, arguments[0]) for item in value]
    if origin is dict:
        return {key: typed(item, arguments[1]) for key, item in dict(value).items()}
    return hint(value)


def holds_others(hint: Any) -> bool:
    origin = typing.get_origin(hint)
    return origin in (list, dict) or (origin is None and issubclass(hint, Answer))


class Answer:
    """A command's answer, or a part of one. Its attributes are the keys of its JSON.

    A key that is left out is None, and one that is a word of Python's ends with an underscore.
    """

    def __init__(self, data: dict[str, Any], tell: Callable[[], str | None] | None = None) -> None:
        vars(self).update(_data=data, _tell=tell)

    if not TYPE_CHECKING:  # which would let any misspelt attribute pass

        def __getattr__(self, name: str) -> Any:
            hint = fields_of(type(self)).get(name)
            if hint is None:
                message = f"{type(self).__name__!r} object has no attribute {name!r}"
                raise AttributeError(message, name=name, obj=self)
            value = vars(self)[name] = typed(self._data.get(name.removesuffix("_")), hint)
            return value

        def __setattr__(self, name: str, value: object) -> NoReturn:
            raise AttributeError(f"an answer cannot be changed, so {name!r} cannot be set")

    def to_dict(self) -> dict[str, Any]:
        """The JSON that the tool prints."""
        data: dict[str, Any] = copy.deepcopy(vars(self)["_data"])
        return data

    def __dir__(self) -> list[str]:
        return [*fields_of(type(self)), "to_dict"]

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other)["_data"] == vars(self)["_data"]

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return type(self), (vars(self)["_data"],)

    def __repr__(self) -> str:
        given = [
            name for name in fields_of(type(self)) if name.removesuffix("_") in vars(self)["_data"]
        ]
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in given)
        return f"{type(self).__name__}({fields})"

    def __str__(self) -> str:
        """The tool's plain text where there is one, and otherwise the fields."""
        tell = vars(self)["_tell"]
        text: str | None = tell() if tell else None
        return text or pprint.pformat(
            vars(self)["_data"], width=100, compact=True, sort_dicts=False
        )

    def _repr_pretty_(self, printer: Any, _is_cycle: bool) -> None:
        """For IPython and Jupyter."""
        printer.text(str(self) if vars(self)["_tell"] else repr(self))
