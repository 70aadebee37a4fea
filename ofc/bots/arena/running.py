"""Runs a contest on every core. The result depends on the seed alone."""

import atexit
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager

from ofc.bots.arena.contest import Contest, Played, Referee
from ofc.engine.errors import N_, OfcError

_MOST_AT_ONCE = 10
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_referee: Referee
"""Set in worker processes only."""


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def play_deals(contest: Contest, deals: int, jobs: int) -> Generator[Played, None, None]:
    """The deals in order, a few at a time."""
    contest.rules.check_seats(len(contest.entrants))
    slow = any(entrant.level in ("expert", None) for entrant in contest.entrants)
    size = 1 if slow else _MOST_AT_ONCE
    batches = (range(start, min(start + size, deals)) for start in range(0, deals, size))
    if (jobs := min(jobs, -(-deals // size))) == 1:
        with closing(Referee(contest)) as referee:
            yield from map(referee.play, batches)
        return
    context = multiprocessing.get_context("spawn")
    with _one_thread_each(), ProcessPoolExecutor(jobs, context, _start, (contest,)) as pool:
        waiting: deque[Future[Played]] = deque()
        try:
            for batch in batches:
                waiting.append(pool.submit(_play, batch))
                if len(waiting) > 4 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenProcessPool:
            raise OfcError(N_("a worker process was killed; try fewer --jobs")) from None
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """The workers already fill the cores, so their matrix libraries must not spread too."""
    unset = [name for name in _THREAD_LIMITS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        yield
    finally:
        for name in unset:
            del os.environ[name]


def _start(contest: Contest) -> None:
    global _referee
    _referee = Referee(contest)
    atexit.register(_referee.close)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _abandon)


def _abandon(*_: object) -> None:
    """Stop at once, with no traceback, and leave no program running."""
    _referee.kill()
    os._exit(1)


def _play(deals: range) -> Played:
    return _referee.play(deals)
