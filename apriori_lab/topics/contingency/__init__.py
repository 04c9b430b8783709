"""Contingency tables, and the measures of a rule."""
