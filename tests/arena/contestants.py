"""Bots as a user would write them, for the arena to load."""

import os
import random
import sys
import threading
from dataclasses import dataclass

from durak import Move
from durak.arena.workers import BACKLOG


class First:
    def choose(self, view):
        return view.legal_moves[0]


class Last:
    """Always takes, and always passes."""

    def choose(self, view):
        return view.legal_moves[-1]


@dataclass
class Seeded:
    seed: "int"

    def __post_init__(self):
        self.random = random.Random(self.seed)

    def choose(self, view):
        return self.random.choice(view.legal_moves)


class Unseeded:
    def choose(self, view):
        return random.choice(view.legal_moves)


class Chatty(First):
    def choose(self, view):
        print("thinking")
        return super().choose(view)


class Crashing:
    def choose(self, view):
        return 1 / 0


class Exiting:
    def choose(self, view):
        sys.exit()


class Dying:
    def choose(self, view):
        os._exit(3)


class Cheating:
    def choose(self, view):
        return Move.parse("cover 2C with 3C")


class Confused:
    def choose(self, view):
        return view.hand[0]


class Idle:
    def choose(self, view):
        return None


class Needy(First):
    def __init__(self, weights):
        self.weights = weights


class Stuck(First):
    """Stops after more deals than two workers are given in advance, so after some have been counted."""

    games = 0

    def __init__(self):
        Stuck.games += 1

    def choose(self, view):
        if Stuck.games > 2 * (2 * BACKLOG + 1):
            os.write(2, b"stuck\n")
            threading.Event().wait(120)
        return super().choose(view)


class Mute:
    pass
