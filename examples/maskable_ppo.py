"""Trains an agent with sb3-contrib's MaskablePPO, makes a bot of it, and enters that in the arena.

pip install ".[rl]" sb3-contrib
python examples/maskable_ppo.py [STEPS]
"""

import sys
import time
from functools import partial

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from durak import arena
from durak.env import PolicyBot, single

steps = int(sys.argv[1]) if sys.argv[1:] else 130_000
torch.set_num_threads(1)
start = time.process_time()

# A beginner hardly ever beats greedy, so weak opponents give it more to learn from.
tables = DummyVecEnv([partial(single, "classic", 2, opponent=name) for name in ["random", "novice"] * 8])
model = MaskablePPO("MlpPolicy", tables, n_steps=128, batch_size=256, n_epochs=3, learning_rate=1e-3, gamma=1, seed=0)
model.learn(steps)
print(f"Trained for {model.num_timesteps:,} steps in {time.process_time() - start:.0f} s of CPU time")


def policy(observation, mask):
    action, _ = model.predict(observation, action_masks=mask, deterministic=True)
    return action


print(arena.run({"ppo": PolicyBot(policy), "greedy": "greedy", "random": "random"}, games=200, seed=1))
