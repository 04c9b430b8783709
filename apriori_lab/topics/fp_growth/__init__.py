"""FP-Growth and the FP-tree."""
