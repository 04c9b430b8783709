"""The grammars: each turns one format into a `Sheet` of cells, and chooses no layout."""
