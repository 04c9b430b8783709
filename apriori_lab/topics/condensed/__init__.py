"""Closed and maximal itemsets."""
