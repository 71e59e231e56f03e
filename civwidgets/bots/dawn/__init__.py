"""How the greedy bot judges A New Dawn."""
