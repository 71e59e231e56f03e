"""What every game shares: moves, steps, chance, history and saves. It knows no game."""
