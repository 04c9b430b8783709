"""What a student is asked to predict, before each decision of a trace."""

from collections.abc import Sequence
from typing import NamedTuple

from ..data.items import Itemset
from .board import Board
from .events import Event, Size
from .listening import Listener
from .naming import Naming


class Question(NamedTuple):
    """An answer is right if it is one of the `words`, or names one of the `itemsets`."""

    prompt: str
    words: Sequence[str] = ()
    itemsets: Sequence[Itemset] = ()
    choices: Sequence[str] = ()  # offered as buttons
    free: bool = True  # can an answer be typed, or clicked in the picture?
    about: Sequence[Itemset] = ()  # the itemsets that the prompt names


def questions(board: Board) -> dict[int, tuple[int, Question]]:
    """For each step that has a question: the step to show while asking, and the question."""
    asked, shown, in_story = {}, 0, 0
    for step, event in enumerate(board.events):
        if board.trace[step].in_story and board.frames[shown].stage is not board.frames[step].stage:
            shown = in_story  # back from a fold that has a picture of its own
        for asker in board.askers:
            asker.before, asker.named = board.events[shown], []
            question = asker.hear(event)
            if question and board.frames[shown].stage is board.frames[step].stage:
                asked[step] = shown, question._replace(about=asker.named)
        if event.size <= Size.DECISION:
            shown = step
        if board.trace[step].in_story:
            in_story = step
    return asked


def choose(prompt: str, choices: Sequence[str], right: int) -> Question:
    """A question that is answered with a button."""
    return Question(prompt, [choices[right]], choices=choices, free=False)


class Asker(Listener[Question]):
    """Decisions that share a situation share a prompt, so that the prompt gives nothing away."""

    before: Event  # of the step that is on show while the question is asked

    def __init__(self, naming: Naming) -> None:
        self.naming = naming
        self.named: list[Itemset] = []

    def set(self, itemset: Itemset) -> str:
        """An itemset, for a prompt. The picture marks it while the question is open."""
        self.named.append(itemset)
        return self.naming.basket(itemset)

    def _count(self, itemset: Itemset, count: int) -> Question:
        return Question(f"What is the count of {self.set(itemset)}?", [str(count)])
