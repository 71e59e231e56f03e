"""Building a map from the tiles, by the players or at random."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Rolled
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import Choice, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, Decision, Roll, Step, step
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join
from civwidgets.dawn.events.tiles import HoleFilled, MapCompleted, TileDealt, TileLaid
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.hexmap import WATER, HexMap, Print, hex_map
from civwidgets.dawn.model.state import State
from civwidgets.dawn.model.text_map import tile_prints
from civwidgets.dawn.model.tiles import CORES, CoreShape
from civwidgets.dawn.rules.setup import SETUP, populate

from .fitting import Spots, find_spots, holes, offset_of

DEALING = Rule(
    "map-building.deal",
    "Dealing the tiles",
    "Two natural wonder tiles and two city-state tiles make the core. They lie side by side in a "
    "strip, pointing up and down in turn, on side A if a die shows 1 to 3 and otherwise on side B. "
    "Each player gets a capital tile and two more. From a random player on, they take turns to lay "
    "one tile, on either side, until all are down.",
)
TOUCHING = Rule(
    "map-building.touch",
    "Laying a tile",
    "A tile must touch at least four spaces of the tiles already down, and overlap none. Its "
    "player's capital goes on a capital tile.",
)
NEAR_CORE = Rule(
    "map-building.core",
    "Touching the core",
    "A tile must touch the core if it can on either side. If it cannot, it must touch a tile that "
    "touches the core. By our ruling, if that fails too it may go wherever it touches four spaces.",
)
HOLES = Rule(
    "map-building.holes",
    "Filling holes",
    "A hole that the tiles enclose is filled with water. By our ruling, once the {water_tokens} "
    "water tokens are used, the rest of a hole stays off the map.",
)

# The frame stays put while tiles are laid, so spaces keep their names until it is cropped. It has
# room for two tiles on end beyond the core, in any direction.
_COLUMNS = 26
_ROWS: dict[CoreShape, int] = {"strip": 27, "block": 25}
_MIDDLE = (7, 12)  # axial
TURNS = ("0", "1", "2", "3", "4", "5")


def empty_frame(box: Box, core: CoreShape) -> HexMap:
    """The places on which a map is built round a core of this shape."""
    return hex_map(((None,) * _COLUMNS,) * _ROWS[core], box.components.difficulties)


@dataclass(frozen=True)
class Work:
    """How far the building has come."""

    by_hand: bool
    hands: tuple[tuple[str, ...], ...]
    drawn: tuple[str, ...] = ()  # every tile so far, the core's first
    side: str = "a"
    core: Area = 0
    beside_core: Area = 0  # the tiles that touch it
    water_used: int = 0


class Building(Step[State]):
    """A step of building the map."""

    work: Work

    def conflict(self, state: State) -> str | None:
        return None if len(self.work.hands) == len(state.players) else "a seat has no tiles"


@dataclass(frozen=True, repr=False)
class _Dealing(Building, Chance[State]):
    work: Work
    rule = DEALING
    stream = "tile"

    def on_the_table(self, state: State) -> bool:
        return self.work.by_hand


@step("dawn.roll-core-side")
class RollCoreSide(Roll[State], _Dealing):
    core: CoreShape

    def prompt(self, state: State) -> str:
        return "roll for the side of the core tiles"

    def settle(self, state: State, outcome: str) -> None:
        side = "a" if int(outcome) <= 3 else "b"
        state.tell(Rolled(None, DEALING, f"The core lies on side {side.upper()}.", int(outcome)))
        state.push(DrawCoreTile(0, replace(self.work, side=side), self.core))


@step("dawn.draw-core-tile")
class DrawCoreTile(_Dealing):
    core: CoreShape

    def prompt(self, state: State) -> str:
        return f"draw core tile {len(self.work.drawn) + 1} of 4"

    def outcomes(self, state: State) -> Sequence[str]:
        """As if two of each kind had been picked and shuffled together."""
        found: list[str] = []
        for kind in (state.box.tiles.with_natural_wonder, state.box.tiles.with_city_state):
            left = [tile for tile in kind if tile not in self.work.drawn]
            found += left * (12 * (len(left) - 2) // len(left))
        return found

    def settle(self, state: State, outcome: str) -> None:
        work = self.work
        (q, r), turns = CORES[self.core][work.side][len(work.drawn)]
        centre = offset_of(state.map, (q + _MIDDLE[0], r + _MIDDLE[1]))
        _print_tile(state, None, outcome + work.side, turns, centre)
        work = replace(work, drawn=(*work.drawn, outcome), core=state.map.spaces)
        state.push(DrawCoreTile(0, work, self.core) if len(work.drawn) < 4 else DealTile(0, work))


@step("dawn.deal-tile")
class DealTile(_Dealing):
    def prompt(self, state: State) -> str:
        return "draw a map tile" if self.work.hands[self.seat] else "draw a capital tile"

    def outcomes(self, state: State) -> Sequence[str]:
        tiles = state.box.tiles
        others = tiles.with_natural_wonder + tiles.with_city_state + tiles.plain
        pile = others if self.work.hands[self.seat] else tiles.with_capital
        return [tile for tile in pile if tile not in self.work.drawn]

    def settle(self, state: State, outcome: str) -> None:
        hands = list(self.work.hands)
        hands[self.seat] += (outcome,)
        work = replace(self.work, hands=tuple(hands), drawn=(*self.work.drawn, outcome))
        state.tell(TileDealt(self.seat, DEALING, "{who} is dealt tile {tile}.", outcome))
        dealt = len(hands[-1]) == 3
        state.push(DrawBuilder(0, work) if dealt else DealTile(_next(state, self.seat), work))


@step("dawn.draw-builder")
class DrawBuilder(_Dealing):
    def prompt(self, state: State) -> str:
        return "draw lots for who lays the first tile"

    def outcomes(self, state: State) -> Sequence[str]:
        return [player.leader or "" for player in state.players]

    def settle(self, state: State, outcome: str) -> None:
        state.push(_builder(list(self.outcomes(state)).index(outcome), self.work))


@step("dawn.choose-tile")
class ChooseTile(Building, Decision[State]):
    work: Work
    rule = DEALING

    def prompt(self, state: State) -> str:
        return "choose a tile to lay, and its side"

    def offers(self, state: State) -> Sequence[Offer]:
        other_side = NEAR_CORE.refuse(
            "That side cannot lie as near the core as the other side can."
        )
        options = {
            side: None if any(_spots(state, self.work, side).legal) else other_side
            for side in _sides(state, self.work, self.seat)
        }
        return Choice(("tile",), options), Offer(
            ("tile",), DEALING.refuse("You can lay only the tiles that you were dealt.")
        )

    def apply(self, state: State, action: Action) -> None:
        state.push(LayTile(self.seat, self.work, action.words[1]))


@step("dawn.lay-tile")
class LayTile(Building, Decision[State]):
    """`lay 2 m9`: two turns clockwise, with the tile's centre on m9."""

    work: Work
    side: str
    rule = TOUCHING

    def prompt(self, state: State) -> str:
        return f"turn tile {self.side.upper()}, then choose where its centre goes"

    def offers(self, state: State) -> Sequence[Offer]:
        board, spots = state.map, _spots(state, self.work, self.side)
        needed = "the core" if spots.by_the_core else "a tile that touches the core"
        too_far = f"On {{cell}} it would not touch {needed}, as it must if it can."
        offers: list[Offer] = []
        for turns, word in enumerate(TURNS):
            exclusions: list[tuple[Area, Rule, str]] = [
                (spots.overlapping[turns], TOUCHING, "On {cell} it would overlap another tile."),
                (~spots.free[turns], TOUCHING, "On {cell} it would hang over the table's edge."),
                (~spots.touching[turns], TOUCHING, "On {cell} it would not touch four spaces."),
                (~spots.legal[turns], NEAR_CORE, too_far),
            ]
            offers.append(OnMap(board, ("lay", word), exclusions, among=board.frame))
        return offers

    def apply(self, state: State, action: Action) -> None:
        _, turns, name = action.words
        _lay(state, self.seat, self.work, self.side, int(turns), state.map.index[name])

    def label(self, state: State, action: Action) -> str:
        return f"Lay it on {action.words[2]}, turned {int(action.words[1]) * 60}°"


