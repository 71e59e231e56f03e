"""The column beside the map."""
