"""The panels of A New Dawn."""
