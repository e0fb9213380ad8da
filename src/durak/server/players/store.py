"""Profiles and the ranking."""

import secrets
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from durak.protocol.bots import is_bot_account
from durak.protocol.errors import Refused
from durak.protocol.http import Face, Me, Profile, RankedPlayer, RankingKind, Session
from durak.server import site
from durak.server.db.schema.players import UNUSED, monthly_xp, players, tokens
from durak.server.db.schema.puzzles import puzzle_tries
from durak.server.db.schema.rooms import rooms, seats
from durak.server.db.schema.seasons import seasons
from durak.server.db.schema.tournaments import co_organisers, entrants, tournaments
from durak.server.players import personal_data
from durak.server.players.roles import CAN_SIGN_IN, lock_roles, refuse_if_last_owner
from durak.server.players.sanctions import refusal_of_banned, refuse_if_muted, sanctions_of
from durak.server.players.sessions import hash_of, open_session
from durak.server.players.xp import level_at, level_start, month_of
from durak.server.web.callers import Player

RANKING_SHOWN = 100
UNUSED_GUESTS_KEPT = 90 * 24 * 3600
DELETED_AT_A_TIME = 10  # it shares a commit with moves, which must not wait long

_token_holder = (
    select(players.c.id, players.c.name, players.c.banned, players.c.role, players.c.face)
    .join(tokens, tokens.c.player == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)


def create(
    connection: Connection, name: str, now: float, invitation: str | None = None, id_ending: str = ""
) -> Session:
    site.admit(connection, invitation, now)
    return open_session(connection, create_profile(connection, name, now, id_ending), name, now)


def create_profile(connection: Connection, name: str, now: float, id_ending: str = "") -> str:
    """For somebody who has been admitted. Returns their id."""
    player = secrets.token_hex(8) + id_ending
    connection.execute(players.insert(), {"id": player, "name": name, "created_at": now})
    return player


def sign_in(connection: Connection, username_key: str, password_hash: str, now: float) -> Session:
    """`password_hash` is the one that was checked. The password may have been changed since."""
    account = select(players).where(players.c.username_key == username_key, players.c.password_hash == password_hash)
    if (row := connection.execute(account.with_for_update()).first()) is None:
        raise Refused("wrong_password")
    if row.banned:
        raise refusal_of_banned(connection, row.id)
    return open_session(connection, row.id, row.name, now)


def by_token(connection: Connection, token: str) -> Player:
    row = connection.execute(_token_holder, {"hash": hash_of(token)}).first()
    if row is None:
        raise Refused("bad_token")
    if row.banned:
        raise refusal_of_banned(connection, row.id)
    if is_bot_account(row.id) and not site.bots_allowed(connection):
        raise Refused("bots_off")
    return Player(row.id, row.name, row.role or "player", row.face)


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
    refuse_if_muted(connection, player, now)
    connection.execute(players.update().where(players.c.id == player, ~players.c.banned).values(name=name))


def set_face(connection: Connection, player: str, face: Face | None) -> None:
    connection.execute(players.update().where(players.c.id == player, ~players.c.banned).values(face=face))


def delete(connection: Connection, player: str) -> None:
    lock_roles(connection)
    refuse_if_last_owner(connection, player)
    personal_data.delete(connection, player)


def name_of(connection: Connection, player: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player))
    return name


def delete_unused(connection: Connection, now: float) -> int:
    """Deletes a few guests with no game, puzzle, tournament, seat or way to sign in. Says how many."""
    if site.is_members_only(connection):
        return 0  # a member who was deleted would need a new invitation
    unused = select(players.c.id).where(
        UNUSED,
        ~CAN_SIGN_IN,
        players.c.created_at < now - UNUSED_GUESTS_KEPT,
        ~exists().where(seats.c.player == players.c.id),
        ~exists().where(entrants.c.player == players.c.id),
        ~exists().where(tournaments.c.organiser == players.c.id),
        ~exists().where(co_organisers.c.player == players.c.id),
        ~exists().where(seasons.c.maker == players.c.id),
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
    puzzles, mute = connection.scalar(solved) or 0, sanctions_of(connection, [player], now).get((player, "mute"))
    return Me(**_profile_fields(row), username=row.username, room=room, puzzles=puzzles, mute=mute)


def ranking(connection: Connection, by: RankingKind, now: float) -> list[RankedPlayer]:
    shown = select(players.c.id, players.c.name, players.c.xp, players.c.rating, players.c.face).where(
        ~players.c.banned
    )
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
        RankedPlayer(scores.index(points) + 1, row.id, row.name, level_at(row.xp), row.earned, row.rating, row.face)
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
    stored |= {"provisional": row.provisional, "face": row.face, "role": row.role or "player", "banned": row.banned}
    stored["bot"] = is_bot_account(row.id)
    return stored | {"level": level, "level_xp": level_start(level), "next_level_xp": level_start(level + 1)}
