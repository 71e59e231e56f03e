"""What a table does that needs no widget. Nothing here imports Jupyter."""
