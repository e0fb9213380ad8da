"""Learns to play like the players in a file of games, and enters that clone in the arena. It needs only NumPy.

durak arena casual casual --games 20000 --seed 1 --save games.jsonl.gz
python examples/clone.py games.jsonl.gz
"""

import argparse
import time
from itertools import islice

import numpy as np

from durak import arena, records
from durak.env import ACTIONS, OBSERVATION_SIZE, SECTIONS, PolicyBot, examples

HIDDEN = 128
BATCH = 128
AT_A_TIME = 30_000  # decisions in memory. They are shuffled, since those of one game are alike
RATE = 0.002

rng = np.random.default_rng(0)


def turned(size, cards, trump):
    """An order of `size` places that makes the trump the first suit, so that one lesson serves all four."""
    order = np.arange(size)
    order[:cards] = np.roll(order[:cards].reshape(-1, 4), -trump, axis=1).ravel()
    return order


# An observation begins with planes of cards, and so do the actions that the rules of `classic` need.
INPUTS = np.array([turned(OBSERVATION_SIZE, SECTIONS["known"].stop, trump) for trump in range(4)])
OUTPUTS = np.array([turned(ACTIONS, 8 * 52, trump) for trump in range(4)])


def trump_of(observation):
    return observation[SECTIONS["trumps"]].argmax() % 4


def decisions(path):
    """Those with more than one answer, as the network sees them."""
    for record in records.load_all(path):
        for observation, mask, action in examples(record):
            if np.count_nonzero(mask) > 1:
                trump = trump_of(observation)
                yield observation[INPUTS[trump]], mask[OUTPUTS[trump]], OUTPUTS[-trump][action]


class Network:
    """One hidden layer, which gives each action a score."""

    def __init__(self):
        shapes = [(OBSERVATION_SIZE, HIDDEN), (HIDDEN, ACTIONS)]
        self.weights = [rng.normal(0, 0.03, shape).astype(np.float32) for shape in shapes]
        self.squares = [np.full_like(each, 1e-5) for each in self.weights]

    def run(self, observations, masks):
        inputs = np.log1p(observations, dtype=np.float32)  # counts of cards would drown out the ones and zeros
        hidden = np.maximum(inputs @ self.weights[0], 0)
        return inputs, hidden, np.where(masks, hidden @ self.weights[1], -np.inf)

    def learn(self, observations, masks, actions, rate):
        """Makes these actions likelier, by a step of RMSProp. Returns the share that it had guessed right."""
        inputs, hidden, scores = self.run(observations, masks)
        errors = np.exp(scores - scores.max(1, keepdims=True))
        errors /= errors.sum(1, keepdims=True)
        errors[np.arange(len(actions)), actions] -= 1
        errors /= len(actions)
        gradients = inputs.T @ (errors @ self.weights[1].T * (hidden > 0)), hidden.T @ errors
        for weights, squares, gradient in zip(self.weights, self.squares, gradients, strict=True):
            squares += 0.01 * (gradient**2 + 1e-12 - squares)
            weights -= rate * gradient / np.sqrt(squares)
        return np.mean(scores.argmax(1) == actions)

    def policy(self, observation, mask):
        trump = trump_of(observation)
        *_, scores = self.run(observation[INPUTS[trump]], mask[OUTPUTS[trump]])
        return OUTPUTS[trump][scores.argmax()]


def train(path):
    network, stream, seen = Network(), decisions(path), 0
    while chunk := list(islice(stream, AT_A_TIME)):
        columns = [np.array(column) for column in zip(*chunk, strict=True)]
        seen += len(chunk)
        rate = RATE / max(1, seen / AT_A_TIME) ** 0.5
        batches = np.array_split(rng.permutation(len(chunk)), len(chunk) // BATCH + 1)
        right = np.mean([network.learn(*(column[rows] for column in columns), rate) for rows in batches])
        print(f"{seen:9,} decisions: it guessed {right:.0%} of the latest before it saw them")
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", help="games of classic, as the arena saves them or a site exports them")
    parser.add_argument("--games", type=int, default=1000, help="for each match of the clone")
    options = parser.parse_args()
    clone = PolicyBot(train(options.path).policy)
    print(f"That took {time.process_time():.0f} s of CPU time.", end="\n\n")
    for opponent in "greedy", "casual":
        print(arena.run({"clone": clone, opponent: opponent}, games=options.games, seed=2), end="\n\n")
