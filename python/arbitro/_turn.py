"""A Python function as a contestant in Briscola's arena."""

import json
from collections.abc import Callable
from numbers import Integral
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from arbitro._answer import Answer
from arbitro._library import Error, c_string, library
from arbitro._refusal import check

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DECK_SIZE = 40
CARDS: tuple[str, ...] = tuple(
    library.arb_briscola_card_name(card, 0).decode() for card in range(DECK_SIZE)
)
"""The name of each card, by its number in an environment."""


def observation_size(seats: int) -> int:
    return 3 * seats * DECK_SIZE + 8


class Turn:
    """All that the seat to move may see.

    hand, turn_up: cards, by name
    played: every card so far, in order
    seats: how many play
    options: the keyword arguments that ask `briscola.best` the same
    """

    def __init__(self, **options: Any) -> None:
        self.options = options
        self.turn_up: str = options["turn_up"]
        self.hand: list[str] = options["hand"].split()
        self.played: list[str] = options.get("played", "").split()
        self.seats = int(options.get("seats", 2))

    def __repr__(self) -> str:
        return f"Turn({', '.join(f'{name}={value!r}' for name, value in self.options.items())})"

    @property
    def observation(self) -> "NDArray[np.uint8]":
        """As an environment gives it. It needs NumPy."""
        import numpy as np

        if self.seats not in (2, 4) or "rules" in self.options:
            raise ValueError("an observation is of two or four seats, under the standard rules")
        lists = [self.options.get(name, "") for name in ("turn_up", "hand", "played", "partner")]
        seen, error = np.empty(observation_size(self.seats), np.uint8), Error()
        status = library.python_briscola_observe(
            self.seats, *map(c_string, lists), seen.ctypes.data, error
        )
        check(status, error, "impossible-turn")
        return seen


Contestant: TypeAlias = Callable[[Turn], str | SupportsIndex | Answer]
"""It returns a card's name or number, "swap", or an answer of `briscola.best`."""


def turn_of(request: bytes) -> Turn:
    """The request has the words of `briscola best`."""
    options: dict[str, Any] = {}
    for word in json.loads(request)[2:]:
        if word.startswith("--"):
            name = word[2:].replace("-", "_")
            options[name] = True
        else:
            options[name] = word
    return Turn(**options)


def is_card_number(value: object) -> bool:
    is_number = isinstance(value, Integral) and not isinstance(value, bool)
    return is_number and value in range(DECK_SIZE)


def reply_of(choice: str | SupportsIndex | Answer) -> bytes:
    if isinstance(choice, Answer):
        reply = {key: value for key, value in choice.to_dict().items() if key in ("card", "swap")}
    elif isinstance(choice, str):
        reply = {"swap": True} if choice == "swap" else {"card": choice}
    elif is_card_number(choice):
        reply = {"card": CARDS[choice]}
    else:
        raise TypeError(f"a contestant returns a card's name or number, and not {choice!r}")
    return json.dumps(reply).encode()
