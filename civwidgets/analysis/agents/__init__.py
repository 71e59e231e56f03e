"""The PettingZoo environment, and its observations."""
