"""What is face down: the piles, drawing from them, and what each seat knows."""
