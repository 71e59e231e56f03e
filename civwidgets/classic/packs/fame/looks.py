"""How the expansion and its additions are drawn, explained and clicked."""

from __future__ import annotations

from civwidgets.classic.content.looks import Display, Gesture, Looks, Symbol

from .deck import Notable
from .investments import Investment

EXPANSION = Looks(
    symbols={
        "fortification": Symbol("shield", "#b03030"),
        "caravan": Symbol("horse", "#8a5a00"),
        "native-art": Symbol("masks-theater"),
        "friendly-barbarian": Symbol("person-military-rifle"),
        "friendly-workers": Symbol("hammer"),
        "teacher": Symbol("flask"),
        "agriculture": Symbol("seedling"),
        "mysticism": Symbol("moon"),
        "ecology": Symbol("tree"),
        "plastics": Symbol("bottle-water"),
    },
    keys={
        "fortification": "Helps to defend the city.",
        "caravan": "Adds to the city's production once.",
    },
    summary=(
        "Disbanding: a figure may walk into your city and leave the map. An army becomes a "
        "fortification (+{fortification.values[city_defence]} in defence), and a scout a caravan "
        "(+{caravan.values[gain_production]} production once).",
        "Metropolis: with Agriculture, your capital grows to two squares and ten outskirts.",
    ),
    gestures={
        "grow": Gesture(grows=True),
        "disband": Gesture(clicks=3, unclicked=1, destination="Click your city to disband there."),
    },
    annex="metropolis",
)
DECK = Looks(
    symbols={Notable.kind: Symbol("user-tie")},
    summary=(
        "Great people: each comes with a secret card, which works while you have an unblockaded "
        "marker of its type on the map.",
    ),
    displays=(
        Display(
            Notable.kind,
            "Great people, face up",
            field="great_people_face_up",
            label="Face-up people",
            face_down=("great_people_face_down", "Face-down people"),
        ),
    ),
)
INVESTMENTS = Looks(
    symbols={Investment.kind: Symbol("chart-line")},
    summary=("Investments: once in each Start of Turn, swap a coin token for a marker on one.",),
    displays=(
        Display(
            Investment.kind,
            "Investments",
            field="investments",
            label="Investments",
            markers=True,
        ),
    ),
    gestures={"invest": Gesture(by_card=True, chore="investing", deed="Invest in")},
)
