"""What an agent is shown. Like the rules, this runs both as plain Python and compiled."""

from typing import Any

from durak.bots.network.inputs import put
from durak.game.core.bits import MAX_PLAYERS, lowest_bit
from durak.game.core.seats import left_of, side_of
from durak.game.core.state import State

_KNOWN = 8 * 52
_SEATS = _KNOWN + MAX_PLAYERS * 52
_NUMBERS = _SEATS + MAX_PLAYERS * 9
OBSERVATION_SIZE = _NUMBERS + 18


def observe(state: State, seat: int, draft: int, row: Any) -> None:
    """Fills in a row of zeros. Of other hands, it reads only their sizes and the cards that were shown."""
    face_up = state.talon[1] if state.talon_size else 0
    covered, covers = state.attacks ^ state.uncovered, state.table ^ state.attacks
    sets = (
        state.hands[seat],
        draft,
        state.uncovered,
        covered,
        covers,
        state.discards,
        face_up,
        state.trumps & state.deck,
    )
    for plane in range(8):
        mark(row, 52 * plane, sets[plane])
    other, side = seat, side_of(state, seat)
    for place in range(state.players):
        hand = state.hands[other]
        mark(row, _KNOWN + 52 * place, hand & state.shown)
        at = put(row, _SEATS + 9 * place, (hand.bit_count(), state.playing >> other & 1, side >> other & 1))
        at = put(row, at, (other == state.leader, other == state.attacker, other == state.defender))
        put(row, at, (state.throwers >> other & 1, state.passed >> other & 1, other == state.turn))
        other = left_of(state, other)
    at = put(row, _NUMBERS, (state.talon_size, state.limit, state.taking, state.idle_bouts, state.players))
    at = put(row, at, (state.deck.bit_count(), state.hand_size, state.lead, state.covers_open_ranks))
    at = put(row, at, (state.free_throw_ins, state.who_throws, state.throw_in_after_take, state.transfer, state.teams))
    put(row, at, (state.defender_draws_last, state.redeal, state.last_defence, state.five_until_discard))


def mark(row: Any, at: int, cards: int) -> None:
    while cards:
        row[at + lowest_bit(cards)] = 1
        cards &= cards - 1
