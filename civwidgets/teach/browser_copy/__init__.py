"""Merges the data folder with the copy of it that a browser keeps."""
