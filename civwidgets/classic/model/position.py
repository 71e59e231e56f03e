"""The whole table, and the verbs that edit it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from importlib import import_module
from typing import NamedTuple, TypeVar

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Landmark
from civwidgets.classic.content.pack import Pack
from civwidgets.classic.content.tiles import ARROWS
from civwidgets.classic.rules.city.producing import buildings_left
from civwidgets.classic.rules.city.wonders import DrawWonder, FillMarket
from civwidgets.classic.rules.map.pieces import (
    add_figure,
    figures_on,
    raze,
    remove_figure,
    set_site,
)
from civwidgets.classic.rules.turn.start import gather_by_default
from civwidgets.classic.rules.turn.trade import Answer, Propose, Terms
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import (
    BaseMap,
    BasePosition,
    Fact,
    Named,
    Part,
    Players,
    Scope,
    find_cell,
    find_cells,
    find_seat,
)
from civwidgets.core.text.names import join, one_of, whole_number

from . import tiling
from .battle import Battle
from .changes import change, change_table, move_capital
from .components import PHASE_NAMES, PHASES, RESOURCES, WALLS
from .discards import set_discards, take_out_those_in_play
from .hidden import piles
from .player import Player, names_from
from .restarting import begin_phase
from .square import Square
from .state import State
from .stored import key
from .text_map import write_rows

P = TypeVar("P", bound=Part[State])


@lru_cache(maxsize=32)
def _extended(part: type[P], packs: tuple[Pack, ...]) -> type[P]:
    """The part with the fields that these packs add, which it has even if they are not in use."""
    modules = [import_module(pack.fields) for pack in reversed(packs) if pack.fields]
    bases = [added for module in modules for added in module.FIELDS if issubclass(added, part)]
    return type(part.__name__, (*bases, part), {"__doc__": part.__doc__})


def _piece(box: Box, name: str, pieces: list[str], what: str) -> str:
    """Here "city" is a piece, though in a move it is a filler."""
    spellings = {word: meant for word, meant in box.vocabulary.items() if meant}
    return one_of(name, [*box.figures, *pieces], what, spellings)


class Deal(NamedTuple):
    """Each of `gives` and `asks` has `.trade`, `.culture` and `.items`."""

    proposer: Seat
    rival: Seat
    gives: Terms
    asks: Terms
    offered: bool


class Map(BaseMap[Square]):
    _what = "square"

    def __init__(self, scope: Scope[State]) -> None:
        super().__init__(scope)
        self._part = _extended(Square, scope.state.box.every_pack)

    def __repr__(self) -> str:
        rows = write_rows(self._scope.state.map)
        return "\n".join(" ".join(f"{word:2}" for word in row.split()).rstrip() for row in rows)


class Position(BasePosition[State]):
    """A position of the 2010 game. `position["c2"]` is a square."""

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("phase", "turn"):
            self._scope.writable()
            raise CivError(
                f"'{name}' cannot be set on the position. Say whose phase it is with "
                "begin(), as in position.begin('move', 'Rome'). The game turn is `round`."
            )
        super().__setattr__(name, value)

    @property
    def players(self) -> Players[Player]:
        part = _extended(Player, self._state.box.every_pack)
        players = [part(self._scope, seat=seat) for seat in self._state.seats]
        return Players(self._state, players, self._state.box.vocabulary)

    @property
    def map(self) -> Map:
        return Map(self._scope)

    @property
    def round(self) -> int:
        """The game turn, from 1; 0 during setup."""
        return self._state.round

    @round.setter
    def round(self, value: int) -> None:
        if not self._state.round:
            self.begin(PHASES[0])
        self._state.round = whole_number(value, "The round", 1)

    @property
    def phase(self) -> str:
        """setup, start, trade, city, move or research. Change it with `begin`."""
        return self._state.phase

    @property
    def turn(self) -> Seat:
        """Whose part of the phase it is. Change it with `begin`."""
        return self._state.turn

    @property
    def first_player(self) -> Seat:
        """Setting it begins the phase afresh."""
        return self._state.first

    @first_player.setter
    def first_player(self, who: Seat | str) -> None:
        self._state.first = find_seat(self._state, who, self._state.box.vocabulary)
        self.begin(self.phase if self._state.round else PHASES[0])

    @property
    def battle(self) -> Battle | None:
        """The one that is being fought, if any."""
        return Battle(self._scope) if self._state.battle else None

    @property
    def deal(self) -> Deal | None:
        """The deal that is being built or answered."""
        for step in self._state.steps[-1:]:
            if isinstance(step, Propose):
                return Deal(step.seat, step.rival, step.gives, step.asks, False)
            if isinstance(step, Answer):
                return Deal(step.proposer, step.seat, step.gives, step.asks, True)
        return None

    @property
    def wonders_on_offer(self) -> tuple[str, ...]:
        """If you set fewer than four, the rest are drawn."""
        return self._state.wonders_on_offer

    @wonders_on_offer.setter
    def wonders_on_offer(self, names: Iterable[str]) -> None:
        self._state.wonders_on_offer = names_from(
            self._state.box, names, self._state.box.wonders.with_others, "wonder"
        )
        steps = self._state.steps
        if steps and type(steps[-1]) is DrawWonder:  # this answers it; any gap is asked for anew
            steps.pop()

    @property
    def obsolete(self) -> tuple[str, ...]:
        """The wonders that have lost their abilities."""
        return self._state.obsolete

    @obsolete.setter
    def obsolete(self, names: Iterable[str]) -> None:
        box = self._state.box
        change_table(
            self._state, obsolete=names_from(box, names, box.wonders.with_others, "wonder")
        )

    @property
    def discards(self) -> tuple[str, ...]:
        """The cards and markers that lie face up under a deck, or are out of the game."""
        return self._state.discards

    @discards.setter
    def discards(self, names: Iterable[str]) -> None:
        set_discards(self._state, names)

    @property
    def supply(self) -> Mapping[str, int]:
        """What is left of each resource, building, deck and pile."""
        state = self._state
        left = {resource: piles.in_market(state, resource) for resource in RESOURCES}
        left |= {name: buildings_left(state, name) for name in state.box.buildings if name != WALLS}
        return Named(
            "supply of", left | {back: piles.left(state, back) for back in state.box.piles}
        )

    def begin(self, phase: str, seat: Seat | str | None = None) -> None:
        """Begin a phase afresh, even in a finished game, with nothing yet used this turn.

        With `seat`, go straight to that player's part of it: no trade is collected. During setup,
        the choices and draws still to come are dropped: the capitals stay where they are, and no
        more figures, starting trade or starting wonders are placed.
        """
        state = self._scope.writable()
        phase = one_of(phase, PHASES, "phase", {"movement": "move", "city-management": "city"})
        seat = None if seat is None else find_seat(state, seat, state.box.vocabulary)
        begin_phase(state, phase, seat)

    def place(self, seat: Seat | str, piece: str, *where: str) -> None:
        """Put a player's piece on each of these squares, free and with no tech needed.

        The piece is an "army", "scout", "city", "capital" or "walls", or the name of a building,
        wonder or great person, which replaces what is there. A capital is moved.
        """
        state = self._scope.writable()
        seat = find_seat(state, seat, state.box.vocabulary)
        sites = state.box.sites.with_others.items()
        owned = [word for word, card in sites if not isinstance(card, Landmark)]
        piece = _piece(state.box, piece, ["city", "capital", *owned], "piece")
        player = state.players[seat]
        for cell in self._cells(where):
            name, bit = state.map.names[cell], 1 << cell
            if piece in state.box.figures:
                add_figure(state, seat, piece, cell)
            elif piece == "city":
                change(state, seat, cities=player.cities | bit)
            elif piece == "capital":
                move_capital(state, seat, bit)
            elif piece == WALLS:
                player.walls |= player.capital if player.annex & bit else bit
            elif player.outskirts & bit:
                set_site(state, cell, piece)
            else:
                raise CivError(f"{name} is not in the outskirts of {state.name(seat)}'s cities.")

    def remove(self, piece: str, *where: str) -> None:
        """Take a piece off each of these squares, whoever owns it. Name it as for `place`.

        A city goes with all that is built around it. A "tile" is turned face down again.
        """
        state = self._scope.writable()
        pieces = ["city", "tile", *state.box.sites.with_others]
        piece = _piece(state.box, piece, pieces, "piece to remove called")
        for cell in self._cells(where):
            seat = state.occupant(cell) if piece in state.box.figures else state.owner(cell)
            player, bit = state.players[seat or 0], 1 << cell
            if piece == "tile":
                tiling.turn_face_down(state, cell)
            elif piece in [figure.kind for figure in figures_on(player, cell)]:
                remove_figure(state, seat or 0, piece, cell)
            elif piece == "city" and player.cities & ~player.capital & bit:
                raze(state, seat or 0, cell)
            elif piece == WALLS and player.whole(player.walls) & bit:
                player.walls &= ~(player.capital if player.annex & bit else bit)
            elif state.sites.get(cell) == piece:
                set_site(state, cell, None)
            else:
                capital = player.whole(player.capital) & bit
                hint = " A capital can only be moved, by placing it again." if capital else ""
                raise CivError(
                    f"There is no {state.title(piece)} on {state.map.names[cell]}.{hint}"
                )

    def lay(self, tile: str, square: str, arrow: str = "up") -> None:
        """Lay a tile such as "n01" or "rome" in place of the one that has this square.

        Its `arrow` points "up" (towards row 1), "right", "down" or "left". A face-up tile that
        was there goes back to the stack with its markers, and the players' pieces stay.
        """
        state = self._scope.writable()
        tile, cell = tiling.read_tile(state.box, tile), find_cell(state.map, square, "square")
        tiling.lay(state, tile, cell, one_of(arrow, ARROWS, "direction"))

    def turn_tile(self, square: str, turns: int = 1) -> None:
        """Turn the tile that has this square clockwise by quarters, or back for a negative number.

        Its huts, villages and relics turn with it, and the players' pieces stay.
        """
        state = self._scope.writable()
        tiling.turn(state, find_cell(state.map, square, "square"), whole_number(turns, "turns"))

    def _cells(self, where: Sequence[str]) -> list[Cell]:
        found = find_cells(self._state.map, where, "square")
        for cell in cells(sum({1 << cell for cell in found}) & self._state.map.hidden):
            raise CivError(f"{self._state.map.names[cell]} is face down.")
        return found

    def _finish_edit(self) -> None:
        state = self._state
        if not state.round:
            raise CivError("Finish setting up first, or begin a phase to skip the rest.")
        # What the edit put in play comes out of the market or the discards.
        built = set(state.sites.values())
        state.wonders_on_offer = tuple(w for w in state.wonders_on_offer if w not in built)
        take_out_those_in_play(state)
        state.known = tuple(
            k for k in state.known if state.marked(state.box.backs[k.face]) >> k.square & 1
        )
        state.changed = (1 << len(state.players)) - 1
        for seat in state.seats:
            gather_by_default(state, seat)
        if state.result is None and FillMarket() not in state.steps:
            state.push(FillMarket())

    def _facts(self) -> list[Fact]:
        state = self._state
        wonders = ", ".join(map(state.title, self.wonders_on_offer))
        market = ", ".join(f"{piles.in_market(state, r)} {r}" for r in RESOURCES)
        return [
            Fact("turn", f"{self.round}, {state.name(state.first)} first", "turn"),
            Fact("phase", f"{PHASE_NAMES[self.phase]}, {state.name(self.turn)}'s part", "phase"),
            Fact("players", join(player.name for player in self.players), "players"),
            Fact("wonders on offer", wonders or "none", "wonders"),
            Fact("market", market, "market"),
        ]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and key(self._state) == key(other._state)

    def __hash__(self) -> int:
        return hash(key(self._scope.settled()))
