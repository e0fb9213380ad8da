"""What one server does for the whole site: pairing, ending calls and seeks, and clearing up after dead servers."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.server.lobby import calls, pairing, presence, seeks, topics
from durak.server.rooms import RoomRegistry, lock_seating
from durak.server.tasks import wait_at_most
from durak.server.web.context import AppContext

LEASE = "pairing"
ROUND_SECONDS = 0.2  # seeks that come within one round have a choice of opponents
IDLE_SECONDS = 1  # nothing announces that a seeker has got a game elsewhere, and the news of a seek can be lost
SWEEP_SECONDS = 10


class Matchmaker:
    def __init__(self, context: AppContext, rooms: RoomRegistry) -> None:
        self._context, self._rooms = context, rooms
        self._database, self._peers = context.database, context.peers
        self._seeks_changed, self._server_lost = asyncio.Event(), asyncio.Event()
        context.topics.subscribe(topics.SEEKS, lambda _: self._seeks_changed.set())
        context.peers.on_lost.append(lambda _: self._server_lost.set())

    async def keep_pairing(self) -> None:
        while True:
            self._seeks_changed.clear()
            has_work = False
            with suppress(Refused):
                has_work = self._peers.holds_lease(LEASE) and await self._round()
            await asyncio.sleep(ROUND_SECONDS)
            if not has_work:
                await wait_at_most(self._seeks_changed, IDLE_SECONDS)

    async def keep_sweeping(self) -> None:
        while True:
            await wait_at_most(self._server_lost, SWEEP_SECONDS)
            self._server_lost.clear()
            if self._peers.holds_lease(LEASE):
                with suppress(Refused):
                    await self.sweep()

    async def sweep(self) -> None:
        dead = await self._peers.dead_among(await self._database.read(presence.servers))

        now = self._context.clock.now()

        def delete(connection: Connection) -> Sequence[str]:
            calls.delete_old(connection, now)
            return presence.forget_servers(connection, dead)

        if gone := await self._database.write(delete):
            self._context.topics.publish(topics.SEEKS)
            for player in set(gone):
                self._context.topics.publish(topics.PRESENCE, player)

    async def _round(self) -> bool:
        """Says whether time alone may bring more work."""
        now, alive = self._context.clock.now(), set(self._peers.alive)
        waiting, called, busy = await self._database.read(
            lambda c: (seeks.everyone(c), calls.unsettled(c, now), seeks.busy_askers(c, now))
        )
        ended = [player for player, waits in called.items() if not waits]
        has_room = len(self._rooms.rooms) < self._context.config.max_tables
        can_pair = has_room and pairing.may_fill_a_table(seeks.wish_of(seek.pool) for seek in waiting)
        lonely = any(seek.is_to_be_announced(now) for seek in waiting)

        def change(connection: Connection) -> list[str]:
            lock_seating(connection)
            now, news = self._context.clock.now(), list(ended)
            if ended:
                calls.settle(connection, ended, now)
            if busy := seeks.busy_askers(connection, now):
                news += calls.withdraw(connection, busy)
            if can_pair:
                news += seeks.pair_all(connection, alive, now)
            if lonely:
                seeks.announce(connection, now)
            return news

        if (ended or busy or can_pair or lonely) and (players := await self._database.write(change)):
            topics.tell(self._context, players)
            self._context.topics.publish(topics.SEEKS)
        return can_pair or bool(called)
