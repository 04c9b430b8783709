"""What a student is asked to predict, before each decision of a trace."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..data.items import Itemset
from . import fields
from .board import Board
from .events import Size
from .listening import Listener
from .naming import Naming
from .scene import Box, Scene

YES, NO, NONE = "yes", "no", "none"


class Question(NamedTuple):
    """An answer is one key of the `field`, or one of the `words` that are offered beside it."""

    prompt: str
    field: fields.Field
    right: Sequence[str] = ()  # every right answer
    number: int | None = None  # or else, the right number
    words: Sequence[str] = ()
    clicks: bool = False  # may an itemset be picked in the picture?
    picture: int | None = None  # the step to draw, without its working, if not the one on show
    choice: str = ""  # the only choice of picture that `picture` is for, if it is not for all
    overruled: bool = False  # does the next step have the last word, and so the reason?
    # `questions` fills in these.
    shown: int = 0  # the step that is on show while it is asked
    about: Sequence[Itemset] = ()  # the itemsets that the prompt names


def questions(board: Board) -> dict[int, Question]:
    """The question to ask before each step that has one."""
    asked, shown, in_story, sight = {}, 0, 0, Sight(board)
    for step, event in enumerate(board.events):
        if board.trace[step].in_story and board.frames[shown].stage is not board.frames[step].stage:
            shown = in_story  # back from a fold that has a picture of its own
        for asker in board.askers:
            asker.sight, asker.step, asker.shown, asker.named = sight, step, shown, []
            if question := asker.hear(event):
                asked[step] = question._replace(shown=shown, about=asker.named)
        if event.size <= Size.DECISION:
            shown = step
        if board.trace[step].in_story:
            in_story = step
    return asked


class Sight:
    """What a run's usual picture has in view. A large one folds some of its itemsets away."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._found: dict[Scene, dict[frozenset[object], list[Box]]] = {}

    def has(self, step: int, itemsets: Iterable[Itemset]) -> bool:
        """Are all of these drawn at a step, other than in the baskets?"""
        scenes = [scene for scene in self.board.frames[step].stage.scenes if not scene.evidence]

        def drawn(itemset: Itemset) -> bool:
            boxes = (box for scene in scenes for box in self._boxes(scene)[frozenset(itemset)])
            return any(box.track.at(step).style for box in boxes)

        return all(map(drawn, itemsets))

    def _boxes(self, scene: Scene) -> dict[frozenset[object], list[Box]]:
        if scene not in self._found:
            self._found[scene] = defaultdict(list)
            for shape in scene.shapes:
                if isinstance(shape, Box) and shape.itemset and not shape.working:
                    self._found[scene][frozenset(shape.itemset)].append(shape)
        return self._found[scene]


def choose(prompt: str, options: Sequence[str], right: int) -> Question:
    """A question that is answered with one button."""
    return Question(prompt, fields.choice(options), [str(int(right))])


def whether(prompt: str, so: bool) -> Question:
    """Yes or no."""
    return choose(prompt, (YES, NO), 0 if so else 1)


def how_many(prompt: str, count: int) -> Question:
    """A question that is answered with a whole number."""
    return Question(prompt, fields.number(), number=count)


def parts(itemset: Itemset) -> Iterator[Itemset]:
    """Every subset, but for the empty one and the whole."""
    for size in range(1, len(itemset)):
        yield from combinations(itemset, size)


class Asker(Listener[Question]):
    """Decisions that share a situation share a prompt, so that the prompt gives nothing away."""

    sight: Sight
    step: int  # of the event that is being heard
    shown: int  # the step that is on show while the question is asked

    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.named: list[Itemset] = []

    def set(self, itemset: Itemset) -> str:
        """An itemset, for a prompt. The picture marks it while the question is open."""
        self.named.append(itemset)
        return self.naming.basket(itemset)

    def _count(self, itemset: Itemset, count: int) -> Question:
        return how_many(f"What is the count of {self.set(itemset)}?", count)

    def _pick(self, prompt: str, among: Iterable[object], right: Iterable[Itemset]) -> Question:
        """Any one of the `right` itemsets, or "none" if there is none."""
        db = self.naming.db
        keys = [fields.key(self.naming, db.itemset(itemset)) for itemset in right]
        field = fields.itemset(self.naming, db.itemset(among))
        return Question(prompt, field, keys or [NONE], words=[NONE])
