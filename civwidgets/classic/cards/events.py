"""The 47 culture events."""

from __future__ import annotations

from ..catalog import EVENTS, Event, fill
from . import event_effects as does
from .common import cancels, more_production

_GIFTS = ("iron", "silk", "spy", "wheat")

fill(
    EVENTS,
    Event(
        "A Gift from Afar",
        "Spend it as iron, silk, a spy or wheat. Then a rival of your choice gains a coin token.",
        era="ancient",
        copies=3,
        pays=_GIFTS,
        abilities=(does.COSTLY_GIFT,),
        source="one source",
    ),
    Event(
        "Bread and Circuses",
        "Cancel a culture event that targets you, your figures, your cities' squares or a card of "
        "yours.",
        era="ancient",
        copies=2,
        abilities=(does.SELF_DEFENCE,),
        source="one source",
    ),
    Event(
        "Defection",
        "Movement: kill a figure in range 4. You may also play it on a rival's moving figures "
        "before any step.",
        era="ancient",
        copies=2,
        abilities=(does.defection(4, mass=False),),
        source="one source",
    ),
    Event(
        "Disoriented",
        "City Management: move all of a rival's figures in one square up to 2 steps. Not across "
        "water, and not into a city, hut, village or another player's figures.",
        era="ancient",
        copies=1,
        abilities=(does.misleads(2),),
        source="one source",
    ),
    Event(
        "Drought",
        "Start of Turn: a square that is no mountain or city centre, and has no building or "
        "wonder, becomes plain desert. It takes one of the 12 disaster markers.",
        era="ancient",
        copies=2,
        abilities=(does.changes_terrain("desert", "grassland", "forest", "desert", "water"),),
        source="one source",
    ),
    Event(
        "Exchange of Ideas",
        "Start of Turn: choose a rival. Learn one of their level I techs free, and then they "
        "learn one of yours.",
        era="ancient",
        copies=3,
        abilities=(does.shares_techs(1),),
        source="one source",
    ),
    Event(
        "Sabotage",
        "Start of Turn: destroy a building in range 4. It may be walls.",
        era="ancient",
        copies=2,
        abilities=(does.sabotages(4),),
        source="one source",
    ),
    Event(
        "The Citizens are Revolting!",
        "Start of Turn: a rival falls into Anarchy, and cannot leave it until the next turn.",
        era="ancient",
        copies=1,
        abilities=(does.REVOLT,),
        source="one source",
    ),
    Event(
        "We Love the Despot Day!",
        "City Management: one city has +4 production for its next item this turn.",
        era="ancient",
        copies=3,
        abilities=(more_production(4),),
        source="one source",
    ),
    Event(
        "A Generous Gift",
        "Spend it as iron, silk, a spy or wheat.",
        era="medieval",
        copies=3,
        pays=_GIFTS,
        abilities=(does.GIFT,),
        source="one source",
    ),
    Event(
        "Catastrophe",
        "Start of Turn: destroy a building in range 6. It may be walls.",
        era="medieval",
        copies=1,
        abilities=(does.sabotages(6),),
        source="one source",
    ),
    Event(
        "Deforestation",
        "Start of Turn: a forest that is no city centre, and has no building or wonder, becomes "
        "plain grassland. It takes one of the 12 disaster markers.",
        era="medieval",
        copies=2,
        abilities=(does.changes_terrain("grassland", "forest"),),
        source="one source",
    ),
    Event(
        "Jousting Tourney",
        "Cancel a culture event.",
        era="medieval",
        copies=2,
        abilities=(cancels("event"),),
        source="one source",
    ),
    Event(
        "Knowledge Shared",
        "Start of Turn: choose a rival. Learn one of their level I or II techs free, and then "
        "they learn one of yours.",
        era="medieval",
        copies=3,
        abilities=(does.shares_techs(2),),
        source="one source",
    ),
    Event(
        "Lost",
        "City Management: move all of a rival's figures in one square up to 3 steps. Not across "
        "water, and not into a city, hut, village or another player's figures.",
        era="medieval",
        copies=1,
        abilities=(does.misleads(3),),
        source="one source",
    ),
    Event(
        "Mass Defection",
        "Movement: in one square in range 6, kill a great person or up to 2 figures. You may also "
        "play it on a rival's moving figures before any step.",
        era="medieval",
        copies=2,
        abilities=(does.defection(6, mass=True),),
        source="one source",
    ),
    Event(
        "The Citizens are Revolting! (medieval)",
        "Start of Turn: a rival falls into Anarchy, and cannot leave it until the next turn.",
        era="medieval",
        copies=1,
        abilities=(does.REVOLT,),
        source="one source",
    ),
    Event(
        "We Love the Queen Day!",
        "City Management: one city has +6 production for its next item this turn.",
        era="medieval",
        copies=2,
        abilities=(more_production(6),),
        source="one source",
    ),
    Event(
        "A Princely Gift",
        "Spend it as iron, silk, a spy, uranium or wheat.",
        era="modern",
        copies=2,
        pays=(*_GIFTS, "uranium"),
        abilities=(does.GIFT,),
        source="one source",
    ),
    Event(
        "Disaster",
        "Start of Turn: destroy up to 2 of your rivals' buildings, anywhere. They may be walls.",
        era="modern",
        copies=1,
        abilities=(does.DISASTER,),
        source="one source",
    ),
    Event(
        "Out of Position",
        "City Management: move all of a rival's figures in one square up to 4 steps. Not across "
        "water, and not into a city, hut, village or another player's figures.",
        era="modern",
        copies=1,
        abilities=(does.misleads(4),),
        source="one source",
    ),
    Event(
        "Primetime TV",
        "Cancel a culture event or a resource ability.",
        era="modern",
        copies=2,
        abilities=(cancels("event", "ability"),),
        source="one source",
    ),
    Event(
        "Think Tank",
        "Start of Turn: choose a rival. Learn one of their level I to III techs free, and then "
        "they learn one of yours.",
        era="modern",
        copies=2,
        abilities=(does.shares_techs(3),),
        source="one source",
    ),
    Event(
        "We Love the President Day!",
        "City Management: one city has +8 production for its next item this turn.",
        era="modern",
        copies=1,
        abilities=(more_production(8),),
        source="one source",
    ),
    Event(
        "Wholesale Defection",
        "Movement: in any one square, kill a great person or up to 2 figures. You may also play "
        "it on a rival's moving figures before any step.",
        era="modern",
        copies=2,
        abilities=(does.defection(None, mass=True),),
        source="one source",
    ),
)
