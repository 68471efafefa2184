"""The exception for a question that is refused."""

from typing import TYPE_CHECKING, Any

from arbitro._library import Error, Status

if TYPE_CHECKING:
    from arbitro.general.answers import Place, RefusalKind


class Refusal(ValueError):
    """A question that cannot be answered. Its text names the cause and the place."""

    kind: "RefusalKind"
    code: str
    """A stable name for the fault, such as "not-a-number"."""
    arguments: dict[str, str | int | list[str]]
    """The values in the message, by name."""
    place: "Place"
    output: str = ""
    """What `execute` had printed."""

    def __init__(self, fault: dict[str, Any]) -> None:
        from arbitro.general.answers import Place  # whose package imports this module

        super().__init__(fault["message"])
        self._fault = fault
        self.kind, self.code, self.arguments = fault["kind"], fault["code"], fault["arguments"]
        self.place = Place(fault["place"])

    def __reduce__(self) -> tuple[type, tuple[dict[str, Any]]]:
        return type(self), (self._fault,)


def refusal(status: Status, code: str, message: str, **place: int | str) -> Refusal:
    kind = status.name.lower()
    return Refusal(
        {"kind": kind, "code": code, "message": message, "arguments": {}, "place": place}
    )


def check(status: int, error: Error, code: str, opening: str = "", **place: int | str) -> None:
    """For the C API's functions, whose refusals have only a message."""
    if status != Status.OK:
        raise refusal(
            Status(status), code, opening + error.message.decode(errors="replace"), **place
        )
