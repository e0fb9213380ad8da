"""What changes in the agenda at a table with cheating: people get time to look at the cards, and bots call false ones.

No wait here depends on whether a card is false, except that a bot which has noticed one does nothing until it calls.
"""

import math
from random import Random

from durak.bots.cheating import notice
from durak.table import events as e
from durak.table import pacing
from durak.table.deal import Deal
from durak.table.room import Room
from durak.table.timing import Item

LOOK_SECONDS = 3.0  # longer than any bot takes to notice
SPREAD_SECONDS = 0.5  # among people, so that an automatic pass can't be told from one by hand


def moves(room: Room, deal: Deal, pace: float) -> list[Item]:
    """In place of `pacing.moves`."""
    items = _last_look(room, deal, pace) if deal.board.last_look else list(pacing.moves(room, deal, pace))
    for item in items:
        if isinstance(item.event, e.Moved):
            item.due = max(item.due, looked_by(deal, pace) + pace * _spread(deal, item.seat))
    calls = _calls(room, deal, pace)
    return [*calls.values(), *(item for item in items if item.seat not in calls)]


def looked_by(deal: Deal, pace: float) -> float:
    """When everybody has had time to look at the latest card."""
    return deal.shown_at + pace * LOOK_SECONDS


def hold_back(item: Item, deal: Deal, pace: float) -> None:
    """Puts off a bot's move that would end the bout, since no card could be called after it."""
    if isinstance(item.event, e.Moved) and item.due < math.inf:
        after = deal.game.copy()
        after.play(item.event.move, item.seat)
        if after.result or after.bout != deal.board.bout:
            item.due = max(item.due, looked_by(deal, pace))


def _last_look(room: Room, deal: Deal, pace: float) -> list[Item]:
    assert room.turn is not None
    seat = room.at(room.turn)
    if not room.can_act(room.turn):
        return []
    # A person gets the whole time from being asked, even on a site whose bots are quick.
    wait = LOOK_SECONDS * max(1, pace) if seat.connected and not seat.stand_in else pace * pacing.BETWEEN_THROWERS
    passed = e.Moved(room.turn, "pass", "auto" if seat.player else "bot")
    return [Item(max(deal.moved_at, deal.shown_at) + wait, room.turn, passed)]


def _spread(deal: Deal, seat: int) -> float:
    if deal.practice or deal.board.last_look:
        return 0.0
    return Random(f"{deal.salt} {deal.position_version} {seat}").uniform(0, SPREAD_SECONDS)


def _calls(room: Room, deal: Deal, pace: float) -> dict[int, Item]:
    calls = {}
    for seat in deal.game.out_of_turn().catchers:
        if pacing.bot_plays(room, seat) and (noticed := notice(pacing.bot_name(room, seat), deal.game.view(seat))):
            laid_at = deal.laid_at.get(noticed.laid_at, deal.dealt_at)
            calls[seat] = Item(laid_at + pace * noticed.seconds, seat, e.Moved(seat, str(noticed.move), "bot"))
    return calls
