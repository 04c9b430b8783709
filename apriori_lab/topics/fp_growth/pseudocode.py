"""FP-Growth as the books print it: building the tree, and mining it."""

from ...engine.steps import Listing

BUILD = Listing(
    "build-fp-tree(baskets, min count)",
    scan="scan the baskets, counting each item",
    order="put the frequent items in order",
    sort="for each basket, with its items sorted:",
    each="  for each item, from the root down:",
    share="    if it has a node here, add to it",
    create="    else make one, and link it",
    done="return the tree and its header table",
)
GROW = Listing(
    "fp-growth(tree, suffix)",
    single="if a conditional tree is one path:",
    combine="  output each choice of its nodes",
    each="else for each item i, from the last:",
    output="  output S = {i} ∪ suffix",
    base="  base ← the prefix paths of i",
    recount="  recount base; drop rare items",
    build="  T ← the tree of what is left",
    recurse="  fp-growth(T, S)",
)
AT_CAP = Listing(
    "fp-growth(tree, suffix)",
    test="if |suffix| + 1 = max length:",
    each="  for each item i of the header table:",
    output="    output {i} ∪ suffix",
    done="  return, with no more trees",
)
