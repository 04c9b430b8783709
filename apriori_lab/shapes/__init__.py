"""What several topics draw: lattices, matrices, bars, tables and blanks."""
