"""The environment as one of Gymnasium's own, for its wrappers. Only this module needs Gymnasium.

That must be version 1.1 or later.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from arbitro.briscola.env import Flags, Infos, VectorEnv

__all__ = ["GymnasiumEnv"]


class GymnasiumEnv(gymnasium.vector.VectorEnv[NDArray[np.uint8], NDArray[np.int64], NDArray[Any]]):
    def __init__(self, env: VectorEnv) -> None:
        self._env, self.num_envs = env, env.num_envs
        box = env.single_observation_space
        self.metadata = {
            "autoreset_mode": gymnasium.vector.AutoresetMode(env.metadata["autoreset_mode"])
        }
        self.single_observation_space = gymnasium.spaces.Box(box.low, box.high, dtype=np.uint8)
        self.single_action_space = gymnasium.spaces.Discrete(env.single_action_space.n)
        batched = gymnasium.vector.utils.batch_space
        self.observation_space = batched(self.single_observation_space, env.num_envs)
        self.action_space = batched(self.single_action_space, env.num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], Infos]:
        return self._env.reset(seed=seed, options=options)

    def step(
        self, actions: NDArray[np.int64]
    ) -> tuple[NDArray[np.uint8], NDArray[Any], Flags, Flags, Infos]:
        return self._env.step(actions)

    def close_extras(self, **_: Any) -> None:
        self._env.close()
