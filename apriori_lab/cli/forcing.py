"""--force, for the commands that write many files."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..render.series import NotOursError
from .arguments import Parser

FORCE = "replace edited and unknown files too; any that are left over get .old after their names"


def add_force(parser: Parser) -> None:
    """Add the option."""
    parser.add_argument("--force", action="store_true", help=FORCE)


@contextmanager
def advising_force() -> Iterator[None]:
    """Add to a refusal how it can be overruled."""
    try:
        yield
    except NotOursError as error:
        raise NotOursError(f"{error} Or pass --force to {FORCE}.") from None
