"""Whole games between the two simplest policies, as fast as the rules run."""

from random import Random
from typing import Any

import numpy as np

from durak.bots.compiled.jit import entry_point, inlined, jitable
from durak.bots.compiled.layout import MOVES, STATE, Record, as_record, copy_all_but_talon, new
from durak.bots.compiled.rng import below, new_rng, nth_member, pick, stack_talon
from durak.bots.greedy import greedy_move
from durak.game.core.bits import ATTACK, PASS, TAKE, MoveCode, cover_move, lowest_bit
from durak.game.core.bout import make_move
from durak.game.core.deal import begin_with_lowest_trump, deal, needs_redeal
from durak.game.core.legal import beaters, list_moves, shows, throw_ins, transfers
from durak.game.core.state import NOBODY, SINGLE, State


@jitable
def deal_at_random(state: Record, empty: Record, rng: Record) -> None:
    dealer = below(rng, empty.players)
    while True:
        copy_all_but_talon(state, empty)
        stack_talon(state, state.deck, 0, rng)
        deal(state, dealer)
        if not needs_redeal(state):
            break
    begin_with_lowest_trump(state, dealer)


@inlined
def random_move(state: Record, moves: Record, rng: Record) -> MoveCode:
    """Uniform over the legal moves of the turn. In the common cases it picks from a set of cards and lists nothing."""
    seat = state.turn
    if state.swappable:
        pass  # a swap may be among the moves
    elif seat == state.defender:
        if not state.uncovered & (state.uncovered - 1) and not (state.transfer and transfers(state) | shows(state)):
            target = lowest_bit(state.uncovered)
            covers = state.hands[seat] & beaters(state, target)
            cover: int = nth_member(covers, below(rng, covers.bit_count() + 1))
            return cover_move(target, cover) if cover else TAKE
    elif state.table:
        cards = throw_ins(state, seat)
        card: int = nth_member(cards, below(rng, cards.bit_count() + 1))
        return ATTACK | card if card else PASS
    elif state.lead == SINGLE:
        return ATTACK | pick(rng, state.hands[seat])
    moves.count = 0
    list_moves(state, seat, moves)
    return int(moves.codes[below(rng, moves.count)])


@entry_point
def play_games(empty: Record, games: int, greedy: bool, state: Record, moves: Record, rng: Record, losses: Any) -> Any:
    played = draws = 0
    for _ in range(games):
        deal_at_random(state, empty, rng)
        while state.turn != NOBODY:
            make_move(state, state.turn, greedy_move(state, state.turn) if greedy else random_move(state, moves, rng))
            played += 1
        draws += not state.losers
        for seat in range(state.players):
            losses[seat] += state.losers >> seat & 1
    return played, draws


def simulate(empty: State, games: int, greedy: bool, random: Random) -> tuple[int, int, tuple[int, ...]]:
    table, state, moves, rng = as_record(empty), new(STATE), new(MOVES), new_rng(random)
    losses = np.zeros(empty.players, np.int64)
    played = draws = 0
    # In slices, because Ctrl-C can't reach compiled code.
    for start in range(0, games, 20_000):
        more_moves, more_draws = play_games(table, min(20_000, games - start), greedy, state, moves, rng, losses)
        played, draws = played + more_moves, draws + more_draws
    return played, draws, tuple(losses.tolist())
