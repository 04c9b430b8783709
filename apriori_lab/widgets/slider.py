"""A slider that a screen reader can name. That of ipywidgets has no label on its handle."""

from importlib.resources import files

import anywidget
import traitlets


class Slider(anywidget.AnyWidget):
    """A whole number from `min` to `max`. It changes when the handle is let go."""

    _esm = files(__package__).joinpath("slider.js").read_text("utf-8")
    description = traitlets.Unicode().tag(sync=True)
    value = traitlets.Int(1).tag(sync=True)
    min = traitlets.Int(0).tag(sync=True)
    max = traitlets.Int(100).tag(sync=True)
