"""The level that plays at a glance, with a poor memory."""

import math
from random import Random

from durak.bots.base import BuiltInBot
from durak.bots.choices import list_choices
from durak.bots.priors import glance
from durak.game import View
from durak.game.core.state import State
from durak.game.view import imagine


def misremember(state: State, seat: int, memory: float, trump_memory: float, random: Random) -> None:
    """Forgets where some cards went, and mixes them up with the cards that were never seen."""
    face_up = state.talon[1] if state.talon_size else 0
    in_sight = state.hands[seat] | state.table | face_up
    vague = []
    for card in (1 << bit for bit in range(52) if (state.deck & ~in_sight) >> bit & 1):
        seen = card & (state.shown | state.discards)
        if not seen or random.random() >= (trump_memory if card & state.trumps else memory):
            vague.append(card)
    lost = sum(vague)
    random.shuffle(vague)

    def refilled(cards: int) -> int:
        return cards & ~lost | sum(vague.pop() for _ in range((cards & lost).bit_count()))

    state.shown &= ~lost
    state.discards = refilled(state.discards)
    state.hands = [refilled(hand) for hand in state.hands]


class Casual(BuiltInBot):
    """Makes the network's move on what it remembers, and sometimes one that looks nearly as good."""

    memory, trump_memory = 0.2, 0.5
    heat = 1.0

    def _decide(self, view: View, seat: int) -> int:
        state = imagine(view)
        misremember(state, seat, self.memory, self.trump_memory, self._random)
        return self._glance(state, seat)

    def _glance(self, state: State, seat: int) -> int:
        moves: list[int] = []
        list_choices(state, seat, 0, moves)
        logits = glance(state, seat, moves)
        weights = [math.exp((logit - max(logits)) / self.heat) for logit in logits]
        return self._random.choices(moves, weights)[0]
