"""Profiles and the ranking."""

import secrets
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from durak.protocol.errors import Refused
from durak.protocol.http import Me, Profile, RankedPlayer, RankingKind, Session
from durak.server.db.schema.players import UNUSED, monthly_xp, players, tokens
from durak.server.db.schema.puzzles import puzzle_tries
from durak.server.db.schema.rooms import rooms, seats
from durak.server.players import personal_data
from durak.server.players.sessions import hash_of, open_session
from durak.server.players.xp import level_at, level_start, month_of

RANKING_SHOWN = 100
UNUSED_GUESTS_KEPT = 90 * 24 * 3600
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long

_token_holder = (
    select(players.c.id, players.c.name, players.c.banned)
    .join(tokens, tokens.c.player == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)


class Player(NamedTuple):
    id: str
    name: str


def create(connection: Connection, name: str, now: float) -> Session:
    player = secrets.token_hex(8)
    connection.execute(players.insert(), {"id": player, "name": name, "created_at": now})
    return open_session(connection, player, name, now)


def sign_in(connection: Connection, username_key: str, password_hash: str, now: float) -> Session:
    """`password_hash` is the one that was checked. The password may have been changed since."""
    account = select(players).where(players.c.username_key == username_key, players.c.password_hash == password_hash)
    if (row := connection.execute(account.with_for_update()).first()) is None:
        raise Refused("wrong_password")
    if row.banned:
        raise Refused("banned")
    return open_session(connection, row.id, row.name, now)


def by_token(connection: Connection, token: str) -> Player:
    row = connection.execute(_token_holder, {"hash": hash_of(token)}).first()
    if row is None or row.banned:
        raise Refused("banned" if row else "bad_token")
    return Player(row.id, row.name)


def password_hash_of(connection: Connection, username_key: str) -> str | None:
    found: str | None = connection.scalar(select(players.c.password_hash).where(players.c.username_key == username_key))
    return found


def claim(connection: Connection, player: str, username: str, key: str, password_hash: str) -> None:
    guest = players.update().where(players.c.id == player, players.c.username.is_(None))
    if not connection.execute(guest.values(username=username, username_key=key, password_hash=password_hash)).rowcount:
        raise Refused("already_claimed")


def rename(connection: Connection, player: str, name: str, now: float) -> None:
    if (row_of(connection, player).name_locked_until or 0) > now:
        raise Refused("name_locked")
    connection.execute(players.update().where(players.c.id == player).values(name=name))


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    return name


def delete_unused(connection: Connection, now: float) -> int:
    """Deletes a few guests with no game, puzzle, sign-in name or seat. Says how many."""
    unused = select(players.c.id).where(
        UNUSED,
        players.c.created_at < now - UNUSED_GUESTS_KEPT,
        ~exists().where(seats.c.player == players.c.id),
        ~exists().where(puzzle_tries.c.player == players.c.id),
    )
    guests = connection.scalars(unused.limit(DELETED_AT_A_TIME).with_for_update(skip_locked=True)).all()
    for guest in guests:
        personal_data.delete(connection, guest)
    return len(guests)


def profile(connection: Connection, player: str) -> Profile:
    return Profile(**_profile_fields(row_of(connection, player)))


def me(connection: Connection, player: str, now: float) -> Me:
    row = row_of(connection, player)
    seated = select(rooms.c.code).join(seats, seats.c.room == rooms.c.code).where(seats.c.player == player)
    playing = seated.where(rooms.c.status == "playing", rooms.c.expires_at > now)
    room = connection.scalar(playing.order_by(rooms.c.expires_at.desc()).limit(1))
    solved = select(func.count()).where(puzzle_tries.c.player == player, puzzle_tries.c.solved)
    return Me(**_profile_fields(row), username=row.username, room=room, puzzles=connection.scalar(solved) or 0)


def ranking(connection: Connection, by: RankingKind, now: float) -> list[RankedPlayer]:
    shown = select(players.c.id, players.c.name, players.c.xp, players.c.rating).where(~players.c.banned)
    if by == "month":
        query = shown.add_columns(monthly_xp.c.xp.label("earned")).join(monthly_xp, monthly_xp.c.player == players.c.id)
        query = query.where(monthly_xp.c.month == month_of(now))
        query = query.order_by(monthly_xp.c.xp.desc(), monthly_xp.c.player.desc())
    else:
        score = players.c.rating if by == "skill" else players.c.ranked_xp
        query = shown.add_columns(players.c.ranked_xp.label("earned")).where(score > 0)
        query = query.where(~players.c.provisional) if by == "skill" else query
        query = query.order_by(score.desc(), players.c.id.desc())
    rows = connection.execute(query.limit(RANKING_SHOWN)).all()
    scores = [row.rating if by == "skill" else row.earned for row in rows]
    return [
        RankedPlayer(scores.index(points) + 1, row.id, row.name, level_at(row.xp), row.earned, row.rating)
        for row, points in zip(rows, scores, strict=True)
    ]


def row_of(connection: Connection, player: str) -> Row[Any]:
    row = connection.execute(select(players).where(players.c.id == player)).first() if player.isalnum() else None
    if row is None:
        raise Refused("player_not_found")
    return row


def _profile_fields(row: Row[Any]) -> dict[str, Any]:
    level = level_at(row.xp)
    stored = {field: getattr(row, field) for field in ("id", "name", "xp", "ranked_xp", "games", "duraks", "rating")}
    stored["provisional"] = row.provisional
    return stored | {"level": level, "level_xp": level_start(level), "next_level_xp": level_start(level + 1)}
