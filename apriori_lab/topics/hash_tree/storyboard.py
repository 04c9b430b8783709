"""Which views draw the hash tree, and its handout."""

from functools import partial

from ...engine.board import Board, View
from ...engine.handouts import Asked, Form, Handout, given_form, in_full
from ...engine.naming import Naming
from ...engine.scene import Stage
from ...shapes.blanks import tree
from ...shapes.labels import Labels
from .nodes import Hashing
from .outline import MatchingOutline
from .tables import MatchingTables
from .views import MatchingView


def matching_views(board: Board, hashing: Hashing) -> list[View]:
    """One hash tree."""
    board.handout = partial(matching_handout, board.naming, hashing)
    if not board.detailed:
        return [MatchingOutline(board)]
    labels = Labels(board.naming, board.naming.db.items)
    return [MatchingView(board, hashing), MatchingTables(board, labels)]


def blank_hash_tree(naming: Naming, hashing: Hashing) -> Stage:
    """The root, and the items that each branch takes."""
    rule = []
    for branch in sorted(set(hashing.branch.values())):
        items = [item for item, taken in hashing.branch.items() if taken == branch]
        rule.append(f"Branch {branch} takes {naming.names(items)}")
    return tree("Hash tree", "root", " · ".join([*rule, f"A leaf holds {hashing.leaf_size}"]))


def matching_handout(naming: Naming, hashing: Hashing, asked: Asked) -> Handout:
    """The candidates and the basket, which comes last in the data; and the root."""
    *candidates, basket = naming.db
    rows = [(naming.basket(candidate),) for candidate in candidates]
    given = Form("Basket", ("items",), [(in_full(naming, basket),)])
    form = given_form("Candidates", ("itemset", "compared?", "in the basket?"), rows, len(rows))
    return Handout((given,), (blank_hash_tree(naming, hashing),), (form,))
