"""The values of the Lab's controls, and the call that they come to."""

from fractions import Fraction
from typing import Any

from ..data.thresholds import Threshold, threshold
from ..data.transactions import Transactions
from ..engine.guard import TooLargeError
from ..limits import LAB_LIMIT
from ..topics.calls import Code
from ..topics.menu import COUNT, LENGTH, Control, Setup
from ..topics.registry import QUICKEST, TOPICS
from . import start

MENU = {label: entry for topic in TOPICS for label, entry in topic.menu.items()}
CONTROLS = {control.name: control for entry in MENU.values() for control in entry.controls}


class Settings:
    """A control that several algorithms have keeps its value from one to the next."""

    def __init__(self) -> None:
        self.algorithm = next(iter(MENU))
        self._chosen = False  # by the user
        self.adjusted = False  # has the user moved a control since the baskets were chosen?
        self._values: dict[str, Any] = {name: control.start for name, control in CONTROLS.items()}
        self._support: Fraction | None = None  # if it was typed, in place of the count

    def start_on(self, db: Transactions, from_a_file: bool) -> None:
        """A lesson's baskets are there to be watched, and a real file to give rules."""
        lesson = db.watchable and not from_a_file
        first = start.for_a_lesson(db) if lesson else start.for_rules(db)
        self._values |= {"count": first.min_count, "confidence": first.confidence, "lift": None}
        self._values[LENGTH.name], self._support, self.adjusted = None, None, False
        if not self._chosen:
            self.algorithm = next(iter(MENU)) if lesson else "Rules"

    def set(self, name: str, value: Any) -> None:
        """A number that is out of range stops at the end, as a slider would."""
        if name == "algorithm":
            self.algorithm, self._chosen = value, True
            return
        self.adjusted = True
        if name == "support":
            self._support = min(Fraction(str(value)) / 100, Fraction(1)) if value > 0 else None
            self._values["count"] = 1
        else:
            self._values[name] = _within(CONTROLS[name], value)
            if name == COUNT.name:
                self._support = None

    def threshold(self, db: Transactions) -> Threshold:
        """A count that is too high for these baskets comes back when more are typed."""
        if self._support:
            return threshold(len(db), self._support, None)
        return Threshold(min(self._values["count"], max(1, len(db))))

    def code(self, db: Transactions) -> Code:
        entry = MENU[self.algorithm]
        own = {c.name: self._values[c.name] for c in entry.controls if c is not COUNT}
        return entry.code(Setup(self.threshold(db), QUICKEST.mine, LAB_LIMIT), **own)

    def relief(self, error: TooLargeError) -> str:
        """What to change. A menu helps only if it has left its first choice, the quickest."""
        *others, last = (
            control.relief
            for control in MENU[self.algorithm].controls
            if control.relief
            and control.cures in ("", error.fix)
            and not (control.choices and self._values[control.name] is None)
        )
        return (
            f"{', '.join(others)}, or {last}.".capitalize() if others else f"{last.capitalize()}."
        )

    def form(self, db: Transactions) -> dict[str, Any]:
        controls = {
            c.name: c._asdict() | {"value": self._values[c.name]}
            for c in MENU[self.algorithm].controls
        }
        if COUNT.name in controls:
            least, baskets = self.threshold(db), max(1, len(db))
            share = least.support or least.count / baskets
            controls[COUNT.name] |= {
                "value": least.count,
                "most": baskets,
                "support": float(100 * share),
            }
        return {
            "algorithms": list(MENU),
            "algorithm": self.algorithm,
            "controls": [*controls.values()],
        }


def _within(control: Control, value: Any) -> Any:
    if control.choices or value is None:
        return control.start if value is None else value
    number = max(control.least, value if control is COUNT else min(value, control.most))
    return round(number) if control.whole or number == round(number) else number
