"""Where bots think: off the event loop, in a few threads, and never for long."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from durak import bots
from durak.game import Move, View
from durak.server.bots.warm_up import warm_up

T = TypeVar("T")
logger = logging.getLogger("durak.bots")

DEADLINE = 0.9  # seconds: a little less than a bot's shortest wait at a table
LEAST_EFFORT = 0.02
INSTANT = ("random", "greedy")  # quicker than handing them to a thread
# The log leaves out an error's message, so this is how the operator gets it.
REMEDY = "To see why, run as the server's user: durak arena master casual --games 2. Then restart the server."


class BotPool:
    def __init__(self, threads: int | None = None) -> None:
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        self._size = threads or max(1, min(8, cores - 1))  # one core is for the event loop
        self._threads = ThreadPoolExecutor(self._size, thread_name_prefix="durak-bot")
        self._background = ThreadPoolExecutor(1, thread_name_prefix="durak-background")
        self._idle = asyncio.Event()
        self._idle.set()
        self._warming: asyncio.Task[None] | None = None
        self.pending = 0
        self.advising = 0  # requests for advice that are queued or running
        self._compiled = 0.0
        self.failing: set[str] = set()  # the bots that can't run, for which `greedy` plays

    def warm_up(self) -> asyncio.Task[None]:
        if self._warming is None:
            self._warming = asyncio.create_task(self._warm_up())
        return self._warming

    def is_ready(self, name: str) -> bool:
        """Whether there is no compiling to wait for."""
        return bots.is_ready(name) or name in self.failing

    @property
    def progress(self) -> float:
        """How much of the compiling is done."""
        return 1.0 if self.is_ready("master") else self._compiled

    async def ready(self, name: str) -> None:
        if not self.is_ready(name):
            await asyncio.shield(self.warm_up())

    async def choose(self, name: str, view: View) -> Move | None:
        """The bot's move, or None to wait out of turn. If the bot fails, `greedy` answers for it."""
        in_turn = view.turn == view.seat
        if not view.legal_moves or (in_turn and len(view.legal_moves) == 1 and not view.cheating_moves):
            return view.legal_moves[0] if view.legal_moves else None
        if name in INSTANT:
            return bots.create(name).choose(view)
        if bots.is_ready(name):
            self.pending += 1
            self._idle.clear()
            try:
                move = await self._in_time(name, view)
                if move in view.legal_moves or move in view.cheating_moves or (move is None and not in_turn):
                    self.failing.discard(name)
                    return move
                raise ValueError("The bot's move is illegal")
            except Exception:
                self._note_failure({name})
            finally:
                self.pending -= 1
                if not self.pending:
                    self._idle.set()
        return bots.create("greedy").choose(view)

    async def in_background(self, work: Callable[[], T]) -> T:
        """Runs a short slice of work that can wait, once no table is waiting for a bot."""
        await self._idle.wait()
        return await asyncio.wrap_future(self._background.submit(work))

    async def close(self) -> None:
        if self._warming:
            self._warming.cancel()
            await asyncio.wait([self._warming])
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._background.shutdown(wait=False, cancel_futures=True)

    async def _warm_up(self) -> None:
        try:
            await warm_up(self._note_progress)
        except Exception:
            self._note_failure({name for name in bots.NAMES if not bots.is_ready(name)})

    def _note_progress(self, share: float) -> None:
        self._compiled = round(share, 2)

    def _note_failure(self, names: set[str]) -> None:
        if names - self.failing:
            logger.exception("A bot can't run, so greedy plays for it", extra={"bots": sorted(names), "remedy": REMEDY})
        self.failing |= names

    async def _in_time(self, name: str, view: View) -> Move | None:
        """A bot that is late gives its best move so far, or else the network's own choice."""
        asked_at, bot = time.monotonic(), None

        def think() -> Move | None:
            nonlocal bot
            bot = bots.create(name, effort=self._effort(time.monotonic() - asked_at))
            return bot.choose(view)

        try:
            async with asyncio.timeout(DEADLINE):
                return await asyncio.wrap_future(self._threads.submit(think))
        except TimeoutError:
            from durak.bots.late import late_move  # it brings in NumPy, which would slow the server's start

            return late_move(view, bot)

    def _effort(self, queued_seconds: float) -> float:
        """The longer the queue, and the longer a decision has stood in it, the less work it gets."""
        share = min(1.0, 2 * self._size / max(1, self.pending))
        return max(LEAST_EFFORT, round(share * (1 - queued_seconds / DEADLINE), 2))
