"""Data on its way to the browser, where web/unpack.js reads it."""

import gzip
import json
from base64 import b64encode


def to_json(value: object) -> str:
    """JSON with no spaces."""
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def pack(text: str) -> str:
    """Text in gzip in base 64: small, the same every time, and safe inside a script element."""
    return b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()
