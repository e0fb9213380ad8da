"""Players' reports, and what the operator does about them."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, select

from durak.protocol.errors import Refused
from durak.protocol.players import Report
from durak.server.db.schema.players import players, reports
from durak.server.events import PlayerChanged, PlayerLeaving
from durak.server.players import names, store
from durak.server.web.context import AppContext

DAY = 24 * 3600
NAME_LOCK_SECONDS = 30 * DAY
REPORTS_KEPT = 90 * DAY
POLL_SECONDS = 0.5
CLOCK_MARGIN_SECONDS = 60  # the operator's machine has a clock of its own


def find(connection: Connection, id_or_username: str) -> Row[Any]:
    """An id wins, so that nobody can draw a ban onto someone else by taking their id as a sign-in name."""
    key = names.username_key(id_or_username.strip())
    for column in (players.c.id, players.c.username_key):
        if key.isprintable() and (row := connection.execute(select(players).where(column == key)).first()):
            return row
    raise Refused("player_not_found", f"No player has the id or sign-in name {id_or_username!r}.")


def reset_name(connection: Connection, player: str, name: str, now: float) -> None:
    _moderate(connection, player, now, name=name, name_locked_until=now + NAME_LOCK_SECONDS)
    connection.execute(reports.delete().where(reports.c.player == player, reports.c.reason == "name"))


def set_banned(connection: Connection, player: str, banned: bool, now: float) -> None:
    _moderate(connection, player, now, banned=banned)
    if banned:
        dismiss_reports(connection, player)


def add_report(connection: Connection, reporter: str, report: Report, now: float) -> None:
    """It replaces the reporter's earlier one for the same reason, so that nobody counts as a crowd."""
    if report.player == reporter:
        raise Refused("bad_request", "You can't report yourself.")
    name = store.row_of(connection, report.player).name
    key = {"reporter": reporter, "player": report.player, "reason": report.reason}
    note = "".join(filter(str.isprintable, " ".join(report.note.split())))
    connection.execute(reports.delete().filter_by(**key))
    connection.execute(reports.insert(), {**key, "name": name, "note": note, "room": report.room, "created_at": now})


def open_reports(connection: Connection) -> Sequence[Row[Any]]:
    """The oldest first, each with the `present_name` of the player."""
    named = select(reports, players.c.name.label("present_name")).join(players, players.c.id == reports.c.player)
    return connection.execute(named.where(~players.c.banned).order_by(reports.c.created_at)).all()


def dismiss_reports(connection: Connection, player: str) -> int:
    return connection.execute(reports.delete().where(reports.c.player == player)).rowcount


def delete_old_reports(connection: Connection, now: float) -> int:
    return connection.execute(reports.delete().where(reports.c.created_at < now - REPORTS_KEPT)).rowcount


async def follow_the_operator(context: AppContext) -> None:
    """Applies bans and new names to open sockets. It polls, since SQLite can't notify another process."""
    since, applied = time.time(), set[tuple[str, float, bool]]()
    while True:
        await asyncio.sleep(POLL_SECONDS)
        with suppress(Refused):
            began = time.time()
            recent = await context.database.read(_moderated_since, since - CLOCK_MARGIN_SECONDS)
            for player, _, banned in recent - applied:
                await context.events.announce(PlayerChanged(player))
                if banned:
                    await context.events.announce(PlayerLeaving(player))
            since, applied = began, recent


def _moderate(connection: Connection, player: str, now: float, **values: object) -> None:
    connection.execute(players.update().where(players.c.id == player).values(moderated_at=now, **values))


def _moderated_since(connection: Connection, since: float) -> set[tuple[str, float, bool]]:
    found = select(players.c.id, players.c.moderated_at, players.c.banned).where(players.c.moderated_at > since)
    return {(row.id, row.moderated_at, row.banned) for row in connection.execute(found)}
