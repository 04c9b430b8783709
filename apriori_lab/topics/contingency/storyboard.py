"""Which views draw the filling of a contingency table, and its handout."""

from ...engine.handouts import Asked, Handout, baskets_form
from ...engine.naming import Naming
from ...engine.scene import Stage


def tally_handout(naming: Naming, table: Stage, asked: Asked) -> Handout:
    """The baskets, and an empty contingency table."""
    return Handout((baskets_form(naming),), (table,), ())
