"""The database as the event loop sees it. Reads run in a small pool, and writes in one thread."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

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
# A busy server works in rounds: it reads what has come, commits it, answers, and sleeps until the round is over.
# A move would wait for its shared commit anyway, and waking up for it costs more than checking it.
ROUND_SECONDS = 0.02
JOBS_WHEN_BUSY = 4
IDLE_TURN_SECONDS = 40e-6  # a turn of the event loop that is this quick had nothing to do
SLOW_COMMIT_SECONDS = 0.05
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
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="durak-write")
        self._jobs: list[Job] = []
        self._committing: asyncio.Task[None] | None = None
        self._complained_at = -float(SECONDS_BETWEEN_COMPLAINTS)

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
        self._jobs.append(Job(work, done))
        if self._committing is None:
            self._committing = self._loop.create_task(self._commit_all())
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

    async def close(self) -> None:
        while self._committing:
            await self._committing
        self._writer.shutdown()
        self._readers.shutdown()
        self.backend.close()

    async def _commit_all(self) -> None:
        """Writes that seldom overlap, as at a few tables, are committed at once."""
        round_ends = time.monotonic() + ROUND_SECONDS
        while jobs := self._jobs[:MOST_IN_A_COMMIT]:
            del self._jobs[:MOST_IN_A_COMMIT]
            commit = self._writer.submit(self._commit, jobs)
            if len(jobs) >= JOBS_WHEN_BUSY:
                wait([commit], max(0.0, round_ends - time.monotonic()))
            _answer(jobs, commit.result() if commit.done() else await asyncio.wrap_future(commit))
            if len(jobs) + len(self._jobs) >= JOBS_WHEN_BUSY and len(self._jobs) < MOST_IN_A_COMMIT:
                await _until_idle(round_ends)
                time.sleep(max(0.0, round_ends - time.monotonic()))  # noqa: ASYNC251 (the loop is meant to stop)
                round_ends = time.monotonic() + ROUND_SECONDS
                await _until_idle(round_ends - ROUND_SECONDS / 2)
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


async def _until_idle(latest: float) -> None:
    """It takes two idle turns to be sure: one polls the sockets, and the next runs whatever that woke."""
    idle_turns = 0
    while idle_turns < 2 and (began := time.monotonic()) < latest:
        await asyncio.sleep(0)
        idle_turns = idle_turns + 1 if time.monotonic() - began < IDLE_TURN_SECONDS else 0


def _answer(jobs: list[Job], outcomes: list[Any]) -> None:
    for (_, done), outcome in zip(jobs, outcomes, strict=True):
        if done.cancelled():
            continue
        if isinstance(outcome, Exception):
            done.set_exception(outcome)
        else:
            done.set_result(outcome)
