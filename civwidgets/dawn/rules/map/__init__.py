"""Building the map, and who controls its spaces."""
