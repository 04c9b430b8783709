"""What users hold, whatever the algorithm: a run, its itemsets, and a why."""
