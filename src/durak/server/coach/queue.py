"""The queue of reviews, which run a decision at a time, and only while no table waits for a bot.

Each address has one review running, and these take turns. So a visitor's long or many reviews delay mostly their own.
"""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aiohttp import web
from msgspec import json
from sqlalchemy import Connection, select

from durak.protocol.errors import ERRORS, Problem, Refused
from durak.protocol.replays import ReviewProgress
from durak.records import Record
from durak.review.verdicts import Review
from durak.server.bots.pool import BotPool
from durak.server.clock import Clock
from durak.server.db.database import Database
from durak.server.db.schema.coach import reviews
from durak.server.web import limits

if TYPE_CHECKING:
    from durak.review.reviewer import Reviewer

logger = logging.getLogger("durak.reviews")

REPORT_SECONDS = 0.25
CACHE_SECONDS = 30 * 24 * 3600


@dataclass(eq=False)
class Job:
    address: str  # of whoever asked first
    done: int = 0
    total: int = 0
    followers: int = 0
    task: asyncio.Task[ReviewProgress] = field(init=False)


class ReviewQueue:
    def __init__(self, database: Database, pool: BotPool, clock: Clock) -> None:
        self._database, self._pool, self._clock = database, pool, clock
        self._jobs: dict[str, Job] = {}  # by key, oldest first
        self._turn = asyncio.Lock()  # for one decision. It is fair, so the running jobs take turns.

    @asynccontextmanager
    async def requested(
        self, key: str, record: Record, address: str, charge: Callable[[], None]
    ) -> AsyncIterator[Job | Review]:
        """The cached review, or the job that makes it for as long as anybody is in this block. New work is charged."""
        if key not in self._jobs and (cached := await self._database.read(_cached, key)):
            yield cached
            return
        job = self._jobs.get(key) or self._add(key, record, address, charge)
        job.followers += 1
        try:
            yield job
        finally:
            job.followers -= 1
            if not job.followers:
                del self._jobs[key]
                job.task.cancel()

    async def follow(self, job: Job | Review) -> AsyncIterator[ReviewProgress]:
        if isinstance(job, Review):
            yield ReviewProgress(done=len(job.decisions), total=len(job.decisions), review=job)
            return
        while not job.task.done():
            yield ReviewProgress(self._line_of(job.address).index(job), job.done, job.total)
            await asyncio.wait([job.task], timeout=REPORT_SECONDS)
        if not job.task.cancelled():
            yield job.task.result()

    def stop(self) -> None:
        for job in self._jobs.values():
            job.task.cancel()

    def _line_of(self, address: str) -> list[Job]:
        return [job for job in self._jobs.values() if job.address == address and not job.task.done()]

    def _add(self, key: str, record: Record, address: str, charge: Callable[[], None]) -> Job:
        earlier = self._line_of(address)
        if len(earlier) >= limits.MAX_REVIEWS_OF_AN_ADDRESS or len(self._jobs) >= limits.MAX_QUEUED_REVIEWS:
            raise Refused("reviews_busy")
        charge()
        job = self._jobs[key] = Job(address)
        job.task = asyncio.create_task(self._run(key, record, job, earlier))
        return job

    async def _run(self, key: str, record: Record, job: Job, earlier: list[Job]) -> ReviewProgress:
        if earlier:
            await asyncio.wait([other.task for other in earlier])
        try:
            review = await self._review(record, job)
        except Refused as refusal:
            return ReviewProgress(problem=Problem(refusal.code, refusal.message))
        except Exception:
            logger.exception("A review failed")
            return ReviewProgress(problem=Problem("internal", ERRORS["internal"][1]))
        with suppress(Refused):  # a review that can't be cached is still worth showing
            await self._database.write(_cache, key, review, self._clock.now())
        return ReviewProgress(done=job.done, total=job.total, review=review)

    async def _review(self, record: Record, job: Job) -> Review:
        await self._pool.ready("master")
        async with self._turn:
            reviewer = await self._pool.in_background(lambda: reviewer_of(record))
        job.total, seconds = reviewer.total, 0.0
        while job.done < job.total:
            if seconds > limits.MAX_REVIEW_CPU_SECONDS:
                raise Refused("too_long_to_review")
            async with self._turn:
                seconds += await self._pool.in_background(lambda: _timed_step(reviewer))
            job.done = reviewer.done
        return await self._pool.in_background(reviewer.finish)


REVIEWS = web.AppKey("reviews", ReviewQueue)


def _cached(connection: Connection, key: str) -> Review | None:
    review = connection.scalar(select(reviews.c.review).where(reviews.c.key == key))
    return None if review is None else json.decode(review, type=Review)


def _cache(connection: Connection, key: str, review: Review, now: float) -> None:
    connection.execute(reviews.delete().where((reviews.c.made_at < now - CACHE_SECONDS) | (reviews.c.key == key)))
    connection.execute(reviews.insert(), {"key": key, "made_at": now, "review": json.encode(review).decode()})


def _timed_step(reviewer: Reviewer) -> float:
    began = time.thread_time()
    reviewer.step()
    return time.thread_time() - began


def reviewer_of(record: Record) -> Reviewer:
    from durak.review.reviewer import Reviewer  # it brings in Numba, which would slow the server's start

    return Reviewer.of_record(record)
