"""One player, one game with people. Seating, pairing, challenges, tournaments and advice all ask here.

A player is busy while they hold a seat in a game with other people, or at a table with no host that is about to deal.
A game in which nothing has happened for `ABANDONED_SECONDS` holds nobody, though it is kept for their return.
A bot account is never busy, and keeps nobody busy.
"""

from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Struct, json
from sqlalchemy import Connection, Row, Select, and_, bindparam, exists, or_, select

from durak.protocol.bots import BOT_ID_ENDING
from durak.protocol.errors import Refused
from durak.protocol.lobby import BusyTable
from durak.server.db.locks import lock
from durak.server.db.schema.rooms import log, rooms, seats
from durak.server.web.context import AppContext
from durak.table import events as e
from durak.table.room import ABANDONED_SECONDS, Room

_others = seats.alias()
_with_people = or_(
    exists().where(
        _others.c.room == rooms.c.code, _others.c.player != seats.c.player, ~_others.c.player.endswith(BOT_ID_ENDING)
    ),
    rooms.c.purpose == "tournament",  # its points count against people, even with only bots left at the table
)
_about_to_deal = and_(rooms.c.status == "waiting", rooms.c.purpose.in_(["paired", "tournament"]))
# Moves leave the room's row alone, so only the log knows when something last happened.
_last_entry = select(log.c.entry).where(log.c.room == rooms.c.code).order_by(log.c.seq.desc()).limit(1)
_seats = (
    select(seats, rooms.c.purpose, rooms.c.status, rooms.c.settings, _last_entry.scalar_subquery().label("last_entry"))
    .join(rooms, rooms.c.code == seats.c.room)
    .where(rooms.c.expires_at > bindparam("now"), or_(and_(rooms.c.status == "playing", _with_people), _about_to_deal))
    .where(~seats.c.player.endswith(BOT_ID_ENDING))
    .order_by(rooms.c.expires_at)
)
_seats_of_some = _seats.where(seats.c.player.in_(bindparam("players", expanding=True)))


class _Timed(Struct):
    at: float


class Claim(NamedTuple):
    """The players whom an entry seats among people, and who must therefore be busy nowhere else."""

    room: str
    players: list[str]
    asker: str
    at: float

    def check(self, connection: Connection) -> None:
        """For the commit of that entry, so that of two tables that race for a player only one gets them."""
        lock_seating(connection)
        elsewhere = {
            seat.player
            for seat in _seats_of(connection, self.players, self.at)
            if seat.room != self.room and not _is_abandoned(seat, self.at)
        }
        if elsewhere:
            raise Refused("in_a_game" if self.asker in elsewhere else "player_busy")


def claim_of(room: Room, entry: e.Entry) -> Claim | None:
    """For the entry that was just applied."""
    if room.purpose == "tournament" or (room.hostless and not room.games):
        return None  # whoever opened it has asked, and its players have been busy with it since
    people = [seat.player for _, seat in room.people() if seat.player]
    players = [event.player for event in entry.events if isinstance(event, e.Sat | e.SeatGiven)]
    if len(people) > 1 and room.began_seq == room.seq:
        players = people
    if not players or (len(people) == 1 and room.purpose != "friends"):
        return None
    return Claim(room.code, players, entry.command.partition(":")[0] if entry.command else players[0], entry.at)


def lock_seating(connection: Connection) -> None:
    """Until this transaction ends, no other makes a player busy. Take it before asking about those you will seat."""
    lock(connection, "seating")


def busy_tables(connection: Connection, players: Collection[str] | Select[Any], now: float) -> dict[str, BusyTable]:
    """Those of these players who are busy, each with the table that holds them."""
    return {
        seat.player: BusyTable(seat.room, seat.purpose, dealt=seat.status == "playing")
        for seat in _seats_of(connection, players, now)
        if not _is_abandoned(seat, now)
    }


async def refuse_if_playing(context: AppContext, player: str) -> None:
    """For help from a bot. It goes by who asks, since going by the cards would confirm a guess at a live hand."""
    if await context.database.read(busy_tables, [player], context.clock.now()):
        raise Refused("in_a_game")


def check_return(connection: Connection, player: str, code: str, now: float) -> None:
    """An abandoned game can't be taken up again by somebody who is now in another."""
    abandoned = {seat.room: _is_abandoned(seat, now) for seat in _seats_of(connection, [player], now)}
    if abandoned.get(code) and not all(abandoned.values()):
        raise Refused("in_a_game")


def _seats_of(connection: Connection, players: Collection[str] | Select[Any], now: float) -> list[Row[Any]]:
    if isinstance(players, Select):
        return list(connection.execute(_seats.where(seats.c.player.in_(players)), {"now": now}))
    return list(connection.execute(_seats_of_some, {"players": list(players), "now": now}))


def _is_abandoned(seat: Row[Any], now: float) -> bool:
    quiet_seconds = now - json.decode(seat.last_entry, type=_Timed).at
    return quiet_seconds > ABANDONED_SECONDS + (json.decode(seat.settings, type=e.Settings).turn_seconds or 0)
