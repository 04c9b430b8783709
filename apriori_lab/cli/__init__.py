"""The `apriori-lab` command."""

import sys
from collections.abc import Sequence

from . import exercise, homework, lessons, mark, mine, trace
from .streams import forgiving_streams

SUBCOMMANDS = {
    "trace": trace.main,
    "mine": mine.main,
    "exercise": exercise.main,
    "homework": homework.main,
    "mark": mark.main,
}


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command; with none, open the lessons. An error is one line and a non-zero status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with forgiving_streams():
            if words and words[0] in SUBCOMMANDS:
                SUBCOMMANDS[words[0]](words[1:])
            else:
                lessons.main(words)
    except (ValueError, TypeError, OSError) as error:
        sys.exit(f"apriori-lab: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
