"""The programs and libraries that build a site. None is needed for anything else."""

import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

LIBRARIES = "jupyterlite_core", "jupyterlite_pyodide_kernel", "latex2mathml", "mistune", "nbclient"
PROGRAMS = "node", "npm"


def check() -> None:
    """Say in a line what is missing, before any work is done."""
    for library in LIBRARIES:
        if find_spec(library) is None:
            raise ValueError(
                f'A site needs {library}. In the repository, run: pip install ".[site]"'
            )
    if find_spec("pip") is None:
        raise ValueError("A site needs pip, to get the browser's libraries: python -m ensurepip")
    for program in PROGRAMS:
        if shutil.which(program) is None:
            raise ValueError(
                f"A site needs {program}, to get Python for the browser. Install Node.js."
            )


def run(purpose: str, program: str, *arguments: str | Path, folder: Path) -> None:
    """Run a tool quietly. If it fails, say what for, with its last words."""
    command = [shutil.which(program) or program, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        last = (done.stderr or done.stdout).strip().splitlines()[-3:]
        raise OSError(f"Could not {purpose}: {' '.join(line[:200] for line in last)}")
