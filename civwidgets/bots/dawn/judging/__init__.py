"""What the search bot sees in a position."""
