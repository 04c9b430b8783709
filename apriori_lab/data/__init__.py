"""Baskets, thresholds, readers and the built-in data sets."""
