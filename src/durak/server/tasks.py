"""Work that goes on in the background while the server serves."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

logger = logging.getLogger("durak")

FINISHING_SECONDS = 2


@asynccontextmanager
async def running(*loops: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Runs each as a task until the block ends. Unlike in a `TaskGroup`, one that fails stops nothing else."""
    tasks = [asyncio.create_task(loop) for loop in loops]
    for task in tasks:
        task.add_done_callback(_log_failure)
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def finish_if_cancelled(work: Coroutine[Any, Any, None]) -> None:
    """For work that would be lost if it stopped halfway. A cancellation first gives it a moment to end."""
    task = asyncio.create_task(work)
    try:
        await asyncio.shield(task)
    finally:
        if not task.done():
            task.add_done_callback(_log_failure)
            await asyncio.wait([task], timeout=FINISHING_SECONDS)
            task.cancel()


async def wait_at_most(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and task.exception():
        logger.error("A background task failed", exc_info=task.exception())