@step("dawn.lay-at-random")
class LayAtRandom(_Dealing):
    def prompt(self, state: State) -> str:
        return "lay a tile at random"

    def outcomes(self, state: State) -> Sequence[str]:
        return [
            f"{side}-{turns}-{name}"
            for side in _sides(state, self.work, self.seat)
            for turns, centres in enumerate(_spots(state, self.work, side).legal)
            for name in state.map.named(centres)
        ]

    def settle(self, state: State, outcome: str) -> None:
        side, turns, name = outcome.split("-")
        _lay(state, self.seat, self.work, side, int(turns), state.map.index[name])


def tiles_in_hand(state: State) -> tuple[tuple[str, ...], ...]:
    """Each seat's tiles while a player is to lay one. At any other time it is empty."""
    step = state.steps[-1] if state.steps else None
    return step.work.hands if isinstance(step, ChooseTile | LayTile) else ()


def lay_freely(state: State, side: str, turns: int, centre: Cell) -> None:
    """Lay one of the `tiles_in_hand` wherever it fits, even out of turn. The building goes on."""
    hands = tiles_in_hand(state)
    seat = next((seat for seat, hand in enumerate(hands) if side[:-1] in hand), None)
    if seat is None:
        held = join((tile for hand in hands for tile in hand), "or")
        raise CivError(f"No player holds tile {side[:-1]}. Lay {held}.")
    work, name = state.steps[-1].work, state.map.names[centre]
    if not _spots(state, work, side).free[turns] >> centre & 1:
        raise CivError(f"On {name} the tile would overlap another, or stick out of the frame.")
    state.steps.pop()
    _lay(state, seat, work, side, turns, centre)


