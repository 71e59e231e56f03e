"""Learns the weights of the win chance. Run it with ``python -m civwidgets.bots.training``."""
