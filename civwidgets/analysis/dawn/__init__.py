"""The analysis that is particular to A New Dawn."""
