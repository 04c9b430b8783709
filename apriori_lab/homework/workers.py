"""The same work for each student, shared among the processor's cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from ..data.progress import progress
from ..limits import MOST_WORKERS, STUDENTS_PER_WORKER

AT_A_TIME = 4  # students that a worker is handed


def for_each[T, R](work: Callable[[T], R], students: Sequence[T]) -> list[R]:
    """The results in order, with a progress bar if they are slow to come."""
    cores = min(os.process_cpu_count() or 1, MOST_WORKERS)
    workers = min(cores, len(students) // STUDENTS_PER_WORKER)
    if workers < 2:
        return _counted(students, map(work, students))
    with ProcessPoolExecutor(workers, get_context("spawn")) as pool:
        try:
            return _counted(students, pool.map(work, students, chunksize=AT_A_TIME))
        finally:
            pool.shutdown(cancel_futures=True)


def _counted[R](students: Sequence[object], results: Iterator[R]) -> list[R]:
    return [next(results) for _ in progress(students, "students")]
