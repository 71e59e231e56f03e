"""The map as arrays and overlays."""
