"""The odds of A New Dawn."""
