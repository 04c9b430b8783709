"""The layouts in which people save baskets, and how to tell which one a file has."""
