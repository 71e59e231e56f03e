"""Taking and losing a space, with all that comes with it: resources, wonders, city-states."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Gained, Lost, Removed
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.dawn.events.holdings import NaturalWonderReturned, ResourceGained
from civwidgets.dawn.events.pieces import (
    Destroyed,
    Freed,
    Matured,
    Occupied,
    TokenNeeded,
    TokenReused,
    TookOver,
    Weakened,
)
from civwidgets.dawn.model.state import Diplomacy, Player, State, with_item, without
from civwidgets.dawn.rules import hooks

from .spaces import MATURE, blocking_maturity, controlled, piece_at, wonder_at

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
    if state.logged and not city:
        _note_maturing(state, seat, cell)
    before = _lift(state, cell)
    if city:
        player.cities |= bit
    else:
        player.tokens |= bit
    state.changed |= 1 << seat
    if state.logged and city and not board.around[cell] & blocking_maturity(state, seat):
        _tell_mature(state, seat, cell)

    if resource := state.resources.get(cell):
        state.resources = {at: kind for at, kind in state.resources.items() if at != cell}
        player.add_resource(resource, 1)
        says = "{who} takes the {what}."
        state.tell(ResourceGained(seat, CLAIMING, says, resource, space=board.names[cell]))
    if cell in board.natural_wonders and before != seat:
        give_natural_wonder(state, seat, board.natural_wonders[cell])
    if wonder := wonder_at(state, cell):
        give_wonder(state, seat, wonder)
    if cell in board.city_states and before is None:
        card = Diplomacy(board.city_states[cell])
        for loser in _losing_cards(state, cell):
            holder = state.players[loser]
            holder.diplomacy = tuple([held for held in holder.diplomacy if held != card])


def keeps_conquered_cards(state: State, player: Player) -> bool:
    """Whether a player keeps a city-state's diplomacy card when the city-state is conquered."""
    return any(keeps for _, keeps in state.effects(player)[hooks.KEEPS_CONQUERED_CARDS])


def _note_maturing(state: State, seat: Seat, cell: Cell) -> None:
    """Tell of the seat's cities that lack only the token that it is about to put on `cell`."""
    around = state.map.around
    if cities := state.players[seat].cities & around[cell]:
        lacking = blocking_maturity(state, seat)
        for city in cells(cities):
            if around[city] & lacking == 1 << cell:
                _tell_mature(state, seat, city)


def _tell_mature(state: State, seat: Seat, city: Cell) -> None:
    says = "{who}'s city on {space} is now mature."
    state.tell(Matured(seat, MATURE, says, state.map.names[city]))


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
        says = "{card:title} is free again."
        state.tell(Freed(None, FREED, says, board.city_states[cell], board.names[cell]))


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
    before = None
    for holder, player in enumerate(state.players):
        if name in player.natural_wonders:
            before = holder
            player.natural_wonders = without(player.natural_wonders, name)
            player.row = tuple(
                card._replace(natural_wonders=without(card.natural_wonders, name))
                for card in player.row
            )
    if seat is None:
        says = "{card:title} returns to its space."
        state.tell(NaturalWonderReturned(None, NATURAL_WONDERS, says, name, before))
        return
    player = state.players[seat]
    player.natural_wonders = with_item(player.natural_wonders, name)
    state.changed |= 1 << seat
    state.tell(Gained(seat, NATURAL_WONDERS, "{who} takes {what:title}.", name, victim=before))
    natural_wonder_moved(state, seat, name)


def natural_wonder_moved(state: State, seat: Seat, name: str) -> None:
    """Queue what the seat's cards do when it gains or spends a natural wonder."""
    for _, follow in state.effects(state.players[seat])[hooks.NATURAL_WONDER_MOVED]:
        state.push(follow(seat, name))


def give_wonder(state: State, seat: Seat | None, wonder: str) -> None:
    """Make a wonder this seat's or, for None, nobody's. Trade that was stored on it is lost."""
    for other, player in enumerate(state.players):
        if other == seat and wonder not in player.wonders:
            player.wonders = with_item(player.wonders, wonder)
            state.tell(Gained(other, WONDER_CONTROL, "{who} now controls {what:title}.", wonder))
            state.changed |= 1 << other
        elif other != seat and wonder in player.wonders:
            player.wonders = without(player.wonders, wonder)
            if not state.effects(player)[hooks.TRADE_STORE]:
                player.stored_trade = 0
            state.tell(Lost(other, WONDER_CONTROL, "{who} loses {what:title}.", wonder))
            state.changed |= 1 << other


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


