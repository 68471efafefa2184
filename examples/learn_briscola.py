"""Trains a small Briscola player by REINFORCE, with NumPy alone, and measures it in the arena.

python learn_briscola.py [ROUNDS]
"""

import sys

import numpy as np
from numpy.typing import NDArray

from arbitro import briscola
from arbitro.briscola.env import VectorEnv

Floats = NDArray[np.float32]
GAMES, TRICKS, RATE = 512, 20, 2.0
rng = np.random.default_rng(1)


def features(observations: NDArray[np.uint8]) -> NDArray[np.intp]:
    """For each card, a row of the table: its rank, and how it stands to trumps and to the lead."""
    trump = observations[:, -8:-4].argmax(axis=1, keepdims=True)
    down = observations[:, 80:120]
    led_suit, led_rank = np.divmod(down.argmax(axis=1, keepdims=True), 10)
    suit, rank = np.divmod(np.arange(40), 10)
    led = np.where(down.any(axis=1, keepdims=True), 1 + led_rank + 10 * (led_suit == trump), 0)
    return np.asarray(
        ((led * 2 + (suit == led_suit) * (led > 0)) * 2 + (suit == trump)) * 10 + rank
    )


def train(rounds: int) -> Floats:
    table = np.zeros(21 * 2 * 2 * 10, np.float32)
    env = VectorEnv(GAMES, opponent="random", reward="points", autoreset_mode="SameStep")
    observations, infos = env.reset(seed=1)
    for _ in range(rounds):
        steps, rewards = [], []
        for _ in range(TRICKS):
            rows = features(observations)
            scores = np.where(infos["action_mask"], table[rows], -np.inf)
            actions = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
            chances = np.exp(scores - scores.max(axis=1, keepdims=True))
            steps.append((rows, np.eye(40)[actions] - chances / chances.sum(axis=1, keepdims=True)))
            observations, reward, _, _, infos = env.step(actions)
            rewards.append(reward)
        returns = np.cumsum(rewards[::-1], axis=0)[::-1]
        for (rows, slope), gains in zip(steps, returns, strict=True):
            advantage = (gains - gains.mean())[:, np.newaxis]
            table += RATE / 100 * np.bincount(rows.ravel(), (slope * advantage).ravel(), table.size)
    return table


table = train(int(sys.argv[1]) if len(sys.argv) > 1 else 300)


def learner(turn: briscola.Turn) -> int:
    seen = turn.observation
    return int(np.where(seen[:40], table[features(seen[np.newaxis])[0]], -np.inf).argmax())


for other in "random", "greedy":
    print(briscola.arena(learner, other, games=2000, seed=1))
