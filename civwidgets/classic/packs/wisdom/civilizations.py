"""The 6 civilizations."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Civilization
from civwidgets.classic.effects.common import DrawsUnits, Gains
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.state import Battle, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.exploring import explore_hut
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat

from .adopting import EXTRA_POLICIES
from .words import WISDOM


def _sacrifice(state: State, battle: Battle, side: int, won: bool) -> None:
    killed = sum(len(each.killed) + each.saved for each in battle.sides)
    Gains("aztec", culture=killed)(state, battle.sides[side].seat)


def _explore_around(state: State, seat: Seat, city: Cell) -> None:
    for hut in reversed(cells(state.huts & state.map.around(city))):
        explore_hut(state, seat, hut)


_civilization = partial(
    Civilization, needs=(WISDOM,), source="one source", note="The leader's name is recalled."
)

CARDS = (
    _civilization(
        "Aztec",
        "Gain 3 trade for each battle that you win. After each of your battles, gain 1 culture for "
        "each unit that either side lost. When you gain a great person, you may build 2 unlocked "
        "units free.",
        leader="Montezuma",
        tech="irrigation",
        hooks=[
            hooks.BATTLE_WON(Gains("aztec", trade=3)),
            hooks.AFTER_BATTLE(_sacrifice),
            hooks.GREAT_PERSON_GAINED(BuildsFree("aztec", unit_types, 2)),
        ],
    ),
    _civilization(
        "England",
        "Your armies gather as scouts do. Your figures may cross water, but not stay on it.",
        leader="Elizabeth I",
        tech="navy",
        hooks=[hooks.ARMIES_GATHER(True), hooks.CROSS_WATER(True)],
    ),
    _civilization(
        "France",
        "Combat bonus +2. You have one more social policy than you have cities.",
        leader="Napoleon",
        tech="pottery",
        hooks=[hooks.COMBAT(2), EXTRA_POLICIES(1)],
    ),
    _civilization(
        "Japan",
        "You start under Feudalism. Your infantry have +1 strength. You need 3 less trade to "
        "research a tech.",
        leader="Oda Nobunaga",
        tech="chivalry",
        government="feudalism",
        hooks=[hooks.TYPE_STRENGTH["infantry"](1), hooks.RESEARCH_DISCOUNT(3)],
        ruling="a unit with a health of its own gains only strength.",
    ),
    _civilization(
        "Mongolia",
        "You start with 2 more mounted units. Whenever you get loot as the attacker, get 1 more, "
        "before the loser's cards take any away.",
        leader="Genghis Khan",
        tech="horseback-riding",
        hooks=[hooks.SETUP(DrawsUnits("mounted")), hooks.ATTACKERS_LOOT(1)],
        ruling="the extra loot comes before the loser's cards take any away.",
    ),
    _civilization(
        "Zulu",
        "You start with 2 more artillery. Your armies take villages with no battle, which is not "
        "a battle won. You may build a city next to huts, and must then explore them all.",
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