def _builder(seat: Seat, work: Work) -> Step[State]:
    return ChooseTile(seat, work) if work.by_hand else LayAtRandom(seat, work)


def _next(state: State, seat: Seat) -> Seat:
    return (seat + 1) % len(state.players)


def _sides(state: State, work: Work, seat: Seat) -> list[str]:
    return [side for side in state.box.tiles.sides if side[:-1] in work.hands[seat]]


def tile_at(
    state: State, seat: Seat | None, side: str, turns: int, centre: Cell
) -> dict[Cell, Print]:
    """The spaces that a tile would give the map. Any capital on it is the seat's."""
    prints = tile_prints(state.box, side, (0, 0), turns, seat)
    return {centre + offset_of(state.map, place): found for place, found in prints.items()}


def _print_tile(state: State, seat: Seat | None, side: str, turns: int, centre: Cell) -> Area:
    """Lay a seat's tile or, for None, one of the core."""
    placed = tile_at(state, seat, side, turns, centre)
    populate(state, state.map.reprinted(placed))
    if seat is None:
        rule, says = DEALING, "Tile {printed} joins the core."
    else:
        rule, says = TOUCHING, "{who} lays tile {printed}."
    board, area = state.map, area_of(placed)
    state.tell(TileLaid(seat, rule, says, side, turns, board.names[centre], board.named(area)))
    return area


def _lay(state: State, seat: Seat, work: Work, side: str, turns: int, centre: Cell) -> None:
    tile = _print_tile(state, seat, side, turns, centre)
    board = state.map
    on_core = board.touching(tile) & work.core
    if work.by_hand:
        text = "It touches the core." if on_core else "No place that touches the core is left."
        state.log(seat, text, NEAR_CORE)
    if hole := cells(holes(board))[: state.box.components.water_tokens - work.water_used]:
        populate(state, board.reprinted(dict.fromkeys(hole, Print(WATER))))
        state.tell(HoleFilled(None, HOLES, "Water fills the hole.", board.named(area_of(hole))))
    hands = list(work.hands)
    hands[seat] = tuple(held for held in hands[seat] if held != side[:-1])
    beside_core = work.beside_core | (tile if on_core else 0)
    work = replace(
        work, hands=tuple(hands), beside_core=beside_core, water_used=work.water_used + len(hole)
    )
    if any(hands):
        following = _next(state, seat)
        while not hands[following]:  # after an edit, in which a tile was laid out of turn
            following = _next(state, following)
        state.push(_builder(following, work))
    else:
        populate(state, state.map.cropped())
        state.tell(MapCompleted(None, SETUP, "The map is complete, with each piece on its icon."))


def _spots(state: State, work: Work, side: str) -> Spots:
    return find_spots(state.map, work.core, work.beside_core)[side[-1]]
