"""The widgets that panels and shells are made of."""
