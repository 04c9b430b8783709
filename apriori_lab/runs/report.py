"""A result that displays as a picture, with words and a table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..data.table import Table
from ..engine.scene import Room, Stage
from ..render.figure import Figure
from ..render.options import FigureOptions
from ..render.png import preview


class Report(ABC):
    """Something to look at that has no steps."""

    @abstractmethod
    def _stage(self, room: Room) -> Stage: ...

    @abstractmethod
    def _table(self) -> Table:
        """The numbers; its caption is the finding."""

    def figure(self, **options: Any) -> Figure:
        """The picture, to save. It takes the options of `Run.figure`."""
        figure = Figure.of(self._drawn, **options)
        figure.source = self._file()
        return figure

    def _drawn(self, options: FigureOptions) -> tuple[Stage, str]:
        report = self._called(options._renamed)
        return report._stage(options.room), report._table().caption

    def _called(self, names: Mapping[str, str]) -> "Report":
        """The same with other names for its items, if it has any."""
        return self

    def _file(self) -> Path | None:
        """The file of the baskets behind this, if there is one."""
        return None

    def __repr__(self) -> str:
        return repr(self._table())

    def _beneath(self) -> Table:
        """What stands under the picture."""
        return self._table()

    def _html(self, figure: Figure) -> str:
        return figure.html() + self._beneath()._repr_html_()

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        figure = self.figure()
        html = self._html(figure)
        return {"text/plain": repr(self), "text/html": html, **preview(figure.thumbnail)}
