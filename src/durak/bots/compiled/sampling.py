"""The playouts of the `sampler` baseline. Other bots are measured against it, so its play must never change."""

from typing import Any

from durak.bots.choices import apply_choice, score_of
from durak.bots.compiled.jit import entry_point
from durak.bots.compiled.layout import Record, copy_state
from durak.bots.compiled.rng import pick, stack_talon
from durak.bots.greedy import greedy_move
from durak.game.core.state import NOBODY


@entry_point
def add_up_scores(deal: Record, seat: int, moves: Any, deals: int, state: Record, rng: Record, totals: Any) -> None:
    """Deals the unseen cards at random, makes each move, and lets `greedy` finish the game for everyone."""
    for _ in range(deals):
        unseen = deal.deck & ~(deal.hands[seat] | deal.public_cards | deal.discards | deal.table)
        for other in range(deal.players):
            if other != seat:
                hand = deal.hands[other] & deal.public_cards
                for _ in range((deal.hands[other] ^ hand).bit_count()):
                    card = pick(rng, unseen)
                    hand, unseen = hand | card, unseen ^ card
                deal.hands[other] = hand
        stack_talon(deal, unseen, 1, rng)
        for place in range(len(moves)):
            copy_state(state, deal)
            mover, move = seat, moves[place]
            while True:
                apply_choice(state, mover, move)
                mover = state.turn
                if mover == NOBODY:
                    break
                move = greedy_move(state, mover)
            totals[place] += score_of(state, seat)
