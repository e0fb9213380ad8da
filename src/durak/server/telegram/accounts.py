"""Which profile each Telegram user plays as, and the sessions that the Mini App is given."""

from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from durak.protocol.errors import Refused
from durak.protocol.http import Session
from durak.server import notifications, players
from durak.server.db.locks import lock
from durak.server.db.schema.players import players as profiles
from durak.server.db.schema.players import tokens
from durak.server.db.schema.telegram import telegram_outbox, telegram_sessions, telegram_users

MOST_SESSIONS = 20  # of one player. Each launch opens one, since the Mini App can't count on keeping a token

_users = telegram_users.c
_accounts = select(telegram_users, profiles.c.name, profiles.c.banned, profiles.c.role).join(
    profiles, profiles.c.id == _users.player
)


def of_player(connection: Connection, player: str) -> Row[Any] | None:
    return connection.execute(_accounts.where(_users.player == player)).first()


def of_user(connection: Connection, telegram_id: int) -> Row[Any] | None:
    """The one that they play as. A ban on any profile of theirs refuses them."""
    rows = connection.execute(_accounts.where(_users.telegram_id == telegram_id).order_by(_users.number)).all()
    for row in rows:
        if row.banned:
            raise players.refusal_of_banned(connection, row.player)
    return rows[-1] if rows else None


def create(connection: Connection, telegram_id: int, name: str, language: str, now: float) -> Row[Any]:
    """Makes a profile for a user who has none. The caller has admitted them."""
    _insert(connection, players.create_profile(connection, name, now), telegram_id, language)
    account = of_user(connection, telegram_id)
    assert account is not None
    return account


def lock_user(connection: Connection, telegram_id: int) -> None:
    lock(connection, f"telegram:{telegram_id}")


def open_session(connection: Connection, player: str, name: str, now: float) -> Session:
    return _noted(connection, players.open_session(connection, player, name, now), now)


def note_launch(connection: Connection, player: str, language: str, zone: str, may_write: bool) -> None:
    """Letting the bot write turns notifications on, unless the player has turned them off."""
    notify = func.coalesce(_users.notify, True) if may_write else _users.notify
    _update(connection, player, language=language, zone=zone, notify=notify)


def set_notify(connection: Connection, player: str, on: bool) -> None:
    _update(connection, player, notify=on)
    if not on:
        connection.execute(telegram_outbox.delete().where(telegram_outbox.c.player == player))


def set_notify_of_user(connection: Connection, telegram_id: int, on: bool) -> None:
    latest = select(_users.player).where(_users.telegram_id == telegram_id).order_by(_users.number.desc()).limit(1)
    if player := connection.scalar(latest):
        set_notify(connection, player, on)


def connect(
    connection: Connection, telegram_id: int, secret: str, player: str, now: float
) -> tuple[Session, str | None]:
    """The user plays as the profile of this one-time link from now on. Also returns the profile that they had."""
    lock_user(connection, telegram_id)
    lock(connection, f"telegram:{player}")
    before, linked = of_user(connection, telegram_id), players.linked_player(connection, secret, now)
    if linked.id != player or linked.username is not None:
        raise Refused("bad_request", "That link leads to another profile, or sets a password.")
    if (taken := of_player(connection, player)) and taken.telegram_id != telegram_id:
        raise Refused("telegram_taken")
    if before and before.player != player:
        _end_sessions(connection, before.player)
        set_notify(connection, before.player, False)
        if _has_another_way_in(connection, before.player):
            _delete(connection, before.player)
    _delete(connection, player)
    _insert(connection, player, telegram_id, "en", notify=before and before.notify)
    return _noted(connection, players.spend_link(connection, secret, linked, None, now), now), before and before.player


def disconnect(connection: Connection, player: str) -> None:
    """It is refused where nobody could sign in to the profile afterwards."""
    if of_player(connection, player) is None:
        return
    if not _has_another_way_in(connection, player):
        raise Refused("telegram_only")
    set_notify(connection, player, False)
    _end_sessions(connection, player)
    _delete(connection, player)


def _insert(connection: Connection, player: str, telegram_id: int, language: str, notify: bool | None = None) -> None:
    number = connection.scalar(select(func.max(_users.number)).where(_users.telegram_id == telegram_id)) or 0
    row = {"player": player, "telegram_id": telegram_id, "number": number + 1}
    connection.execute(telegram_users.insert(), row | {"language": language, "zone": "UTC", "notify": notify})


def _update(connection: Connection, player: str, **values: object) -> None:
    connection.execute(telegram_users.update().where(_users.player == player).values(**values))
    if (account := of_player(connection, player)) and account.notify:
        notifications.turn_on(connection, player, account.language, account.zone)


def _delete(connection: Connection, player: str) -> None:
    connection.execute(telegram_users.delete().where(_users.player == player))


def _has_another_way_in(connection: Connection, player: str) -> bool:
    from_telegram = select(telegram_sessions.c.hash).where(telegram_sessions.c.player == player)
    in_a_browser = exists().where(tokens.c.player == player, tokens.c.hash.not_in(from_telegram))
    return bool(players.row_of(connection, player).username or connection.scalar(select(in_a_browser)))


def _noted(connection: Connection, session: Session, now: float) -> Session:
    _end_sessions(connection, session.id, keep=MOST_SESSIONS - 1)
    row = {"hash": players.hash_of(session.token), "player": session.id, "created_at": now}
    connection.execute(telegram_sessions.insert(), row)
    return session


def _end_sessions(connection: Connection, player: str, keep: int = 0) -> None:
    column = telegram_sessions.c
    latest_first = select(column.hash).where(column.player == player).order_by(column.created_at.desc())
    if ended := connection.scalars(latest_first.offset(keep)).all():
        connection.execute(tokens.delete().where(tokens.c.hash.in_(ended)))
        connection.execute(telegram_sessions.delete().where(column.hash.in_(ended)))
