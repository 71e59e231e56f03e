"""How the expansion is drawn, explained and clicked."""

from __future__ import annotations

from civwidgets.classic.content.looks import Display, Gesture, Looks, Symbol

from .adopting import Policy
from .city_states import CityState

_POLICIES = {
    "rationalism": "lightbulb",
    "patronage": "palette",
    "natural-religion": "leaf",
    "organized-religion": "hands-praying",
    "expansionism": "maximize",
    "urban-development": "building",
    "pacifism": "dove",
    "military-tradition": "medal",
}

LOOKS = Looks(
    symbols={
        "navy": Symbol("ship"),
        "bureaucracy": Symbol("stamp"),
        "logistics": Symbol("truck"),
        "education": Symbol("school"),
        "shipyard": Symbol("ship"),
        "building-program": Symbol("trowel-bricks", left=True),
        CityState.kind: Symbol("landmark-flag"),
        **{policy: Symbol(icon) for policy, icon in _POLICIES.items()},
    },
    keys={
        "building-program": "Doubles the outskirts' next production.",
        CityState.kind: "Stand on it to have its icons.",
    },
    summary=(
        "Policies: you hold one for each of your cities.",
        "Building program: a city's action. It doubles the outskirts' production when the city "
        "next produces.",
        "City-states: one with your figure on it is part of your capital's outskirts.",
    ),
    displays=(Display(Policy.kind, "Social policies", field="policies", label="Policies"),),
    gestures={
        "adopt": Gesture(),
        "abandon": Gesture(),
        "switch": Gesture(
            clicks=3,
            advice="Click one of yours first.",
            next_click="the policy to take its place",
        ),
        "program": Gesture(city_action="building-program"),
    },
)
