"""A trace as scenes: shapes that are laid out once, each with a track of its changes."""
