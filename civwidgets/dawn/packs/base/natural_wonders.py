"""The two sides of the 4 natural wonder tokens."""

from civwidgets.dawn.model.kinds import NaturalWonder

_RESOURCES = {
    "Torres del Paine": "diamond",
    "Cliffs of Dover": "marble",
    "Mt. Everest": "oil",
    "Crater Lake": "mercury",
    "Grand Mesa": "diamond",
    "Galápagos Islands": "mercury",
    "Mt. Kilimanjaro": "oil",
    "Pantanal": "marble",
}

CARDS = (
    *(
        NaturalWonder(name, "Spend it as {resource} once a turn, and keep it.", resource=resource)
        for name, resource in _RESOURCES.items()
    ),
)
