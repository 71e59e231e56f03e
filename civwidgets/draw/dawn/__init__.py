"""How A New Dawn looks."""
