"""The environments for PettingZoo and Gymnasium, and their observations."""
