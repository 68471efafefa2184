"""Many duels or damage rolls at once, as NumPy arrays."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arbitro._arrays import looked_up, mapped
from arbitro._library import Error, PokemonRules, c_string, library
from arbitro._refusal import check
from arbitro.pokemon.functions import rank

__all__ = ["Duels", "Rolls", "all_duels", "damage_rolls", "duels"]

_SPECIES = 0
_EIGHTHS = 8
_USUAL_ROLLS = 16
_VERDICT = np.dtype([("winner", np.int32), ("side", np.int32), ("scores", np.int32, 2)])


@dataclass(frozen=True, eq=False)
class Duels:
    """The fields of `pokemon.duel`, for each duel.

    winner: its national number, or -1 for a tie
    side: 1 or 2 for the one that wins, or 0 for a tie
    scores: the first's and the second's, on the last axis
    """

    winner: NDArray[np.int32]
    side: NDArray[np.int32]
    scores: NDArray[np.float64]

    @property
    def margin(self) -> NDArray[np.float64]:
        """The first's score less the second's."""
        return self.scores[..., 0] - self.scores[..., 1]


@dataclass(frozen=True, eq=False)
class Rolls:
    """The damage of one use of each move.

    rolls: on the last axis, the least first, and masked past each move's own. Where the number of
        hits varies it has each number's rolls, which are then not equally likely.
    hp: the defender's greatest
    reliable: False where something that is not modelled could change these rolls
    """

    rolls: np.ma.MaskedArray[Any, np.dtype[np.int32]]
    hp: NDArray[np.int32]
    reliable: NDArray[np.bool_]

    @property
    def min(self) -> NDArray[np.int32]:
        return np.asarray(self.rolls)[..., 0]

    @property
    def max(self) -> NDArray[np.int32]:
        return np.asarray(self.rolls)[..., -1]  # the greatest is repeated under the mask


def duels(
    first: ArrayLike,
    second: ArrayLike,
    *,
    gen: int | None = None,
    classic: bool = False,
    inverse: bool = False,
) -> Duels:
    """Each holds national numbers or names, and they broadcast together."""
    # This refuses wrong rules.
    rank(gen=gen, classic=classic, inverse=inverse, top=1, pool="1", against="1")
    rules, error = PokemonRules(int(gen or 0), bool(classic), bool(inverse)), Error()

    def find(operand: int, name: str) -> int:
        found = ctypes.c_uint16()
        status = library.arb_pokemon_find(
            rules, _SPECIES, c_string(name), ctypes.byref(found), error
        )
        check(status, error, "unknown-name", operand=operand)
        return found.value

    sides = [
        looked_up(side, functools.partial(find, at), np.uint16)
        for at, side in enumerate([first, second], 1)
    ]
    verdicts = mapped(
        functools.partial(library.python_pokemon_duels, rules), sides, _VERDICT, "impossible-duel"
    )
    return Duels(verdicts["winner"].copy(), verdicts["side"].copy(), verdicts["scores"] / _EIGHTHS)


def all_duels(*, gen: int | None = None, classic: bool = False, inverse: bool = False) -> Duels:
    """Every pair of a generation's Pokémon: [i, j] is number i + 1 against number j + 1."""
    numbers = np.arange(1, rank(gen=gen, classic=classic, top=1, pool="1").opponents + 1)
    return duels(numbers[:, np.newaxis], numbers, gen=gen, classic=classic, inverse=inverse)


class _Calculator:
    def __init__(self, rules: str | int | None, field: str, to_free: ExitStack) -> None:
        self.handle, self.error, self.to_free = ctypes.c_void_p(), Error(), to_free
        named = None if rules is None else c_string(str(rules))
        check(
            library.arb_pokemon_calculator_new(named, self.handle, self.error),
            self.error,
            "unknown-rules",
        )
        to_free.callback(library.arb_pokemon_calculator_free, self.handle)
        status = library.arb_pokemon_calculator_set_field(self.handle, c_string(field), self.error)
        check(status, self.error, "unknown-field")

    def fighter(self, operand: int, text: str) -> Any:
        fighter = ctypes.c_void_p()
        status = library.arb_pokemon_fighter_read(
            self.handle, c_string(text), None, fighter, self.error
        )
        check(status, self.error, "unreadable-set", f"{text[:60]!r}: ", operand=operand)
        self.to_free.callback(library.arb_pokemon_fighter_free, fighter)
        return fighter.value

    def attack(self, name: str) -> int:
        attack = ctypes.c_uint32()  # the bytes of an arb_pokemon_attack
        status = library.python_pokemon_find_move(
            self.handle, c_string(name), ctypes.byref(attack), self.error
        )
        check(status, self.error, "unknown-name", operand=2)
        return attack.value

    def rolls(self, arrays: list[NDArray[Any]], width: int) -> NDArray[Any]:
        fields = [(name, np.int32) for name in ("count", "hp", "reliable")]
        loop = functools.partial(library.python_pokemon_rolls, self.handle, width)
        return mapped(loop, arrays, [*fields, ("rolls", np.int32, width)], "impossible-attack")


def damage_rolls(
    attackers: ArrayLike,
    moves: ArrayLike,
    defenders: ArrayLike,
    *,
    rules: str | int | None = None,
    field: str | Sequence[str] = "",
) -> Rolls:
    """The three hold texts, and broadcast together.

    A Pokémon is a Showdown export, a calculator's phrase or a name. `rules` is a generation,
    "champions" or a format, and `field` is such as "sun,doubles,reflect".
    """
    with ExitStack() as to_free:
        calculator = _Calculator(
            rules, field if isinstance(field, str) else ",".join(field), to_free
        )
        arrays = [
            looked_up(attackers, functools.partial(calculator.fighter, 1), np.uintp),
            looked_up(moves, calculator.attack, np.uint32),
            looked_up(defenders, functools.partial(calculator.fighter, 3), np.uintp),
        ]
        found = calculator.rolls(arrays, _USUAL_ROLLS)
        if (most := found["count"].max(initial=0)) > _USUAL_ROLLS:
            found = calculator.rolls(arrays, int(most))
    is_past = np.arange(found["rolls"].shape[-1]) >= found["count"][..., np.newaxis]
    rolls = found["rolls"].view(np.ma.MaskedArray)
    rolls.mask = is_past
    return Rolls(rolls, found["hp"], found["reliable"] != 0)
