"""The 4 civilizations."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Civilization
from civwidgets.classic.content.numbered import BY_HOOK, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.buying import CultureForEach
from civwidgets.classic.effects.common import FreeAdvance
from civwidgets.classic.effects.free_builds import FreeBuild
from civwidgets.classic.model.components import RESOURCES, SCOUT
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import resource_icons, worked
from civwidgets.classic.rules.turn.research import is_first
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

from .investments import INVESTED
from .wonders import TakesEach
from .words import FAME, INVESTMENTS


class StartsWithEach(TakesEach):
    """In setup, where the log does not list them."""

    def take(self, state: State, seat: Seat, resource: str) -> None:
        piles.give(state.players[seat], resource)


@printed
class PerResourceSquare:
    """An amount for each of a city's squares that shows a resource."""

    amount: int = named(BY_HOOK)

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        return self.amount * len(dict(resource_icons(state, worked(state, seat, city))))


def _colonise(state: State, seat: Seat) -> None:
    basic = tuple(word for word, card in state.box.buildings.items() if not card.upgrades)
    state.push(FreeBuild(seat, basic, "spain"))


_LEADER = "The leader's name is recalled."
_civilization = partial(Civilization, needs=(FAME,), source="one source", note=_LEADER)

CARDS = (
    _civilization(
        "Arabia",
        "{starts} You start with {of_each:spelt} of each market resource. Gain {gain_culture} "
        "culture for each resource that you spend, a gift card included, even if the ability is "
        "then cancelled. Advance {spaces:spelt|culture space} free for each investment, a free "
        "one included.",
        leader="Harun al-Rashid",
        tech="mathematics",
        needs=(FAME, INVESTMENTS),
        hooks=[
            hooks.SETUP(StartsWithEach("arabia")),
            hooks.RESOURCES_SPENT(CultureForEach("arabia", 2)),
            INVESTED(FreeAdvance("arabia")),
        ],
        note='Two card lists have 1 culture, which is the FAQ\'s packs="advanced-arabia". '
        + _LEADER,
        ruling="the culture is gained even if the ability is cancelled.",
    ),
    _civilization(
        "Greece",
        "{starts} Keep all your trade when you research a tech that no rival knows or has chosen "
        "this turn. When you gain a great person, draw {extra_great_people:spelt} more and keep "
        "one.",
        leader="Alexander the Great",
        tech="democracy",
        government="democracy",
        hooks=[hooks.KEEPS_TRADE(is_first), hooks.EXTRA_GREAT_PEOPLE(1)],
        source="recalled",
        note="When it keeps its trade is recalled, and is far too strong with Rationalism. The "
        'FAQ has a sourced Greece: pass packs="advanced-greece". The rest is in the rulebook. '
        + _LEADER,
        ruling="with Organized Religion it draws three.",
    ),
    _civilization(
        "India",
        "{starts} Your capital starts as a metropolis. Any resource that you spend may count as "
        "incense, iron, silk or wheat. A city devoted to the arts gives {city_culture} more "
        "culture for each of its squares that shows a resource.",
        leader="Gandhi",
        tech="agriculture",
        hooks=[hooks.SWAP(hooks.Swap(RESOURCES)), hooks.CITY_CULTURE(PerResourceSquare(1))],
        ruling="a spy or uranium may be the resource spent.",
    ),
    _civilization(
        "Spain",
        "{starts} You have {extra_scout}, which starts on the map. Travel speed +{extra_speed}. "
        "Whenever you discover a tile, you may build a basic building free, even a locked one. If "
        "you know its upgrade, you get that.",
        leader="Isabella",
        tech="navigation",
        hooks=[hooks.EXTRA_FIGURE(SCOUT), hooks.EXTRA_SPEED(1), hooks.DISCOVERED(_colonise)],
        ruling="a known upgrade comes at once.",
    ),
)
