"""Which views draw the search for closed and maximal itemsets, and its handout."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.events import Counts
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, given_form, level_asked
from ...engine.naming import Naming
from ...limits import WATCHABLE
from ...shapes import blanks
from .outline import CondenseOutline, RecoverOutline
from .views import CondenseView, KeptView, RecoverView


def condense_views(
    board: Board, whole: Naming, kind: str, kept: Mapping[Itemset, int], border: Sequence[Itemset]
) -> list[View]:
    """The lattice, out to the negative border, then the result. A focus has a `whole` run."""
    board.handout = partial(condense_handout, board.naming, whole)
    first = CondenseView(board, border) if board.detailed else CondenseOutline(board)
    return [first, KeptView(board, f"{kind.capitalize()} itemsets", kept)]


def recover_views(
    board: Board, whole: Naming, kind: str, known: Counts, truth: Mapping[Itemset, int]
) -> list[View]:
    """The lattice, filling up from the known itemsets."""
    board.handout = partial(recover_handout, board.naming, whole, kind, known)
    if not board.detailed:
        return [RecoverOutline(board)]
    return [RecoverView(board, kind, truth)]


def condense_handout(naming: Naming, whole: Naming, asked: Asked) -> Handout:
    """The lattice, and a table of verdicts, which rest on all the items of the baskets."""
    columns = "itemset", "count", "closed?", "maximal?"
    form = empty_form("Frequent itemsets", columns, 2 ** len(naming.db.items) - 1)
    return Handout((baskets_form(whole),), (blanks.lattice(naming, level_asked(asked)),), (form,))


def recover_handout(
    naming: Naming, whole: Naming, kind: str, known: Counts, asked: Asked
) -> Handout:
    """The known itemsets take the place of the baskets, which would tell the counts."""
    rows = [(whole.basket(itemset), f"{count:,}") for itemset, count in known[:WATCHABLE]]
    given = given_form(f"{kind.capitalize()} itemsets", ("itemset", "count"), rows, len(known))
    form = empty_form(
        "Frequent itemsets", ("itemset", "count", "from"), 2 ** len(naming.db.items) - 1
    )
    return Handout((given,), (blanks.lattice(naming, level_asked(asked)),), (form,))
