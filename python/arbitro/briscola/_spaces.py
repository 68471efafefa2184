"""The shapes of an environment's arrays. The names are those of Gymnasium's spaces."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arbitro._turn import DECK_SIZE, observation_size


@dataclass(frozen=True, eq=False)
class Box:
    low: NDArray[np.uint8]
    high: NDArray[np.uint8]
    shape: tuple[int, ...]
    dtype: type = np.uint8


@dataclass(frozen=True, eq=False)
class Discrete:
    n: int


@dataclass(frozen=True, eq=False)
class MultiDiscrete:
    nvec: NDArray[np.int64]


def observation_box(seats: int, *games: int) -> Box:
    high = np.ones(observation_size(seats), np.uint8)
    high[-4:] = 120, 120, DECK_SIZE - 3 * seats, DECK_SIZE // seats
    shape = (*games, len(high))
    return Box(np.broadcast_to(np.uint8(0), shape), np.broadcast_to(high, shape), shape)


@dataclass(frozen=True, eq=False)
class Arrays:
    """Where a reset or a step writes. Each is C-contiguous, with a row for every game."""

    # In the order of arb_briscola_env_arrays.
    observations: NDArray[np.uint8]
    action_mask: NDArray[np.bool_]
    rewards: NDArray[np.float32]
    terminations: NDArray[np.bool_]
    seats: NDArray[np.uint8]


def layout(games: int, seats: int) -> list[tuple[tuple[int, ...], Any]]:
    """The shape and the dtype of each of the `Arrays`."""
    return [
        ((games, observation_size(seats)), np.uint8),
        ((games, DECK_SIZE), np.bool_),
        ((games,), np.float32),
        ((games,), np.bool_),
        ((games,), np.uint8),
    ]


def addresses(arrays: Arrays, games: int, seats: int) -> list[int]:
    """The library trusts these, so each array is checked every time."""
    if not isinstance(arrays, Arrays):
        raise TypeError("out must be an Arrays, as from new_arrays()")
    found = []
    for field, (shape, dtype) in zip(fields(arrays), layout(games, seats), strict=True):
        array = getattr(arrays, field.name)
        if not (
            isinstance(array, np.ndarray)
            and (array.shape, array.dtype) == (shape, dtype)
            and array.flags.carray
        ):
            wanted = f"a writable, C-contiguous array of {dtype.__name__} with shape {shape}"
            raise ValueError(f"{field.name} must be {wanted}")
        found.append(array.ctypes.data)
    return found
