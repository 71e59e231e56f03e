"""The 18 great people."""

from __future__ import annotations

from civwidgets.classic.content.kinds import GreatPerson
from civwidgets.classic.model.components import Icons

_KINDS = {
    "Artist": Icons(trade=1, culture=2),
    "Builder": Icons(production=2, coins=1),
    "General": Icons(combat=4),
    "Humanitarian": Icons(trade=1, production=1, culture=1, coins=1),
    "Industrialist": Icons(culture=2, coins=1),
    "Scientist": Icons(trade=2, production=1),
}
_NOTE = "That there are 3 of each kind rests on one source."

CARDS = (
    *(
        GreatPerson(
            name,
            "On any land: {icons}. The game has {copies} of them.",
            icons=icons,
            copies=3,
            source="rulebook" if name == "General" else "two sources",
            note=f"{_NOTE} Some sources call it the Merchant."
            if name == "Industrialist"
            else _NOTE,
        )
        for name, icons in _KINDS.items()
    ),
)
