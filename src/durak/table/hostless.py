"""Rooms that open with everyone seated and have no host: those of pairing and of tournaments."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from durak.protocol.errors import Refused
from durak.table import events as e
from durak.table.dealing import checked_bot, checked_rules
from durak.table.outcome import CalledOff
from durak.table.room import Room
from durak.table.shuffling import next_game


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
    rated: bool = False  # for a tournament. Whether a paired game is rated follows from its settings


def open_room(order: Seating) -> list[e.Event]:
    checked_rules(order.settings)
    people = [seat for seat in order.seats if isinstance(seat, str)]
    if len(order.seats) != order.settings.seats or not people or len(set(people)) < len(people):
        raise Refused("bad_seat", "Fill every seat, with at least one person and with nobody twice.")
    return [
        e.Opened(
            replace(order.settings, rated=order.rated), None, order.purpose, order.tournament, order.arrive_seconds
        ),
        *(
            e.Sat(number, seat) if isinstance(seat, str) else e.BotSat(number, checked_bot(seat.level))
            for number, seat in enumerate(order.seats)
        ),
    ]


def start(room: Room) -> list[e.Event]:
    """Once everyone is there, or the time to come is up. Pairing can try again, but a tournament needs a result."""
    people = [seat for _, seat in room.people()]
    enough = all(seat.connected for seat in people) if room.purpose == "paired" else any(seat.came for seat in people)
    return next_game(room) if enough else [e.CalledOff()]


def called_off(room: Room) -> CalledOff:
    seats = [seat for _, seat in room.people()]
    came = tuple(seat.player for seat in seats if seat.player and seat.connected)
    no_shows = tuple(seat.player for seat in seats if seat.player and not seat.connected)
    return CalledOff(room.code, room.purpose, room.tournament, room.active_at, came, no_shows)
