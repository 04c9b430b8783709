"""How one shape or table row changes from step to step."""

from bisect import bisect_right
from typing import Any, Generic, NamedTuple, TypeVar

T = TypeVar("T")

HIDDEN = ""


class Look(NamedTuple, Generic[T]):
    """Style names with spaces between them (none: hidden), and what is written."""

    style: str
    content: T


class Clock:
    """The step that is being drawn, and the marks that last until they are released."""

    def __init__(self) -> None:
        self.now = 0
        self.held: list[Track[Any]] = []

    def release(self) -> None:
        """Take off every mark that `Track.hold` put on."""
        while self.held:
            self.held.pop().mark("")


class Track(Generic[T]):
    """A look for every step, kept as the steps at which it changes."""

    followers: "tuple[Track[T], ...]" = ()  # of text alone, which is in the ink of this look

    def __init__(self, clock: Clock, style: str, content: T) -> None:
        self.clock = clock
        self.style, self.content, self._mark = style, content, ""
        self.steps, self.looks = [0], [Look(style, content)]

    def at(self, step: int) -> Look[T]:
        """The look at a step."""
        return self.looks[bisect_right(self.steps, step) - 1]

    def show(self, style: str, content: T | None = None) -> None:
        """Change the style, and perhaps the content, from now on."""
        self.style = style
        self.content = self.content if content is None else content
        self._write(self.clock.now, self._mark)

    def mark(self, mark: str) -> None:
        """Lay a second style over the first, from now on."""
        self._mark = mark
        self._write(self.clock.now, mark)

    def hold(self, mark: str) -> None:
        """Lay a second style over the first, until the clock releases it."""
        self.mark(mark)
        self.clock.held.append(self)

    def flash(self, mark: str) -> None:
        """Lay another style on top, for this step only. Call it after `show`."""
        self._write(self.clock.now, f"{self._mark} {mark}")
        self._write(self.clock.now + 1, self._mark)

    def _write(self, step: int, mark: str) -> None:
        look = Look(" ".join(f"{self.style} {mark}".split()), self.content)
        for follower in self.followers:
            follower._write(step, f"{look.style} bare" if look.style else HIDDEN)
        while self.steps and self.steps[-1] >= step:
            self.steps.pop()
            self.looks.pop()
        if not self.looks or self.looks[-1] != look:
            self.steps.append(step)
            self.looks.append(look)
