"""Who decides next, and among which moves. Like the rules, this runs both as plain Python and compiled.

The rules let a thrower add cards at any moment of a free attack. Search needs one order, so it uses the arena's: before
the defender answers, each thrower who has a card to add is asked, clockwise from the attacker, and may wait.
"""

from durak.bots.greedy import WAIT, cheapest_few
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    CARD_COUNT,
    KIND,
    PASS,
    RANK_COUNT,
    SHOW,
    SWAP,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    SeatSet,
    cover_move,
    first_from,
    lowest_bit,
    push,
    ranks_of,
)
from durak.game.core.bout import make_move
from durak.game.core.legal import beaters, list_each, out_of_turn, shows, swaps, throw_ins, transfer_room, transfers
from durak.game.core.seats import side_of
from durak.game.core.state import SETS, SINGLE, State

# The most that `list_choices` gives is for a lead: every single card, three larger groups of each rank, and nine sets
# from each of the six pairs of four ranks. One more place holds a move that was played and is not among those.
MOST_CHOICES = CARD_COUNT + 3 * RANK_COUNT + 6 * 9 + 1

# Two aims. A review goes by the score alone. Bots play for a reward, in which among three or more sides going out early
# counts too, as it does for ratings.
SCORE, REWARD = range(2)
PLACE_WEIGHT = 0.5  # at 1, a place would weigh as much as not being the durak


def next_to_decide(state: State) -> int:
    if state.turn == state.defender:
        throwers = out_of_turn(state) & ~state.waited
        while throwers:
            seat = first_from(throwers, state.attacker)
            if throw_ins(state, seat):
                return seat
            throwers ^= 1 << seat
    return state.turn


def apply_choice(state: State, seat: int, choice: MoveCode) -> None:
    if choice == WAIT:
        state.waited |= 1 << seat
    else:
        state.waited = 0
        make_move(state, seat, choice)


def score_of(state: State, seat: int) -> float:
    """What a finished game is worth to a seat: 1 for not losing, and a half for a share in a draw."""
    return value_of(state, state.losers, seat, SCORE)


def value_of(state: State, losers: SeatSet, seat: int, aim: int) -> float:
    """The seat's SCORE or REWARD, if the game ends here with those losers."""
    if losers >> seat & 1:
        return 0.0
    score = 0.5 if not losers and (state.teams or state.began_bout >> seat & 1) else 1.0
    if aim == SCORE or state.teams or state.players == 2:
        return score
    order, ahead = state.out_order, 0
    while order:  # from the last player who went out to the first
        ahead = 0 if order & 15 == seat + 1 else ahead + 1
        order >>= 4
    return score * (1 - PLACE_WEIGHT * ahead / (state.players - 1))


def is_open(state: State) -> bool:
    """Whether at most two opponents are in and no card lies face down, so that each can tell what the other holds."""
    alone = state.playing & side_of(state, state.defender) == 1 << state.defender
    return state.talon_size <= 1 and state.playing.bit_count() <= 2 and alone


def is_endgame(state: State) -> bool:
    return state.talon_size == 0 and is_open(state)


def cost_of(state: State, move: MoveCode) -> int:
    """A guess at how poor a move is in an endgame, so that a solver tries good ones first."""
    cards = move & ALL_CARDS
    if not cards:
        return 1000 if move == TAKE else 200
    if move & KIND == SHOW:
        return 0
    return cards.bit_length() + 64 * (cards & state.trumps).bit_count() - 16 * cards.bit_count()


def list_choices(state: State, seat: int, target: CardSet, choices: list[MoveCode]) -> None:
    """The moves worth weighing: covers of one attack card only, and few of the many leads of several cards.

    `target` is the set of the card to cover, or empty to leave that to this function.
    """
    hand = state.hands[seat]
    list_each(SWAP, swaps(state, seat), choices)
    if not state.table:
        list_each(ATTACK, hand, choices)
        if state.lead != SINGLE:
            list_set_leads(state, hand, choices)
    elif seat == state.defender:
        # The hardest card to beat goes first: if it has to be taken, no cover has been given away on the others.
        card = (target or state.uncovered & state.trumps or state.uncovered).bit_length() - 1
        list_each(cover_move(card, 0), hand & beaters(state, card), choices)
        if state.transfer:
            list_transfer_choices(state, choices)
        push(choices, TAKE)
    else:
        list_each(ATTACK, throw_ins(state, seat), choices)
        push(choices, PASS if seat == state.turn else WAIT)


def list_transfer_choices(state: State, choices: list[MoveCode]) -> None:
    """Each single card, each show, and a group of each size from each rank, with the trump added last."""
    cards = transfers(state)
    list_each(TRANSFER, cards, choices)
    list_each(SHOW, shows(state), choices)
    while cards and state.transfer_several:
        rank = cards & ranks_of(cards & -cards)
        cards ^= rank
        for size in range(2, min(rank.bit_count(), transfer_room(state)) + 1):
            push(choices, TRANSFER | cheapest_few(state, rank, size))


def list_set_leads(state: State, hand: CardSet, choices: list[MoveCode]) -> None:
    """Leads of each size from each rank, with the trump added last, and sets from the four lowest such ranks."""
    lower = 0
    ranks = 0
    while hand:
        rank = hand & ranks_of(hand & -hand)
        hand ^= rank
        if not rank & (rank - 1):
            continue
        ranks += 1
        for size in range(2, min(rank.bit_count(), state.limit) + 1):
            group = cheapest_few(state, rank, size)
            push(choices, ATTACK | group)
            others = lower if state.lead == SETS and ranks <= 4 else 0
            while others:
                other = others & ranks_of(1 << lowest_bit(others))
                others ^= other
                for more in range(2, min(other.bit_count(), min(state.limit, 5) - size) + 1):
                    push(choices, ATTACK | group | cheapest_few(state, other, more))
        lower |= rank
