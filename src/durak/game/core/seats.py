"""Who plays against whom."""

from durak.game.core.bits import EVEN_SEATS, SeatSet, first_from, last_before
from durak.game.core.state import ALL, ATTACKER, NEIGHBOURS, NOBODY, NONE, State


def team_of(seat: int) -> SeatSet:
    """At a table with teams, partners sit in alternate seats. The set may reach beyond the table's last seat."""
    return EVEN_SEATS << (seat & 1)


def side_of(state: State, seat: int) -> SeatSet:
    """The seats that win or lose together with `seat`."""
    if state.teams:
        return team_of(seat) & ((1 << state.players) - 1)
    return 1 << seat


def left_of(state: State, seat: int) -> int:
    return seat + 1 if seat + 1 < state.players else 0


def player_at(state: State, seat: int) -> int:
    """Who plays the turn that has come round to `seat`: the first player who is in, of its team if it has one."""
    if state.playing >> seat & 1:
        return seat
    if state.teams:
        return first_from(state.playing & team_of(seat), seat)
    return first_from(state.playing, seat)


def next_defender(state: State) -> int:
    """Whom a transfer would reach, or NOBODY."""
    if not state.playing & ~side_of(state, state.defender):
        return NOBODY
    return player_at(state, left_of(state, state.defending_seat))


def limit_for(state: State, defender: int) -> int:
    """The most attack cards that this player could be made to face now."""
    most = 5 if state.five_until_discard and not state.discards else state.hand_size
    held = state.hands[defender].bit_count()
    return held if held < most else most


def throwers_of(state: State) -> SeatSet:
    attacker = 1 << state.attacker
    if state.players == 2 or state.who_throws >= ATTACKER:
        return 0 if state.who_throws == NONE else attacker
    others = state.playing & ~(attacker | side_of(state, state.defender))
    if state.who_throws == ALL or not others:
        return attacker | others
    if state.who_throws == NEIGHBOURS:
        return attacker | 1 << first_from(others, state.defender)
    return attacker | 1 << first_from(others, state.attacker) | 1 << last_before(others, state.attacker)


def set_defender(state: State, attacker: int, seat: int) -> None:
    """Turns the attack on `seat`, or on whoever plays its turn, and fixes the limit and the throwers."""
    defender = player_at(state, seat)
    state.attacker = attacker
    state.defender = defender
    state.defending_seat = seat if state.teams else defender
    state.limit = limit_for(state, defender)
    state.throwers = throwers_of(state)
