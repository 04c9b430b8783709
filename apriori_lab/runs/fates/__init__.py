"""What each miner does with an itemset, worked out from the counts without mining again."""
