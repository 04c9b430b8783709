"""A progress bar that appears only when the work is slow."""

from collections.abc import Iterable
from typing import Any, TypeVar

T = TypeVar("T")
PATIENCE = 2  # seconds


def bar(unit: str, items: Iterable[Any] | None = None) -> Any:
    """A tqdm bar on standard error, which clears itself."""
    from tqdm import tqdm

    return tqdm(items, unit=f" {unit}", delay=PATIENCE, leave=False)


def progress(items: Iterable[T], unit: str) -> Iterable[T]:
    """The items, counted on a bar."""
    counted: Iterable[T] = bar(unit, items)
    return counted
