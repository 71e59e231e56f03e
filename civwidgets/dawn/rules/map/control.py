"""Taking and losing a space, with all that comes with it: resources, wonders, city-states."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.dawn.model.state import Player, State, with_item, without
from civwidgets.dawn.rules import hooks

from .spaces import MATURE, blocking_maturity, wonder_at

CLAIMING = Rule(
    "map.resources",
    "Taking resources",
    "When your control token is placed on a resource, you take the resource and keep it until you "
    "spend it on a wonder. Spent resources go back to the supply.",
)
NATURAL_WONDERS = Rule(
    "map.natural-wonders",
    "Natural wonders",
    "Placing a control token on a natural wonder gives you its token. You can spend it as its "
    "resource once each turn without losing it. It passes to whoever takes over the space, and "
    "returns to the space if your piece there is destroyed or moved. It is not a resource token.",
)
WONDER_CONTROL = Rule(
    "wonders.control",
    "Controlling a world wonder",
    "A wonder belongs to whoever has a city or control token on its space. If that piece is "
    "destroyed, the wonder stays there with no owner until someone puts a city or token on it. "
    "Effects for when a wonder is built do not happen again when it changes hands.",
)
FREED = Rule(
    "city-states.freed",
    "A city-state left empty",
    "Our ruling: if the piece on a conquered city-state is destroyed or moved away, the city-state "
    "is free again. Its token returns to the space and its cards can be taken once more.",
)
NO_TOKENS = Rule(
    "tokens.none-left",
    "Running out of control tokens",
    "If you need a control token and have none left, you may first take one of yours off the map. "
    "Our ruling: if you decline, you place nothing, and a rival piece that you were to replace is "
    "destroyed all the same. A completed agenda must be marked.",
)


def occupy(state: State, seat: Seat, cell: Cell, city: bool = False) -> None:
    """Put a city or an unreinforced token on a space, in place of whatever piece is there."""
    board, player, bit = state.map, state.players[seat], 1 << cell
    if not city:
        _note_maturing(state, seat, cell)
    before = _lift(state, cell)
    if city:
        player.cities |= bit
    else:
        player.tokens |= bit
    state.changed |= 1 << seat
    if city and not board.around[cell] & blocking_maturity(state, seat):
        _log_mature(state, seat, cell)

    if resource := state.resources.get(cell):
        state.resources = {at: kind for at, kind in state.resources.items() if at != cell}
        player.add_resource(resource, 1)
        state.log(seat, f"{state.name(seat)} takes the {resource}.", CLAIMING)
    if cell in board.natural_wonders and before != seat:
        give_natural_wonder(state, seat, board.natural_wonders[cell])
    if wonder := wonder_at(state, cell):
        give_wonder(state, seat, wonder)
    if cell in board.city_states and before is None:
        for holder in state.players:
            if keeps_conquered_cards(state, holder):
                continue
            kept = [held for held in holder.diplomacy if held.card != board.city_states[cell]]
            holder.diplomacy = tuple(kept)


def keeps_conquered_cards(state: State, player: Player) -> bool:
    """Whether a player keeps a city-state's diplomacy card when the city-state is conquered."""
    return any(keeps for _, keeps in state.effects(player)[hooks.KEEPS_CONQUERED_CARDS])


def _note_maturing(state: State, seat: Seat, cell: Cell) -> None:
    """Log the seat's cities that lack only the token that it is about to put on `cell`."""
    around = state.map.around
    if cities := state.players[seat].cities & around[cell]:
        lacking = blocking_maturity(state, seat)
        for city in cells(cities):
            if around[city] & lacking == 1 << cell:
                _log_mature(state, seat, city)


def _log_mature(state: State, seat: Seat, city: Cell) -> None:
    name = state.map.names[city]
    state.log(seat, f"{state.name(seat)}'s city on {name} is now mature.", MATURE, (name,))


def vacate(state: State, cell: Cell) -> None:
    """Return the city or token on a space to its owner."""
    board = state.map
    if _lift(state, cell) is None:
        return
    if cell in board.natural_wonders:
        give_natural_wonder(state, None, board.natural_wonders[cell])
    if wonder := wonder_at(state, cell):
        give_wonder(state, None, wonder)
    if cell in board.city_states:
        state.log(None, f"{state.title(board.city_states[cell])} is free again.", FREED)


