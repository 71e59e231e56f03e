"""Setting up: civilizations, the map, the first units and figures."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.model.changes import change, reprint
from civwidgets.classic.model.components import ARMY, BASIC_UNITS, SCOUT
from civwidgets.classic.model.events import Built, Received, remark
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import State
from civwidgets.classic.model.text_map import lay_tile
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import ON_LAND, PlaceFigure
from civwidgets.classic.rules.city.great_people import PlaceFromReserve
from civwidgets.classic.rules.city.wonders import FillMarket
from civwidgets.classic.rules.city.yields import city_trade, log_outskirts
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, Chance, Decision, Step, step

SETUP = Rule(
    "setup.players",
    "Setting up",
    "Each player gets a civilization with its home tile, tech, government and bonus, and one "
    "artillery, infantry and mounted unit. The capital goes on one of the home tile's four centre "
    "squares, and an army and a scout on land in its outskirts. Each starts with the trade "
    "in those outskirts, once any starting wonder or great person stands there.",
)


@step("classic.draw-civilization")
class DrawCivilization(Chance[State]):
    rule = SETUP
    stream = "civilization"

    def prompt(self, state: State) -> str:
        return "draw a civilization"

    def outcomes(self, state: State) -> Sequence[str]:
        taken = [player.civilization for player in state.players]
        sheets = [
            c for c in state.box.civilizations.values() if c.for_learning or not state.learning
        ]
        return [sheet.id for sheet in sheets if sheet.id not in taken]

    def settle(self, state: State, outcome: str) -> None:
        give_civilization(state, self.seat, outcome)


def give_civilization(state: State, seat: Seat, civilization: str) -> None:
    """Seat a civilization, with its tech and government."""
    sheet = state.box.civilizations[civilization]
    change(state, seat, civilization=civilization, government=sheet.government, techs=(sheet.tech,))
    remark(state, seat, f"is led by {sheet.leader}, and knows {state.title(sheet.tech)}", SETUP)


@step("classic.move-in")
class MoveIn(Auto[State]):
    """The capital starts on the square marked for beginners, until its owner has chosen."""

    def run(self, state: State) -> None:
        draws: list[Step[State]] = []
        choices: list[Step[State]] = []
        for seat, player in enumerate(state.players):
            sites = player.capital
            if not sites:
                row, column, arrow = state.box.seatings[len(state.players)].homes[seat]
                corner = state.map.at(row, column)
                laid = lay_tile(state.map, state.box.every_tile[state.word(seat)], corner, arrow)
                reprint(state, laid.board)
                sites = laid.board.inside(laid.board.tile(corner))
                sites &= ~state.map.water
                player.capital = area_of(laid.capitals)
                change(state, seat, cities=player.capital)
            draws += [*(Draw(seat, type) for type in BASIC_UNITS), SetupBonus(seat)]
            choices.append(PlaceCapital(seat, sites))
        state.push(*draws, FillMarket(), *choices)


@step("classic.setup-bonus")
class SetupBonus(Auto[State]):
    seat: Seat

    def run(self, state: State) -> None:
        hooks.happen(state, self.seat, hooks.SETUP)


@step("classic.place-capital")
class PlaceCapital(Decision[State]):
    sites: Area
    rule = SETUP

    def prompt(self, state: State) -> str:
        usual = state.map.named(state.players[self.seat].capital)[0]
        return f"place your capital ({usual} is the usual square)"

    def offers(self, state: State) -> Sequence[Offer]:
        exclusion = ~self.sites, SETUP, "{cell} is not one of your home tile's four centre squares."
        board = state.map
        water = board.water
        for site in cells(self.sites):  # a centre square touches all the others
            water &= board.around(site)
        return [OnMap(board, ("found",), [(water, ON_LAND, "{cell} is water."), exclusion])]

    def apply(self, state: State, action: Action) -> None:
        seat, player = self.seat, state.players[self.seat]
        cell = state.map.index[action.words[1]]
        player.capital = 1 << cell
        player.walls = player.capital if player.walls else 0
        change(state, seat, cities=player.capital)
        state.tell(
            Built(seat, SETUP, "{who} builds its capital on {space}.", "capital", action.words[1])
        )
        log_outskirts(state, seat, cell)
        kinds = [ARMY, *(kind for _, kind in player.powers[hooks.EXTRA_FIGURE]), SCOUT]
        state.push(
            *(PlaceFromReserve(seat, piece) for piece in player.reserve),
            *(PlaceFigure(seat, kind, cell) for kind in kinds),
            SetTradeDial(seat, cell),
        )
        hooks.happen(state, seat, hooks.CAPITAL_PLACED)

    def label(self, state: State, action: Action) -> str:
        return f"Capital on {action.words[1]}"


@step("classic.set-trade-dial")
class SetTradeDial(Auto[State]):
    seat: Seat
    capital: Cell

    def run(self, state: State) -> None:
        trade = int(city_trade(state, self.seat, self.capital))
        state.players[self.seat].gain_trade(trade)
        state.tell(Received(self.seat, SETUP, "{who} starts with {amount} trade.", "trade", trade))


def standing_cities(state: State) -> Area:
    """The cities, without the capitals whose squares are still to be chosen."""
    cities = state.cities
    for due in state.steps:
        if isinstance(due, PlaceCapital) and due.sites.bit_count() > 1:
            cities &= ~due.sites
    return cities
