"""Plans and mistakes in a player's words."""
