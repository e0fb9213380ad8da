"""Work that a server does now and then: cleaning the database, and collecting garbage."""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection

from durak.protocol.errors import Refused
from durak.server.db.database import Database

logger = logging.getLogger("durak.housekeeping")

# Given the time, it deletes a few rows that nobody will come back to, and says how many.
Cleaner = Callable[[Connection, float], int]

FIRST_CLEANING_SECONDS, CLEANING_SECONDS = 60, 3600
YOUNG_COLLECTION_SECONDS = 0.5
WEIGHING_SECONDS = 10


async def clean(database: Database, cleaners: dict[str, Cleaner], now: float) -> None:
    for kind, delete in cleaners.items():
        total = 0
        while deleted := await database.write(delete, now):
            total += deleted
            await asyncio.sleep(0.02)
        if total:
            logger.info("Cleaned up", extra={kind: total})


async def keep_clean(database: Database, cleaners: dict[str, Cleaner]) -> None:
    await asyncio.sleep(FIRST_CLEANING_SECONDS)
    while True:
        with suppress(Refused):
            await clean(database, cleaners, time.time())
        await asyncio.sleep(CLEANING_SECONDS)


async def collect_garbage() -> None:
    """Takes over from Python's own schedule, whose full collections would stop every table every few seconds.

    Moves and sockets leave no cycles behind, so a full collection waits until the heap has doubled since the last one.
    New objects are visited often, or so many would pile up that this too would be felt.
    """
    gc.freeze()
    gc.set_threshold(10_000, 2, 2**30)
    blocks = sys.getallocatedblocks()
    while True:
        for _ in range(round(WEIGHING_SECONDS / YOUNG_COLLECTION_SECONDS)):
            await asyncio.sleep(YOUNG_COLLECTION_SECONDS)
            gc.collect(1)
        if sys.getallocatedblocks() > 2 * blocks:
            began = time.monotonic()
            gc.collect()
            logger.info("Collected garbage", extra={"ms": round(1000 * (time.monotonic() - began))})
            blocks = sys.getallocatedblocks()
