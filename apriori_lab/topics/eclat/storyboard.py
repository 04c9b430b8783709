"""Which views draw ECLAT, and its handout."""

from functools import partial

from ...engine.blocks import Blocks
from ...engine.board import Board, View
from ...engine.handouts import Asked, Handout, baskets_form, empty_form, item_form
from ...engine.naming import Naming
from ...engine.scene import HALL
from ...limits import MOST_ITEMS_WHOLE
from ...shapes import blanks
from .events import ListsMade
from .outline import EclatOutline, SearchOrderView
from .search_view import OUTLINE, SearchView
from .tables import EclatTables
from .tree_view import TREE, TreeView
from .vertical_view import VerticalView


def eclat_views(board: Board, found: Blocks, diffsets: bool) -> list[View]:
    """The turn to tid-lists, then the search."""
    board.handout = partial(eclat_handout, board.naming, diffsets)
    if not board.detailed:
        return [SearchOrderView(board), EclatOutline(board, found)]
    tree = _tree_if_offered(board, diffsets)
    first = VerticalView(board, diffsets) if board.db.watchable else SearchOrderView(board)
    return [first, SearchView(board, diffsets), *tree, EclatTables(board, diffsets)]


def _tree_if_offered(board: Board, diffsets: bool) -> list[View]:
    """The tree is a choice if all of it fits, and the first choice if its names are short."""
    asked = board.every_picture or board.naming.name_style == "short"
    few = len(next(board.ahead(ListsMade)).order) <= MOST_ITEMS_WHOLE
    tree = TreeView(board, diffsets) if few or asked else None
    if tree is None or not (tree.fits or asked):
        board.offer(OUTLINE)
        return []
    if tree.fits and not tree.labels.separator and board.room != HALL:
        board.offer(TREE, OUTLINE)
    else:
        board.offer(OUTLINE, TREE)
    return [tree]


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
