"""A script for Pyodide, at build time: it starts a Lab, and packs what that took, compiled.

Compiling would take a browser longer than all the rest of the Lab's start. It has to be done by the
browser's own release of Python.
"""

import py_compile
import sys
from collections.abc import Iterable
from io import BytesIO
from pathlib import Path
from site import getsitepackages
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH  # for unpacking changes a file's date


def rehearse() -> None:
    """Do what a student does first, so that all of its modules are imported."""
    from apriori_lab.lab.bench import Bench

    bench = Bench()
    bench.on_pane("replay", narrow=True)
    bench.on_type("tea, milk\ntea")


def packages() -> bytes:
    """The packages that are in use, without their tests and type stubs."""
    site = Path(getsitepackages()[0])
    used = _imported_from(site)
    for file in used:
        py_compile.compile(str(file), invalidation_mode=UNCHECKED)
    tops = {site / file.relative_to(site).parts[0] for file in used}
    files = (file for top in tops for file in top.rglob("*"))
    return _zipped(site, (f for f in files if "tests" not in f.parts and f.suffix != ".pyi"))


def standard_library() -> bytes:
    """Pyodide's own zip, with each module that is in use compiled."""
    original = Path(next(path for path in sys.path if path.endswith(".zip")))
    folder = Path(mkdtemp())
    with ZipFile(original) as archive:
        archive.extractall(folder)
    for file in _imported_from(original):
        source = folder / file.relative_to(original)
        py_compile.compile(str(source), f"{source}c", str(file), invalidation_mode=UNCHECKED)
        source.unlink()
    return _zipped(folder, folder.rglob("*"))


def _imported_from(place: Path) -> set[Path]:
    files = {Path(getattr(module, "__file__", None) or "") for module in [*sys.modules.values()]}
    return {file for file in files if file.is_relative_to(place) and file.suffix == ".py"}


def _zipped(root: Path, files: Iterable[Path]) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for file in sorted(filter(Path.is_file, files)):
            name = file.relative_to(root).as_posix()
            archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
    return zipped.getvalue()
