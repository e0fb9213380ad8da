"""Rooms that open with everyone seated and have no host: those of pairing and of tournaments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from durak.protocol.errors import Refused
from durak.table import events as e
from durak.table.dealing import checked_bot, checked_rules
from durak.table.hosting import next_deal
from durak.table.outcome import CalledOff
from durak.table.room import Room


@dataclass(frozen=True)
class Bot:
    level: str


@dataclass(frozen=True, kw_only=True)
class Seating:
    purpose: Literal["paired", "tournament"]
    settings: e.Settings
    seats: Sequence[str | Bot]  # a player's id or a bot, for every seat
    arrive_seconds: float
    tournament: str | None = None


def open_room(order: Seating) -> list[e.Event]:
    checked_rules(order.settings)
    people = [seat for seat in order.seats if isinstance(seat, str)]
    if len(order.seats) != order.settings.seats or not people or len(set(people)) < len(people):
        raise Refused("bad_seat", "Fill every seat, with at least one person and with nobody twice.")
    return [
        e.Opened(order.settings, None, order.purpose, order.tournament, order.arrive_seconds),
        *(
            e.Sat(number, seat) if isinstance(seat, str) else e.BotSat(number, checked_bot(seat.level))
            for number, seat in enumerate(order.seats)
        ),
    ]


def start(room: Room) -> list[e.Event]:
    """Once everyone is there, or the time to come is up. Pairing can try again, but a tournament needs a result."""
    people = room.people()
    if room.purpose == "paired":
        return [next_deal(room) if all(seat.connected for _, seat in people) else e.CalledOff()]
    came = [number for number, seat in people if seat.came]
    if not came:
        return [e.CalledOff()]
    if len(came) == 1 and len(room.seats) == 2 and room.at(1 - came[0]).player:
        return [next_deal(room), e.Claimed(came[0])]
    return [next_deal(room), *(e.StoodIn(number) for number, _ in people if number not in came)]


def called_off(room: Room) -> CalledOff:
    seats = [seat for _, seat in room.people()]
    came = tuple(seat.player for seat in seats if seat.player and seat.connected)
    no_shows = tuple(seat.player for seat in seats if seat.player and not seat.connected)
    return CalledOff(room.code, room.purpose, room.tournament, room.active_at, came, no_shows)
