"""One file for each kind of card. Importing this package fills the decks in `catalog`."""

# Techs come before governments, whose ids make way for theirs, and buildings, which name them.
from . import techs  # isort: skip
from . import buildings, civilizations, events, finds, governments, great_people, units, wonders

__all__ = [
    "buildings",
    "civilizations",
    "events",
    "finds",
    "governments",
    "great_people",
    "techs",
    "units",
    "wonders",
]
