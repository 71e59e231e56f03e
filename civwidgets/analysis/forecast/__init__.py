"""Who is winning, how soon, and what threatens a seat."""
