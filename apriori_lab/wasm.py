"""In Pyodide, fetching a library when it is first imported, so that a page loads only what it uses.

Pyodide itself looks only at the imports of a notebook's cell, and not at those of a package.
"""

import json
import site
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from io import BytesIO
from urllib.parse import urljoin
from zipfile import ZipFile


class Fetcher:
    """An import hook that comes last, so it hears only of modules that are not installed."""

    def __init__(self) -> None:
        pyodide, js = import_module("pyodide_js"), import_module("js")
        base = urljoin(js.location.href, pyodide.lockfileBaseUrl)
        packages = json.loads(js.JSON.stringify(pyodide.lockfile.packages))
        # Only ours, or every library that another one tries to import would be fetched too.
        ours = packages.get("apriori-lab", {}).get("on_demand", [])
        self._addresses = {
            module: urljoin(base, packages[name]["file_name"])
            for name in ours
            for module in packages[name]["imports"]
        }

    def find_spec(
        self, module: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if module not in self._addresses:
            return None
        with ZipFile(BytesIO(_fetched(self._addresses[module], module))) as wheel:
            wheel.extractall(site.getsitepackages()[0])
        invalidate_caches()
        return PathFinder.find_spec(module)


def _fetched(address: str, module: str) -> bytes:
    """Python runs in a worker, which may wait for a request."""
    request = import_module("js").XMLHttpRequest.new()
    request.open("GET", address, False)
    request.responseType = "arraybuffer"
    with suppress(import_module("pyodide.ffi").JsException):
        request.send()
    if request.status != 200:
        raise ModuleNotFoundError(f"{module} could not be fetched from {address}", name=module)
    content: bytes = request.response.to_bytes()
    return content


def fetch_on_import() -> None:
    """Install the hook, unless this is Node.js, which has no such requests."""
    if hasattr(import_module("js"), "XMLHttpRequest"):
        sys.meta_path.append(Fetcher())
