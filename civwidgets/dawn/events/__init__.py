"""What a move of A New Dawn can tell, beyond the events that both games share."""
