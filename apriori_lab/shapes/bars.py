"""Horizontal bars, for numbers that are too large to draw one by one."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..data.items import Itemset
from ..engine.fonts import SMALL, text_width
from ..engine.scene import MARGIN, PLAYER, WIDTH, Room, Scene, Stage
from ..engine.tracks import HIDDEN, Track
from ..engine.wrapping import broken, fitted
from .names import widest

LEADING = 16  # between the lines of a title, or of a group's name
GROUP_WIDTH, APART = 220, 8


class Bar(NamedTuple):
    """One bar. A `group` names it and those after it, and leaves a gap above."""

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
        self,
        scene: Scene,
        title: str,
        bars: Sequence[Bar],
        most: float = 0,
        threshold: int = 0,
        room: Room = PLAYER,
    ) -> None:
        self.scene, self.title = scene, title
        whole = min(WIDTH, room.width)
        heading = broken(title, whole - 2 * MARGIN)
        for number, line in enumerate(heading):
            scene.label((MARGIN, 20 + LEADING * number), line, "name")
        most = max([1, most, threshold, *(bar.value for bar in bars)])
        names = fitted({bar.group for bar in bars if bar.group}, GROUP_WIDTH, 2)
        groups = max([0, *(widest(lines) + 16 for lines in names.values())])
        left = MARGIN + groups + widest(bar.label for bar in bars) + 8
        length = max(
            90, whole - 50 - left - max([0, *(text_width(bar.words, SMALL) for bar in bars)])
        )
        y = top = 28.0 + LEADING * len(heading)
        height = room.height - top - APART * len(names) - (2 * MARGIN if threshold else 0)
        pitch = max(18, min(26, height // max(1, len(bars))))
        self._parts: dict[Hashable, list[tuple[Track[str], str]]] = {}
        self._bars: dict[Hashable, Track[str]] = {}
        for bar in bars:
            y += APART if bar.group and self._parts else 0
            width = max(1, length * bar.value / most) if bar.value else 0
            label = scene.label((left - 8, y), bar.label, HIDDEN, "end", bar.itemset)
            self._bars[bar.key] = scene.box((left + width / 2, y), width, height=pitch - 5).track
            self._parts[bar.key] = [
                (label.track, "name"),
                (self._bars[bar.key], f"{bar.style} bar"),
                (scene.label((left + width + 6, y), bar.words, HIDDEN).track, "value"),
                *(
                    (scene.label((MARGIN, y + LEADING * number), line, HIDDEN).track, "caption")
                    for number, line in enumerate(names.get(bar.group, ()))
                ),
            ]
            y += pitch
        scene.reach((left + length, y - pitch / 2))
        if threshold and bars:
            x = left + length * threshold / most
            scene.edge([((x, top - 12), (x, y))], "blame")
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
