"""The `apriori-lab` command."""

import sys
from collections.abc import Sequence
from importlib import import_module

from .streams import forgiving_streams

# Each is a module, which is imported if it is run.
SUBCOMMANDS = "trace", "mine", "exercise", "homework", "mark", "site"


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command; with none, open the lessons. An error is one line and a non-zero status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with forgiving_streams():
            command = words.pop(0) if words and words[0] in SUBCOMMANDS else "lessons"
            import_module(f".{command}", __name__).main(words)
    except (ValueError, TypeError, OSError) as error:
        sys.exit(f"apriori-lab: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
