"""Python for the browser: Pyodide, the libraries, and this same package."""

import gzip
import json
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION

from . import tools, wheels

PACKAGE = Path(__file__).parents[1]
PYODIDE = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"
PACKED = "pyodide.asm.wasm.packed"  # in gzip, which not every host would do; see worker.js
STARTS_WITH = (
    PACKED,
    "python_stdlib.zip",
    PYODIDE_LOCK,
    "lab.zip",
)  # as the Lab's progress counts them


def write_runtime(folder: Path) -> None:
    """Fill a new folder."""
    folder.mkdir()
    lock = _pyodide(folder)
    interpreter = (folder / "pyodide.asm.wasm").read_bytes()
    (folder / PACKED).write_bytes(gzip.compress(interpreter, mtime=0))
    wheels.gather(lock, folder)
    wheels.register_ours(lock, _zipped_package(folder / "apriori_lab.zip"))
    (folder / PYODIDE_LOCK).write_text(json.dumps(lock, sort_keys=True), "utf-8")
    tools.run("compile the Lab", "node", PACKAGE / "site" / "web" / "compile.mjs", folder=folder)


def _pyodide(folder: Path) -> wheels.Lock:
    """Get the interpreter, and return its lock."""
    with TemporaryDirectory() as scratch:
        tools.run("get Pyodide", "npm", "pack", f"pyodide@{PYODIDE_VERSION}", folder=Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            archive.extractall(scratch, filter="data")
        unpacked = Path(scratch) / "package"
        for name in PYODIDE:
            (folder / name).write_bytes((unpacked / name).read_bytes())
        lock: wheels.Lock = json.loads((unpacked / PYODIDE_LOCK).read_bytes())
    return lock


def _zipped_package(file: Path) -> Path:
    with ZipFile(file, "w") as archive:
        for source in sorted(PACKAGE.rglob("*")):
            if source.is_file() and "__pycache__" not in source.parts:
                name = source.relative_to(PACKAGE.parent).as_posix()
                archive.writestr(ZipInfo(name), source.read_bytes(), ZIP_DEFLATED)
    return file
