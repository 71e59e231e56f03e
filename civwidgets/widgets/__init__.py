"""The live table in a notebook."""
