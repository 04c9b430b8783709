"""Homework for a class: a paper for each student on a roster, and the marking of their answers."""
