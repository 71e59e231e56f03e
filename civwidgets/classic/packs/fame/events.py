"""The 10 culture events."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Ability, CultureEvent
from civwidgets.classic.effects.common import AsEffect
from civwidgets.classic.effects.events import ChangesTerrain
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.square_map import WATER

from .coin_tokens import COSTS_ALL, CostsRivals
from .words import FAME

_event = partial(CultureEvent, needs=(FAME,), source="one source")


def _call_up(name: str, era: str, copies: int, units: int) -> CultureEvent:
    effect = AsEffect(BuildsFree(name.lower().replace(" ", "-"), unit_types, units))
    return _event(
        name,
        "In a battle of yours, before the hands are drawn: build {builds:up to|unlocked unit} "
        "free.",
        era=era,
        copies=copies,
        does=(Ability(("muster",), effect),),
    )


CARDS = (
    _event(
        "Counterfeiters",
        "Start of Turn: {rivals:up to|rival discards/rivals each discard} a coin token of your "
        "choice, though not one on a wonder.",
        era="ancient",
        copies=2,
        does=(CostsRivals("start", 1),),
        ruling="a token on a wonder is safe from this, as it is from loot.",
    ),
    _call_up("Duty and Honor", "ancient", copies=2, units=1),
    _event(
        "Depression",
        "Start of Turn: {rivals:up to|rival discards/rivals each discard} a coin token of your "
        "choice, though not one on a wonder.",
        era="medieval",
        does=(CostsRivals("start", 2),),
        ruling="a token on a wonder is safe from this, as it is from loot.",
    ),
    _event(
        "Flooding",
        "Start of Turn: a square that is no mountain or city centre, and has no figure, building "
        "or wonder, becomes plain water. A hut, village or great person there stays. With this "
        "expansion, the disaster markers never run out.",
        era="medieval",
        does=(ChangesTerrain(WATER, ("grassland", "forest", "desert", WATER)),),
        ruling="a city centre cannot be changed, and the square keeps no icon but its new "
        "terrain's. The markers never run out.",
    ),
    _call_up("Nationalism", "medieval", copies=2, units=2),
    _event(
        "Bank Scandal",
        "Start of Turn: each rival discards a coin token of your choice, though not one on a "
        "wonder. A rival who has forbidden your events this turn is left out.",
        era="modern",
        does=(COSTS_ALL,),
        ruling="a token on a wonder is safe from this, as it is from loot, and a rival who has "
        "forbidden your events is left out.",
    ),
    _call_up("Patriotism", "modern", copies=1, units=3),
)
