"""A game over time: the tree of positions, drafts, other luck, and reading a position."""
