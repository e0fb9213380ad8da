"""Spreads the deals of some matches over processes."""

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from multiprocessing.connection import Connection, wait
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any

from durak.arena.entrants import BotFailure
from durak.arena.match import Deal, Match, play_deal
from durak.arena.programs import stop_programs

# Deals queued for each worker, so that one long deal leaves no other worker idle.
BACKLOG = 16

_matches: list[Match] = []  # in a worker, so that a bot is sent to it only once


class _Spawner(SpawnContext):
    """Remembers the workers of one pool, which keeps them to itself, so that no other match's are ended with them."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **arguments: Any) -> SpawnProcess:  # type: ignore[override]
        self.processes.append(SpawnProcess(**arguments))
        return self.processes[-1]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_deals(matches: Sequence[Match], deals: int, jobs: int) -> Generator[Deal, None, None]:
    """Yields each match's first deal, then each one's second, and so on, so that stopping early favours nobody."""
    for match in matches:
        match.warm_up()  # compiles once, and leaves a cache for the workers
    tasks = ((match, number) for number in range(deals) for match in range(len(matches)))
    if (jobs := min(jobs, deals * len(matches))) > 1:
        yield from _play_in_workers(matches, tasks, jobs)
        return
    try:
        yield from (play_deal(matches[match], number) for match, number in tasks)
    finally:
        stop_programs([entrant for match in matches for entrant in (match.a, match.b)])


def _play_in_workers(matches: Sequence[Match], tasks: Iterator[tuple[int, int]], jobs: int) -> Iterator[Deal]:
    try:
        pickled = pickle.dumps(matches)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ValueError(f"With more than one job, every bot has to be one that can be pickled: {error}") from error
    context = _Spawner()
    # Nothing is ever sent. The workers see the pipe close, whether this process finishes or is killed.
    workers_end, own_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (pickled, workers_end))
    submissions = (pool.submit(_play, *task) for task in tasks)
    try:
        # The first submissions start the workers, which inherit this and so can't be hit by Ctrl-C as they load.
        with _ignoring_ctrl_c():
            pending = deque(islice(submissions, jobs))
        while pending:
            pending.extend(islice(submissions, jobs * BACKLOG - len(pending)))
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise BotFailure(
            "A worker process died without a word. Run again with --jobs 1 and PYTHONFAULTHANDLER=1 to see where."
        ) from error
    finally:
        own_end.close()
        for worker in filter(SpawnProcess.is_alive, context.processes):
            worker.join(3)
            worker.kill()  # its bot may be stuck, and holding the GIL
        pool.shutdown()
        workers_end.close()


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # only that one may say what a signal does
        yield
        return
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, on_interrupt)


def _start_worker(pickled: bytes, parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # As soon as one worker is gone, the pool terminates the others, whose programs would then be left running.
    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=_exit, daemon=True).start())
    threading.Thread(target=_exit_once_closed, args=(parent,), daemon=True).start()
    _matches.extend(pickle.loads(pickled))
    for match in _matches:
        match.warm_up()


def _play(match: int, number: int) -> Deal:
    return play_deal(_matches[match], number)


def _exit_once_closed(parent: Connection) -> None:
    wait([parent])
    _exit()


def _exit() -> None:
    stop_programs()
    os._exit(1)
