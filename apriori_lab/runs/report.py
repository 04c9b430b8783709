"""A result that displays as a picture, with words and a table."""

from abc import ABC, abstractmethod
from typing import Any

from ..data.table import Table
from ..render.figure import Figure
from ..views.scene import Stage


class Report(ABC):
    """Something to look at that has no steps."""

    @abstractmethod
    def _stage(self) -> Stage: ...

    @abstractmethod
    def _table(self) -> Table:
        """The numbers; its caption is the finding."""

    def figure(self, **options: Any) -> Figure:
        """The picture, to save. It takes the options of `Run.figure`."""
        return Figure.of(self._stage(), self._table().caption, **options)

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        bundle = self.figure()._repr_mimebundle_()
        html = bundle["text/html"] + self._table()._repr_html_()
        return {**bundle, "text/plain": repr(self), "text/html": html}
