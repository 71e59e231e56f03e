"""Where the guided games come in the course."""

# By game: the chapter after which its guided game is offered. It assumes no later one.
AFTER = {"dawn": "A New Dawn: first steps", "classic": "The 2010 game: the map"}

# By game: the chapter from whose end on a full game is offered.
READY = {"dawn": "A New Dawn: fighting", "classic": "The 2010 game: techs and a fight"}
