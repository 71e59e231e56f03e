"""Where a seat went wrong, and where it was only unlucky."""
