"""A script for Pyodide, at build time: it starts a Lab, and packs what that took, compiled.

Compiling would take a browser longer than all the rest of the Lab's start. It has to be done by the
browser's own release of Python.
"""

import py_compile
import sys
import sysconfig
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo


def packed() -> bytes:
    """The packages that a Lab imports, without their tests and type stubs."""
    from apriori_lab.lab.bench import Bench

    Bench().on_pane("replay", narrow=True)
    site = Path(sysconfig.get_path("purelib"))
    files = (Path(getattr(module, "__file__", None) or "") for module in [*sys.modules.values()])
    used = [file for file in files if file.is_relative_to(site)]
    for file in used:
        if file.suffix == ".py":
            py_compile.compile(str(file), invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for package in sorted({file.relative_to(site).parts[0] for file in used}):
            for file in sorted((site / package).rglob("*")):
                if file.is_file() and "tests" not in file.parts and file.suffix != ".pyi":
                    name = file.relative_to(site).as_posix()
                    archive.writestr(ZipInfo(name), file.read_bytes(), ZIP_DEFLATED)
    return zipped.getvalue()
