"""The 4 techs and the Shipyard. The corrected Metal Casting and Railroad are the base game's."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Ability, Building, Tech
from civwidgets.classic.effects.buying import CoinOnceATurn
from civwidgets.classic.model.components import ARMY, BASIC_UNITS, EACH, RESOURCES, Icons
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import outposts
from civwidgets.classic.rules.map.pieces import city_of, outskirts_of
from civwidgets.classic.rules.turn.research import teach
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat

from .adopting import Switches
from .words import WISDOM


def _ports(state: State, seat: Seat, city: Cell, kind: str) -> Area:
    player = state.players[seat]
    sites = cells(player.outskirts & state.built & ~state.enemies(seat)) if kind == ARMY else []
    cities = area_of(city_of(state, cell) for cell in sites if state.sites[cell] == "shipyard")
    held = outposts(state, player) if cities & player.capital else 0
    return outskirts_of(state, player, cities) | held


_tech = partial(Tech, needs=(WISDOM,), source="one source")

CARDS = (
    _tech(
        "Navy",
        "{unlocks} An army that a city produces may go in the outskirts of any city of yours with "
        "an unblockaded Shipyard: name the producing city as the square, and then the place. The "
        "capital's outskirts include the city-states that you hold.",
        level=1,
        building="shipyard",
        hooks=[hooks.FAR_SQUARES(_ports)],
        ruling="the Shipyard must be unblockaded, the army must be able to stand there, and "
        "city-states count.",
    ),
    _tech(
        "Bureaucracy",
        "{unlocks} {coins:coin}. Once in Research, before you choose, you may switch {policies:up "
        "to|social policy/social policies}.",
        level=2,
        hooks=[hooks.COINS(1)],
        does=(Switches("research", 1),),
        source="rulebook",
        ruling="it is used before you choose.",
    ),
    _tech(
        "Logistics",
        "{unlocks}",
        level=2,
        ranks=dict.fromkeys(BASIC_UNITS, 2),
    ),
    _tech(
        "Education",
        "{unlocks} The first time each turn that you build a wonder, put a coin token here, up to "
        "{tokens_on_a_tech}. City Management, {price}: learn any tech free.",
        level=3,
        holds_coins=True,
        hooks=[hooks.on_wonder_built(CoinOnceATurn("education"))],
        does=(
            Ability(
                ("city",),
                lambda state, play: teach(state, play.seat, (), play.card),
                cost=(len(RESOURCES), EACH),
            ),
        ),
        note="That the four resources are those of the market is recalled.",
    ),
    Building(
        "Shipyard",
        "{needs} {where}: {icons}. {supply:there}.",
        needs=(WISDOM,),
        cost=5,
        terrain="water",
        limited=True,
        supply=5,
        icons=Icons(production=2, combat=2),
        source="rulebook",
        note="That its combat bonus counts in every battle, as a Barracks' does, is our ruling.",
    ),
)
