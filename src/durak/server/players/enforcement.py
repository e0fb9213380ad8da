"""Carries out on this server what staff have decided, here or elsewhere, and lifts what has run out.

It polls, since a command can't notify a server that runs on SQLite.
"""

import asyncio
import time
from contextlib import suppress

from sqlalchemy import Connection, select

from durak.protocol.errors import Refused
from durak.server.db.schema.players import players, sanctions
from durak.server.events import PlayerChanged, PlayerLeaving
from durak.server.players.roles import lock_roles
from durak.server.players.sanctions import lift
from durak.server.web.context import AppContext

POLL_SECONDS = 0.5
CLOCK_MARGIN_SECONDS = 60  # the machine that made a change has a clock of its own


class Enforcer:
    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._since, self._announced = time.time(), set[tuple[str, float]]()

    async def keep_enforcing(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Refused):
                await self.enforce()

    async def enforce(self) -> None:
        database, events, began = self._context.database, self._context.events, time.time()
        now = self._context.clock.now()
        changed, banned, ended = await database.read(_news, self._since - CLOCK_MARGIN_SECONDS, now)
        for player, _ in changed - self._announced:
            await events.announce(PlayerChanged(player))
        self._since, self._announced = began, changed
        for player in banned:
            await events.announce(PlayerLeaving(player))
            await database.write(_settle, player)
        if ended:
            await database.write(_lift_ended, now)


def _news(connection: Connection, since: float, now: float) -> tuple[set[tuple[str, float]], list[str], bool]:
    """Who was changed and when, whose ban is still to be carried out, and whether any sanction has run out."""
    changed = connection.execute(select(players.c.id, players.c.moderated_at).where(players.c.moderated_at > since))
    times = {(row.id, row.moderated_at) for row in changed}
    due = connection.execute(select(sanctions).where(sanctions.c.pending | (sanctions.c.until <= now))).all()
    ended = [row for row in due if row.until is not None and row.until <= now]
    return times, [row.player for row in due if row not in ended], bool(ended)


def _settle(connection: Connection, player: str) -> None:
    connection.execute(sanctions.update().where(sanctions.c.player == player).values(pending=False))


def _lift_ended(connection: Connection, now: float) -> None:
    lock_roles(connection)  # as staff's actions do, so that a ban which was just made longer is not lifted
    for row in connection.execute(select(sanctions).where(sanctions.c.until <= now)).all():
        lift(connection, row.player, row.kind)
