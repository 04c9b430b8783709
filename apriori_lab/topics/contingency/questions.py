"""What a student is asked to predict in the filling of a contingency table."""

from ...engine.questions import Asker, Question, choose
from . import events
from .narration import CELL_NAMES


class TallyAsker(Asker):
    """Each basket's cell."""

    def on_basket_placed(self, e: events.BasketPlaced) -> Question:
        prompt = f"Which cell does basket {self.naming.tid(e.tid)}, {self.set(e.basket)}, go in?"
        return choose(prompt, CELL_NAMES, e.cell)
