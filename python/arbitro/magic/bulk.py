"""Many duels at once, as NumPy arrays."""

from __future__ import annotations

import ctypes
import functools
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arbitro._arrays import looked_up, mapped
from arbitro._library import c_string, library
from arbitro.magic.functions import duel

__all__ = ["Outcome", "duels"]

_CREATURE = np.dtype([("power", np.int32), ("toughness", np.int32), ("traits", np.int32)])


class Outcome(IntEnum):
    NEITHER_DIES = 0
    FIRST_DIES = 1
    SECOND_DIES = 2
    BOTH_DIE = 3


def _creatures(sizes: ArrayLike, abilities: ArrayLike, known: list[bytes]) -> NDArray[Any]:
    def add(letters: str) -> int:
        duel([[1, 1, letters], [1, 1]])  # which refuses a wrong letter
        known.append(c_string("".join(set(letters))))
        return len(known) - 1

    array = np.asarray(sizes)
    if array.shape[-1:] != (2,) or array.dtype.kind not in "iu":
        raise ValueError("creatures are whole numbers, with power and toughness on the last axis")
    if (array.astype(np.int32) != array).any():
        raise OverflowError("a power or a toughness does not fit in 32 bits")
    traits = looked_up(abilities, add, np.int32)
    creatures = np.empty(np.broadcast_shapes(array.shape[:-1], traits.shape), _CREATURE)
    creatures["power"], creatures["toughness"] = array[..., 0], array[..., 1]
    creatures["traits"] = traits
    return creatures


def duels(
    first: ArrayLike,
    second: ArrayLike,
    *,
    first_abilities: ArrayLike = "",
    second_abilities: ArrayLike = "",
) -> NDArray[np.uint8]:
    """The `Outcome` of each duel, in which the first creature attacks and the second blocks.

    Each has its power and toughness on the last axis, and its abilities are the letters of the
    bracket form, such as "DF". All four broadcast together.
    """
    known: list[bytes] = []
    sides = [_creatures(first, first_abilities, known), _creatures(second, second_abilities, known)]
    letters = (ctypes.c_char_p * len(known))(*known)
    loop = functools.partial(library.python_magic_duels, letters, len(known))
    return mapped(loop, sides, np.uint8, "impossible-duel")
