"""Standard output and error, whatever their encoding, and whether or not anyone still reads."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper

CLOSED_PIPE = 141  # the status of any Unix tool whose reader has left
IN_ASCII = str.maketrans(
    {"→": "->", "≥": ">=", "≤": "<=", "−": "-", "–": "-", "×": "x", "·": "|", "…": "..."}
    | {"∞": "inf", "∅": "{}", "“": '"', "”": '"', "‘": "'", "’": "'"}
)


def in_ascii(error: UnicodeError) -> tuple[str, int]:
    """Our signs as they are typed, and any other character as an escape: names stay distinct."""
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(IN_ASCII)
    return text.encode("ascii", "backslashreplace").decode(), error.end


@contextmanager
def forgiving_streams() -> Iterator[None]:
    """Spell out what an encoding lacks, and end in silence if a pipe is closed."""
    codecs.register_error("apriori-lab", in_ascii)
    streams = [stream for stream in (sys.stdout, sys.stderr) if isinstance(stream, TextIOWrapper)]
    for stream in streams:
        stream.reconfigure(errors="apriori-lab")
    try:
        try:
            yield
        finally:
            for stream in streams:
                stream.flush()
    except BrokenPipeError:
        for stream in streams:  # Python flushes them again as it ends
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(CLOSED_PIPE)
