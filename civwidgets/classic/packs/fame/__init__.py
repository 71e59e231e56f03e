"""Fame and Fortune (2011). Importing this package adds its cards and rules to the catalog."""

from . import civilizations, events, finds, great_people, module, relics, techs, wonders

__all__ = [
    "civilizations",
    "events",
    "finds",
    "great_people",
    "module",
    "relics",
    "techs",
    "wonders",
]
