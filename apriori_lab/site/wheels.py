"""The libraries for the browser, and the lock file by which Pyodide finds them."""

import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import Any
from zipfile import Path as InZip
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_CDN_URL, PYODIDE_PYTHON_VERSION
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from . import tools

type Lock = dict[str, Any]

KERNEL = "micropip", "comm", "ipython", "jedi"  # which JupyterLite's kernel starts with
# Their JavaScript is copied from this environment, so their Python must be of the same release.
WIDGETS = "anywidget", "ipywidgets"
# Only Pyodide's own distribution has these for WebAssembly, so a browser gets them from there.
FROM_PYODIDE = "lxml", "matplotlib", "pandas", "pillow"
NOT_FOR_A_BROWSER = "jupyterlab", "jupyterlab-widgets", "widgetsnbextension", "psutil"
BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "python_version": PYODIDE_PYTHON_VERSION,
    "python_full_version": f"{PYODIDE_PYTHON_VERSION}.0",
    "extra": "",
}


def gather(lock: Lock, folder: Path) -> None:
    """Put in the folder what this package and the kernel need, and point the lock there."""
    packages = lock["packages"]
    for package in packages.values():
        package["file_name"] = f"{PYODIDE_CDN_URL}/{package['file_name']}"
    wanted = [*_needed(metadata.requires("apriori-lab")), *map(Requirement, KERNEL)]
    seen = set(FROM_PYODIDE)
    while new := {need.name: need for need in wanted if need.name not in seen}:
        seen |= new.keys()
        wanted = []
        for wheel in _download([_pinned(need, packages) for need in new.values()], lock, folder):
            info = next(path for path in InZip(wheel).iterdir() if path.name.endswith(".dist-info"))
            about = metadata.PathDistribution(info)
            needs = list(_needed(about.requires))
            register(lock, wheel, about.name, about.version, [need.name for need in needs])
            wanted += needs


def register_ours(lock: Lock, file: Path) -> None:
    """Add this package. It loads with what it always needs, and wasm.py fetches the rest."""
    packages = lock["packages"]
    register(lock, file, "apriori-lab", metadata.version("apriori-lab"), ["fonttools", "numpy"])
    reached: set[str] = set()
    names = {need.name for need in _needed(metadata.requires("apriori-lab"))}
    while names := names - reached:
        reached |= names
        names = {canonicalize_name(other) for name in names for other in packages[name]["depends"]}
    packages["apriori-lab"]["on_demand"] = sorted(reached)


def register(lock: Lock, file: Path, name: str, version: str, depends: list[str]) -> None:
    """Add a wheel, or a zip of modules, that lies beside the lock."""
    with ZipFile(file) as archive:
        tops = {path.split("/")[0].removesuffix(".py") for path in archive.namelist()}
    name = canonicalize_name(name)
    lock["packages"][name] = {
        "name": name,
        "version": version,
        "file_name": file.name,
        "sha256": sha256(file.read_bytes()).hexdigest(),
        "imports": sorted(filter(str.isidentifier, tops)),
        "depends": depends,
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }


def _needed(requirements: Iterable[str] | None) -> Iterator[Requirement]:
    for need in map(Requirement, requirements or ()):
        need.name = canonicalize_name(need.name)
        if need.name not in NOT_FOR_A_BROWSER and (
            not need.marker or need.marker.evaluate(BROWSER)
        ):
            yield need


def _pinned(need: Requirement, packages: Lock) -> str:
    """Pure Python in the release that Pyodide and its kernel were tested with, if that will do."""
    if need.name in WIDGETS:
        return f"{need.name}=={metadata.version(need.name)}"
    theirs = packages.get(need.name)
    if theirs and theirs["file_name"].endswith("-any.whl") and theirs["version"] in need.specifier:
        return f"{need.name}=={theirs['version']}"
    return f"{need.name}{need.specifier}"


def _download(requirements: list[str], lock: Lock, folder: Path) -> list[Path]:
    """Without their dependencies, which pip would choose for this machine and not for a browser."""
    before = set(folder.glob("*.whl"))
    platform = f"pyemscripten_{lock['info']['abi_version']}_wasm32"
    tools.run(
        "get the libraries for the browser",
        sys.executable,
        *["-m", "pip", "download", "--no-deps", "--only-binary=:all:", f"--platform={platform}"],
        *[f"--python-version={PYODIDE_PYTHON_VERSION}", *requirements],
        folder=folder,
    )
    return sorted(set(folder.glob("*.whl")) - before)
