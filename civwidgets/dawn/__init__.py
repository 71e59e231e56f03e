"""A New Dawn (2017)."""
