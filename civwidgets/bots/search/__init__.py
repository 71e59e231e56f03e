"""What both games' search bots share."""
