"""From a deal that is due to its cards, by way of the players' cuts. `durak.fairness` has the shuffle itself.

Everybody commits before anybody reveals, since the last to speak could otherwise choose the deck.
"""

from collections.abc import Collection

from durak.fairness import hashed
from durak.game.seating import leader_after_loss
from durak.protocol.errors import Refused
from durak.table import dealing
from durak.table import events as e
from durak.table.room import Room

CUT_SECONDS = 2.0  # how long a deal waits for the cuts that were sealed


def next_game(room: Room, all_asked: bool = True, vacated: Collection[int] = ()) -> list[e.Event]:
    """`vacated` are the seats that the same entry gives to bots."""
    seats, dealer = range(len(room.seats)), room.next_dealer
    attacker = leader_after_loss(room.rules, len(seats), dealer) if dealer is not None and room.after_loss else None
    sealed = ["" if number in vacated else room.at(number).sealed for number in seats]
    shuffled = dealing.shuffle(sealed, dealer, attacker)
    shuffled.rated = room.allows_rating and not vacated and (all_asked or not room.games)
    return [shuffled] if any(sealed) else _deal(room, shuffled, sealed)


def open_cut(room: Room, seat: int, value: str) -> list[e.Event]:
    if room.shuffle is None or room.shuffle.sealed[seat] != hashed(value):
        raise Refused("bad_cut")
    cuts = [value if number == seat else cut for number, cut in enumerate(room.cuts)]
    waiting = any(sealed and not cut for sealed, cut in zip(room.shuffle.sealed, cuts, strict=True))
    return [e.CutOpened(seat, value)] if waiting else _deal(room, room.shuffle, cuts)


def deal_now(room: Room) -> list[e.Event]:
    """Without the cuts that have yet to be opened."""
    assert room.shuffle is not None
    return _deal(room, room.shuffle, room.cuts)


def _deal(room: Room, shuffled: e.Shuffled, cuts: list[str]) -> list[e.Event]:
    dealt = dealing.deal(room.rules, shuffled, cuts)
    if room.purpose != "tournament":
        return [dealt]
    # A tournament needs a result, so it deals even to those who have not come.
    came = [number for number, seat in room.people() if seat.came]
    if len(came) == 1 and len(room.seats) == 2 and room.at(1 - came[0]).player:
        return [dealt, e.Claimed(came[0])]
    return [dealt, *(e.StoodIn(number) for number, _ in room.people() if number not in came)]
