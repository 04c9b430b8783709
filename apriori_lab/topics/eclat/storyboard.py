"""Which views draw ECLAT, and its handout."""

from collections.abc import Mapping
from functools import partial

from ...data.items import Itemset
from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, item_form
from ...engine.naming import Naming
from ...shapes import blanks
from .outline import EclatOutline, SearchOrderView
from .views import SearchView, VerticalView


def eclat_views(board: Board, result: Mapping[Itemset, int], diffsets: bool) -> list[View]:
    """The turn to tid-lists, then the search."""
    board.handout = partial(eclat_handout, board.naming, diffsets)
    if not board.detailed:
        return [SearchOrderView(board), EclatOutline(board, result)]
    return [SearchView(board, diffsets), *([VerticalView(board)] if board.db.watchable else [])]


def eclat_handout(naming: Naming, diffsets: bool, asked: Asked) -> Handout:
    """The root of the search, the items' lists and a table of intersections."""
    db, given, lists = naming.db, (baskets_form(naming),), "diffset" if diffsets else "tids"
    prefix = db.known(asked.get("prefix", ()))
    search = blanks.tree("Search tree of prefix classes", naming.basket(prefix) if prefix else "∅")
    grid, items = blanks.grid(naming, "Tid-lists"), item_form(naming, "Lists", lists, "count")
    if "transaction" in asked or asked.get("phase") == "lists":
        return Handout(given, (grid, search), (items,))
    larger = empty_form("Larger itemsets", ("itemset", lists, "count"), 2 ** len(db.items) - 1)
    return Handout(given, (search, grid), (items, larger))
