"""What makes two positions the same."""

from collections.abc import Hashable

from durak.game.core.state import NOBODY, State


def key_of(state: State) -> Hashable:
    drawing = state.talon_size > 0
    cards = (*state.hands, *state.talon[1 : state.talon_size + 1], state.trumps, state.table, state.attacks)
    if state.turn == NOBODY:
        return state.players, cards, state.losers
    return (
        state.players,
        cards,
        (state.uncovered, state.shown_this_bout, state.swappable & ~state.discards if drawing else 0),
        (state.turn, state.attacker, state.defending_seat, state.leader if drawing else NOBODY),
        (state.throwers, state.passed, state.taking, state.limit, state.bout == state.no_transfer_bout),
    )
