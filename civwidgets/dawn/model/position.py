"""The whole table, and the verbs that edit it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import (
    BaseMap,
    BasePosition,
    Fact,
    Named,
    Players,
    find_cells,
    find_seat,
    state_of,
)
from civwidgets.core.text.names import join, names_in, one_of, quote, slug, whole_number
from civwidgets.dawn.rules.focus.economy import lift_caravan
from civwidgets.dawn.rules.focus.wonders import RevealWonder, turn_up_next
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import occupy, vacate
from civwidgets.dawn.rules.map.map_building import lay_freely, tiles_in_hand
from civwidgets.dawn.rules.rounds import event_before, start_turn
from civwidgets.dawn.rules.victory import completed_agenda, set_claims

from . import laid_tiles, tiling
from .components import RESOURCES, WONDER_TYPES
from .hexmap import DIRECTIONS
from .player import Player
from .space import Space, after_setup
from .state import State
from .stored import key
from .text_map import write_rows

_PIECES = ("token", "reinforced token", "city", "capital", "caravan")
_REMOVABLE = ("token", "city", "caravan", "space", "tile")
_PIECE_NAMES = {
    "control-token": "token",
    "reinforced": "reinforced-token",
}


class Map(BaseMap[Space]):
    _part, _what = Space, "space"

    def __repr__(self) -> str:
        rows = enumerate(write_rows(self._scope.state.map))
        return "\n".join(" " * (number % 2) + row for number, row in rows)


class Position(BasePosition[State]):
    """A position of A New Dawn. `position["c2"]` is a space."""

    @property
    def players(self) -> Players[Player]:
        players = [Player(self._scope, seat=seat) for seat in self._state.seats]
        return Players(self._state, players, self._state.box.vocabulary)

    @property
    def map(self) -> Map:
        return Map(self._scope)

    @property
    def round(self) -> int:
        """From 1, or 0 during setup. It also says where the event dial stands."""
        return self._state.round

    @round.setter
    def round(self, value: int) -> None:
        self._playing().round = whole_number(value, "The round", 1)

    @property
    def next_event(self) -> str:
        """What the event dial brings before the next round."""
        return event_before(self._state, max(self.round, 1) + 1)

    @property
    def turn(self) -> Seat:
        """Whose turn it is. Setting it starts that seat's turn afresh, even in a finished game."""
        return self._state.turn

    @turn.setter
    def turn(self, who: Seat | str) -> None:
        state = self._playing()
        seat = find_seat(state, who, self._state.box.vocabulary)
        state.steps.clear()
        state.result = None
        start_turn(state, seat)

    @property
    def victory_cards(self) -> tuple[str, ...]:
        """Those in play. When setting them, either agenda's name stands for its card."""
        return self._state.victory_cards

    @victory_cards.setter
    def victory_cards(self, cards: Iterable[str]) -> None:
        names = names_in(cards, "victory_cards")
        dealt = sorted(
            one_of(name, self._state.box.victory, "victory card", self._state.box.vocabulary)
            for name in names
        )
        self._playing().victory_cards = tuple(dealt)
        for player in self._state.players:
            kept = [card for card in player.claims if card in dealt]
            set_claims(player, {card: completed_agenda(self._state, player, card) for card in kept})

    @property
    def wonders_on_offer(self) -> Mapping[str, str | None]:
        """The face-up card of each deck, by type; None once the deck is empty."""
        state = self._state

        def write(type: str, value: object) -> str:
            wonder = one_of(value, self._state.box.wonders, "wonder", self._state.box.vocabulary)
            if wonder in self._playing().wonders:
                raise CivError(f"{self._state.title(wonder)} is already built.")
            state.offer = {**state.offer, type: wonder}
            return wonder

        return Named("wonder deck", {t: state.offer.get(t) for t in WONDER_TYPES}, write=write)

    @property
    def barbarians(self) -> Mapping[str, str]:
        """The space of each barbarian on the map, by letter."""
        names, places = self._state.map.names, sorted(self._state.barbarians.items())
        return Named("barbarian on the map called", {k: names[cell] for k, cell in places})

    @property
    def barbarian_direction(self) -> str:
        """Where a die of 1 sends the barbarians, such as "north-east". 2 to 6 follow clockwise."""
        return self._state.barbarian_direction

    @barbarian_direction.setter
    def barbarian_direction(self, value: str) -> None:
        self._state.barbarian_direction = one_of(value, DIRECTIONS, "direction")

    @property
    def supply(self) -> Mapping[str, int]:
        """The resource tokens that are neither on the map nor held."""
        return Named(
            "resource", {r: self._state.supply(r) for r in RESOURCES}, self._state.box.vocabulary
        )

    def place(self, seat: Seat | str, piece: str, *where: str) -> None:
        """Put a player's "token", "reinforced token", "city", "capital" or "caravan" on spaces.

        It replaces any token or city there, and takes what lies there as it would in play.
        """
        state = self._playing()
        seat = find_seat(state, seat, self._state.box.vocabulary)
        piece, player = one_of(piece, _PIECES, "piece", self._piece_names()), state.players[seat]
        for cell in self._cells(where):
            if piece == "caravan":
                player.caravans = tuple(sorted((*player.caravans, cell)))
                continue
            if piece == "capital":
                for old in cells(player.capital & player.cities):
                    vacate(state, old)
                player.capital = 1 << cell
            occupy(state, seat, cell, city=piece in ("city", "capital"))
            if piece == "reinforced token":
                state.reinforced |= 1 << cell

    def remove(self, piece: str, *where: str) -> None:
        """Take a "token", "city" or "caravan" off each of these spaces, whoever owns it.

        "space" takes the spaces themselves off the map, and "tile" their whole tiles. Both start
        the turn afresh.
        """
        state = self._playing()
        piece = one_of(piece, _REMOVABLE, "piece to remove called", self._piece_names())
        if piece == "space":
            tiling.reprint(state, dict.fromkeys(self._cells(where)))
            return
        if piece == "tile":
            for laid in {laid_tiles.tile_on(state, cell) for cell in self._cells(where)}:
                laid_tiles.lift(state, laid)
            return
        for cell in self._cells(where):
            owners = [player for player in state.players if cell in player.caravans]
            if piece == "caravan" and owners:
                lift_caravan(owners[0], cell)
            elif spaces.piece_at(state, cell) == piece:
                vacate(state, cell)
            else:
                capital = spaces.piece_at(state, cell) == "capital"
                hint = " A capital can only be moved, by placing it again." if capital else ""
                raise CivError(f"There is no {piece} to remove on {state.map.names[cell]}.{hint}")

    def lay(self, tile: str, centre: str, turns: int = 0) -> None:
        """Lay a tile such as "4a", turned clockwise by 0 to 5 sixths, and start the turn afresh.

        It replaces all that it covers, and the whole of a tile that it mostly covers. A capital on
        it goes to the first seat that has none. While the players build the map, it is instead one
        of theirs that is laid for its holder, wherever it fits, and the building goes on.
        """
        building = tiles_in_hand(self._scope.writable())
        state = self._state if building else self._playing()
        side = self._side(tile)
        cell = state.map.index.get(slug(str(centre)).replace("-", ""))
        if cell is None:
            raise CivError(f"There is no place {quote(centre)} in this map's frame.")
        turns = whole_number(turns, "turns", 0, 5)
        if building:
            lay_freely(state, side, turns, cell)
        else:
            laid_tiles.lay(state, side, cell, turns)

    def turn_tile(self, space: str, turns: int = 1) -> None:
        """Turn the tile that has this space about its centre, with all that is on it.

        It goes clockwise by sixths, or back for a negative number, and may cover no other space.
        """
        state = self._playing()
        laid = laid_tiles.tile_on(state, *self._cells([space]))
        laid_tiles.turn(state, laid, whole_number(turns, "turns"), laid.turns)

    def replace_tile(self, space: str, tile: str, turns: int | None = None) -> None:
        """Put another tile in place of the one that has this space. The players' pieces stay.

        It has the same centre, and is turned as the old one was unless `turns` is as for `lay`.
        """
        state = self._playing()
        laid = laid_tiles.tile_on(state, *self._cells([space]))
        turns = laid.turns if turns is None else whole_number(turns, "turns", 0, 5)
        laid_tiles.replace(state, laid, self._side(tile), turns)

    def make_room(self) -> None:
        """Put empty places all round the map, with u21 in the middle, and start the turn afresh.

        The spaces get new names, and again when the edit ends and the map is cropped.
        """
        tiling.make_room(self._playing())

    def clear_map(self) -> None:
        """Take every space and piece off, and `make_room` for tiles."""
        state = self._playing()
        tiling.reprint(state, dict.fromkeys(state.map.prints))
        tiling.make_room(state)

    def _side(self, tile: object) -> str:
        typed = slug(str(tile)).replace("-", "").removeprefix("tile")
        return one_of(typed, self._state.box.tiles.sides, "tile")

    def _piece_names(self) -> dict[str, str]:
        synonyms = self._state.box.synonyms
        reinforced = {f"reinforced-{it}": f"reinforced-{meant}" for it, meant in synonyms.items()}
        return _PIECE_NAMES | synonyms | reinforced

    def _cells(self, where: Sequence[str]) -> list[Cell]:
        return find_cells(self._state.map, where, "space")

    def _playing(self) -> State:
        return after_setup(self._scope.writable())

    def _finish_edit(self) -> None:
        state = self._state
        if not all(player.leader for player in state.players):
            raise CivError("Finish drawing the leaders before you edit the position.")
        if not state.round:  # the rest of setup is still to come
            return
        tiling.crop(state)
        waiting = {step.type for step in state.steps if isinstance(step, RevealWonder)}
        for type in WONDER_TYPES:
            spent = type not in state.offer or state.offer[type] in state.wonders
            if spent and type not in waiting and state.result is None:
                turn_up_next(state, state.turn, type)
        state.changed = (1 << len(state.players)) - 1

    def _facts(self) -> list[Fact]:
        state = self._state
        offer = (state.title(wonder) for wonder in self.wonders_on_offer.values() if wonder)
        barbarians = (f"{letter} on {name}" for letter, name in self.barbarians.items())
        supply = (f"{number} {resource}" for resource, number in self.supply.items())
        return [
            Fact("round", f"{self.round}, {state.name(self.turn)}'s turn", "round"),
            Fact("next event", self.next_event, "event"),
            Fact("players", join(player.name for player in self.players), "players"),
            Fact("victory cards", ", ".join(map(state.title, self.victory_cards)), "victory"),
            Fact("wonders on offer", ", ".join(offer) or "none", "offer"),
            Fact("barbarians", ", ".join(barbarians) or "none", "barbarians"),
            Fact("supply", ", ".join(supply), "supply"),
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and key(self._state) == key(state_of(other))

    def __hash__(self) -> int:
        return hash(key(self._scope.settled()))
