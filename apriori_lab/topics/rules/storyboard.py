"""Which views draw rule generation, and its handout."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, baskets_form, empty_form
from ...engine.naming import Naming
from ...limits import MOST_ITEMS_WHOLE, USUAL_RULED
from ...shapes import blanks
from . import algorithm, events
from .concepts import plain_rule_lattice
from .counting import possible_rules
from .narration import RulesNarrator
from .outline import RulesOutline
from .views import RuleLatticeView, RulesResultView


def rules_views(board: Board, found: Sequence[algorithm.Found]) -> list[View]:
    """Each itemset's rules, then the result."""
    assert isinstance(board.naming, RulesNarrator)
    min_confidence = board.naming.min_confidence
    board.handout = partial(rules_handout, board.naming, min_confidence)
    result = RulesResultView(board, found, min_confidence)
    if any(board.ahead(events.ItemsetTaken)):
        return [RuleLatticeView(board, min_confidence), result]
    return [RulesOutline(board), result]


def rules_handout(naming: Naming, min_confidence: Fraction, asked: Asked) -> Handout:
    """A scale of confidence, or every rule of the itemset that was asked for."""
    itemset, columns = naming.db.known(asked.get("itemset", ())), ("rule", "confidence", "verdict")
    picture = blanks.shares("Confidence of the rules kept", [""] * USUAL_RULED, min_confidence)
    form = empty_form("Rules", columns, 3 ** len(naming.db.items))
    if itemset:
        title = f"Rules of {naming.basket(itemset)}"
        form = empty_form(title, columns, possible_rules(len(itemset)))
        if len(itemset) <= MOST_ITEMS_WHOLE:
            picture = plain_rule_lattice(naming, itemset, title)
    return Handout((baskets_form(naming),), (picture,), (form,))
