"""Keeps the timers of rooms with no host running while nobody is connected, also after a crash.

Such a room's row has a lease, which a server renews for as long as it has the room in memory. Once the lease has
lapsed, any server loads the room and holds it. If two do, the log's key still lets only one of them act.
"""

import asyncio
from contextlib import ExitStack, suppress

from durak.protocol.errors import Refused
from durak.server.rooms import store
from durak.server.rooms.registry import RoomRegistry
from durak.server.web.context import AppContext

SWEEP_SECONDS = 1.0


class Sweeper:
    def __init__(self, context: AppContext, registry: RoomRegistry) -> None:
        self._context, self._registry = context, registry
        self._held: dict[str, ExitStack] = {}

    async def run(self) -> None:
        try:
            while not self._context.draining:
                with suppress(Refused):
                    await self._sweep()
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            for hold in self._held.values():
                hold.close()

    async def _sweep(self) -> None:
        database, rooms, now = self._context.database, self._registry.rooms, self._context.clock.now()
        for code in [code for code in self._held if not rooms[code].is_unattended]:
            self._held.pop(code).close()
        ending = await database.read(store.ending_leases, now)
        if not (wanted := [code for code, until in ending if until <= now or code in rooms]):
            return
        renewed = await database.write(store.renew_leases, wanted, now)
        lapsed = [code for code in renewed if code not in rooms and not self._context.draining]
        for code in lapsed:
            self._held[code] = ExitStack()
            self._held[code].enter_context(self._registry.use(code))
        await asyncio.gather(*(rooms[code].refresh() for code in lapsed))
