"""Which views draw FP-Growth, and its handout."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...data.items import Item, Itemset
from ...engine.board import Board, View
from ...engine.handouts import Asked, Form, Handout, baskets_form, empty_form, in_full, item_form
from ...engine.naming import Naming
from ...engine.scene import MARGIN, WIDTH, Scene, Stage
from ...engine.tracks import Clock
from ...limits import MOST_ITEMS_WHOLE
from ...shapes import blanks
from ...shapes.blanks import HEIGHT, LINE, room
from ...shapes.labels import Labels
from .book_tree import BookTree
from .outline import FpOutline
from .row_tree import RowTree
from .tables import FpTables
from .views import Forest, FpTreeView, OrderView

SHORT_NAME = 30  # pixels


def fp_growth_views(
    board: Board, result: Mapping[Itemset, int], goal: str, own_order: Sequence[Item] | None
) -> list[View]:
    """The item counts, then the trees."""
    board.handout = partial(_with_order, board.naming, goal, own_order)
    if not board.detailed:
        return [OrderView(board), FpOutline(board, result)]
    forest = Forest.of(board.events)
    order = tuple(forest.trees[()].header)
    rows, book = FpTreeView(board, forest, RowTree), _book_if_offered(board, forest)
    return [OrderView(board), rows, *book, FpTables(board, Labels(board.naming, order))]


def _book_if_offered(board: Board, forest: Forest) -> list[View]:
    """The book's tree is a choice if it fits, and the first choice if its names are short."""
    few = len(forest.trees[()].header) <= MOST_ITEMS_WHOLE
    in_short = board.naming.name_style == "short"
    tried = few or in_short or board.every_picture
    book = FpTreeView(board, forest, BookTree) if tried else None
    if book is None or not (book.fits or in_short or board.every_picture):
        board.offer(RowTree.choice)
        return []
    if book.fits and (in_short or (few and book.names.width <= SHORT_NAME)):
        board.offer(BookTree.choice, RowTree.choice)
    else:
        board.offer(RowTree.choice, BookTree.choice)
    return [book]


def blank_fp_tree(title: str, items: int) -> Stage:
    """An empty header table with a row for any item, and the root."""
    scene, left = Scene(Clock()), MARGIN + 180
    scene.label((MARGIN, 16), title, "name")
    for x, width, heading in (MARGIN, 116, "item"), (MARGIN + 116, 50, "count"):
        scene.label((x + 2, 46), heading)
        for row in range(min(items, 19)):
            scene.box((x + width / 2, 58 + LINE * (row + 0.5)), width, style="cell", height=LINE)
    room(scene, (left, 34), HEIGHT)
    scene.box(((left + WIDTH - MARGIN) / 2, 62), 56, "null", "node")
    return Stage(title, (scene,))


def _with_order(naming: Naming, goal: str, order: Sequence[Item] | None, asked: Asked) -> Handout:
    """An order is given for every item, since it may list just the frequent ones."""
    handout = fp_growth_handout(naming, asked)._replace(settings=goal)
    if order is None:
        return handout
    items = tuple(dict.fromkeys([*order, *naming.db.items]))
    given = Form("Item order", ("from the root down",), [(in_full(naming, items),)])
    return handout._replace(given=(*handout.given, given))


def fp_growth_handout(naming: Naming, asked: Asked) -> Handout:
    """The root and an empty header table; the baskets' paths, or a suffix's pattern base."""
    db, given = naming.db, (baskets_form(naming),)
    found = empty_form("Frequent itemsets", ("itemset", "count"), 2 ** len(db.items) - 1)
    tree = blank_fp_tree("FP-tree", len(db.items))
    if "suffix" in asked:
        suffix = db.known(asked["suffix"])
        name, others = naming.basket(suffix), len(db.items) - len(suffix)
        base = empty_form(f"Pattern base of {name}", ("prefix path", "count"), min(8, len(db)))
        return Handout(
            given, (blank_fp_tree(f"Conditional tree of {name}", others), tree), (base, found)
        )
    counts = blanks.grid(naming, "Items against baskets")
    if asked.get("phase") == "count":
        return Handout(given, (counts, tree), (item_form(naming, "Item counts", "count", "rank"),))
    paths = Form(
        "Baskets as paths", ("TID", "frequent items, in order"), [r[:1] for r in given[0].rows]
    )
    building = "transaction" in asked or asked.get("phase") == "build"
    return Handout(given, (tree, counts), (paths,) if building else (paths, found))
