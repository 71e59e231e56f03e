"""Why a move that belongs to one phase is refused in another."""

from __future__ import annotations

from functools import cache

from civwidgets.classic.model.components import PHASE_NAMES
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.offers import Offer

_DEEDS = (
    ("start", "Cities are built", ("found",)),
    ("start", "Governments change", ("govern",)),
    ("trade", "Deals are made", ("deal",)),
    ("city", "Cities act", ("build", "rush", "devote", "harvest")),
    ("city", "Culture is spent", ("advance",)),
    ("move", "Figures move", ("move", "discover")),
    ("research", "Techs are researched", ("research",)),
)


@cache
def of_other_phases(now: str, cited: Rule) -> tuple[Offer, ...]:
    """Offers that hold no move, and say when each verb has its time."""
    offers: list[Offer] = []
    for phase, deed, verbs in _DEEDS:
        if phase != now:
            why = f"{deed} in the {PHASE_NAMES[phase]} phase, and this is {PHASE_NAMES[now]}."
            offers += [Offer((verb,), cited.refuse(why)) for verb in verbs]
    return tuple(offers)
