"""How one shape or table row changes from step to step."""

from bisect import bisect_right
from functools import cache
from typing import Any, NamedTuple

HIDDEN = ""


class Look[T](NamedTuple):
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


class Track[T]:
    """A look for every step, kept as the steps at which it changes."""

    followers: "tuple[Track[T], ...]" = ()  # of text alone, which is in the ink of this look

    def __init__(self, clock: Clock, style: str, content: T) -> None:
        self.clock = clock
        self.style, self.content, self._mark = style, content, ""
        self.changes = {0: (style, content)}  # in the order of their steps

    def at(self, step: int) -> Look[T]:
        """The look at a step."""
        steps = list(self.changes)
        return Look(*self.changes[steps[bisect_right(steps, step) - 1]])

    def show(self, style: str, content: T | None = None) -> None:
        """Change the style, and perhaps the content, from now on."""
        self.style = style
        if content is not None:
            self.content = content
        self._keep(_laid_over(style, self._mark))

    def mark(self, mark: str) -> None:
        """Lay a second style over the first, from now on."""
        self._mark = mark
        self._keep(_laid_over(self.style, mark))

    def hold(self, mark: str) -> None:
        """Lay a second style over the first, until the clock releases it."""
        self.mark(mark)
        self.clock.held.append(self)

    def flash(self, mark: str) -> None:
        """Lay another style on top, for this step only. Call it after `show`."""
        now = self.clock.now
        flashed, lasting = _flashed(self.style, self._mark, mark)
        self._keep(flashed)
        if lasting != flashed:
            self.changes[now + 1] = lasting, self.content
            for follower in self.followers:
                follower.changes[now + 1] = _following(lasting), follower.content

    def _keep(self, style: str) -> None:
        """Have a style from now on, in place of all that this step has said so far."""
        changes, now, look = self.changes, self.clock.now, (style, self.content)
        changes.pop(now, None)
        changes.pop(now + 1, None)
        if not changes or next(reversed(changes.values())) != look:
            changes[now] = look
        for follower in self.followers:
            follower._keep(_following(style))


@cache
def _laid_over(style: str, mark: str) -> str:
    return " ".join(f"{style} {mark}".split())


@cache
def _flashed(style: str, lasting: str, brief: str) -> tuple[str, str]:
    """A style during a flash, and after it."""
    after = _laid_over(style, lasting)
    return _laid_over(after, brief), after


def _following(style: str) -> str:
    return f"{style} bare" if style else HIDDEN
