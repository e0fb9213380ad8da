"""One move as its player sees it. Of other hands, this reads only their sizes and their public cards."""

from durak.bots.greedy import cheapest
from durak.bots.network.inputs import Row, expected, put, read_hands, rivals_of, section_starts, share_of, top_rank
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    COVER,
    KIND,
    RANK_COUNT,
    SHOW,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    lowest_bit,
    rank_of,
    ranks_of,
    suit_of,
    target_of,
)
from durak.game.core.legal import beaters
from durak.game.core.seats import left_of, next_defender
from durak.game.core.state import State

(
    KIND_OF_MOVE,  # one-hot: attack, cover, transfer, take, and pass or wait
    REFILL,
    RANK_OF_CARD,  # one-hot; this and all that follows is about the move's best card, and is zero if it has none
    CARD,  # whether it is a trump, how many cards go with it, and its rank as a plain card or as a trump
    NEIGHBOURS,  # higher, lower and equal cards: in the rest of the hand, among the unseen, and known to be the rivals'
    THREATS,  # how many cards that beat it or match it the rivals can be expected to hold
    FLAGS,
    IF_ATTACK,
    IF_COVER,
    CHOICE_SIZE,
) = section_starts(5, 4, RANK_COUNT, 4, 9, 4, 4, 2, 3)


def describe_choice(state: State, seat: int, move: MoveCode, row: Row) -> None:
    """A show is described as a transfer that costs no card, and so has no rank in its CARD section."""
    kind, cards = move & KIND, move & ALL_CARDS
    spent = cards
    if kind == SHOW:
        kind, spent = TRANSFER, 0
    put(row, KIND_OF_MOVE, (kind == ATTACK, kind == COVER, kind == TRANSFER, kind == TAKE, not cards and kind != TAKE))
    put_refill(row, REFILL, state, seat, kind | spent)
    for place in range(RANK_OF_CARD, CHOICE_SIZE):
        row[place] = 0
    if not cards:
        return

    trumps = state.trumps
    card = (cards & trumps or cards).bit_length() - 1
    row[RANK_OF_CARD + rank_of(card)] = 1
    rank = top_rank(spent & 1 << card)
    is_trump = spent & trumps != 0
    put(row, CARD, (is_trump, cards.bit_count() - 1, 0 if is_trump else rank, rank if is_trump else 0))

    suit = suit_of(card)
    higher, lower, ranks = suit & -2 << card, suit & ((1 << card) - 1), ranks_of(cards)
    rest = state.hands[seat] ^ spent
    rivals = 1 << next_defender(state) if kind == TRANSFER else rivals_of(state, seat)
    known, unseen, hidden = read_hands(state, seat, rivals)
    at = NEIGHBOURS
    for place in (rest, unseen, known):
        at = put(row, at, ((place & higher).bit_count(), (place & lower).bit_count(), (place & ranks).bit_count()))
    share = share_of(unseen, hidden)
    beating = beaters(state, card)
    at = THREATS
    for threats in (higher, beating, ranks & ~trumps, ranks & trumps):
        at = put(row, at, (min(expected(threats, known, unseen, share), 12),))
    put(row, FLAGS, (not rest, rest & ranks & trumps != 0, not beating & (known | unseen), state.table & ranks != 0))

    if kind == COVER:
        target = target_of(move)
        closer = beaters(state, target) & lower
        stuck = cannot_cover(state, rest, state.uncovered ^ 1 << target)
        put(row, IF_COVER, ((closer & (known | unseen)).bit_count(), trumps >> target & 1, stuck))
    else:
        # The defender's cover may open a rank that this player can throw in.
        held_ranks = ranks_of(rest)
        follow_up = min(expected(higher & held_ranks, known, unseen, share), 16)
        put(row, IF_ATTACK, (follow_up, cheapest(state, known & beating) & held_ranks != 0))


def cannot_cover(state: State, hand: CardSet, uncovered: CardSet) -> bool:
    while uncovered:
        cover = cheapest(state, hand & beaters(state, lowest_bit(uncovered)))
        if not cover:
            return True
        hand ^= cover
        uncovered &= uncovered - 1
    return False


def put_refill(row: Row, at: int, state: State, seat: int, move: MoveCode) -> int:
    """Roughly how the refill would go if no card were added after this move: above all, who gets the face-up trump."""
    kind, played = move & KIND, (move & ALL_CARDS).bit_count()
    defender = next_defender(state) if kind == TRANSFER else state.defender
    ahead = total = own = 0  # cards drawn before this seat, by all but the defender, and by this seat
    other = state.leader
    for _ in range(state.players if state.talon_size else 0):
        if other == seat != defender:
            ahead, own = total, max(state.hand_size - state.hands[seat].bit_count() + played, 0)
            total += own
        elif other != defender:
            total += max(state.hand_size - state.hands[other].bit_count(), 0)
        other = left_of(state, other)
    to_cover = state.uncovered.bit_count() + (0 if kind == COVER else played)
    short = state.hand_size - state.hands[defender].bit_count() + to_cover
    last = 0 if state.taking or kind == TAKE else max(short, 0)
    if seat == defender:
        ahead, own = total, last
    talon = state.talon_size
    left = talon - total - last
    return put(
        row,
        at,
        (min(own, max(talon - ahead, 0)), ahead < talon <= ahead + own, left <= 0 < talon, min(max(left, 0), 6)),
    )
