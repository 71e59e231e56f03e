"""The FAQ's variants of Arabia and Greece, for experienced players."""

from __future__ import annotations

from dataclasses import replace

from civwidgets.classic.content.kinds import Component, Tech
from civwidgets.classic.content.numbered import GAIN_CULTURE, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.buying import CultureForEach
from civwidgets.classic.effects.common import Gains
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.core.engine.state import Seat

_FAQ = "This is the FAQ's variant for experienced players."
_LEADER = "The leader's name is recalled."


@printed
class CultureForLead:
    """For `LEARNED`: culture for each rival who neither knows the tech nor is researching it."""

    cause: str
    culture: int = named(GAIN_CULTURE)

    def __call__(self, state: State, seat: Seat, tech: Tech) -> None:
        rivals = [state.players[rival] for rival in state.rivals(seat)]
        behind = sum(tech.id not in (*rival.techs, rival.research) for rival in rivals)
        Gains(self.cause, culture=self.culture * behind)(state, seat)


def _arabia(card: Component) -> Component:
    spent = hooks.RESOURCES_SPENT(CultureForEach(card.id, 1))
    bindings = [spent if it[0] is hooks.RESOURCES_SPENT else it for it in card.hooks]
    return replace(card, hooks=bindings, note=f"{_FAQ} Its 1 culture has two sources. {_LEADER}")


def _greece(card: Component) -> Component:
    _, _, people = card.wording.partition(". ")
    lead = (
        "After you research or learn a tech, gain {gain_culture} culture for each rival who "
        "neither knows it nor is researching it"
    )
    kept = [binding for binding in card.hooks if binding[0] is not hooks.KEEPS_TRADE]
    return replace(
        card,
        wording=f"{{starts}} {lead}. {people}",
        hooks=[hooks.LEARNED(CultureForLead(card.id, 1)), *kept],
        source="two sources",
        note=f"{_FAQ} It is meant for two players. {_LEADER}",
    )


VARIANTS = {"arabia": _arabia, "greece": _greece}
