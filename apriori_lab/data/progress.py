"""A progress bar that appears only when the work is slow."""

from collections.abc import Iterable
from typing import Any

from .libraries import IN_A_BROWSER

PATIENCE = 2  # seconds


def bar(unit: str, items: Iterable[Any] | None = None, delay: float = PATIENCE) -> Any:
    """A tqdm bar on standard error, which clears itself."""
    from tqdm import tqdm

    if IN_A_BROWSER:
        tqdm.monitor_interval = 0  # or it would warn that it has no thread
    return tqdm(items, unit=f" {unit}", delay=delay, leave=False)


def progress[T](items: Iterable[T], unit: str, slow: bool = True) -> Iterable[T]:
    """The items, counted on a bar if the work on them may be slow."""
    counted: Iterable[T] = bar(unit, items) if slow else items
    return counted
