"""Finds moves that lay a given table, for a position whose history nobody wrote down."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from durak.game.cards import members
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    CARD_COUNT,
    KIND,
    PASS,
    SHOW,
    TAKE,
    TRANSFER,
    CardIndex,
    CardSet,
    MoveCode,
    SeatSet,
    cover_move,
    lowest_bit,
)
from durak.game.core.bout import begin_bout, make_move
from durak.game.core.state import State
from durak.game.referee import broken_rule

Script = list[tuple[int, MoveCode]]
Owed = tuple[int, ...]  # by seat, how many more cards it has to lay at the least

MOST_STEPS = 5000  # bounds the time spent on a table that no moves can lay
# Who held which card is what the search decides, so each hand is a dozen cards from outside the deck.
BLANK_HAND = 0xFFF << CARD_COUNT


@dataclass(slots=True)
class BoutSearch:
    """It does not know the sizes of the hands, so its scripts have to be tried in a real game."""

    pairs: dict[CardIndex, CardSet]  # each attack card with its cover, or 0
    attacker: int
    taking: bool
    passed: SeatSet
    shown: CardSet
    steps: int = field(default=0, init=False)

    def scripts(self, empty: State, leader: int, owed: Owed, in_order: bool) -> Iterator[Script]:
        """`empty` is a state with no cards yet, but with the trumps and the players who are in."""
        state = empty.copy()
        state.hands = [BLANK_HAND] * state.players
        begin_bout(state, leader)
        return self._extend(state, [], owed, in_order, set())

    def _extend(
        self, state: State, script: Script, owed: Owed, in_order: bool, visited: set[tuple[object, ...]]
    ) -> Iterator[Script]:
        shows = tuple((seat, move) for seat, move in script if move & KIND == SHOW)
        key = state.table, state.attacker, state.passed, state.taking, owed, shows
        to_lay = sum(1 << attack | cover for attack, cover in self.pairs.items()) & ~state.table
        if key in visited or self.steps > MOST_STEPS or sum(owed) > to_lay.bit_count():
            return
        visited.add(key)
        self.steps += 1
        if not to_lay and state.taking == self.taking and state.shown_this_bout == self.shown:
            if state.attacker == self.attacker:
                yield script
            return
        for seat, move in self._candidates(state, in_order):
            if any(move & show & ALL_CARDS and seat != holder for holder, show in shows):
                continue
            state.hands[seat] |= move & ALL_CARDS
            after = None if broken_rule(state, seat, move) else state.copy()
            state.hands[seat] = BLANK_HAND
            if after:
                make_move(after, seat, move)
                if after.table:
                    laid = (after.table ^ state.table).bit_count()
                    left = (*owed[:seat], max(owed[seat] - laid, 0), *owed[seat + 1 :])
                    yield from self._extend(after, [*script, (seat, move)], left, in_order, visited)

    def _candidates(self, state: State, in_order: bool) -> Iterator[tuple[int, MoveCode]]:
        """The plainest story first: each card is answered in turn, and the attacker plays all that they can."""
        for card in members(self.shown & ~state.shown_this_bout & ~state.table):
            yield state.defender, SHOW | 1 << card
        if state.attacker == self.attacker and state.shown_this_bout == self.shown:
            for attack, cover in self.pairs.items():
                if cover and state.uncovered >> attack & 1:
                    yield state.defender, cover_move(attack, cover)
        waiting = [1 << attack for attack in self.pairs if not state.table >> attack & 1]
        may_transfer = state.transfer and state.table and state.table == state.uncovered
        for size in range(1, len(waiting) + 1 if may_transfer or not state.table else 2):
            for cards in map(sum, [waiting[:size]] if in_order and waiting else combinations(waiting, size)):
                for step in range(state.players if state.table and size == 1 else 1):
                    yield (state.attacker + step) % state.players, ATTACK | cards
                if may_transfer:
                    yield state.defender, TRANSFER | cards
        if self.taking and state.attacker == self.attacker and state.shown_this_bout == self.shown:
            yield state.defender, TAKE
        if not state.free_throw_ins:
            yield state.turn, PASS
        elif yet_to_pass := self.passed & ~state.passed:
            yield lowest_bit(yet_to_pass), PASS
