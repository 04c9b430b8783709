"""Contingency tables as numbers: their measures, and the properties of those."""
