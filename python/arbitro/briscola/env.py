"""Many games of Briscola at once, by Gymnasium's conventions for vector environments."""

from __future__ import annotations

import ctypes
import itertools
import secrets
import threading
import weakref
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from arbitro._call import Call
from arbitro._library import EnvOptions, Error, Search, Status, library, machine
from arbitro._refusal import check
from arbitro._turn import DECK_SIZE
from arbitro.briscola._spaces import (
    Arrays,
    Discrete,
    MultiDiscrete,
    addresses,
    layout,
    observation_box,
)

__all__ = ["PLAYERS", "POINTS", "Arrays", "VectorEnv"]

Infos: TypeAlias = dict[str, Any]
Seed: TypeAlias = int | np.integer[Any] | Sequence[int] | NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]

PLAYERS: tuple[str, ...] = tuple(
    name.decode()
    for name in itertools.takewhile(bool, map(library.arb_briscola_player_name, itertools.count()))
)
POINTS: NDArray[np.int64] = np.array(
    [library.arb_briscola_points(1 << card) for card in range(DECK_SIZE)], np.int64
)
"""Of each card, by its number."""

_POINTERS = 10  # in an arb_briscola_env_arrays
_CODES = {Status.ILLEGAL: "env-card-not-held", Status.USAGE: "env-needs-reset"}


def _one_of(name: str, value: object, choices: Sequence[object]) -> int:
    if value not in choices:
        raise ValueError(f"{name} is one of {', '.join(map(repr, choices))}, and not {value!r}")
    return choices.index(value)


