"""The checks of the notebooks' exercises. They are here so that a reader sees no answer."""
