"""A storyboard: the picture, the tables and the counters at every step of a trace."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, takewhile
from typing import TYPE_CHECKING, NamedTuple

from ..data.items import Itemset
from ..data.table import Table
from ..data.transactions import Transactions
from .events import Event, Size
from .lengths import ANY_LENGTH, of_up_to
from .listening import Listener
from .naming import Naming
from .scene import PLAYER, Scene, Stage
from .steps import Trace
from .text import Phrase, Text, text
from .tracks import HIDDEN, Clock, Track

if TYPE_CHECKING:
    from .flow import FlowSource
    from .handouts import Asked, Handout
    from .questions import Asker


class Worksheet:
    """A table such as a student writes by hand. Its rows are found by any key."""

    def __init__(self, clock: Clock, title: str, *columns: str) -> None:
        self.clock, self.title, self.columns = clock, title, columns
        self.rows: dict[object, Track[tuple[Text, ...]]] = {}

    def write(self, key: object, *cells: Phrase, style: str = "row") -> Track[tuple[Text, ...]]:
        """Add a row, or write over it."""
        if key not in self.rows:
            self.rows[key] = Track(self.clock, HIDDEN, ())
        self.rows[key].show(style, tuple(map(text, cells)))
        return self.rows[key]


class Frame(NamedTuple):
    """What is in view at one step."""

    stage: Stage
    sheets: tuple[Worksheet, ...]
    choices: Mapping[str, Stage]  # the pictures to switch between, by name; the first is `stage`


class View(Listener[None]):
    """Draws on a board, or keeps its counters, as it hears a trace's events."""


class Counters:
    """The work that a run has done."""

    def __init__(self) -> None:
        self.clock = Clock()
        self.counters: dict[str, Track[int]] = {}

    def tally(self, *labels: str) -> None:
        """Put work counters on show."""
        self.counters |= {label: Track(self.clock, "counter", 0) for label in labels}

    def add(self, label: str, amount: int = 1) -> None:
        """Raise a work counter."""
        self.put(label, self.counters[label].content + amount)

    def put(self, label: str, value: int) -> None:
        """Set a work counter."""
        self.counters[label].show("counter", value)


class Board(Counters):
    """Views draw on this as they hear a trace's events."""

    askers: "Sequence[Asker]"  # of what a student could predict
    handout: "Callable[[Asked], Handout]"  # the same task, with nothing worked out
    flow: "Callable[[], FlowSource] | None" = None  # of a run that goes level by level

    def __init__(self, trace: Trace, naming: Naming, title: str, settings: str) -> None:
        self.trace, self.naming, self.title, self.settings = trace, naming, title, settings
        self.db: Transactions = naming.db  # the baskets that pointing at an itemset shows
        self.events = [step.event for step in trace]
        super().__init__()
        self.detailed = trace.finest != Size.PHASE
        self.sheets: tuple[Worksheet, ...] = ()
        self.frames: list[Frame] = []
        self.decided: dict[Itemset, int] = {}
        self.unfolded: dict[int, Table] = {}  # all the rows that a step sums up, if it folds some
        self.room = PLAYER  # or HALL, for slides
        self.focused = False  # is it a larger run, told for only some of its items?
        self.max_length = ANY_LENGTH  # of the itemsets that the run looks for
        self.every_picture = False  # draw even those that are too large for the room?
        self._choices: tuple[str, ...] = ("",)
        self._stages: dict[str, Stage] = {}

    @property
    def stage(self) -> Stage:
        """The picture. Setting it sets every choice of picture."""
        return self._stages[self._choices[0]]

    @stage.setter
    def stage(self, stage: Stage) -> None:
        self._stages = dict.fromkeys(self._choices, stage)

    @property
    def named(self) -> list[Itemset]:
        """The itemsets that this step's sentence names, each in item order."""
        return [span.itemset for span in self.trace[self.clock.now].sentence if span.itemset]

    @property
    def sought(self) -> str:
        """The title of a miner's result."""
        return f"Frequent itemsets{of_up_to(self.max_length)}"

    def offer(self, *choices: str) -> None:
        """Name the kinds of picture that a student can switch between, the usual one first."""
        self._choices = choices

    def show(self, choice: str, stage: Stage) -> None:
        """Set the picture for one choice. A choice that has none yet shows this one too."""
        self._stages = {name: self._stages.get(name, stage) for name in self._choices}
        self._stages[choice] = stage

    def play(self, *views: View) -> None:
        """Let the views draw every step."""
        for step, event in enumerate(self.events):
            self.clock.now = step
            for view in views:
                view.hear(event)
            self.frames.append(Frame(self.stage, self.sheets, self._stages))

    def ahead[E: Event](
        self, kind: type[E], until: type[Event] | tuple[type[Event], ...] = ()
    ) -> Iterator[E]:
        """The events of one kind from this step on, for laying out what is still to appear."""
        coming = islice(self.events, self.clock.now, None)
        return (
            e for e in takewhile(lambda e: not isinstance(e, until), coming) if isinstance(e, kind)
        )

    def scene(self) -> Scene:
        """A new, empty scene."""
        return Scene(self.clock)

    def sheet(self, title: str, *columns: str) -> Worksheet:
        """A new, empty table."""
        return Worksheet(self.clock, title, *columns)

    def decide(self, items: object) -> None:
        """This step settles the fate of an itemset."""
        self.decided[self.naming.db.itemset(items)] = self.clock.now
