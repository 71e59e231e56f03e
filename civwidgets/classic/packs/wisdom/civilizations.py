"""The 6 civilizations."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Civilization
from civwidgets.classic.content.numbered import GAIN_CULTURE, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import DrawsUnits, Gains
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.state import Battle, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.exploring import explore_hut
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat

from .adopting import EXTRA_POLICIES
from .words import WISDOM


@printed
class Sacrifices:
    """After a battle, gain culture for each unit that either side lost."""

    cause: str
    culture: int = named(GAIN_CULTURE)

    def __call__(self, state: State, battle: Battle, side: int, won: bool) -> None:
        killed = sum(len(each.killed) + each.saved for each in battle.sides)
        Gains(self.cause, culture=self.culture * killed)(state, battle.sides[side].seat)


def _explore_around(state: State, seat: Seat, city: Cell) -> None:
    for hut in reversed(cells(state.huts & state.map.around(city))):
        explore_hut(state, seat, hut, allowed_by=state.word(seat))


_civilization = partial(
    Civilization, needs=(WISDOM,), source="one source", note="The leader's name is recalled."
)

CARDS = (
    _civilization(
        "Aztec",
        "{starts} Gain {gain_trade} trade for each battle that you win. After each of your "
        "battles, gain {gain_culture} culture for each unit that either side lost. When you gain "
        "a great person, you may build {builds:a|unlocked unit} free.",
        leader="Montezuma",
        tech="irrigation",
        hooks=[
            hooks.BATTLE_WON(Gains("aztec", trade=3)),
            hooks.AFTER_BATTLE(Sacrifices("aztec", 1)),
            hooks.GREAT_PERSON_GAINED(BuildsFree("aztec", unit_types, 2)),
        ],
    ),
    _civilization(
        "England",
        "{starts} Your armies gather as scouts do. Your figures may cross water, but not stay on "
        "it.",
        leader="Elizabeth I",
        tech="navy",
        hooks=[hooks.ARMIES_GATHER(True), hooks.CROSS_WATER(True)],
    ),
    _civilization(
        "France",
        "{starts} Combat bonus +{combat_bonus}. You have {extra_policies:spelt|more social "
        "policy/more social policies} than you have cities.",
        leader="Napoleon",
        tech="pottery",
        hooks=[hooks.COMBAT(2), EXTRA_POLICIES(1)],
    ),
    _civilization(
        "Japan",
        "{starts} Your infantry have +{infantry_strength} strength. You need {research_discount} "
        "less trade to research a tech.",
        leader="Oda Nobunaga",
        tech="chivalry",
        government="feudalism",
        hooks=[hooks.TYPE_STRENGTH["infantry"](1), hooks.RESEARCH_DISCOUNT(3)],
        ruling="a unit with a health of its own gains only strength.",
    ),
    _civilization(
        "Mongolia",
        "{starts} You start with {units:more {unit_type} unit}. Whenever you get loot as the "
        "attacker, get {extra_loot} more, before the loser's cards take any away.",
        leader="Genghis Khan",
        tech="horseback-riding",
        hooks=[hooks.SETUP(DrawsUnits("mounted")), hooks.ATTACKERS_LOOT(1)],
        ruling="the extra loot comes before the loser's cards take any away.",
    ),
    _civilization(
        "Zulu",
        "{starts} You start with {units} more {unit_type}. Your armies take villages with no "
        "battle, which is not a battle won. You may build a city next to huts, and must then "
        "explore them all.",
        leader="Shaka",
        tech="animal-husbandry",
        hooks=[
            hooks.SETUP(DrawsUnits("artillery")),
            hooks.VILLAGES_YIELD(True),
            hooks.FOUND_BY_HUTS(True),
            hooks.FOUNDED(_explore_around),
        ],
        ruling="taking a village is not a battle won, and the huts by a new city must all be "
        "explored.",
    ),
)
