"""What a game is played with: the kinds of card, the packs that bring them, and its box."""
