"""Using cards: paying, aiming, and responding to them."""
