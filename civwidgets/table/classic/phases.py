"""The turn and its phases, at the left end of the bar."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import TwoSided
from civwidgets.classic.model.components import PHASE_NAMES, PHASES
from civwidgets.table.markup import concat, html
from civwidgets.table.presenter import Table

_SHORT_NAMES = {"start": "Start", "city": "Cities"}


def chores(box: Box) -> dict[str, str]:
    """The moves that are on offer turn after turn, by their first words, with their names."""
    # These cards are held for many turns, and could be played or used in each of them.
    held = {word: card for word, card in box.hand_cards.items() if word not in box.events}
    return {
        "deal": "deals",
        "govern anarchy": "Anarchy",
        **{verb: gesture.chore for verb, gesture in box.gestures.items() if gesture.chore},
        **{f"play {word}": card.name for word, card in held.items()},
        **{f"use {w}": card.name for w, card in box.deck(TwoSided).items() if card.abilities},
    }


def clock(table: Table) -> Markup:
    """The turn's number and its five phases."""
    state = table.view.engine.node.state
    if not state.round:
        return Markup("<b>Setup</b>")
    phases = (
        html(
            '<span class="{}" title="{}">{}</span>',
            "cw-now" if phase == state.phase and not state.result else "cw-muted",
            PHASE_NAMES[phase],
            _SHORT_NAMES.get(phase, PHASE_NAMES[phase]),
        )
        for phase in PHASES
    )
    return html("<b>Turn {}</b>{}", state.round, concat(phases))
