"""A lesson on a table: its screen, its column and its pointer. It imports no Jupyter."""
