"""The two widgets of a table: the canvas that draws the map, and the page round it."""
