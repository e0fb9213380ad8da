"""Takes stored notices and hands them on, outside any transaction, so that a slow service delays nothing."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from durak.protocol.errors import Refused
from durak.protocol.notifications import NoticeText
from durak.server.notifications import outbox
from durak.server.web.context import AppContext

logger = logging.getLogger("durak.notifications")

POLL_SECONDS = 1.0


class Way(Protocol):
    """A means of reaching players, such as Web Push."""

    async def deliver(self, player: str, text: NoticeText, seconds: int) -> bool:
        """Says whether it may have reached them. Only if not is the next way tried, so nobody gets a notice twice."""


async def keep_sending(context: AppContext, ways: Sequence[Way]) -> None:
    async with asyncio.TaskGroup() as deliveries:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(Refused):
                if await context.database.read(outbox.any_waiting, context.clock.now()):
                    for notice in await context.database.write(outbox.take, context.clock.now()):
                        deliveries.create_task(_deliver(ways, notice))


async def _deliver(ways: Sequence[Way], notice: outbox.Outgoing) -> None:
    try:
        for way in ways:
            if await way.deliver(*notice):
                return
    except Refused:
        pass  # the database has logged its failure
    except Exception:
        logger.exception("A notification failed")
