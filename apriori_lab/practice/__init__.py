"""Exercises with keys, and checks of a student’s own functions."""
