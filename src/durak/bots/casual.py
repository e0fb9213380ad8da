"""The level that follows the network with no search, and has a poor memory."""

import math
from random import Random

from durak.bots.base import BuiltInBot
from durak.bots.choices import list_choices
from durak.game import View
from durak.game.cards import members
from durak.game.core.bits import CardSet, MoveCode
from durak.game.core.state import State
from durak.game.determinize import determinize


def misremember(state: State, seat: int, memory: float, trump_memory: float, random: Random) -> None:
    """Forgets where some cards went, and mixes them up with the cards that were never seen."""
    face_up = state.talon[1] if state.talon_size else 0
    in_sight = state.hands[seat] | state.table | face_up
    vague = []
    for card in (1 << index for index in members(state.deck & ~in_sight)):
        seen = card & (state.public_cards | state.discards)
        if not seen or random.random() >= (trump_memory if card & state.trumps else memory):
            vague.append(card)
    lost = sum(vague)
    random.shuffle(vague)

    def refilled(cards: CardSet) -> int:
        return cards & ~lost | sum(vague.pop() for _ in range((cards & lost).bit_count()))

    state.public_cards &= ~lost
    state.discards = refilled(state.discards)
    state.hands = [refilled(hand) for hand in state.hands]


class Casual(BuiltInBot):
    """Makes the network's move on what it remembers, and sometimes one that looks nearly as good."""

    level: str | None = "casual"
    memory, trump_memory = 0.2, 0.5  # the chances of remembering where a plain card went, and a trump
    temperature = 1.0

    def _decide(self, view: View, seat: int) -> MoveCode:
        state = determinize(view)
        misremember(state, seat, self.memory, self.trump_memory, self._random)
        return self._sample_policy(state, seat)

    def _sample_policy(self, state: State, seat: int) -> MoveCode:
        moves: list[MoveCode] = []
        list_choices(state, seat, 0, moves)
        logits = self._logits(state, seat, moves)
        weights = [math.exp((logit - max(logits)) / self.temperature) for logit in logits]
        return self._random.choices(moves, weights)[0]

    def _logits(self, state: State, seat: int, moves: list[MoveCode]) -> list[float]:
        from durak.bots.priors import policy_logits  # not at the top, since `plain.levels` has no NumPy

        return policy_logits(state, seat, moves)