class VectorEnv:
    """Each step plays one card of yours in every game, and then the computer's cards.

    You have seat 0. `opponent` is the player at the other side's seats and `partner` the one across
    from you, of `PLAYERS`. You also play each seat whose player is None.
    """

    def __init__(
        self,
        num_envs: int,
        *,
        seats: Literal[2, 4] = 2,
        opponent: str | None = "random",
        partner: str | None = None,
        reward: Literal["result", "points"] = "result",
        autoreset_mode: Literal["NextStep", "SameStep"] = "NextStep",
        budget: int | None = None,
        threads: int | None = None,
    ) -> None:
        _one_of("seats", seats, [2, 4])
        _one_of("opponent", opponent, [None, *PLAYERS])
        _one_of("partner", partner, [None, *PLAYERS])
        if partner and seats == 2:
            raise ValueError("a partner needs seats=4")
        if not (0 <= (budget or 0) < 1 << 63 and 0 <= (threads or 0) < 1 << 31):
            raise ValueError("budget and threads are whole numbers, above 0")
        autoreset_mode = getattr(autoreset_mode, "value", autoreset_mode)  # Gymnasium's enum
        players = [None, opponent, partner, opponent][:seats]
        self._options = EnvOptions(
            min(max(num_envs, 0), 1 << 31),
            seats,
            sum(1 << seat for seat, player in enumerate(players) if player is None),
            tuple(PLAYERS.index(player) if player else 0 for player in players),
            _one_of("reward", reward, ["result", "points"]),
            _one_of("autoreset_mode", autoreset_mode, ["NextStep", "SameStep"]),
        )
        self._handle, error = ctypes.c_void_p(), Error()
        check(
            library.arb_briscola_env_new(self._options, self._handle, error),
            error,
            "env-game-count",
        )
        self._free = weakref.finalize(self, library.arb_briscola_env_free, self._handle)
        # A daemon thread may still be in a step at exit.
        self._free.atexit = False  # type: ignore[misc, unused-ignore]
        self._search = Search(
            budget or 0, 0, threads or machine.threads, machine.parallel, machine.progress
        )
        self._lock = threading.Lock()
        self._is_seeded = False
        self.num_envs, self.seats = num_envs, seats
        self.metadata: dict[str, Any] = {"autoreset_mode": autoreset_mode}
        self.single_observation_space = observation_box(seats)
        self.observation_space = observation_box(seats, num_envs)
        self.single_action_space = Discrete(DECK_SIZE)
        self.action_space = MultiDiscrete(np.full(num_envs, DECK_SIZE))

    def new_arrays(self) -> Arrays:
        """For `out`."""
        return Arrays(*(np.empty(*each) for each in layout(self.num_envs, self.seats)))

    def reset(
        self,
        *,
        seed: Seed | None = None,
        options: dict[str, Any] | None = None,
        out: Arrays | None = None,
    ) -> tuple[NDArray[np.uint8], Infos]:
        """Deals again in every game, or in those of `options["reset_mask"]`.

        Game i is seeded with `seed + i`, or with `seed[i]`. With none it takes its next deal.
        """
        out = self.new_arrays() if out is None else out
        seeds = self._seeds(seed if seed is not None or self._is_seeded else secrets.randbits(63))
        for key in options or {}:
            _one_of("an option", key, ["reset_mask"])
        mask = (options or {}).get("reset_mask")
        chosen = None if mask is None else self._for_each_game("reset_mask", mask, "b", np.bool_)
        self._call(library.arb_briscola_env_reset, [seeds, chosen], out, None)
        self._is_seeded = True
        return out.observations, self._infos(out)

    def step(
        self, actions: ArrayLike, *, out: Arrays | None = None
    ) -> tuple[NDArray[np.uint8], NDArray[np.float32], Flags, Flags, Infos]:
        """Returns the observations, rewards, terminations, truncations and infos.

        An action is a card's number. If any is not in its hand, no game changes.
        """
        out = self.new_arrays() if out is None else out
        cards = self._for_each_game("actions", actions, "iu", np.int64)
        final = (
            np.zeros(self.observation_space.shape, np.uint8)
            if self._options.deals_at_once
            else None
        )
        self._call(library.arb_briscola_env_step, [cards], out, final)
        infos = self._infos(out)
        if final is not None:
            ended = out.terminations
            infos.update(final_obs=final, _final_obs=ended, final_info={}, _final_info=ended)
        truncations = np.zeros(self.num_envs, np.bool_)
        return out.observations, out.rewards, out.terminations, truncations, infos

    def close(self) -> None:
        with self._lock:
            self._free()

    def __enter__(self) -> VectorEnv:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _seeds(self, seed: Seed | None) -> NDArray[Any] | None:
        if seed is None:
            return None
        seeds = list(seed) if isinstance(seed, Sequence | np.ndarray) else [seed]
        if not all(isinstance(each, int | np.integer) and 0 <= each < 1 << 64 for each in seeds):
            raise ValueError("a seed is a whole number from 0 to 2**64 - 1")
        given = np.array(seeds, np.uint64)
        if isinstance(seed, int | np.integer):
            return given + np.arange(self.num_envs, dtype=np.uint64)
        return self._for_each_game("seed", given, "u", np.uint64)

    def _for_each_game(self, name: str, values: ArrayLike, kinds: str, dtype: type) -> NDArray[Any]:
        array = np.asarray(values)
        if array.shape != (self.num_envs,) or array.dtype.kind not in kinds:
            what = "a bool" if kinds == "b" else "a whole number"
            raise ValueError(f"{name} must have {what} for each of the {self.num_envs} games")
        return np.array(array, dtype)  # a copy, which no other thread can change once it is checked

    def _call(
        self,
        function: Callable[..., int],
        given: list[NDArray[Any] | None],
        out: Arrays,
        final: NDArray[np.uint8] | None,
    ) -> None:
        *inputs, last = (None if array is None else array.ctypes.data for array in [*given, final])
        arrays = (ctypes.c_void_p * _POINTERS)(*addresses(out, self.num_envs, self.seats), last)
        error = Error()
        with self._lock, Call().running() as self._search.context:
            if not self._free.alive:
                raise ValueError("the environment is closed")
            status = function(self._handle, *inputs, self._search, arrays, error)
        check(status, error, _CODES.get(Status(status), "env-cancelled"))

    def _infos(self, out: Arrays) -> Infos:
        every = np.ones(self.num_envs, np.bool_)
        return {
            "action_mask": out.action_mask,
            "_action_mask": every,
            "seat": out.seats,
            "_seat": every,
        }
