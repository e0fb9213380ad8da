"""Everything that the rule functions know about a game."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter

from durak.game.core.bits import CardSet, SeatSet

# Values of `State.lead` and `State.who_throws`, in the order in which the options list them.
SINGLE, RANK, SETS = range(3)
ALL, NEIGHBOURS, NEAREST, ATTACKER, NONE = range(5)

NOBODY = -1


@dataclass(slots=True)
class State:
    """Every field is an integer or a list of them, so that a NumPy record can stand in for it."""

    # The table and its options.
    players: int = 0
    deck: CardSet = 0  # the set of cards in play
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
    transfer_several: int = 0
    no_transfer_bout: int = 0  # 1 where the first bout allows no transfer, and else 0, which no bout has
    show_trump: int = 0
    swap_trump: int = 0
    spades_apart: int = 0

    # Sets of cards.
    trumps: CardSet = 0
    trump_card: CardSet = 0  # the one that named trumps, or was swapped for it; a set position may have none
    discards: CardSet = 0
    public_cards: CardSet = 0  # everyone can follow these: all that was ever face up, shown or picked up
    table: CardSet = 0
    attacks: CardSet = 0
    uncovered: CardSet = 0
    shown_this_bout: CardSet = 0
    swappable: CardSet = 0  # the lowest trump, until it is swapped or a bout ends with it on the table
    swapped_card: CardSet = 0  # the face-up card that was taken for it

    # Sets of seats.
    playing: SeatSet = 0  # the players who are in
    holding: SeatSet = 0  # the players with cards in hand
    began_bout: SeatSet = 0  # the players who were in when this bout began
    throwers: SeatSet = 0
    passed: SeatSet = 0
    waited: SeatSet = 0  # for search alone: throwers who have let this chance to add a card out of turn go by
    losers: SeatSet = 0

    # Seats.
    turn: int = NOBODY  # NOBODY once the game is over
    leader: int = 0  # who led this bout; a transfer changes `attacker` but not this
    attacker: int = 0
    defender: int = 0
    defending_seat: int = 0  # differs from `defender` when a partner plays the turn of a seat that is out

    taking: int = 0
    holds_bout: int = 0  # set by `game.cheating` for one move: a bout that would end gets its last look instead
    last_look: int = 0  # the seat whose turn it is looks at the table once more, and can only pass
    limit: int = 0
    bout: int = 0
    idle_bouts: int = 0  # bouts in a row in which nothing was discarded, nobody drew and nobody went out
    out_order: int = 0  # a hexadecimal digit, seat + 1, for each player who is out; the latest comes last
    talon_size: int = 0
    epaulettes: int = 0

    hands: list[CardSet] = field(default_factory=list)
    # talon[n] is the set of its n bottom cards, so that any number of them is drawn in one step.
    talon: list[CardSet] = field(default_factory=list)

    def copy(self) -> State:
        other = State(*_values_of(self))
        other.hands = self.hands.copy()
        if self.swappable:  # only a swap writes to `talon`, so otherwise copies can share it
            other.talon = self.talon.copy()
        return other


_values_of = attrgetter(*(each.name for each in fields(State)))
