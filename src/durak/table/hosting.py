"""Decisions about the table rather than the play: opening it, seats, the host's powers and the next deal."""

from msgspec import convert

from durak.protocol import commands as c
from durak.protocol.errors import Refused
from durak.protocol.http import NewRoom
from durak.protocol.state import RoomStatus
from durak.table import dealing, shuffling, waits
from durak.table import events as e
from durak.table.caller import Caller, Circumstances
from durak.table.room import Room


def open_room(host: str, order: NewRoom) -> list[e.Event]:
    settings = convert(order, e.Settings, from_attributes=True)
    rules = dealing.checked_rules(settings)
    if len(order.bots) >= settings.seats:
        raise Refused("too_few_seats")
    position = order.position and convert(order.position, e.Position, from_attributes=True)
    layout = dealing.lay_out(rules, settings.seats, position) if position else None
    first = position.seat if position else 0
    sealed = [(order.sealed or "") if number == first else "" for number in range(settings.seats)]
    alone = sum(map(bool, order.bots)) == settings.seats - 1
    purpose: e.Purpose = ("lesson" if order.lesson else "position") if layout else "practice" if alone else "friends"
    events: list[e.Event] = [e.Opened(settings, host, purpose), e.Sat(first, host)]
    events += [e.BotSat((first + n) % settings.seats, dealing.checked_bot(bot)) for n, bot in enumerate(order.bots, 1)]
    if (order.start or layout) and not alone:
        raise Refused("seats_empty")
    if order.start and not layout:
        shuffled = dealing.shuffle(sealed)
        return [*events, shuffled if order.sealed else dealing.deal(rules, shuffled, sealed)]
    if order.sealed:
        events.append(e.Sealed(first, order.sealed))
    return [*events, layout] if layout else events


def join(room: Room, caller: Caller) -> list[e.Event]:
    """No events means that they watch."""
    if (seat := room.seat_of(caller.player)) is not None:
        return [caller.arrival(seat)]
    if room.status == "waiting" and seat_for(room, caller.player) is not None:
        return sit(room, caller, None)
    return []


def seat_for(room: Room, player: str) -> int | None:
    """Where somebody with no seat would sit down now: in their own old one, if that can be."""
    if room.in_game or room.hostless or room.closed or player in room.removed:
        return None
    if (vacated := room.vacated_by(player)) is not None or None not in room.seats:
        return vacated
    free = [number for number, seat in enumerate(room.seats) if seat is None]
    former = room.former.get(player)
    return former.last_number if former and former.last_number in free else free[0]


def sit(room: Room, caller: Caller, wanted: int | None) -> list[e.Event]:
    player = caller.player
    if room.closed:
        raise Refused("room_expired")
    if room.hostless:
        raise Refused("fixed_table")
    own, offered = room.seat_of(player), seat_for(room, player)
    if own is None and offered is not None and wanted in (None, offered):
        return [e.Sat(offered, player), caller.arrival(offered)]
    _require(room, "waiting")
    if player in room.removed:
        raise Refused("removed")
    if wanted is None:
        if own is None:
            raise Refused("room_full")
        return []
    _check_seat(room, wanted)
    holder = room.seats[wanted]
    if holder and wanted != own and (holder.player or own is None):
        raise Refused("seat_taken")
    return [e.Sat(wanted, player), caller.arrival(wanted)] if own is None else [e.Swapped(own, wanted)]


def ready(room: Room, seat: int, on: bool) -> list[e.Event]:
    if room.purpose == "tournament":
        raise Refused("fixed_table")
    if room.in_game:
        raise Refused("shuffling" if room.shuffle else "not_finished")
    if room.hostless and len(room.people()) < len(room.seats):
        raise Refused("seats_empty")  # strangers who were paired want a person, not a bot
    if on and room.status == "finished" and _others_are_ready(room, seat):
        return _rematch(room, seat, bots=False)
    return [e.Readied(seat, on)]


