"""JupyterLite, in which a lesson can be run and edited."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyter_core.paths import jupyter_path
from jupyterlite_pyodide_kernel.constants import PYODIDE_KERNEL_NPM_NAME, PYODIDE_KERNEL_PLUGIN_ID

from . import tools

EXTENSIONS = PYODIDE_KERNEL_NPM_NAME, "@jupyter-widgets/jupyterlab-manager", "anywidget"


def write_editor(folder: Path, title: str, files: Sequence[Path]) -> None:
    """Build it in a new folder beside the runtime's, with the files as they were saved."""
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
            shutil.copy2(file, scratch / "files")
        (scratch / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
        (scratch / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": build}))
        tools.run(
            "build JupyterLite", sys.executable, "-m", "jupyterlite_core", "build", folder=scratch
        )


def _extension(name: str) -> str:
    for place in jupyter_path("labextensions", name):
        if Path(place).is_dir():
            return place
    raise ValueError(f"A site needs JupyterLab's extension {name}, which is not installed.")