def _lift(state: State, cell: Cell) -> Seat | None:
    owner = state.owner(cell)
    if owner is not None:
        player, others = state.players[owner], ~(1 << cell)
        player.cities &= others
        player.tokens &= others
        state.reinforced &= others
    return owner


def give_natural_wonder(state: State, seat: Seat | None, name: str) -> None:
    """Move its token to a player or, for None, back to its space."""
    if seat is not None and name in state.players[seat].natural_wonders:
        return
    for player in state.players:
        if name in player.natural_wonders:
            player.natural_wonders = without(player.natural_wonders, name)
            player.row = tuple(
                card._replace(natural_wonders=without(card.natural_wonders, name))
                for card in player.row
            )
    if seat is None:
        state.log(None, f"{state.title(name)} returns to its space.", NATURAL_WONDERS)
        return
    player = state.players[seat]
    player.natural_wonders = with_item(player.natural_wonders, name)
    state.changed |= 1 << seat
    state.log(seat, f"{state.name(seat)} takes {state.title(name)}.", NATURAL_WONDERS)
    natural_wonder_moved(state, seat, name)


def natural_wonder_moved(state: State, seat: Seat, name: str) -> None:
    for _, follow in state.effects(state.players[seat])[hooks.NATURAL_WONDER_MOVED]:
        state.push(follow(seat, name))


def give_wonder(state: State, seat: Seat | None, wonder: str) -> None:
    for other in state.seats:
        if (wonder in state.players[other].wonders) == (other == seat):
            continue
        player = state.players[other]
        if other == seat:
            player.wonders = with_item(player.wonders, wonder)
            verb = "now controls"
        else:
            player.wonders = without(player.wonders, wonder)
            verb = "loses"
            if not state.effects(player)[hooks.TRADE_STORE]:
                player.stored_trade = 0
        state.changed |= 1 << other
        state.log(other, f"{state.name(other)} {verb} {state.title(wonder)}.", WONDER_CONTROL)


def put_token(
    state: State, seat: Seat, cell: Cell, placed: bool = True, reinforced: bool = False
) -> None:
    """Put a token from the supply on a space. One that is swapped in is not `placed`."""
    player = state.players[seat]
    if not state.tokens_left(player):
        state.push(FreeUpToken(seat, cell, placed, reinforced))
        return
    if placed:
        for _, react in state.effects(player)[hooks.TOKEN_PLACED]:
            react(state, seat, cell)
    occupy(state, seat, cell)
    if reinforced:
        state.reinforced |= 1 << cell


def weaken(state: State, cell: Cell) -> None:
    state.reinforced &= ~(1 << cell)


def removals(state: State, seat: Seat) -> OnMap:
    others = ~state.players[seat].tokens
    return OnMap(state.map, ("remove",), [(others, NO_TOKENS, "You have no token on {cell}.")])


def take_back(state: State, seat: Seat, action: Action) -> None:
    report(state, seat, "takes back the token on", action, NO_TOKENS)
    vacate(state, target(state, action))


def target(state: State, action: Action) -> Cell:
    """The space that a move ends with."""
    return state.map.index[action.words[-1]]


def report(state: State, seat: Seat, deed: str, action: Action, why: Rule) -> None:
    """Log "<seat> <deed> <the move's space>."."""
    name = action.words[-1]
    state.log(seat, f"{state.name(seat)} {deed} {name}.", why, (name,))


@step("dawn.free-up-token")
class FreeUpToken(Decision[State]):
    cell: Cell
    placed: bool
    reinforced: bool
    rule = NO_TOKENS

    def prompt(self, state: State) -> str:
        return f"take a token off the map to use on {state.map.names[self.cell]}; none are left"

    def offers(self, state: State) -> Sequence[Offer]:
        return removals(state, self.seat), STOP

    def apply(self, state: State, action: Action) -> None:
        take_back(state, self.seat, action)
        put_token(state, self.seat, self.cell, self.placed, self.reinforced)

    def finish(self, state: State, forced: bool) -> None:
        state.log(self.seat, f"{state.name(self.seat)} has no token to put there.", NO_TOKENS)
        vacate(state, self.cell)

    def label(self, state: State, action: Action) -> str:
        return "Go without" if action.verb == "done" else super().label(state, action)

    def conflict(self, state: State) -> str | None:
        if state.tokens_left(state.players[self.seat]) or state.owner(self.cell) == self.seat:
            return "a token is being freed up"
        return None
