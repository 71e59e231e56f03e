"""Named bots against each other, with ratings."""
