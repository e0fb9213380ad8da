"""What will happen in a room if nobody acts, and when."""

from collections.abc import Iterator

from durak.table import events as e
from durak.table import hostless, looking, pacing, shuffling
from durak.table.deal import Deal
from durak.table.room import Room
from durak.table.timing import Item, Timing


def agenda(room: Room, timing: Timing) -> list[Item]:
    """Where two items are due together, the one listed first goes first."""
    if not (room.present or room.runs_unattended):
        return []
    if room.shuffle:
        return [Item(room.shuffled_at + shuffling.CUT_SECONDS, 0, shuffling.deal_now)]
    items = list(_absences(room, timing)) if room.anyone_away and not room.hostless else []
    deal, turn = room.deal, room.turn
    if deal is None or turn is None:
        return [_start(room)] if room.runs_unattended else items
    if deal.paused_by is not None:
        return items
    if room.anyone_away:
        items += _stand_ins(room, deal, timing)
    if deal.cheating:
        items += looking.moves(room, deal, timing.pace)
    elif room.has_bots or room.has_auto_pass or deal.done or deal.passed_ahead:
        items += pacing.moves(room, deal, timing.pace)
    if room.has_clock and room.turn_running:
        due = room.active_at + (room.settings.turn_seconds or 0) - room.turn_spent
        items.append(Item(max(due, looking.looked_by(deal, timing.pace)) if deal.cheating else due, turn, time_out))
    return items


def time_out(room: Room) -> list[e.Event]:
    """A thrower passes, a defender takes, and a leader plays their lowest card, trumps last."""
    assert room.deal is not None and room.turn is not None
    game, turn = room.deal.game, room.turn
    if game.table:
        return [e.Moved(turn, "take" if turn == game.defender else "pass", "clock")]
    lowest = min(game.hands[turn], key=lambda card: (card.suit == game.trump, card))
    return [e.Moved(turn, f"attack {lowest}", "clock")]


def _start(room: Room) -> Item:
    return Item(room.waiting_since + room.arrive_seconds if room.anyone_away else room.active_at, 0, hostless.start)


def _stand_ins(room: Room, deal: Deal, timing: Timing) -> Iterator[Item]:
    for number, seat in room.people():
        if not (seat.connected or seat.stand_in or number in deal.board.out):
            yield Item(max(seat.away_since, deal.resumed_at) + timing.away_seconds, number, e.StoodIn(number))


def _absences(room: Room, timing: Timing) -> Iterator[Item]:
    """Somebody is connected, so a table's only player never loses their seat."""
    people = room.people()
    for number, seat in people:
        if seat.connected:
            continue
        due = seat.away_since + timing.away_seconds
        if room.status == "waiting" and not room.settings.private:
            yield Item(due, number, e.Left(number, freed=True))
        elif seat.player == room.host:
            heir = next(other for other, found in people if found.connected)
            yield Item(due, heir, e.HostPassed(heir, until_return=True))
