"""Everything that the rule functions know about a game."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter

# Values of `State.lead` and `State.who_throws`, in the order in which the options list them.
SINGLE, RANK, SETS = range(3)
ALL, NEIGHBOURS, NEAREST = range(3)

NOBODY = -1


@dataclass(slots=True)
class State:
    """Every field is an integer or a list of them, so that a NumPy record can stand in for it."""

    # The table and its options.
    players: int = 0
    deck: int = 0  # the set of cards in play
    hand_size: int = 0
    lead: int = SINGLE
    covers_open_ranks: int = 0
    free_throw_ins: int = 0
    who_throws: int = ALL
    throw_in_after_take: int = 0
    transfer: int = 0
    teams: int = 0  # set only at a table where they apply
    defender_draws_last: int = 0
    redeal: int = 0
    last_defence: int = 0
    five_until_discard: int = 0

    # Sets of cards.
    trumps: int = 0
    discards: int = 0
    shown: int = 0  # the face-up trump, and all that was ever picked up
    table: int = 0
    attacks: int = 0
    uncovered: int = 0

    # Sets of seats.
    playing: int = 0  # the players who are in
    holding: int = 0  # the players with cards in hand
    began_bout: int = 0  # the players who were in when this bout began
    throwers: int = 0
    passed: int = 0
    waited: int = 0  # for search alone: throwers who have let this chance to add a card out of turn go by
    losers: int = 0

    # Seats.
    turn: int = NOBODY  # NOBODY once the game is over
    leader: int = 0
    attacker: int = 0
    defender: int = 0
    defending_seat: int = 0  # differs from `defender` when a partner plays the turn of a seat that is out

    taking: int = 0
    limit: int = 0
    bout: int = 0
    idle_bouts: int = 0
    out_order: int = 0  # four bits a seat, plus one; the latest to go out is lowest
    talon_size: int = 0

    hands: list[int] = field(default_factory=list)
    # talon[n] is the set of its n bottom cards, so that any number of them is drawn in one step.
    talon: list[int] = field(default_factory=list)

    def copy(self) -> State:
        # Play never writes to `talon`, so copies can share it.
        other = State(*_values_of(self))
        other.hands = self.hands.copy()
        return other


_values_of = attrgetter(*(each.name for each in fields(State)))
