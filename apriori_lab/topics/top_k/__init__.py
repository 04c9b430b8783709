"""The k commonest itemsets, found with a threshold that rises."""
