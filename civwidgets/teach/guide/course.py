"""Where the guided games come in the course."""

# By game: the chapter after which its guided game is offered. It assumes no later one.
AFTER = {"dawn": "A New Dawn: first steps", "classic": "The 2010 game: the map"}
