"""The database as the event loop sees it. Reads run in a small pool of threads, and writes share commits in one."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, OperationalError

from durak.protocol.errors import Refused
from durak.server.clock import Clock
from durak.server.db.log import Append
from durak.server.db.opening import open_backend

P = ParamSpec("P")
T = TypeVar("T")
logger = logging.getLogger("durak.storage")

READERS = 2
MOST_IN_A_COMMIT = 300
# A busy server pauses between commits, so more writes share each. At 500 moves a second it saves a fifth of the CPU.
BUSY_JOBS, BUSY_PAUSE_SECONDS = 3, 0.01
SLOW_COMMIT_SECONDS = 0.05
SECONDS_BETWEEN_ERROR_LOGS = 10
DEADLOCK = "40P01"  # PostgreSQL's code
TRIAL_WRITE = "UPDATE alembic_version SET version_num = version_num"


class Conflict(Refused):
    """A unique key was taken already."""

    def __init__(self) -> None:
        super().__init__("storage_failed")


Job = tuple[Append | Callable[[Connection], Any], asyncio.Future[Any]]


class Database:
    """Every method raises `Refused("storage_failed")` when the database can't do its part."""

    def __init__(self, location: str, clock: Clock) -> None:
        self.backend = open_backend(location)
        self.failed_at = 0.0
        self.can_write = True  # as far as the last attempt showed
        self._clock = clock
        self._loop = asyncio.get_running_loop()
        self._readers = ThreadPoolExecutor(READERS, thread_name_prefix="durak-read")
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="durak-write")
        self._jobs: list[Job] = []
        self._committing: asyncio.Task[None] | None = None
        self._error_logged_at = -float(SECONDS_BETWEEN_ERROR_LOGS)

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
        result: T = await self._enqueue(lambda connection: change(connection, *args, **kwargs))
        return result

    def write_soon(self, change: Callable[Concatenate[Connection, P], None], *args: P.args, **kwargs: P.kwargs) -> None:
        """Queues a change whose loss would do no harm. Changes are committed in the order in which they are queued."""
        done = self._enqueue(lambda connection: change(connection, *args, **kwargs))
        done.add_done_callback(_ignore_refusal)

    def append(self, entry: Append) -> asyncio.Future[None]:
        """Raises `Conflict` if another server has written that `(room, seq)`."""
        return self._enqueue(entry)

    async def check(self) -> None:
        """Tries a read, or a write if the last one failed."""
        if self.can_write:
            await self.read(lambda connection: connection.exec_driver_sql("SELECT * FROM alembic_version").all())
        else:
            await self.write(lambda connection: connection.exec_driver_sql(TRIAL_WRITE).close())

    def note_failure(self, cause: BaseException | None) -> None:
        self.failed_at = self._clock.now()
        if time.monotonic() - self._error_logged_at >= SECONDS_BETWEEN_ERROR_LOGS:
            self._error_logged_at = time.monotonic()
            # Only the first line: the details may quote a row.
            logger.error("The database failed", extra={"cause": str(cause).partition("\n")[0]})

    async def close(self) -> None:
        while self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()
        self.backend.close()

    def _enqueue(self, work: Append | Callable[[Connection], Any]) -> asyncio.Future[Any]:
        done = self._loop.create_future()
        self._jobs.append((work, done))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        return done

    async def _commit_all(self) -> None:
        """Whatever is queued while one commit runs shares the next."""
        try:
            while jobs := self._jobs[:MOST_IN_A_COMMIT]:
                del self._jobs[:MOST_IN_A_COMMIT]
                outcomes = await self._loop.run_in_executor(self._writer, self._commit, jobs)
                for (_, done), outcome in zip(jobs, outcomes, strict=True):
                    _resolve(done, outcome)
                if BUSY_JOBS <= len(jobs) + len(self._jobs) < MOST_IN_A_COMMIT:
                    await asyncio.sleep(BUSY_PAUSE_SECONDS)
        finally:
            self._committing = None

    def _commit(self, jobs: list[Job]) -> list[Any]:
        """A result or an exception for each job."""
        began = time.monotonic()
        try:
            with self.backend.transaction() as connection:
                outcomes = self._run(connection, jobs)
        except Exception as error:
            outage = isinstance(error, OperationalError) and getattr(error.orig, "sqlstate", None) != DEADLOCK
            if len(jobs) > 1 and not outage:
                return [self._commit([job])[0] for job in jobs]  # so that one bad job fails alone
            if isinstance(error, DBAPIError) and not isinstance(error, IntegrityError | DataError):
                self.can_write = False
            return [self._refusal(error) if isinstance(error, DBAPIError) else error for _ in jobs]
        self.can_write = True
        if (took := time.monotonic() - began) > SLOW_COMMIT_SECONDS:
            logger.info("Slow commit", extra={"ms": round(1000 * took), "writes": len(jobs)})
        return outcomes

    def _run(self, connection: Connection, jobs: list[Job]) -> list[Any]:
        appends = [work for work, _ in jobs if isinstance(work, Append)]
        lost = set(map(id, self.backend.add_to_log(connection, appends))) if appends else set()
        for append in appends:
            if append.also and id(append) not in lost:
                append.also(connection)
        return [work(connection) if callable(work) else Conflict() if id(work) in lost else None for work, _ in jobs]

    def _refusal(self, error: DBAPIError) -> Refused:
        if isinstance(error, IntegrityError):
            return Conflict()
        if isinstance(error, DataError):
            return Refused("bad_request")
        self.note_failure(error.orig)
        return Refused("storage_failed")


def _resolve(done: asyncio.Future[Any], outcome: Any) -> None:
    if done.cancelled():
        return
    if isinstance(outcome, Exception):
        done.set_exception(outcome)
    else:
        done.set_result(outcome)


def _ignore_refusal(done: asyncio.Future[Any]) -> None:
    with suppress(Refused):
        done.result()
