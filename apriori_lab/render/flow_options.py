"""A run's flow, with a figure's options applied to it."""

from ..engine.board import Board
from ..engine.flow import Arrow, Flow, FlowTable
from ..engine.handouts import Asked
from .drawing import meant_by
from .options import FigureOptions


def flow_of(board: Board, step: int, options: FigureOptions, asked: Asked) -> Flow:
    """The flow so far, or its handout, in the chosen notation."""
    if board.flow is None:
        raise ValueError(
            'view="flow" draws the candidates of Apriori or MSApriori, level by level. '
            f"{board.title} has no such flow."
        )
    asked = {name: value for name, value in asked.items() if value is not None}
    flow = board.flow().blank(asked) if options.blank else board.flow().at(step)
    baskets, *others = flow.tables
    baskets = baskets._replace(sentence=options.text(baskets.sentence))
    given = [baskets] if options.baskets or not others else []
    return flow._replace(tables=(*given, *(_in_notation(table, options) for table in others)))


def chosen_rows(flow: Flow, options: FigureOptions, strict: bool) -> Flow:
    """Light the rows to highlight, and empty those to hide. If `strict`, each has to be there."""
    about = {
        (number, row): cells[0][0].itemset
        for number, table in enumerate(flow.tables)
        for row, cells in enumerate(table.rows)
        if cells[0] and not table.end
    }
    for itemset in options.chosen if strict else ():
        if not meant_by(itemset, about):
            raise ValueError(f"{itemset!r} is not in this flow, to highlight or to hide.")
    lit = {place for itemset in options.highlight for place in meant_by(itemset, about)}
    hidden = {place for itemset in options.hide for place in meant_by(itemset, about)}
    tables = []
    for number, table in enumerate(flow.tables):
        empty = ((),) * len(table.columns)
        rows = (empty if (number, row) in hidden else cells for row, cells in enumerate(table.rows))
        own = frozenset(row for where, row in lit if where == number)
        tables.append(table._replace(rows=tuple(rows), lit=own))
    return flow._replace(tables=tuple(tables))


def _in_notation(table: FlowTable, options: FigureOptions) -> FlowTable:
    return table._replace(
        arrow=Arrow(*(tuple(map(options.words, lines)) for lines in table.arrow)),
        title=options.words(table.title),
        columns=tuple(map(options.words, table.columns)),
        rows=tuple(tuple(map(options.text, cells)) for cells in table.rows),
        sentence=options.text(table.sentence),
    )
