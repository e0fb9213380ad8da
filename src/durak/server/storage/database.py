"""The database as the event loop sees it. Reads run in a small pool, and writes in one thread."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, IntegrityError

from durak.protocol.errors import Refused
from durak.server.storage.opening import open_engines
from durak.server.storage.rooms import Append, append_all

P = ParamSpec("P")
T = TypeVar("T")
logger = logging.getLogger("durak.storage")

READERS = 2
SECONDS_BETWEEN_COMPLAINTS = 10


class Conflict(Refused):
    """A unique key was taken already."""

    def __init__(self) -> None:
        super().__init__("storage_failed")


class Job(NamedTuple):
    work: Append | Callable[[Connection], Any]
    done: asyncio.Future[Any]


class Database:
    """Every method raises `Refused("storage_failed")` when the database can't do its part."""

    def __init__(self, location: str) -> None:
        self._reader, self._writer = open_engines(location)
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="durak-read")
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._complained_at = -float(SECONDS_BETWEEN_COMPLAINTS)
        self._thread = threading.Thread(target=self._write_for_ever, name="durak-write", daemon=True)
        self._thread.start()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run(engine: Engine) -> T:
            try:
                with engine.connect() as connection:
                    return query(connection, *args, **kwargs)
            except DBAPIError as error:
                raise self._refusal(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run, self._reader)

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the change is committed. It may be run twice, if the commit that it shared was rolled back."""
        result: T = await self._submit(lambda connection: change(connection, *args, **kwargs))
        return result

    def append(self, append: Append) -> asyncio.Future[None]:
        return self._submit(append)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._readers.shutdown()
        self._reader.dispose()
        self._writer.dispose()

    def _submit(self, work: Append | Callable[[Connection], Any]) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._jobs.put(Job(work, done))
        return done

    def _write_for_ever(self) -> None:
        while True:
            # Whatever queued up during the last commit shares the next one.
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job]:
                jobs[0].done.get_loop().call_soon_threadsafe(_answer, jobs, self._commit(jobs))
            if len(jobs) < len(waiting):
                return

    def _commit(self, jobs: list[Job]) -> list[Any]:
        """A result or an exception for each job."""
        try:
            with self._writer.begin() as connection:
                append_all(connection, [job.work for job in jobs if isinstance(job.work, Append)])
                return [None if isinstance(job.work, Append) else job.work(connection) for job in jobs]
        except Exception as error:
            if len(jobs) > 1:
                return [self._commit([job])[0] for job in jobs]  # so that one bad job fails alone
            return [self._refusal(error) if isinstance(error, DBAPIError) else error]

    def _refusal(self, error: DBAPIError) -> Refused:
        if isinstance(error, IntegrityError):
            return Conflict()
        if time.monotonic() - self._complained_at >= SECONDS_BETWEEN_COMPLAINTS:
            self._complained_at = time.monotonic()
            logger.error("The database failed: %s", error.orig)
        return Refused("storage_failed")


def _answer(jobs: list[Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(outcome, Exception):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)
