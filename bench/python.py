"""The Python package against `arbitro batch` held open, on one core. bench/run starts it."""

import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from arbitro import pokemon
from arbitro.briscola.env import VectorEnv
from arbitro.pokemon.bulk import all_duels, damage_rolls

SECONDS = 0.01 if "BENCH_QUICK" in os.environ else 1.0
GAMES = 1024
batch = subprocess.Popen([sys.argv[1], "batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def ask(*words: str) -> Any:
    assert batch.stdin
    assert batch.stdout
    batch.stdin.write(json.dumps(words).encode() + b"\n")
    batch.stdin.flush()
    answer = json.loads(batch.stdout.readline())
    assert "error" not in answer, answer
    return answer


def rate(work: Callable[[], int]) -> float:
    """The median of five runs. The work returns how much it did."""

    def once() -> float:
        start, done = time.perf_counter(), 0
        while (spent := time.perf_counter() - start) < SECONDS or not done:
            done += work()
        return done / spent

    return statistics.median(once() for _ in range(5))


def game_by_batch() -> int:
    """One request for each card, and each card counts as a step."""
    state = ask("briscola", "deal", "--seed", str(random.randrange(10**6)))
    deal = dict(line.split(": ") for line in state["record"].splitlines()[1:])
    words = ["briscola", "replay", "--hands", deal["hands"], "--stock", deal["stock"], "--played"]
    played: list[str] = []
    for _ in range(40):
        played.append(random.choice(state["hands"][state["to_move"] - 1]))
        state = ask(*words, " ".join(played))
    return len(played)


def stepper(seats: Literal[2, 4], opponent: str | None) -> Callable[[], int]:
    """The time to choose the actions, by the first card of each mask, is counted too."""
    env = VectorEnv(GAMES, seats=seats, opponent=opponent, threads=1)
    out = env.new_arrays()
    env.reset(seed=1, out=out)
    return lambda: len(env.step(out.action_mask.argmax(axis=1), out=out)[1])


def report(job: str, ours: float, theirs: float) -> None:
    print(f"{job}: {ours:,.0f} a second; batch: {theirs:,.0f}; ratio {ours / theirs:.3g}")


by_batch = rate(game_by_batch)
report("steps, two seats, both the caller's", rate(stepper(2, None)), by_batch)
report("steps, two seats, against random", rate(stepper(2, "random")), by_batch)
report("steps, two seats, against greedy", rate(stepper(2, "greedy")), by_batch)
report("steps, four seats, all the caller's", rate(stepper(4, None)), by_batch)
report("steps, four seats, against random", rate(stepper(4, "random")), by_batch)

by_batch = rate(lambda: bool(ask("pokemon", "duel", "3", "6")))
report("duels, by the function", rate(lambda: bool(pokemon.duel(3, 6).winner)), by_batch)
report("duels, in bulk", rate(lambda: all_duels().winner.size), by_batch)

names = np.array([each.name for each in pokemon.names(gen=1, top=151).names])
by_batch = rate(lambda: bool(ask("pokemon", "damage", "Garchomp", "Earthquake", "Snorlax")))
in_bulk = rate(lambda: damage_rolls(names[:, np.newaxis], "Earthquake", names).hp.size)
report("damage rolls, in bulk", in_bulk, by_batch)
