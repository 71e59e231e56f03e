"""Wisdom and Warfare (2013). Importing this package adds its cards and rules to the catalog."""

from . import civilizations, events, governments, module, policies, relics, techs, units, wonders

__all__ = [
    "civilizations",
    "events",
    "governments",
    "module",
    "policies",
    "relics",
    "techs",
    "units",
    "wonders",
]