def weaken(state: State, seat: Seat, rule: Rule, says: str, cell: Cell) -> None:
    """Tell that the token on a space loses its reinforcement, and make it so."""
    state.tell(Weakened(seat, rule, says, state.map.names[cell], state.owner(cell)))
    state.reinforced &= ~(1 << cell)


def removals(state: State, seat: Seat) -> OnMap:
    """The offer to take one of the seat's own tokens off the map."""
    others = ~state.players[seat].tokens
    return OnMap(state.map, ("remove",), [(others, NO_TOKENS, "You have no token on {cell}.")])


def tell_occupying(
    state: State,
    seat: Seat,
    rule: Rule,
    says: str,
    piece: str,
    cell: Cell,
    card: str = "",
    reinforced: bool = False,
) -> None:
    """Tell that a "token" or "city" goes on a space. Call it while the old piece is there."""
    if not state.logged:
        return
    name = state.map.names[cell]
    if piece == "token" and not state.tokens_left(state.players[seat]):
        state.tell(TokenNeeded(seat, rule, says, name, card))
    elif (controlled(state) | state.map.city_state_area) >> cell & 1:
        replaced = _replaced(state, seat, cell)
        state.tell(TookOver(seat, rule, says, piece, name, card, reinforced, *replaced))
    else:
        state.tell(Occupied(seat, rule, says, piece, name, card, reinforced))


def _replaced(state: State, seat: Seat, cell: Cell) -> tuple[str, Seat | None, tuple[Seat, ...]]:
    """What the seat's piece would replace on a space, whose that is, and whom it would hurt."""
    owner = state.owner(cell)
    if owner is not None:
        return piece_at(state, cell) or "", owner, () if owner == seat else (owner,)
    if cell not in state.map.city_states:
        return "", None, ()
    return "city-state", None, tuple(it for it in _losing_cards(state, cell) if it != seat)


def _losing_cards(state: State, cell: Cell) -> list[Seat]:
    """The seats that lose a diplomacy card if the city-state on this space is conquered."""
    card = Diplomacy(state.map.city_states[cell])
    return [
        seat
        for seat, player in enumerate(state.players)
        if card in player.diplomacy and not keeps_conquered_cards(state, player)
    ]


def destroy_token(state: State, seat: Seat | None, rule: Rule, says: str, cell: Cell) -> None:
    """Tell that the token on a space goes back to its owner, and make it so."""
    state.tell(Removed(seat, rule, says, "token", state.map.names[cell], state.owner(cell)))
    vacate(state, cell)


def target(state: State, action: Action) -> Cell:
    """The space that a move ends with."""
    return state.map.index[action.words[-1]]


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
        says = "{who} takes back the token on {path[0]}."
        path = action.words[-1], state.map.names[self.cell]
        replaced = _replaced(state, self.seat, self.cell)
        state.tell(
            TokenReused(self.seat, NO_TOKENS, says, "token", path, self.reinforced, *replaced)
        )
        vacate(state, target(state, action))
        put_token(state, self.seat, self.cell, self.placed, self.reinforced)

    def finish(self, state: State, forced: bool) -> None:
        if piece := piece_at(state, self.cell):
            says, name = "{who} has no token to put there.", state.map.names[self.cell]
            state.tell(Destroyed(self.seat, NO_TOKENS, says, piece, name, state.owner(self.cell)))
            vacate(state, self.cell)
        else:
            state.log(self.seat, f"{state.name(self.seat)} has no token to put there.", NO_TOKENS)

    def label(self, state: State, action: Action) -> str:
        return "Go without" if action.verb == "done" else super().label(state, action)

    def conflict(self, state: State) -> str | None:
        if state.tokens_left(state.players[self.seat]) or state.owner(self.cell) == self.seat:
            return "a token is being freed up"
        return None
