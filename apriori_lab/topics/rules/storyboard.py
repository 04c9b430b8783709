"""Which views draw rule generation, and its handout."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, baskets_form, empty_form
from ...engine.naming import Naming
from ...engine.scene import HALL, Room
from ...limits import MOST_ITEMS_WHOLE, RULED_ON_SLIDE, USUAL_RULED
from ...shapes import blanks
from ...shapes.evidence import Evidence
from ...shapes.lattice_choice import LATTICE
from .algorithm import Found
from .concepts import plain_rule_lattice
from .examples import RuleExamples
from .goal import Goal
from .lattice_view import RuleLatticeView
from .narration import RulesNarrator
from .outline import RulesOutline
from .result import RulesResultView
from .views import LIST, RulesTable, RulesView


def rules_views(
    board: Board,
    found: Sequence[Found],
    itemsets: Sequence[Itemset],
    support: Mapping[Itemset, int],
) -> list[View]:
    """Each itemset's rules, as a list or as a lattice; and then the result."""
    assert isinstance(board.naming, RulesNarrator)
    goal = board.naming.goal
    board.handout = partial(rules_handout, board.naming, goal, board.room)
    result = RulesResultView(board, found, support, board.naming)
    if not itemsets:
        return [result]
    if not board.detailed:
        examples = RuleExamples(board.naming, found, itemsets, support)
        return [RulesOutline(board, examples), result]
    evidence = Evidence(board)
    lattice = _lattice_if_offered(board, RuleLatticeView(board, evidence, goal))
    rules = RulesView(board, evidence, board.naming)
    return [rules, *lattice, RulesTable(board, board.naming.by_lift), result]


def _lattice_if_offered(board: Board, lattice: RuleLatticeView) -> list[View]:
    """The lattice is a choice if all of it fits, and the first choice if its names are short."""
    in_short = board.naming.name_style == "short"
    if not (lattice.small and (in_short or board.every_picture or lattice.fits)):
        board.offer(LIST)
        return []
    if in_short or (not lattice.labels.separator and lattice.fits):
        board.offer(LATTICE, LIST)
    else:
        board.offer(LIST, LATTICE)
    return [lattice]


def rules_handout(naming: Naming, goal: Goal, room: Room, asked: Asked) -> Handout:
    """A scale of confidence, or every allowed rule of the itemset that was asked for."""
    itemset = naming.db.known(asked.get("itemset", ()))
    columns = ("rule", "confidence", *([] if goal.min_lift is None else ["lift"]), "verdict")
    rows = RULED_ON_SLIDE if room == HALL else USUAL_RULED
    picture = blanks.shares("Confidence of the rules kept", [""] * rows, goal.min_confidence)
    form = empty_form("Rules", columns, 3 ** len(naming.db.items))
    if itemset:
        title = f"Rules of {naming.basket(itemset)}"
        form = empty_form(title, columns, goal.possible(itemset))
        if len(itemset) <= MOST_ITEMS_WHOLE:
            picture = plain_rule_lattice(naming, itemset, title, room, goal.consequents)
    return Handout((baskets_form(naming),), (picture,), (form,))
