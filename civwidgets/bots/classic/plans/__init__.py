"""First thoughts: a quick way to play for each victory, which the search then tries out."""
