"""Libraries that some hosts lack: a browser has few of them, and some processors have no Typst."""

import sys
from importlib import import_module

from .words import agree, listed

IN_A_BROWSER = sys.platform == "emscripten"  # where importing a library downloads it
_MODULES = {"Pillow": "PIL", "python-calamine": "python_calamine", "python-pptx": "pptx"}


class MissingLibraryError(ValueError):
    """What was asked for cannot be done on this host."""


def missing(*libraries: str) -> list[str]:
    """Those that cannot be imported, of some libraries as pip names them."""
    absent = []
    for library in libraries:
        try:
            import_module(_MODULES.get(library, library))
        except ImportError:
            absent.append(library)
    return absent


def need(purpose: str, *libraries: str) -> None:
    """Refuse a purpose, such as "Making a PDF", unless all of its libraries are here."""
    if absent := missing(*libraries):
        packages, are = agree(len(absent), "package", "packages"), agree(len(absent), "is", "are")
        why = (
            "this page could not fetch from the internet"
            if IN_A_BROWSER
            else f"{are} not installed"
        )
        raise MissingLibraryError(
            f"{purpose} needs the Python {packages} {listed(absent)}, which {why}."
        )
