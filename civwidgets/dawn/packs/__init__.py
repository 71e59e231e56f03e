"""What comes in a box: a folder for each pack."""
