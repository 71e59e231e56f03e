"""The 8 governments, which replace the base game's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from civwidgets.classic.content.kinds import Government
from civwidgets.classic.effects.common import Gains
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.city_actions import HARVEST, harvest, harvesting
from civwidgets.classic.rules.city.yields import production_icons
from civwidgets.core.engine.actions import DONE, PASS, Action, Words
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .words import WISDOM


@step("wisdom.tithe")
class Tithe(Decision[State]):
    rule = HARVEST

    def prompt(self, state: State) -> str:
        return "harvest a resource in one of your cities (Feudalism)"

    def offers(self, state: State) -> Sequence[Offer]:
        cities = cells(state.players[self.seat].cities)
        return [*(harvesting(state, self.seat, city) for city in cities), STOP]

    def tidy(self, state: State, words: Words) -> Words:
        """As in City Management: in either order, and a lone city need not be named."""
        player, (verb, *rest) = state.players[self.seat], words
        if verb != "harvest":
            return DONE.words if words == PASS.words else words
        names = state.map.named
        rest = [names(player.capital)[0] if word in names(player.annex) else word for word in rest]
        if len(rest) == player.cities.bit_count() == 1 and rest[0] not in state.map.index:
            rest += names(player.cities)
        return (verb, *sorted(rest, key=lambda word: word not in state.map.index))

    def apply(self, state: State, action: Action) -> None:
        harvest(state, self.seat, state.map.index[action.words[1]], action.words[2])

    def label(self, state: State, action: Action) -> str:
        return "No harvest" if action == DONE else "Harvest {2} in {1}".format(*action.words)


def _best_outskirts(state: State, seat: Seat, city: Cell, production: int) -> int:
    return max(production_icons(state, seat, other) for other in cells(state.players[seat].cities))


def _armies(state: State, seat: Seat) -> int:
    return sum(figure.kind == ARMY for figure in state.players[seat].figures)


_government = partial(Government, needs=(WISDOM,), suffix=WISDOM)

CARDS = (
    _government(
        "Despotism",
        "Each of your cities has +{city_production} production.",
        hooks=[hooks.PRODUCTION(1)],
        source="one source",
    ),
    _government(
        "Anarchy",
        "Your capital takes no action, and your social policies do nothing.",
        hooks=[hooks.IDLE_CITIES(lambda player: player.capital)],
        source="one source",
    ),
    _government(
        "Republic", "Your armies may build cities as scouts do.", hooks=[hooks.ARMIES_FOUND(True)]
    ),
    _government(
        "Monarchy",
        "Your capital takes two actions each turn, which must be of different kinds.",
        hooks=[hooks.SECOND_CAPITAL_ACTION(True)],
    ),
    _government(
        "Democracy",
        "{coins:coin}. Start of Turn: gain {gain_trade} trade.",
        hooks=[hooks.COINS(1), hooks.TURN_START(Gains("democracy", trade=2))],
    ),
    _government(
        "Feudalism",
        "Start of Turn, before your other actions: you may harvest a resource in one of your "
        "cities. That icon cannot be harvested again this turn.",
        hooks=[hooks.TURN_START(lambda state, seat: state.push(Tithe(seat)))],
        ruling="it comes before your other actions.",
    ),
    _government(
        "Communism",
        "Battle hand size +{battle_hand}. The outskirts of each of your cities give as much "
        "production as the best city's. A building program doubles that.",
        hooks=[hooks.BATTLE_HAND(1), hooks.OUTSKIRTS_PRODUCTION(_best_outskirts)],
        ruling="a building program doubles the raised production.",
    ),
    _government(
        "Fundamentalism",
        "Combat bonus +{combat_bonus}. Start of Turn: gain {gain_culture} culture for each of "
        "your armies on the map.",
        hooks=[
            hooks.COMBAT(4),
            hooks.TURN_START(Gains("fundamentalism", culture=1, per=_armies)),
        ],
    ),
)
