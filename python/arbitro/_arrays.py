"""Running one of the library's loops over NumPy arrays."""

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from arbitro._library import Error, Status
from arbitro._refusal import check

CHUNK = 1 << 15  # elements for each call, between which Ctrl-C is heard


def looked_up(values: ArrayLike, find: Callable[[str], Any], dtype: DTypeLike) -> NDArray[Any]:
    """Each distinct value is found once."""
    array = np.asarray(values)
    distinct, places = np.unique(
        array.astype(str) if array.dtype == object else array, return_inverse=True
    )
    found = np.array([find(str(value)) for value in distinct], dtype)
    return np.asarray(found[places.reshape(array.shape)])


def mapped(
    loop: Callable[..., int], arrays: list[NDArray[Any]], dtype: DTypeLike, code: str
) -> NDArray[Any]:
    """`loop` takes the arrays once they are broadcast, then the answers, a count and an error."""
    arrays = list(np.broadcast_arrays(*arrays))
    answers, error = np.empty(arrays[0].shape, dtype), Error()
    flat = [*(np.ascontiguousarray(array).reshape(-1) for array in arrays), answers.reshape(-1)]
    for first in range(0, answers.size, CHUNK):
        count = ctypes.c_size_t(min(CHUNK, answers.size - first))
        status = loop(*(array[first:].ctypes.data for array in flat), count, error)
        if status != Status.OK:
            index = np.unravel_index(first + count.value, answers.shape)
            check(status, error, code, f"element {[int(each) for each in index]}: ")
    return answers
