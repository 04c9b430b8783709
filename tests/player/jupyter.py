"""JupyterLab as a student starts it: by the `apriori-lab` command, here on a free local port."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat


@contextmanager
def jupyter_lab(home):
    """Yield the lessons' folder, and a function from a path in it to its address."""
    folder, runtime = home / "apriori-lab-lessons", home / "runtime"
    options = [
        "--no-browser",
        "--allow-root",
        "--ip=127.0.0.1",
        "--port=0",
        "--expose-app-in-browser",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    # The debugger logs an error of its own when a kernel is shut down under it.
    config = home / ".jupyter" / "labconfig" / "page_config.json"
    config.parent.mkdir(parents=True)
    config.write_text(json.dumps({"disabledExtensions": {"@jupyterlab/debugger-extension": True}}))
    env = {**os.environ, "HOME": str(home), "JUPYTER_RUNTIME_DIR": str(runtime)}
    with (home / "log").open("w") as log:
        command = [sys.executable, "-m", "apriori_lab", *options]
        server = subprocess.Popen(command, env=env, cwd=home, stdout=log, stderr=log)
    try:
        while not list(runtime.glob("jpserver-*-open.html")):
            assert server.poll() is None, (home / "log").read_text()
            time.sleep(0.1)
        info = json.loads(next(runtime.glob("jpserver-*.json")).read_text())
        yield folder, lambda path: f"{info['url']}{path}?token={info['token']}&reset"
    finally:
        server.terminate()
        server.wait()


def write_notebook(path, *sources):
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def command(page, name, arguments=None):
    """Run one of JupyterLab's commands, and wait for it."""
    script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
    page.evaluate(script, [name, arguments or {}])


def wait_for_kernel(page):
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus === 'idle'",
        timeout=60_000,
    )
