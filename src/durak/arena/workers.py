"""Spreads the deals of a match over processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from durak.arena.entrants import BotFailure
from durak.arena.match import Deal, Match, play_deal

# Deals queued for each worker, so that one long deal leaves no other worker idle.
BACKLOG = 16


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_deals(match: Match, deals: int, jobs: int) -> Generator[Deal, None, None]:
    """Yields the deals in order, so that a match that is cut short does not favour the quick ones."""
    match.warm_up()  # compiles once, and leaves a cache for the workers
    jobs = min(jobs, deals)
    if jobs == 1:
        yield from (play_deal(match, number) for number in range(deals))
        return

    earlier_children = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (match,))
    submissions = (pool.submit(play_deal, match, number) for number in range(deals))
    try:
        # The first submissions start the workers, which inherit this and so can't be hit by Ctrl-C as they load.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pending = deque(islice(submissions, jobs))
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        while pending:
            pending.extend(islice(submissions, jobs * BACKLOG - len(pending)))
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        raise BotFailure(
            "A worker process died without a word. Run again with --jobs 1 and PYTHONFAULTHANDLER=1 to see where."
        ) from error
    finally:
        # A bot may be deep in thought, or stuck.
        for worker in set(multiprocessing.active_children()) - earlier_children:
            worker.kill()
        pool.shutdown()


def _start_worker(match: Match) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    match.warm_up()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
