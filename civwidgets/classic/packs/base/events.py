"""The 47 culture events."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import CultureEvent
from civwidgets.classic.effects.common import Cancels, MoreProduction
from civwidgets.classic.effects.events import (
    COSTLY_GIFT,
    GIFT,
    REVOLT,
    CancelsIfTargeted,
    ChangesTerrain,
    Defection,
    Devastates,
    Misleads,
    Sabotages,
    SharesTechs,
)

_GIFTS = ("iron", "silk", "spy", "wheat")
_IN_DOUBT = "That it is in the base box, and not in an expansion, is recalled."
_event = partial(CultureEvent, source="one source", note=_IN_DOUBT)
_COPIES_IN_DOUBT = f"{_IN_DOUBT} Another source has 1 copy, which would leave the decks short."
_ASTRAY = (
    "City Management: move all of a rival's figures in one square up to {steps:step}, within "
    "their stacking limit. They cannot enter water, a hut, a village, a relic or another player's "
    "city or figures, or stay in a city of their own."
)

CARDS = (
    _event(
        "A Gift from Afar",
        "Spend it as {spent_as}. Then a rival of your choice gains a coin token.",
        era="ancient",
        copies=3,
        pays=_GIFTS,
        does=(COSTLY_GIFT,),
    ),
    _event(
        "Bread and Circuses",
        "Cancel a culture event that targets you, your figures or your cities' squares, or one "
        "that would cancel your own event or ability.",
        era="ancient",
        copies=2,
        does=(CancelsIfTargeted(("event",)),),
    ),
    _event(
        "Defection",
        "Movement: kill a figure in range {range}. You may also play it on a rival's moving "
        "figures before any step.",
        era="ancient",
        copies=2,
        does=(Defection(4),),
        ruling="range is the shortest way over face-up squares, whatever their terrain or pieces.",
    ),
    _event(
        "Disoriented",
        _ASTRAY,
        era="ancient",
        copies=1,
        does=(Misleads(2),),
        ruling="the stacking limit holds, and huts, villages, relics and city centres are barred.",
    ),
    _event(
        "Drought",
        "Start of Turn: a square that is no mountain or city centre, and has no building or "
        "wonder, becomes plain desert. It takes one of the {disaster_markers:disaster marker}.",
        era="ancient",
        copies=2,
        does=(ChangesTerrain("desert", ("grassland", "forest", "desert", "water")),),
        ruling="a city centre cannot be changed, and the square keeps no icon but its new "
        "terrain's.",
    ),
    _event(
        "Exchange of Ideas",
        "Start of Turn: choose a rival. Learn one of their level {top_level:levels} techs free, "
        "and then they learn one of yours.",
        era="ancient",
        copies=3,
        does=(SharesTechs(1),),
    ),
    _event(
        "Sabotage",
        "Start of Turn: destroy a building in range {range}. It may be walls.",
        era="ancient",
        copies=2,
        does=(Sabotages(4),),
        ruling="range is the shortest way over face-up squares, whatever their terrain or pieces.",
    ),
    _event(
        "The Citizens are Revolting!",
        "Start of Turn: a rival falls into Anarchy, and cannot leave it until the next turn.",
        era="ancient",
        copies=1,
        does=(REVOLT,),
        ruling="the rival cannot leave Anarchy until the next turn.",
    ),
    _event(
        "We Love the Despot Day!",
        "City Management: one city has +{gain_production} production for its next item this turn.",
        era="ancient",
        copies=3,
        does=(MoreProduction(4),),
        note=_COPIES_IN_DOUBT,
    ),
    _event(
        "A Generous Gift",
        "Spend it as {spent_as}.",
        era="medieval",
        copies=3,
        pays=_GIFTS,
        does=(GIFT,),
    ),
    _event(
        "Catastrophe",
        "Start of Turn: destroy a building in range {range}. It may be walls.",
        era="medieval",
        copies=1,
        does=(Sabotages(6),),
        ruling="range is the shortest way over face-up squares, whatever their terrain or pieces.",
    ),
    _event(
        "Deforestation",
        "Start of Turn: a forest that is no city centre, and has no building or wonder, becomes "
        "plain grassland. It takes one of the {disaster_markers:disaster marker}.",
        era="medieval",
        copies=2,
        does=(ChangesTerrain("grassland", ("forest",)),),
        ruling="a city centre cannot be changed, and the square keeps no icon but its new "
        "terrain's.",
    ),
    _event(
        "Jousting Tourney",
        "Cancel a culture event.",
        era="medieval",
        copies=2,
        does=(Cancels(("event",)),),
    ),
    _event(
        "Knowledge Shared",
        "Start of Turn: choose a rival. Learn one of their level {top_level:levels} techs free, "
        "and then they learn one of yours.",
        era="medieval",
        copies=3,
        does=(SharesTechs(2),),
    ),
    _event(
        "Lost",
        _ASTRAY,
        era="medieval",
        copies=1,
        does=(Misleads(3),),
        ruling="the stacking limit holds, and huts, villages, relics and city centres are barred.",
    ),
    _event(
        "Mass Defection",
        "Movement: in one square in range {range}, kill a great person or {figures:up to|figure}. "
        "You may also play it on a rival's moving figures before any step.",
        era="medieval",
        copies=2,
        does=(Defection(6, mass=2),),
        note=_COPIES_IN_DOUBT,
        ruling="range is the shortest way over face-up squares, whatever their terrain or pieces.",
    ),
    _event(
        "The Citizens are Revolting! (medieval)",
        "Start of Turn: a rival falls into Anarchy, and cannot leave it until the next turn.",
        era="medieval",
        copies=1,
        does=(REVOLT,),
        ruling="the rival cannot leave Anarchy until the next turn.",
    ),
    _event(
        "We Love the Queen Day!",
        "City Management: one city has +{gain_production} production for its next item this turn.",
        era="medieval",
        copies=2,
        does=(MoreProduction(6),),
    ),
    _event(
        "A Princely Gift",
        "Spend it as {spent_as}.",
        era="modern",
        copies=2,
        pays=(*_GIFTS, "uranium"),
        does=(GIFT,),
    ),
    _event(
        "Disaster",
        "Start of Turn: destroy up to {buildings} of your rivals' buildings, anywhere. They may "
        "be walls.",
        era="modern",
        copies=1,
        does=(Devastates(2),),
    ),
    _event(
        "Out of Position",
        _ASTRAY,
        era="modern",
        copies=1,
        does=(Misleads(4),),
        ruling="the stacking limit holds, and huts, villages, relics and city centres are barred.",
    ),
    _event(
        "Primetime TV",
        "Cancel a culture event or a resource ability.",
        era="modern",
        copies=2,
        does=(Cancels(("event", "ability")),),
    ),
    _event(
        "Think Tank",
        "Start of Turn: choose a rival. Learn one of their level {top_level:levels} techs free, "
        "and then they learn one of yours.",
        era="modern",
        copies=2,
        does=(SharesTechs(3),),
    ),
    _event(
        "We Love the President Day!",
        "City Management: one city has +{gain_production} production for its next item this turn.",
        era="modern",
        copies=1,
        does=(MoreProduction(8),),
    ),
    _event(
        "Wholesale Defection",
        "Movement: in any one square, kill a great person or {figures:up to|figure}. You may also "
        "play it on a rival's moving figures before any step.",
        era="modern",
        copies=2,
        does=(Defection(None, mass=2),),
    ),
)
