"""The 2 relics."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Relic
from civwidgets.classic.effects.common import FreeAdvance
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.components import Icons

from .words import WISDOM

_relic = partial(Relic, needs=(WISDOM,), guarded=lambda state: True, source="rulebook")

CARDS = (
    _relic(
        "Ark of the Covenant",
        "Advance {spaces:spelt|culture space} free.",
        terrain="desert",
        icons=Icons(trade=1),
        claim=FreeAdvance("ark-of-the-covenant", 2),
    ),
    _relic(
        "Attila's Village",
        "Build {builds:a|unlocked unit} free.",
        terrain="grassland",
        claim=BuildsFree("attilas-village", unit_types, 2),
    ),
)
