"""The database as the event loop sees it. Reads run in a small pool, and writes in one thread."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, OperationalError

from durak.protocol.errors import Refused
from durak.server.clock import Clock
from durak.server.storage.opening import open_backend
from durak.server.storage.rooms import Append, save_consequences

P = ParamSpec("P")
T = TypeVar("T")
logger = logging.getLogger("durak.storage")

READERS = 2
MOST_IN_A_COMMIT = 300
# A commit costs as much CPU as a dozen entries, so a busy server lets them gather for this long.
SECONDS_BETWEEN_SHARED_COMMITS = 0.012
SECONDS_BETWEEN_COMPLAINTS = 10
DEADLOCK = "40P01"
TOUCH = "UPDATE alembic_version SET version_num = version_num"


class Conflict(Refused):
    """A unique key was taken already."""

    def __init__(self) -> None:
        super().__init__("storage_failed")


class Job(NamedTuple):
    work: Append | Callable[[Connection], Any]
    done: asyncio.Future[Any]


class Database:
    """Every method raises `Refused("storage_failed")` when the database can't do its part."""

    def __init__(self, location: str, clock: Clock) -> None:
        self.backend = open_backend(location)
        self.failed_at = 0.0
        self.can_write = True  # as far as the last attempt showed
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="durak-read")
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._complained_at = -float(SECONDS_BETWEEN_COMPLAINTS)
        self._thread = threading.Thread(target=self._write_for_ever, name="durak-write", daemon=True)
        self._thread.start()

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            try:
                with self.backend.reader.connect() as connection:
                    return query(connection, *args, **kwargs)
            except DBAPIError as error:
                raise self._refusal(error) from None

        return await self._loop.run_in_executor(self._readers, run)

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Returns once the change is committed. It may be run twice, if the commit that it shared was rolled back."""
        result: T = await self.append(lambda connection: change(connection, *args, **kwargs))
        return result

    def append(self, work: Append | Callable[[Connection], Any]) -> asyncio.Future[Any]:
        """Raises `Conflict` if another server has written that `(room, seq)`."""
        done = self._loop.create_future()
        self._jobs.put(Job(work, done))
        return done

    async def check(self) -> None:
        """Tries a read, or a write if the last one failed."""
        if self.can_write:
            await self.read(lambda connection: connection.exec_driver_sql("SELECT * FROM alembic_version").all())
        else:
            await self.write(lambda connection: connection.exec_driver_sql(TOUCH).close())

    def note_failure(self, cause: BaseException | None) -> None:
        self.failed_at = self._clock.now()
        if time.monotonic() - self._complained_at >= SECONDS_BETWEEN_COMPLAINTS:
            self._complained_at = time.monotonic()
            # Only the first line: the details may quote a row.
            logger.error("The database failed", extra={"cause": str(cause).partition("\n")[0]})

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._readers.shutdown()
        self.backend.close()

    def _write_for_ever(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(min(self._jobs.qsize(), MOST_IN_A_COMMIT - 1))]
            began = time.monotonic()
            jobs = [job for job in waiting if job]
            outcomes = self._commit(jobs) if jobs else []
            backlog = self._jobs.qsize()
            self._loop.call_soon_threadsafe(_answer, jobs, outcomes)
            if len(jobs) < len(waiting):
                return
            # Writes that never overlap, as at a few tables, are committed at once.
            if len(jobs) + backlog > 2 and backlog < MOST_IN_A_COMMIT:
                time.sleep(max(0.0, began + SECONDS_BETWEEN_SHARED_COMMITS - time.monotonic()))

    def _commit(self, jobs: list[Job]) -> list[Any]:
        """A result or an exception for each job."""
        try:
            with self.backend.writer.begin() as connection:
                outcomes = self._run(connection, jobs)
        except Exception as error:
            outage = isinstance(error, OperationalError) and getattr(error.orig, "sqlstate", None) != DEADLOCK
            if len(jobs) > 1 and not outage:
                return [self._commit([job])[0] for job in jobs]  # so that one bad job fails alone
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError | DataError):
                self.can_write = False
            return [self._refusal(error) if isinstance(error, DBAPIError) else error for _ in jobs]
        self.can_write = True
        return outcomes

    def _run(self, connection: Connection, jobs: list[Job]) -> list[Any]:
        appends = [work for work, _ in jobs if isinstance(work, Append)]
        lost = set(map(id, self.backend.add_to_log(connection, appends))) if appends else set()
        if weighty := [append for append in appends if append.room and id(append) not in lost]:
            save_consequences(connection, weighty)
        return [work(connection) if callable(work) else Conflict() if id(work) in lost else None for work, _ in jobs]

    def _refusal(self, error: DBAPIError) -> Refused:
        if isinstance(error, IntegrityError):
            return Conflict()
        if isinstance(error, DataError):
            return Refused("bad_request")
        self.note_failure(error.orig)
        return Refused("storage_failed")


def _answer(jobs: list[Job], outcomes: list[Any]) -> None:
    for (_, done), outcome in zip(jobs, outcomes, strict=True):
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)
