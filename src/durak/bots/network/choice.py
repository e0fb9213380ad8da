"""One move as its player sees it. Of other hands, this reads only their sizes and their public cards."""

from durak.bots.greedy import cheapest
from durak.bots.network.inputs import (
    Row,
    above,
    expected,
    put,
    rank_count,
    read_hands,
    rivals_of,
    section_starts,
    share_of,
    spades_apart,
    top_rank,
)
from durak.game.core.bits import (
    ALL_CARDS,
    ATTACK,
    COVER,
    KIND,
    RANK_COUNT,
    SHOW,
    SWAP,
    TAKE,
    TRANSFER,
    CardSet,
    MoveCode,
    first_from,
    lowest_bit,
    rank_of,
    ranks_of,
    suit_of,
    target_of,
)
from durak.game.core.legal import beaters
from durak.game.core.seats import left_of, limit_for, next_defender, side_of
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
    SHOW_OR_SWAP,
    HAND_AFTER,  # its numbers of ranks, its lowest plain card and its best trump; this is given for every move
    APART,  # whether a spade is played that no trump beats
    THROW_INS,  # that a cover invites
    DEFENCE,  # how the defender stands after an attack: room for more, cards to spare, covers, and a transfer
    HELP,  # how many cards of the attack's ranks the other attackers hold
    CHOICE_SIZE,
) = section_starts(5, 4, RANK_COUNT, 4, 9, 4, 4, 2, 3, 2, 5, 1, 3, 6, 2)


def describe_choice(state: State, seat: int, move: MoveCode, row: Row) -> None:
    """A show counts as a kind of transfer, since it passes the attack on. Neither it nor a swap costs a card."""
    kind, cards = move & KIND, move & ALL_CARDS
    for place in range(CHOICE_SIZE):
        row[place] = 0
    put(row, SHOW_OR_SWAP, (kind == SHOW, kind == SWAP))
    hand, trumps = state.hands[seat], state.trumps
    spent = 0 if kind >= SHOW else cards
    rest = hand ^ spent
    if kind == SHOW:
        kind = TRANSFER
    elif kind == SWAP:
        rest ^= cards | state.talon[1]
    elif kind == TAKE:
        rest |= state.table
    put(row, KIND_OF_MOVE, (kind == ATTACK, kind == COVER, kind == TRANSFER, kind == TAKE, not cards and kind != TAKE))
    put_refill(row, REFILL, state, seat, kind | spent)
    defender = next_defender(state) if kind == TRANSFER else state.defender
    known, unseen, hidden = read_hands(state, seat, 1 << defender if kind == TRANSFER else rivals_of(state, seat))
    plain, beatable = rest & ~trumps, rest & ~above(known | unseen)
    at = put(row, HAND_AFTER, (rank_count(rest), rank_count(plain), rank_count(beatable), top_rank(plain & -plain)))
    put(row, at, (top_rank(rest & trumps),))
    if not cards or kind == SWAP:
        return

    card = (cards & trumps or cards).bit_length() - 1
    row[RANK_OF_CARD + rank_of(card)] = 1
    rank = top_rank(spent & 1 << card)
    is_trump = spent & trumps != 0
    put(row, CARD, (is_trump, cards.bit_count() - 1, 0 if is_trump else rank, rank if is_trump else 0))

    suit = suit_of(card)
    higher, lower, ranks = suit & -2 << card, suit & ((1 << card) - 1), ranks_of(cards)
    at = NEIGHBOURS
    for place in (rest, unseen, known):
        at = put(row, at, ((place & higher).bit_count(), (place & lower).bit_count(), (place & ranks).bit_count()))
    share = share_of(unseen, hidden)
    beating = beaters(state, card)
    at = THREATS
    for threats in (higher, beating, ranks & ~trumps, ranks & trumps):
        at = put(row, at, (min(expected(threats, known, unseen, share), 12),))
    put(row, FLAGS, (not rest, rest & ranks & trumps != 0, not beating & (known | unseen), state.table & ranks != 0))
    put(row, APART, (cards & spades_apart(state) != 0,))

    attacks = state.attacks.bit_count()
    if kind == COVER:
        target = target_of(move)
        closer, left = beaters(state, target) & lower, state.uncovered ^ 1 << target
        stuck = cannot_cover(state, rest, left)
        put(row, IF_COVER, ((closer & (known | unseen)).bit_count(), trumps >> target & 1, stuck))
        opened = ranks & ~ranks_of(state.table) if attacks < state.limit and state.covers_open_ranks else 0
        at = put(row, THROW_INS, (expected(opened & ~trumps, known, unseen, share), attacks == state.limit))
        put(row, at, (expected(opened & above(rest), known, unseen, share),))
    else:
        # The defender's cover may open a rank that this player can throw in.
        held_ranks = ranks_of(rest)
        follow_up = min(expected(higher & held_ranks, known, unseen, share), 16)
        put(row, IF_ATTACK, (follow_up, cheapest(state, known & beating) & held_ranks != 0))
        attacks, uncovered = attacks + spent.bit_count(), state.uncovered | spent
        limit = limit_for(state, defender) if kind == TRANSFER else state.limit
        spare = state.hands[defender].bit_count() - uncovered.bit_count()
        at = put(row, DEFENCE, (max(limit - attacks, 0),))
        at = put(row, at, (min(max(spare, 0), 3), cannot_cover(state, known | unseen, uncovered)))
        at = put(row, at, (not cannot_cover(state, known, uncovered),))
        # Whom the defender would pass the attack on to, if the rules and that player's hand allow it.
        onward = first_from(state.playing, defender + 1)
        room = (rest if onward == seat else state.hands[onward]).bit_count() - attacks
        may_transfer = state.transfer != 0 and state.bout != state.no_transfer_bout and state.table == state.uncovered
        risk = expected(ranks, known, unseen, share) if may_transfer and not state.taking and room > 0 else 0
        at = put(row, at, (min(risk, 12), min(risk, 12) if side_of(state, seat) >> onward & 1 else 0))
        known, unseen, hidden = read_hands(state, seat, state.playing & ~(side_of(state, defender) | 1 << seat))
        put(row, HELP, ((known & ranks).bit_count(), expected(ranks, 0, unseen, share_of(unseen, hidden))))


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
