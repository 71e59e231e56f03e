"""Setting up: leaders, the pieces on the map, wonders and victory cards."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, step
from civwidgets.dawn.events.holdings import LeaderChosen, Revealed
from civwidgets.dawn.model.hexmap import HexMap
from civwidgets.dawn.model.state import RowCard, State, with_item

from .victory import AGENDAS

SETUP = Rule(
    "setup.players",
    "Setting up",
    "Each player gets a leader, the five level I focus cards in that leader's order, a capital on "
    "the map, {first_caravans} on the economy card, and a tech dial at 0. Resources, natural "
    "wonders, city-states and barbarians start on their icons.",
)


def give_leader(state: State, seat: Seat, leader: str) -> None:
    """Seat a civilization, with the level I focus cards in its leader's order."""
    first = {card.type: card.id for card in state.box.focus.values() if card.level == 1}
    player, sheet = state.players[seat], state.box.leaders[leader]
    player.leader = leader
    player.row = tuple(RowCard(first[type]) for type in sheet.row)
    state.tell(LeaderChosen(seat, SETUP, "{who} is led by {leader}.", leader, sheet.leader))


def populate(state: State, board: HexMap) -> None:
    """Lay out a map, with a piece on each of its icons."""
    state.map = board
    state.resources = {cell: p.resource for cell, p in board.prints.items() if p.resource}
    state.barbarians = board.camps
    capitals = {found.seat: 1 << cell for cell, found in board.prints.items()}
    for seat in state.seats:
        player = state.players[seat]
        player.capital = player.cities = capitals.get(seat, 0)


@step("dawn.draw-leader")
class DrawLeader(Chance[State]):
    rule = SETUP
    stream = "leader"

    def prompt(self, state: State) -> str:
        return "draw a leader"

    def outcomes(self, state: State) -> Sequence[str]:
        return sorted(state.box.leaders.keys() - {player.leader for player in state.players})

    def settle(self, state: State, outcome: str) -> None:
        give_leader(state, self.seat, outcome)


@step("dawn.draw-victory-card")
class DrawVictoryCard(Chance[State]):
    rule = AGENDAS
    stream = "victory"

    def prompt(self, state: State) -> str:
        return "draw a victory card"

    def outcomes(self, state: State) -> Sequence[str]:
        return sorted(state.box.victory.keys() - state.victory_cards)

    def settle(self, state: State, outcome: str) -> None:
        state.victory_cards = with_item(state.victory_cards, outcome)
        state.tell(Revealed(None, AGENDAS, "Victory card: {card:title}.", outcome, "victory"))
