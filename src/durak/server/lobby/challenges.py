"""Challenges, and invitations to a waiting table, which are challenges that name a room.

Making one does the same whether the other person is online, offline or has blocked you.
"""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any, Literal

from msgspec import json
from sqlalchemy import BindParameter, Connection, Row, bindparam, exists, or_, select

from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.protocol.lobby import USUAL_TURN_SECONDS, Offer
from durak.server.db.schema.lobby import blocks, challenges, presence
from durak.server.db.schema.players import players
from durak.server.db.schema.rooms import rooms, seats
from durak.server.events import ChallengeMade, Events
from durak.server.lobby import calls, people, sightings
from durak.server.players import blocks_of
from durak.server.rooms import busy_tables, find_room
from durak.table import Settings

CHALLENGE_SECONDS = 120
INVITATION_SECONDS = 600

Box = Literal["challenges", "invitations", "sent"]

_ids: BindParameter[str] = bindparam("ids", expanding=True)
_sender, _recipient = players.alias("sender"), players.alias("recipient")
_has_a_seat_for_them = exists().where(
    rooms.c.code == challenges.c.room,
    rooms.c.status == "waiting",
    rooms.c.free_seats > 0,
    rooms.c.expires_at > bindparam("now"),
    ~exists().where(seats.c.room == challenges.c.room, seats.c.player == challenges.c.other).correlate(challenges),
)
_open = (
    select(
        challenges,
        _sender.c.name.label("sender_name"),
        _recipient.c.name.label("recipient_name"),
        select(rooms.c.settings).where(rooms.c.code == challenges.c.room).scalar_subquery().label("table"),
        exists().where(blocks.c.player == challenges.c.other, blocks.c.other == challenges.c.player).label("blocked"),
    )
    .join(_sender, _sender.c.id == challenges.c.player)
    .join(_recipient, _recipient.c.id == challenges.c.other)
    .where(
        challenges.c.expires_at > bindparam("now"),
        ~_sender.c.banned,
        exists().where(presence.c.player == challenges.c.player),
        or_(challenges.c.room.is_(None), _has_a_seat_for_them),
    )
)
_open_for = _open.where(challenges.c.player.in_(_ids) | challenges.c.other.in_(_ids)).order_by(challenges.c.expires_at)


def challenge(connection: Connection, events: Events, me: str, other: str, settings: Settings, now: float) -> None:
    people.check_other(connection, me, other)
    _offer(connection, events, ChallengeMade(me, other, None, now), settings, CHALLENGE_SECONDS)


def invite(connection: Connection, events: Events, me: str, other: str, code: str, now: float) -> None:
    if connection.scalar(select(rooms.c.host).where(rooms.c.code == code)) != me:
        raise Refused("not_host")
    room = find_room(connection, code, now)
    if room.status != "waiting":
        raise Refused("not_waiting")
    if not room.free_seats:
        raise Refused("room_full")
    if not (people.are_friends(connection, me, other) or sightings.sees_online(connection, me, other, now)):
        raise Refused("not_friend")
    _offer(connection, events, ChallengeMade(me, other, code, now), room.settings, INVITATION_SECONDS)


def accept(connection: Connection, me: str, challenge: str, command: str, now: float) -> list[str]:
    """Opens their table. Returns the players to whom that is news."""
    if calls.was_answered(connection, me, command):
        return []
    found = _open.where(challenges.c.id == challenge, challenges.c.other == me, challenges.c.room.is_(None))
    row = connection.execute(found, {"now": now}).first()
    if row is None or row.blocked or row.answer or busy_tables(connection, [row.player], now):
        raise Refused("challenge_gone")
    calls.refuse_if_busy(connection, me, now)
    return calls.open_tables(connection, [(_settings_of(row), {row.player: {}, me: {"command": command}})], now)


def decline(connection: Connection, me: str, challenge: str, now: float) -> list[str]:
    """Returns the players to whom that is news."""
    this = challenges.c.id == challenge
    row = connection.execute(select(challenges).where(this)).first()
    if row and row.player == me:
        connection.execute(challenges.delete().where(this))
        return [row.other]
    if row and row.other == me and not row.answer:
        # A refusal shows that somebody is online, so whoever may not know that gets no answer.
        may_know = is_bot_account(me) or sightings.sees_online(connection, row.player, me, now)
        answer = "declined" if may_know else "ignored"
        connection.execute(challenges.update().where(this).values(answer=answer))
        return [row.player]
    return []


def offers_of(connection: Connection, ids: Sequence[str], now: float) -> Iterator[tuple[str, Box, Offer]]:
    """Each offer that one of these players sees, with the field of their state that lists it."""
    for row in connection.execute(_open_for, {"ids": ids, "now": now}):
        table = json.decode(row.table, type=Settings) if row.room else _settings_of(row)
        game = table.preset, table.options, table.seats, row.room, table.turn_seconds
        if row.player in ids:
            yield row.player, "sent", Offer(row.id, row.other, row.recipient_name, *game, row.answer == "declined")
        if row.other in ids and not (row.blocked or row.answer):
            box: Box = "invitations" if row.room else "challenges"
            yield row.other, box, Offer(row.id, row.player, row.sender_name, *game, False)


def delete_expired(connection: Connection, now: float) -> int:
    return connection.execute(challenges.delete().where(challenges.c.expires_at <= now)).rowcount


def _settings_of(row: Row[Any]) -> Settings:
    return Settings(row.preset, 2, private=True, options=json.decode(row.options), turn_seconds=row.turn_seconds)


def _offer(connection: Connection, events: Events, made: ChallengeMade, settings: Settings, seconds: float) -> None:
    me, other = made.challenger, made.challenged
    calls.refuse_if_busy(connection, me, made.at)
    connection.execute(challenges.delete().where(challenges.c.player == me, challenges.c.other == other))
    connection.execute(
        challenges.insert().values(
            id=secrets.token_hex(8),
            player=me,
            other=other,
            preset=settings.preset,
            options=json.encode(settings.options).decode(),
            turn_seconds=settings.turn_seconds or USUAL_TURN_SECONDS,
            room=made.room,
            expires_at=made.at + seconds,
        )
    )
    if other not in blocks_of(connection, me).blocked_by:
        events.emit(connection, made)
