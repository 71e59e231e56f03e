"""What things and positions are worth to a seat."""
