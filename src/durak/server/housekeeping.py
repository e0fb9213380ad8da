"""Work that a server does now and then: cleaning the database, and collecting garbage."""

import asyncio
import gc
import logging
import time
from contextlib import suppress

from durak.protocol.errors import Refused
from durak.server.hub import Hub
from durak.server.storage import cleaning
from durak.server.storage.database import Database

logger = logging.getLogger("durak.housekeeping")

FIRST_CLEANING_SECONDS, CLEANING_SECONDS = 60, 3600
FULL_COLLECTION_SECONDS = 900
LEAST_SOCKETS_FOR_A_COLLECTION = 500


async def clean(database: Database, now: float) -> None:
    for kind, delete in [("rooms", cleaning.delete_rooms), ("guests", cleaning.delete_guests)]:
        total = 0
        while deleted := await database.write(delete, now):
            total += deleted
            await asyncio.sleep(0.02)
        if total:
            logger.info("Cleaned up", extra={kind: total})


async def keep_clean(database: Database) -> None:
    await asyncio.sleep(FIRST_CLEANING_SECONDS)
    while True:
        with suppress(Refused):
            await clean(database, time.time())
        await asyncio.sleep(CLEANING_SECONDS)


async def collect_garbage(hub: Hub) -> None:
    """Takes over full collections, which stop every table for as long as it takes to visit every socket's objects.

    Python would run one every few seconds of heavy play, although moves leave no cycles behind. Closed sockets do, so
    one runs when as many have closed as are open, which keeps the garbage no larger than what is in use.
    """
    gc.freeze()
    gc.set_threshold(2000, 2, 2**30)
    closed, collected_at = 0, time.monotonic()
    while True:
        await asyncio.sleep(1)
        enough = hub.sockets_closed - closed >= max(LEAST_SOCKETS_FOR_A_COLLECTION, len(hub.connections))
        if enough or time.monotonic() - collected_at >= FULL_COLLECTION_SECONDS:
            began = time.monotonic()
            gc.collect()
            closed, collected_at = hub.sockets_closed, time.monotonic()
            logger.info("Collected garbage", extra={"ms": round(1000 * (collected_at - began))})
