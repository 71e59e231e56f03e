"""One space of the map."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Fact, Part
from civwidgets.core.text.names import flag, join, one_of
from civwidgets.dawn.rules.conflict.combat import defence_at
from civwidgets.dawn.rules.focus.wonders import RevealWonder
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import give_wonder
from civwidgets.dawn.rules.rounds import Round
from civwidgets.dawn.rules.setup import DrawVictoryCard

from .components import BARBARIANS, RESOURCES
from .hexmap import LANDS, NATURAL, WATER, Print
from .laid_tiles import laid_at
from .state import State
from .tiling import reprint, restart


def can_skip_setup(state: State) -> bool:
    """Whether all that is left of it is to turn up wonders, and to deal all the victory cards."""
    rest = RevealWonder | DrawVictoryCard | Round
    return not (state.round or state.victory_cards) and all(
        isinstance(step, rest) for step in state.steps
    )


def after_setup(state: State) -> State:
    """The state, for an edit that the rest of setup would undo. That is skipped if it can be."""
    if can_skip_setup(state):
        state.round, state.turn = 1, 0
        restart(state)
    if not state.round:
        raise CivError(
            "Finish setting up first. Until then an edit can lay the tiles that players hold, turn "
            "the barbarians' direction token, and set a player's dial and cards."
        )
    return state


class Space(Part[State]):
    """A hex. Cards and wonders are given by id, and players by seat."""

    _cell: Cell

    def __setattr__(self, name: str, value: object) -> None:
        after_setup(self._scope.writable())
        super().__setattr__(name, value)

    @property
    def name(self) -> str:
        """Its column and row, such as "c2"."""
        return self._state.map.names[self._cell]

    @property
    def tile(self) -> str | None:
        """The tile that it is on, such as "4a", if that is one of the box's."""
        laid = laid_at(self._state, self._cell)
        return laid.side if laid else None

    @property
    def terrain(self) -> str:
        """grassland, hills, forest, desert, mountain, water, or "natural wonder"."""
        return self._state.map.prints[self._cell].terrain

    @terrain.setter
    def terrain(self, value: str) -> None:
        board = self._state.map
        if site := self.city_state or self.natural_wonder:
            raise CivError(f"{self.name} is {self._state.title(site)}, so its terrain is fixed.")
        terrain = one_of(value, [*LANDS, WATER], "terrain")
        printed = board.prints[self._cell]._replace(terrain=terrain)
        if terrain == "water":
            printed = Print(terrain)
        self._state.map = board.reprinted({self._cell: printed})

    @property
    def difficulty(self) -> int:
        """As printed, before any card lowers it."""
        return self._state.map.difficulty(self._cell)

    @property
    def neighbours(self) -> tuple[str, ...]:
        """The names of up to six spaces next to it, water included."""
        return self._state.map.named(self._state.map.around[self._cell])

    @property
    def owner(self) -> Seat | None:
        """The seat whose city or control token is here."""
        return self._state.owner(self._cell)

    @property
    def piece(self) -> str | None:
        """The owner's piece: "capital", "city" or "token"."""
        return spaces.piece_at(self._state, self._cell)

    @property
    def reinforced(self) -> bool:
        """Whether a reinforced control token is here."""
        return bool(self._state.reinforced >> self._cell & 1)

    @reinforced.setter
    def reinforced(self, value: bool) -> None:
        others = self._state.reinforced & ~(1 << self._cell)
        self._state.reinforced = others | flag(value, "reinforced") << self._cell

    @property
    def mature(self) -> bool:
        """Whether a mature city is here."""
        owner = self.owner
        return owner is not None and bool(
            spaces.mature_cities(self._state, owner) >> self._cell & 1
        )

    @property
    def caravans(self) -> tuple[Seat, ...]:
        """A seat for each caravan here."""
        players = enumerate(self._state.players)
        return tuple(seat for seat, p in players for cell in p.caravans if cell == self._cell)

    @property
    def resource(self) -> str | None:
        """The resource token lying here. It is None once someone has taken it."""
        return self._state.resources.get(self._cell)

    @resource.setter
    def resource(self, value: str | None) -> None:
        found = (
            {}
            if value is None
            else {self._cell: one_of(value, RESOURCES, "resource", self._state.box.vocabulary)}
        )
        others = {cell: kind for cell, kind in self._state.resources.items() if cell != self._cell}
        self._state.resources = others | found

    @property
    def barbarian(self) -> str | None:
        """Its letter. Setting a letter moves that barbarian here."""
        return spaces.barbarian_at(self._state, self._cell)

    @barbarian.setter
    def barbarian(self, value: str | None) -> None:
        found = {} if value is None else {one_of(value, BARBARIANS, "barbarian"): self._cell}
        others = {letter: at for letter, at in self._state.barbarians.items() if at != self._cell}
        self._state.barbarians = others | found

    @property
    def wonder(self) -> str | None:
        """The world wonder here. Setting one gives it to the space's owner."""
        return spaces.wonder_at(self._state, self._cell)

    @wonder.setter
    def wonder(self, value: str | None) -> None:
        state = self._state
        new = (
            None
            if value is None
            else one_of(value, self._state.box.wonders, "wonder", self._state.box.vocabulary)
        )
        if old := self.wonder:
            give_wonder(state, None, old)
            state.wonders = {wonder: at for wonder, at in state.wonders.items() if wonder != old}
        if new:
            state.wonders = {**state.wonders, new: self._cell}
            give_wonder(state, self.owner, new)

    @property
    def city_state(self) -> str | None:
        """The city-state printed here. It is conquered if the space has an owner."""
        return self._state.map.city_states.get(self._cell)

    @city_state.setter
    def city_state(self, value: str | None) -> None:
        name = (
            None
            if value is None
            else one_of(
                value, self._state.box.city_states, "city-state", self._state.box.vocabulary
            )
        )
        if name != self.city_state:
            reprint(self._state, {self._cell: Print("grassland", city_state=name)})

    @property
    def natural_wonder(self) -> str | None:
        """The one printed here, whoever has its token. Changing it clears the space."""
        return self._state.map.natural_wonders.get(self._cell)

    @natural_wonder.setter
    def natural_wonder(self, value: str | None) -> None:
        what = "natural wonder"
        name = (
            None
            if value is None
            else one_of(value, self._state.box.natural_wonders, what, self._state.box.vocabulary)
        )
        if name != self.natural_wonder:
            found = Print(NATURAL if name else "grassland", natural_wonder=name)
            reprint(self._state, {self._cell: found})

    @property
    def defence(self) -> Sum | None:
        """What a defender here adds to its die against the player in turn, with its `.terms`."""
        return defence_at(self._state, self._cell, self._state.turn)

    def _heading(self) -> str:
        return f"{self.name}: {self.terrain}, difficulty {self.difficulty}"

    def _facts(self) -> list[Fact]:
        return [
            *self._piece_facts(),
            *self._card_facts(),
            *self._visitor_facts(),
            *self._combat_facts(),
        ]

    def _piece_facts(self) -> Iterator[Fact]:
        state, owner = self._state, self.owner
        if owner is None:
            return
        piece = "control token" if self.piece == "token" else self.piece
        extra = ", reinforced" if self.reinforced else ", mature" if self.mature else ""
        yield Fact("held by", f"{state.name(owner)}'s {piece}{extra}", "owner")
        if self.piece != "token" and not self.mature:
            lacking = state.map.around[self._cell] & spaces.blocking_maturity(state, owner)
            yield Fact("to mature", f"tokens on {join(state.map.named(lacking))}", "maturity")

    def _card_facts(self) -> Iterator[Fact]:
        box = self._state.box
        if self.city_state:
            site = box.city_states[self.city_state]
            label = "city-state" if self.owner is None else "conquered city-state"
            yield Fact(label, f"{site.name} ({site.type}). {site.text}", "city-state")
        for id in filter(None, (self.natural_wonder, self.wonder)):
            card = box.cards[id]
            yield Fact(card.kind, f"{card.name}. {card.text}", card.kind)

    def _visitor_facts(self) -> Iterator[Fact]:
        state = self._state
        if self.resource:
            yield Fact("resource", f"{self.resource}, for whoever places a token here", "resource")
        if self.barbarian:
            yield Fact("barbarian", self.barbarian, "barbarian")
        elif camp := state.map.prints[self._cell].barbarian:
            yield Fact("camp", f"barbarian {camp} returns here", "camp")
        if self.caravans:
            yield Fact("caravans", join(map(state.name, self.caravans)), "caravans")

    def _combat_facts(self) -> Iterator[Fact]:
        state, owner, defence = self._state, self.owner, self.defence
        if defence is None:
            return
        yield Fact("defence", f"a die + {defence!r}", "defence")
        held = state.players[state.turn].diplomacy
        if owner is None:
            lost = [card for card, _ in held if card == self.city_state]
        else:
            lost = [card for card, giver in held if giver == owner]
        if lost:
            who, cards = state.name(state.turn), join(map(state.title, lost))
            yield Fact("if attacked", f"{who} first gives back {cards}, win or lose", "breach")
