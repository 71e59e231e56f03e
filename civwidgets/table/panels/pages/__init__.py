"""The pages that open over the map, from the menu."""
