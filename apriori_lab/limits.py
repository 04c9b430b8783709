"""Every size at which the package changes its ways or refuses, each with its reason."""

MOST_ITEMSETS_DRAWN = 300  # more do not fit a lattice that can be read
MOST_NODES_DRAWN = 150  # of an FP-tree or a search tree, for the same reason
MOST_RULES_DRAWN = 1_500  # possible ones, each a node in some itemset's lattice
