"""What a game is made of: cards, hooks and rules, and the packs that bring them."""
