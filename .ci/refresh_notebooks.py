"""Run the notebooks given (by default, all the lessons) and store them as they are committed.

An output keeps its text, which nbval checks, and a small picture. The player's data is dropped.
"""

import re
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from PIL import Image

from apriori_lab.player.page import TO_START


def shrink(png: str) -> str:
    """The same picture in 48 colours."""
    small = BytesIO()
    picture = Image.open(BytesIO(b64decode(png))).convert("RGB")
    picture.quantize(48, Image.Quantize.MAXCOVERAGE).save(small, "PNG", optimize=True)
    return b64encode(small.getvalue()).decode()


def without_scripts(html: str) -> str:
    """The stills alone. Trusting the notebook will not start these, so they must not say so."""
    html = re.sub(r"(?s)<(script|style)\b.*?</\1>", "", html)
    return html.replace(TO_START, "run the cells.")


def refresh(path: Path) -> None:
    """Run one notebook in place."""
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
    client.execute(cwd=path.parent)
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            data.pop("application/vnd.jupyter.widget-view+json", None)
            if "text/html" in data:
                data["text/html"] = without_scripts(data["text/html"])
            if "image/png" in data:
                data.pop("text/html", None)
                data["image/png"] = shrink(data["image/png"])
    nbformat.write(notebook, path)


if __name__ == "__main__":
    lessons = (Path(__file__).parents[1] / "notebooks").glob("*.ipynb")
    for notebook_path in map(Path, sys.argv[1:] or sorted(lessons)):
        refresh(notebook_path)
