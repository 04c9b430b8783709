"""Which view draws a search for the top k, and its handout."""

from collections.abc import Mapping
from functools import partial

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, baskets_form, empty_form
from ...engine.naming import Naming
from ...shapes import blanks
from .views import RankingView
from .wanted import Wanted


def top_views(board: Board, wanted: Wanted, result: Mapping[Itemset, int]) -> list[View]:
    """The one picture, in detail or in outline."""
    board.handout = partial(top_handout, board.naming)
    return [RankingView(board, wanted, result)]


def top_handout(naming: Naming, asked: Asked) -> Handout:
    """The items against the baskets, and a table of the itemsets that are counted."""
    columns = "itemset", "count", "threshold after it"
    counted = empty_form("Itemsets counted", columns, 2 ** len(naming.db.items) - 1)
    grid = blanks.grid(naming, "Items against baskets")
    return Handout((baskets_form(naming),), (grid,), (counted,))
