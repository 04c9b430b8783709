"""What every miner of frequent itemsets shares."""
