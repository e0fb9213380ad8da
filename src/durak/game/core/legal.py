"""Which moves are legal."""

from durak.game.core.bits import (
    ATTACK,
    CLUBS,
    PASS,
    SHOW,
    SPADES,
    SWAP,
    TAKE,
    TRANSFER,
    CardIndex,
    CardSet,
    MoveCode,
    SeatSet,
    cover_move,
    lowest_bit,
    push,
    ranks_of,
)
from durak.game.core.seats import limit_for, next_defender
from durak.game.core.state import NOBODY, SETS, SINGLE, State

# Room for every `sets` lead from a hand of all 52 cards.
MOST_MOVES = 6747


def beaters(state: State, card: CardIndex) -> CardSet:
    """The cards that beat this one."""
    suit, above = CLUBS << (card & 3), -2 << card  # `suit_of`, without the cost of a call
    if state.spades_apart and suit == SPADES:
        return suit & above
    return suit & above | state.trumps & ~suit


def must_answer(state: State) -> bool:
    """Whether the game waits for the defender."""
    return state.uncovered != 0 and not state.taking


def out_of_turn(state: State) -> SeatSet:
    """The throwers who may add a card, or pass, without waiting for their turn. It rests on public facts alone."""
    if not state.free_throw_ins or not state.table or state.last_look or state.attacks.bit_count() >= state.limit:
        return 0
    return 0 if state.turn == NOBODY else state.throwers & state.holding & ~state.passed


def may_throw_in(state: State, seat: int) -> bool:
    """Whether a seat other than the defender may act in a bout that has been led."""
    return seat == state.turn or out_of_turn(state) >> seat & 1 != 0


def throw_ins(state: State, seat: int) -> CardSet:
    """The cards that a thrower may add."""
    if state.attacks.bit_count() >= state.limit:
        return 0
    return state.hands[seat] & ranks_of(state.table if state.covers_open_ranks else state.attacks)


def transfer_room(state: State) -> int:
    """How many cards a defender who has to answer may add in passing the attack on, or less than 0 if they can't."""
    if not state.transfer or state.table != state.uncovered or state.bout == state.no_transfer_bout:
        return -1
    defender = next_defender(state)
    return -1 if defender == NOBODY else limit_for(state, defender) - state.attacks.bit_count()


def transfers(state: State) -> CardSet:
    """The cards that such a defender may lay down to transfer."""
    if not state.transfer:
        return 0
    matching = state.hands[state.defender] & ranks_of(state.attacks)
    return matching if matching and transfer_room(state) > 0 else 0


def shows(state: State) -> CardSet:
    """The trumps that such a defender may show to transfer."""
    if not state.show_trump:
        return 0
    matching = state.hands[state.defender] & ranks_of(state.attacks) & state.trumps & ~state.shown_this_bout
    return matching if matching and transfer_room(state) >= 0 else 0


def lowest_trump(state: State) -> CardSet:
    trumps = state.trumps & state.deck
    return trumps & -trumps


def swaps(state: State, seat: int) -> CardSet:
    """The lowest trump, if `seat` may swap it for the face-up card now."""
    if not state.swappable or not state.talon_size or seat != state.turn:
        return 0
    return state.hands[seat] & state.swappable


def list_moves(state: State, seat: int, moves: list[MoveCode]) -> None:
    """Adds every legal move of `seat` to `moves`."""
    if state.turn == NOBODY:
        return
    if state.last_look:
        if seat == state.turn:
            push(moves, PASS)
        return
    if not state.table:
        if seat == state.attacker:
            list_leads(state, moves)
    elif seat == state.defender:
        if seat == state.turn:
            list_answers(state, moves)
    elif may_throw_in(state, seat):
        list_each(ATTACK, throw_ins(state, seat), moves)
        if state.turn != state.defender:
            push(moves, PASS)
    if state.swappable:
        list_each(SWAP, swaps(state, seat), moves)


def list_each(move: MoveCode, cards: CardSet, moves: list[MoveCode]) -> None:
    """Adds `move` once with each of `cards`."""
    while cards:
        card = cards & -cards
        push(moves, move | card)
        cards ^= card


def list_answers(state: State, moves: list[MoveCode]) -> None:
    hand = state.hands[state.defender]
    uncovered = state.uncovered
    while uncovered:
        target = lowest_bit(uncovered)
        list_each(cover_move(target, 0), hand & beaters(state, target), moves)
        uncovered &= uncovered - 1
    if state.transfer:
        list_transfers(state, moves)
        list_each(SHOW, shows(state), moves)
    push(moves, TAKE)


def list_transfers(state: State, moves: list[MoveCode]) -> None:
    cards = transfers(state)
    if not state.transfer_several:
        list_each(TRANSFER, cards, moves)
        return
    room = transfer_room(state)
    while cards:
        rank = cards & ranks_of(cards & -cards)
        cards ^= rank
        group = rank & -rank
        while group:
            if group.bit_count() <= room:
                push(moves, TRANSFER | group)
            group = (group - rank) & rank  # the next subset of `rank`, counting up


def list_leads(state: State, moves: list[MoveCode]) -> None:
    hand = state.hands[state.attacker]
    if state.lead == SINGLE:
        list_each(ATTACK, hand, moves)
        return
    while hand:
        rank = hand & ranks_of(hand & -hand)
        hand ^= rank
        group = rank & -rank
        while group:
            size = group.bit_count()
            if size <= state.limit:
                push(moves, ATTACK | group)
            if state.lead == SETS and 2 <= size <= 3:
                list_sets(group, hand, min(state.limit, 5) - size, moves)
            group = (group - rank) & rank  # the next subset of `rank`, counting up


def list_sets(group: CardSet, higher: CardSet, room: int, moves: list[MoveCode]) -> None:
    """Completes a pair or three of a kind to two pairs or a full house, with at most `room` cards from `higher`."""
    while higher:
        rank = higher & ranks_of(higher & -higher)
        higher ^= rank
        other = rank
        while other:
            if 2 <= other.bit_count() <= room:
                push(moves, ATTACK | group | other)
            other = (other - 1) & rank  # the next subset, counting down
