"""The layouts in which people save baskets, and the evidence that tells which one a sheet has."""
