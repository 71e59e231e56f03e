"""What the page lays over the map."""
