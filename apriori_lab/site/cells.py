"""A lesson's cells and their outputs as HTML that needs no Python."""

import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape
from typing import Any

from . import prose
from .course import Lesson

WIDGET = "application/vnd.jupyter.widget-view+json"
LAB_NOTE = 'class="al-lab-note'  # in the output that follows a Lab
_SHARED = re.compile(r'<style>.*?</style>|<script type="module">.*?</script>', re.DOTALL)
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # of a terminal


def body(lesson: Lesson, addresses: Mapping[str, str], editor: str) -> str:
    """`editor` is where the lesson can be run."""
    return once_each("\n".join(_cell(cell, addresses, editor) for cell in lesson.notebook.cells))


def once_each(html: str) -> str:
    """Every player brings the same style sheet and script. One of each starts them all."""
    shared = dict.fromkeys(_SHARED.findall(html))
    styles = [part for part in shared if part.startswith("<style")]
    scripts = [part for part in shared if part.startswith("<script")]
    return "\n".join([*styles, _SHARED.sub("", html), *scripts])


def _cell(cell: Any, addresses: Mapping[str, str], editor: str) -> str:
    tags = cell.metadata.get("tags", ())
    if "remove-cell" in tags:
        return ""
    if cell.cell_type == "markdown":
        attached = {
            f"attachment:{name}": f"data:{kind};base64,{data}"
            for name, bundle in cell.get("attachments", {}).items()
            for kind, data in bundle.items()
        }
        words = prose.markdown(cell.source, {**addresses, **attached})
        return f'<div class="site-words">{words}</div>'
    if cell.cell_type != "code" or not cell.source.strip():
        return ""
    code = prose.python(cell.source)
    if "hide-input" in tags or "al.quiz(" in cell.source:  # a quiz's code has its answers
        code = f"<details><summary>The code</summary>{code}</details>"
    shown = [_output(output, addresses, editor) for output in cell.outputs]
    if any(LAB_NOTE in html for html in shown):
        shown = ['<a class="site-button" href="lab.html" target="_blank">Open the Lab</a>']
    outputs = "".join(f'<div class="site-output">{html}</div>' for html in shown if html)
    return f'<div class="site-code"><a href="{editor}">edit</a>{code}</div>{outputs}'


def _output(output: Any, addresses: Mapping[str, str], editor: str) -> str:
    if output.output_type == "stream":
        return _plain(output.text) if output.name == "stdout" else ""  # not progress or warnings
    if output.output_type == "error":
        return _plain(f"{output.ename}: {output.evalue}")
    data = output.data
    if WIDGET in data:
        return f'<a class="site-button" href="{editor}">This needs Python: run the lesson</a>'
    if "text/html" in data:
        return str(data["text/html"])
    if text := data.get("text/markdown") or data.get("text/latex"):
        return prose.markdown(text, addresses)
    for kind in "image/svg+xml", "image/png", "image/jpeg":
        if kind in data:
            content = b64encode(data[kind].encode()).decode() if "svg" in kind else data[kind]
            return f'<img src="data:{kind};base64,{content}" alt="What this code draws">'
    return _plain(data.get("text/plain", ""))


def _plain(text: str) -> str:
    return f"<pre>{escape(_COLOURS.sub('', text))}</pre>"
