"""What the winner of an attack gets."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import STOP, Just, Offer, OnMap, or_stop
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, shared, step
from civwidgets.dawn.events.holdings import Plundered
from civwidgets.dawn.events.pieces import Liberated, WonderCarried
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.diplomacy import take_city_state_card
from civwidgets.dawn.rules.focus.row import RowDecision, row_choice
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import (
    give_wonder,
    occupy,
    put_token,
    target,
    tell_occupying,
    vacate,
)
from civwidgets.dawn.rules.trade import GainTrade, add_trade, trade_on

from .barbarians import defeat_barbarian

TOKEN = Rule(
    "conquest.token",
    "Defeating a control token",
    "Replace it with one of yours, unreinforced. A natural wonder or world wonder there is now "
    "yours.",
)
CITY = Rule(
    "conquest.city",
    "Defeating a city",
    "Replace it with one of yours, and take over any wonder under it. If you have no city left, "
    "place a reinforced control token, which holds a wonder or a city-state just as well.",
)
CAPITAL = Rule(
    "conquest.capital",
    "Defeating a capital",
    "A capital is never taken. You may move up to {capital_plunder:trade token} from its owner's "
    "focus cards to yours. A wonder under it moves to one of your cities that has none; if you "
    "have no such city, it stays.",
)
CONQUERING = Rule(
    "city-states.conquer",
    "Conquering a city-state",
    "Put one of your cities on it. Its token goes on your focus card of its type, as a trade token "
    "that you can spend once every turn, and {its_diplomacy_cards} leave play.",
)
LIBERATING = Rule(
    "city-states.liberate",
    "Liberating a city-state",
    "When you defeat a rival's piece on a conquered city-state, you either conquer it yourself or "
    "liberate it. Liberating frees it, brings its cards back, and gives you one of them. Our "
    "ruling: a wonder there has no owner until the city-state is conquered again.",
)


def win_attack(state: State, fight: Fight) -> None:
    """Give the attacker the spoils. Any choice among them is left waiting as a step."""
    seat, cell, board = fight.attacker, fight.cell, state.map
    powers = state.effects(state.players[seat])
    state.won_attack = True
    if fight.target == "barbarian":
        state.push(shared(GainTrade, seat, seat, 1))
        defeat_barbarian(state, seat, spaces.barbarian_at(state, cell) or "")
    elif fight.defender is None:
        _take_city(state, seat, cell)
    elif fight.target == "capital":
        state.players[seat].beat_capital = True
        state.changed |= 1 << seat
        most = state.box.components.capital_plunder
        state.push(Plunder(seat, fight.defender, most), CarryOffWonder(seat, cell))
    elif state.reinforced >> cell & 1 and (instead := powers[hooks.BEATS_REINFORCED]):
        for _, beat in instead:
            beat(state, seat, cell)
    elif cell in board.city_states:
        state.push(ConquerOrLiberate(seat, cell))
    elif fight.target == "city":
        _take_city(state, seat, cell)
    else:
        tell_occupying(state, seat, TOKEN, "{who} takes {space}.", "token", cell)
        state.taken |= 1 << cell
        put_token(state, seat, cell, placed=False)


def _take_city(state: State, seat: Seat, cell: Cell) -> None:
    city_state = state.map.city_states.get(cell, "")
    if city_state:
        rule, says = CONQUERING, "{who} conquers {card:title}."
    else:
        rule, says = CITY, "{who} conquers the city on {space}."
    state.taken |= 1 << cell
    if state.cities_left(state.players[seat]):
        tell_occupying(state, seat, rule, says, "city", cell, city_state)
        occupy(state, seat, cell, city=True)
    else:
        tell_occupying(state, seat, rule, says, "token", cell, city_state, reinforced=True)
        state.log(seat, "With no city left, a reinforced token holds it.", CITY)
        put_token(state, seat, cell, reinforced=True)


@step("dawn.conquer-or-liberate")
class ConquerOrLiberate(Decision[State]):
    cell: Cell
    rule = LIBERATING

    def prompt(self, state: State) -> str:
        return f"conquer or liberate {state.title(state.map.city_states[self.cell])}"

    def offers(self, state: State) -> Sequence[Offer]:
        return Just(("conquer",)), Just(("liberate",))

    def apply(self, state: State, action: Action) -> None:
        if action.verb == "conquer":
            _take_city(state, self.seat, self.cell)
            return
        city_state, name = state.map.city_states[self.cell], state.map.names[self.cell]
        piece, owner = spaces.piece_at(state, self.cell) or "", state.owner(self.cell)
        says = "{who} liberates {card:title}."
        state.tell(Liberated(self.seat, LIBERATING, says, piece, name, owner, city_state))
        vacate(state, self.cell)
        take_city_state_card(state, self.seat, city_state)


@step("dawn.plunder")
class Plunder(RowDecision):
    victim: Seat
    left: int
    rule = CAPITAL

    def row_seat(self) -> Seat:
        return self.victim

    def prompt(self, state: State) -> str:
        return (
            f"take a trade token from one of {state.name(self.victim)}'s cards ({self.left} left)"
        )

    def offers(self, state: State) -> Sequence[Offer]:
        return row_choice(state, state.players[self.victim], ("steal",), trade_on), STOP

    def apply(self, state: State, action: Action) -> None:
        victim, place = state.players[self.victim], self.place(state, action)
        add_trade(victim, place, -1)
        says = "{who} takes a trade token from {victim:name}'s {card:title}."
        state.tell(Plundered(self.seat, CAPITAL, says, self.victim, victim.row[place].card))
        if self.left > 1:
            state.push(Plunder(self.seat, self.victim, self.left - 1))
        state.push(shared(GainTrade, self.seat, self.seat, 1))

    def label(self, state: State, action: Action) -> str:
        return "Take no more" if action == DONE else f"Take one from {state.title(action.words[1])}"


@step("dawn.carry-off-wonder")
class CarryOffWonder(Decision[State]):
    capital: Cell
    rule = CAPITAL

    def prompt(self, state: State) -> str:
        wonder = state.title(spaces.wonder_at(state, self.capital) or "")
        return f"choose a city of yours for {wonder}"

    def offers(self, state: State) -> Sequence[Offer]:
        if not spaces.wonder_at(state, self.capital):
            return [STOP]
        full = ~spaces.cities_without_wonder(state, self.seat)
        why = "{cell} is not a city of yours without a wonder."
        return or_stop([OnMap(state.map, ("carry",), [(full, CAPITAL, why)])])

    def apply(self, state: State, action: Action) -> None:
        wonder = spaces.wonder_at(state, self.capital) or ""
        trip = (state.map.names[self.capital], action.words[1])
        says = "{card:title} moves from {path[0]} to {path[1]}."
        state.tell(WonderCarried(self.seat, CAPITAL, says, "wonder", trip, wonder))
        state.wonders = {**state.wonders, wonder: target(state, action)}
        give_wonder(state, self.seat, wonder)

    def finish(self, state: State, forced: bool) -> None:
        if wonder := spaces.wonder_at(state, self.capital):
            text = (
                f"{state.name(self.seat)} has no city free for {state.title(wonder)}, so it stays."
            )
            state.log(self.seat, text, CAPITAL)
