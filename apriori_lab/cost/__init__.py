"""What the algorithms cost, in counted work."""
