"""JupyterLite, in which a lesson can be run and edited."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from . import tools

KERNEL = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
EXTENSIONS = PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget"


def write_editor(folder: Path, title: str, files: Sequence[Path]) -> None:
    """Build it in a new folder beside the runtime's."""
    kernel = {"pyodideUrl": "./../python/pyodide.mjs"}
    settings = {"appName": title, "litePluginSettings": {PYODIDE_KERNEL_PLUGIN_ID: kernel}}
    build = {
        "apps": ["lab"],
        "output_dir": str(folder),
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": ["federated_extensions"],
        "federated_extensions": [_extension(name) for name in EXTENSIONS],
    }
    with TemporaryDirectory() as name:
        scratch = Path(name)
        (scratch / "files").mkdir()
        for file in files:
            _copy(file, scratch / "files" / file.name)
        (scratch / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
        (scratch / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
        tools.run(
            "build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=scratch
        )


def _copy(file: Path, copy: Path) -> None:
    """A notebook names the browser's kernel, or the student would be asked to choose one."""
    if file.suffix == ".ipynb":
        notebook = nbformat.read(file, as_version=4)
        notebook.metadata.kernelspec = KERNEL
        nbformat.write(notebook, copy)
    else:
        shutil.copyfile(file, copy)


def _extension(name: str) -> str:
    for place in jupyter_path("labextensions", name):
        if Path(place).is_dir():
            return place
    raise ValueError(f"A site needs JupyterLab's extension {name}, which is not installed.")
