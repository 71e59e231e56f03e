"""How the greedy bot values what the expansions add."""
