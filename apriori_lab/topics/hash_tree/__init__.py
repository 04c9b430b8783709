"""The hash tree of candidates."""
