"""The parts of an exercise, and how an answer to each is read and marked."""
