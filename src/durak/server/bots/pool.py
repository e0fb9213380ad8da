"""Where bots think: off the event loop, in a few threads, and never for long."""

import asyncio
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from durak import bots
from durak.game import Move, View

T = TypeVar("T")
logger = logging.getLogger("durak.bots")

DEADLINE = 0.9  # seconds: a little less than a bot's shortest wait at a table
LEAST_EFFORT = 0.02
INSTANT = ("random", "greedy")  # quicker than handing them to a thread
COMPILE = "import os; hasattr(os, 'nice') and os.nice(5); from durak import bots; bots.warm_up()"


class BotPool:
    def __init__(self, threads: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._size = threads or max(1, min(8, cores - 1))  # one core is for the event loop
        self._threads = ThreadPoolExecutor(self._size, thread_name_prefix="durak-bot")
        self._spare = ThreadPoolExecutor(1, thread_name_prefix="durak-background")
        self._idle = asyncio.Event()
        self._idle.set()
        self._warming: asyncio.Task[None] | None = None
        self.pending = 0

    def warm_up(self) -> asyncio.Task[None]:
        if self._warming is None:
            self._warming = asyncio.create_task(_warm_up())
        return self._warming

    def is_ready(self, name: str) -> bool:
        # If compiling failed there is nothing more to wait for, and `greedy` plays.
        return bots.is_ready(name) or (self._warming is not None and self._warming.done())

    async def ready(self, name: str) -> None:
        if not self.is_ready(name):
            await asyncio.shield(self.warm_up())

    async def choose(self, name: str, view: View) -> Move | None:
        """A legal move, or None to wait out of turn. If the bot is late or fails, `greedy` answers for it."""
        in_turn = view.turn == view.seat
        if len(view.legal_moves) <= in_turn:
            return view.legal_moves[0] if view.legal_moves else None
        if name in INSTANT:
            return bots.create(name).choose(view)
        if bots.is_ready(name):
            self.pending += 1
            self._idle.clear()
            try:
                async with asyncio.timeout(DEADLINE):
                    thinking = self._threads.submit(self._think, name, view, time.monotonic())
                    move = await asyncio.wrap_future(thinking)
                if move in view.legal_moves or (move is None and not in_turn):
                    return move
                logger.error("A bot chose an illegal move", extra={"bot": name})
            except TimeoutError:
                pass
            except Exception:
                logger.exception("A bot failed", extra={"bot": name})
            finally:
                self.pending -= 1
                if not self.pending:
                    self._idle.set()
        return bots.create("greedy").choose(view)

    async def in_background(self, work: Callable[[], T]) -> T:
        """Runs a short slice of work that can wait, once no table is waiting for a bot."""
        await self._idle.wait()
        return await asyncio.wrap_future(self._spare.submit(work))

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._spare.shutdown(wait=False, cancel_futures=True)

    def _think(self, name: str, view: View, asked_at: float) -> Move | None:
        # The longer the queue, and the longer this decision has stood in it, the less work it gets.
        share = min(1.0, 2 * self._size / max(1, self.pending))
        time_left = 1 - (time.monotonic() - asked_at) / DEADLINE
        return bots.create(name, effort=max(LEAST_EFFORT, round(share * time_left, 2))).choose(view)


async def _warm_up() -> None:
    if all(map(bots.is_ready, bots.NAMES)):
        return
    try:
        await _compile_in_another_process()
        # A daemon thread, unlike a pool's, does not hold up Ctrl-C.
        loaded: Future[None] = Future()
        loaded.set_running_or_notify_cancel()
        threading.Thread(target=_load, args=(loaded,), name="durak-warm-up", daemon=True).start()
        await asyncio.wrap_future(loaded)
    except Exception:
        logger.exception("The bots could not be compiled, so they will play like greedy")


async def _compile_in_another_process() -> None:
    """Fills Numba's cache. Compiling holds the interpreter's lock, so in this process it would slow every table."""
    quiet = asyncio.subprocess.DEVNULL
    with suppress(OSError):  # then `_load` does the compiling
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-c", COMPILE, stdin=quiet, stdout=quiet, stderr=quiet
        )
        try:
            await process.wait()
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()


def _load(loaded: Future[None]) -> None:
    try:
        bots.warm_up()
        loaded.set_result(None)
    except Exception as error:
        loaded.set_exception(error)
