"""The `apriori-lab` command."""

import sys
from collections.abc import Sequence

from . import exercise, lessons, mine, trace
from .streams import forgiving_streams


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command; with none, open the lessons. An error is one line and a non-zero status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    command = {"trace": trace.main, "mine": mine.main, "exercise": exercise.main}.get(
        words[0] if words else ""
    )
    try:
        with forgiving_streams():
            command(words[1:]) if command else lessons.main(words)
    except (ValueError, TypeError, OSError) as error:
        sys.exit(f"apriori-lab: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
