"""What an agent is shown. Like the rules, this runs both as plain Python and compiled."""

from collections.abc import Mapping
from itertools import pairwise

from durak.bots.network.inputs import Row, put, section_starts
from durak.game.core.bits import CARD_COUNT, MAX_PLAYERS, CardSet, lowest_bit
from durak.game.core.seats import left_of, side_of
from durak.game.core.state import State
from durak.game.read_only import ReadOnly

SEAT_NUMBERS = 9

# A plane has a 0 or 1 for each card. Seats count from the observer.
_PLANES = ("hand", "draft", "uncovered", "covered", "covers", "discards", "face_up", "trumps")
_SIZES = dict.fromkeys(_PLANES, CARD_COUNT) | {"known": MAX_PLAYERS * CARD_COUNT, "seats": MAX_PLAYERS * SEAT_NUMBERS}
_SIZES |= {"counts": 5, "rules": 13, "shown": CARD_COUNT, "house_rules": 5}
_STARTS = section_starts(*_SIZES.values())
SECTIONS: Mapping[str, slice] = ReadOnly(
    {name: slice(*ends) for name, ends in zip(_SIZES, pairwise(_STARTS), strict=True)}
)

# Compiled code reads plain numbers.
(
    HAND,
    DRAFT,
    UNCOVERED,
    COVERED,
    COVERS,
    DISCARDS,
    FACE_UP,
    TRUMPS,
    KNOWN,  # a plane for each seat
    SEATS,  # SEAT_NUMBERS for each seat
    COUNTS,
    RULES,
    SHOWN,
    HOUSE_RULES,
    OBSERVATION_SIZE,
) = _STARTS


def observe(state: State, seat: int, draft: CardSet, row: Row) -> None:
    """Fills in a row of zeros. Of other hands, it reads only their sizes and their public cards."""
    mark(row, HAND, state.hands[seat])
    mark(row, DRAFT, draft)
    mark(row, UNCOVERED, state.uncovered)
    mark(row, COVERED, state.attacks ^ state.uncovered)
    mark(row, COVERS, state.table ^ state.attacks)
    mark(row, DISCARDS, state.discards)
    mark(row, FACE_UP, state.talon[1] if state.talon_size else 0)
    mark(row, TRUMPS, state.trumps & state.deck)
    other, side = seat, side_of(state, seat)
    for place in range(state.players):
        hand = state.hands[other]
        mark(row, KNOWN + CARD_COUNT * place, hand & state.public_cards)
        at = put(row, SEATS + SEAT_NUMBERS * place, (hand.bit_count(), state.playing >> other & 1, side >> other & 1))
        at = put(row, at, (other == state.leader, other == state.attacker, other == state.defender))
        put(row, at, (state.throwers >> other & 1, state.passed >> other & 1, other == state.turn))
        other = left_of(state, other)
    put(row, COUNTS, (state.talon_size, state.limit, state.taking, state.idle_bouts, state.players))
    at = put(row, RULES, (state.deck.bit_count(), state.hand_size, state.lead, state.covers_open_ranks))
    at = put(row, at, (state.free_throw_ins, state.who_throws, state.throw_in_after_take, state.transfer, state.teams))
    put(row, at, (state.defender_draws_last, state.redeal, state.last_defence, state.five_until_discard))
    mark(row, SHOWN, state.shown_this_bout)
    at = put(row, HOUSE_RULES, (state.transfer_several, state.bout == state.no_transfer_bout, state.show_trump))
    put(row, at, (state.swappable & ~state.table != 0 and state.talon_size != 0, state.spades_apart))


def mark(row: Row, at: int, cards: CardSet) -> None:
    while cards:
        row[at + lowest_bit(cards)] = 1
        cards &= cards - 1
