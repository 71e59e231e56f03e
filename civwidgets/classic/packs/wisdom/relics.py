"""The 2 relics."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.model.components import Icons
from civwidgets.classic.model.kinds import LANDMARKS, Relic, fill
from civwidgets.classic.packs.base.free_builds import builds_free, unit_types
from civwidgets.classic.rules.city.culture import Advance

from .words import WISDOM

_relic = partial(Relic, needs=(WISDOM,), guarded=lambda state: True, source="rulebook")

fill(
    LANDMARKS,
    _relic(
        "Ark of the Covenant",
        "Advance two culture spaces free.",
        terrain="desert",
        icons=Icons(trade=1),
        claim=lambda state, seat: state.push(*[Advance(seat, "ark-of-the-covenant")] * 2),
    ),
    _relic(
        "Attila's Village",
        "Build 2 unlocked units free.",
        terrain="grassland",
        claim=builds_free("attilas-village", unit_types, 2),
    ),
)