def decide(room: Room, own: int, command: c.Command, circumstances: Circumstances) -> list[e.Event]:
    """For the commands that are the host's, and for dealing, which at a public table is not the host's for long."""
    deals = isinstance(command, c.Start | c.Rematch) and waits.until_anyone_deals(room, circumstances.now) == 0
    if room.at(own).player != room.host and not deals:
        strangers = room.hostless or not room.settings.private
        if isinstance(command, c.Rematch) and room.status == "finished" and strangers:
            return ready(room, own, True)
        raise Refused("fixed_table" if room.hostless else "not_host")
    match command:
        case c.HandOver():
            _check_other_person(room, own, command.seat)
            return [e.HostPassed(command.seat)]
        case c.GiveSeat():
            return _give_seat(room, own, command, circumstances)
        case c.Rematch():
            _require(room, "finished")
            return _rematch(room, own, command.bots)
        case c.Reopen():
            _require(room, "finished")
            return [e.Reopened()]
    _require(room, "waiting")
    if isinstance(command, c.Start):
        if None in room.seats:
            raise Refused("seats_empty")
        return shuffling.next_game(room, _others_are_ready(room, own))
    return [_before_the_deal(room, own, command)]


def _before_the_deal(room: Room, own: int, command: c.Command) -> e.Event:
    match command:
        case c.Configure():
            settings = convert(command.settings, e.Settings, from_attributes=True)
            dealing.checked_rules(settings)
            if len(room.people()) > settings.seats:
                raise Refused("too_few_seats")
            return e.Configured(settings)
        case c.SetBot():
            _check_seat(room, command.seat)
            if command.seat in dict(room.people()):
                raise Refused("seat_taken")
            return e.BotSat(command.seat, dealing.checked_bot(command.bot))
        case c.Swap():
            _check_seat(room, command.seat)
            _check_seat(room, command.other)
            return e.Swapped(command.seat, command.other)
        case c.Remove():
            _check_other_person(room, own, command.seat)
            seat = room.at(command.seat)
            if seat.player == room.absent_host:
                raise Refused("host_protected")
            return e.Left(command.seat, removed=seat.connected, freed=not seat.connected)
    raise AssertionError(f"No decision for {type(command).__name__}")


def _rematch(room: Room, asker: int, bots: bool) -> list[e.Event]:
    freed = [number for number, seat in room.people() if bots and not seat.connected]
    vacated = [number for number, seat in enumerate(room.seats) if seat and (seat.left or number in freed)]
    return [
        *(e.Left(number, freed=True) for number in freed),
        *(e.BotSat(number, c.DEFAULT_LEVEL) for number in vacated),
        *shuffling.next_game(room, _others_are_ready(room, asker), vacated),
    ]


def _give_seat(room: Room, own: int, command: c.GiveSeat, circumstances: Circumstances) -> list[e.Event]:
    if not room.settings.private:
        raise Refused("not_private")
    if room.shuffle:
        raise Refused("shuffling")
    _check_other_person(room, own, command.seat)
    if waits.until_gone(room, command.seat, circumstances.now, circumstances.away_seconds) != 0:
        raise Refused("too_soon")
    spectator = circumstances.find_spectator(command.player)
    if spectator is None or not can_be_given_a_seat(room, spectator.player):
        raise Refused("not_watching")
    return [e.SeatGiven(command.seat, spectator.player), spectator.arrival(command.seat)]


def can_be_given_a_seat(room: Room, player: str) -> bool:
    """Not if they hold another hand of this game, or did."""
    return player not in room.removed and all(seat.player != player for seat in room.seats if seat)


def _others_are_ready(room: Room, asker: int) -> bool:
    return all(seat.ready or number == asker for number, seat in room.people())


def _require(room: Room, status: RoomStatus) -> None:
    if room.shuffle:
        raise Refused("shuffling")
    if room.status != status:
        raise Refused(f"not_{status}")


def _check_seat(room: Room, number: int) -> None:
    if not 0 <= number < len(room.seats):
        raise Refused("bad_seat")


def _check_other_person(room: Room, own: int, number: int) -> None:
    if number == own or number not in dict(room.people()):
        raise Refused("bad_seat", "That must be the seat of another person.")
