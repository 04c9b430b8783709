"""Apriori, with its ways to generate and to count candidates."""
