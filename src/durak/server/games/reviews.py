"""The queue of reviews. One runs at a time, a decision at a time, and only while no table waits for a bot."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import web

from durak.game import Game
from durak.protocol.errors import ERRORS, Problem, Refused
from durak.protocol.replays import ReviewProgress
from durak.review.verdicts import Review
from durak.server.bots.pool import BotPool
from durak.server.clock import Clock
from durak.server.db.database import Database
from durak.server.games import store
from durak.server.web import limits

if TYPE_CHECKING:
    from durak.review.reviewer import Reviewer

logger = logging.getLogger("durak.reviews")

REPORT_SECONDS = 0.25


class Job:
    def __init__(self) -> None:
        self.done = self.total = 0
        self.task: asyncio.Task[ReviewProgress]


class ReviewQueue:
    def __init__(self, database: Database, pool: BotPool, clock: Clock) -> None:
        self._database, self._pool, self._clock = database, pool, clock
        self._jobs: dict[str, Job] = {}  # by key, in the order of the queue
        self._turn = asyncio.Lock()

    async def request(self, key: str, game: Game, charge: Callable[[], None]) -> Job | Review:
        """The cached review, or the job that is making it. Only new work is charged for."""
        if job := self._jobs.get(key):
            return job
        if cached := await self._database.read(store.load_review, key):
            return cached
        if key not in self._jobs:
            if len(self._jobs) >= limits.MAX_QUEUED_REVIEWS:
                raise Refused("reviews_busy")
            charge()
            job = self._jobs[key] = Job()
            job.task = asyncio.create_task(self._run(key, game, job))
        return self._jobs[key]

    async def follow(self, job: Job | Review) -> AsyncIterator[ReviewProgress]:
        if isinstance(job, Review):
            yield ReviewProgress(done=len(job.decisions), total=len(job.decisions), review=job)
            return
        while not job.task.done():
            yield ReviewProgress(list(self._jobs.values()).index(job), job.done, job.total)
            await asyncio.wait([job.task], timeout=REPORT_SECONDS)
        if not job.task.cancelled():
            yield job.task.result()

    def stop(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    async def _run(self, key: str, game: Game, job: Job) -> ReviewProgress:
        try:
            async with self._turn:
                await self._pool.ready("master")
                reviewer = await self._pool.in_background(lambda: _reviewer_of(game))
                job.total = reviewer.total
                while job.done < job.total:
                    await self._pool.in_background(reviewer.step)
                    job.done = reviewer.done
            review = reviewer.finish()
            with suppress(Refused):  # a review that can't be cached is still worth showing
                await self._database.write(store.save_review, key, review, self._clock.now())
            return ReviewProgress(done=job.done, total=job.total, review=review)
        except Exception:
            logger.exception("A review failed")
            return ReviewProgress(problem=Problem("internal", ERRORS["internal"][1]))
        finally:
            del self._jobs[key]


REVIEWS = web.AppKey("reviews", ReviewQueue)


def _reviewer_of(game: Game) -> Reviewer:
    from durak.review.reviewer import Reviewer  # it brings in Numba, which would slow the server's start

    return Reviewer(game)
