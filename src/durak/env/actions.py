"""The fixed action space. Like the rules, this runs both as plain Python and compiled.

A lead or transfer of several cards is built one card a step. The cards picked so far are the draft.
"""

from typing import Any

from durak.bots.greedy import WAIT
from durak.bots.network.inputs import section_starts
from durak.game.core import bits
from durak.game.core.bits import (
    ALL_CARDS,
    CARD_COUNT,
    KIND,
    CardSet,
    MoveCode,
    cover_move,
    lowest_bit,
    target_of,
)
from durak.game.core.state import SINGLE, State

COVER_SLOTS = 6  # the most cards that can lie uncovered

# Where each section of the actions begins. A card's index is added to those that name a card.
(
    ATTACK,
    TRANSFER,
    COVER,  # a plane for each slot; slot 0 is the lowest uncovered card
    TAKE,
    PASS,
    WAIT_ACTION,
    PLAY_DRAFT,
    SHOW,
    SWAP,
    ACTIONS,
) = section_starts(CARD_COUNT, CARD_COUNT, COVER_SLOTS * CARD_COUNT, 1, 1, 1, 1, CARD_COUNT, CARD_COUNT)


def allow(state: State, move: MoveCode, draft: CardSet, mask: Any) -> None:
    """Marks the actions that make a legal move, or bring the draft closer to it."""
    kind, cards = move & KIND, move & ALL_CARDS
    if kind in (bits.ATTACK, bits.TRANSFER):
        if cards == draft:
            mask[PLAY_DRAFT] = 1
        missing = cards ^ draft if cards & draft == draft else 0
        while missing:
            mask[(ATTACK if kind == bits.ATTACK else TRANSFER) + lowest_bit(missing)] = 1
            missing &= missing - 1
    elif draft:
        return  # a draft has to be finished
    elif kind == bits.COVER:
        slot = (state.uncovered & ((1 << target_of(move)) - 1)).bit_count()
        mask[COVER + CARD_COUNT * slot + lowest_bit(cards)] = 1
    elif cards:
        mask[(SHOW if kind == bits.SHOW else SWAP) + lowest_bit(cards)] = 1
    else:
        mask[TAKE if kind == bits.TAKE else PASS if kind == bits.PASS else WAIT_ACTION] = 1


def drafted_card(state: State, action: int) -> CardSet:
    """The card that an allowed action adds to the draft. It is empty if the action makes a move."""
    if action < TRANSFER:
        return 1 << action if not state.table and state.lead != SINGLE else 0
    return 1 << (action - TRANSFER) if action < COVER and state.transfer_several else 0


def move_of(state: State, action: int, draft: CardSet) -> MoveCode:
    """The move, or WAIT, that any other allowed action makes."""
    if action < COVER:
        return (bits.ATTACK if action < TRANSFER else bits.TRANSFER) | 1 << action % CARD_COUNT
    if action < TAKE:
        targets = state.uncovered
        for _ in range((action - COVER) // CARD_COUNT):
            targets &= targets - 1
        return cover_move(lowest_bit(targets), 1 << action % CARD_COUNT)
    if action >= SHOW:
        return (bits.SHOW if action < SWAP else bits.SWAP) | 1 << (action - SHOW) % CARD_COUNT
    if action == PLAY_DRAFT:
        return (bits.TRANSFER if state.table else bits.ATTACK) | draft
    return bits.TAKE if action == TAKE else bits.PASS if action == PASS else WAIT


def reward_of(state: State, seat: int) -> float:
    """Each loser of a finished game pays 1, which the others share."""
    losers = state.losers.bit_count()
    return -1.0 if state.losers >> seat & 1 else losers / (state.players - losers)
