"""Horizontal bars, for numbers that are too large to draw one by one."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..data.items import Itemset
from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, WIDTH, Scene, Stage
from ..engine.tracks import HIDDEN, Track

LEADING = 16  # between the lines of a label


class Bar(NamedTuple):
    """One bar. A `group` names it and those after it, and leaves a gap above.

    A label may have several lines, and the bar stands beside the last.
    """

    key: Hashable
    label: str
    value: float
    style: str
    group: str = ""
    itemset: Itemset | None = None
    text: str = ""  # instead of the value

    @property
    def words(self) -> str:
        return self.text or f"{self.value:,}"


class Bars:
    """A titled chart on one linear scale, whose bars are hidden until they are shown."""

    def __init__(
        self, scene: Scene, title: str, bars: Sequence[Bar], most: float = 0, threshold: int = 0
    ) -> None:
        self.scene, self.title = scene, title
        scene.label((MARGIN, 20), title, "name")
        most = max([1, most, threshold, *(bar.value for bar in bars)])
        groups = max([0, *(text_width(bar.group, SMALL) + 16 for bar in bars if bar.group)])
        lines = [line for bar in bars for line in bar.label.split("\n")]
        left = MARGIN + groups + max([0, *(text_width(line, SMALL) for line in lines)]) + 8
        length = max(
            90, WIDTH - 50 - left - max([0, *(text_width(bar.words, SMALL) for bar in bars)])
        )
        pitch, y = (26 if len(bars) <= 15 else 18), 44.0
        self._parts: dict[Hashable, list[tuple[Track[str], str]]] = {}
        self._bars: dict[Hashable, Track[str]] = {}
        for bar in bars:
            y += 8 if bar.group and self._parts else 0
            width = max(1, length * bar.value / most) if bar.value else 0
            labels: list[Track[str]] = []
            for line in bar.label.split("\n"):
                y += LEADING if labels else 0
                labels.append(scene.label((left - 8, y), line, HIDDEN, "end", bar.itemset).track)
            self._bars[bar.key] = scene.box((left + width / 2, y), width, height=pitch - 5).track
            self._parts[bar.key] = [
                *((label, "name") for label in labels),
                (self._bars[bar.key], f"{bar.style} bar"),
                (scene.label((left + width + 6, y), bar.words, HIDDEN).track, "value"),
                (scene.label((MARGIN, y), bar.group, HIDDEN).track, "caption"),
            ]
            y += pitch
        scene.reach((left + length, y - pitch / 2))
        if threshold and bars:
            x = left + length * threshold / most
            scene.edge([((x, 32), (x, y))], "blame")
            scene.label(
                (x, y + 12), f"min count {threshold:,}", anchor="end" if x > 400 else "start"
            )

        self.stage = Stage(title, (scene,))

    def show(self, key: Hashable, flash: bool = True) -> None:
        """Show a bar from now on."""
        for track, style in self._parts[key]:
            track.show(style)
        if flash:
            self._bars[key].flash("ring")

    def show_all(self) -> Stage:
        """Show every bar."""
        for key in self._parts:
            self.show(key, flash=False)
        return self.stage
