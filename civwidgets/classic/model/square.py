"""One square of the map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container

from civwidgets.classic.content.kinds import Landmark, Relic
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.map.pieces import city_of, figures_on, gatherers, set_site, set_token
from civwidgets.classic.rules.military.battle import city_defence
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Fact, Part, with_text
from civwidgets.core.text.names import flag, join, one_of

from .changes import reprint
from .components import HUT, MARKERS, RESOURCES, VILLAGE, Icons
from .square_map import TERRAINS, Print
from .state import State
from .tiling import laid_at


class Square(Part[State]):
    """Cards are given by id, and players by seat."""

    _cell: Cell

    def _in(self, area: int) -> bool:
        return bool(area >> self._cell & 1)

    @property
    def name(self) -> str:
        """Its column and row, such as "c2"."""
        return self._state.map.names[self._cell]

    @property
    def tile(self) -> str | None:
        """The face-up tile that it is on, such as "n01" or "rome", if that is one of the box's."""
        laid = laid_at(self._state, self._cell)
        return laid.tile if laid else None

    @property
    def terrain(self) -> str | None:
        """grassland, forest, mountain, desert or water; None while it is face down."""
        printed = self._state.map.prints.get(self._cell)
        return printed.terrain if printed else None

    @terrain.setter
    def terrain(self, value: str) -> None:
        self._reprint(one_of(value, TERRAINS, "terrain"), self.feature)

    @property
    def feature(self) -> str | None:
        """What is printed beside the terrain: a resource, "natural wonder" or "coin"."""
        printed = self._state.map.prints.get(self._cell)
        return printed.feature if printed else None

    @feature.setter
    def feature(self, value: str | None) -> None:
        features = [*RESOURCES, "natural wonder", "coin"]
        self._reprint(self.terrain, None if value is None else one_of(value, features, "feature"))

    def _reprint(self, terrain: str | None, feature: str | None) -> None:
        if terrain is None or self.terrain is None:
            raise CivError(f"{self.name} is face down.")
        reprint(self._state, self._state.map.reprinted({self._cell: Print(terrain, feature)}))

    @property
    def icons(self) -> Icons:
        """Its `.trade`, `.production`, `.culture`, `.coins`, `.combat` and `.resource` now."""
        if self.terrain is None or self.city:
            return Icons()
        return yields.icons_at(self._state, self._cell)

    @property
    def marker(self) -> str | None:
        """Either "hut" or "village"."""
        return next((back for back in MARKERS if self._in(self._state.marked(back))), None)

    @marker.setter
    def marker(self, value: str | None) -> None:
        state, bit = self._state, 1 << self._cell
        marker = None if value is None else one_of(value, MARKERS, "marker")
        state.huts = state.huts | bit if marker == HUT else state.huts & ~bit
        state.villages = state.villages | bit if marker == VILLAGE else state.villages & ~bit

    def _site(self, deck: Container[str]) -> str | None:
        site = self._state.sites.get(self._cell)
        return site if site and site in deck else None

    @property
    def building(self) -> str | None:
        """The one that covers it. Walls are not on a square: see `walls`."""
        return self._site(self._state.box.buildings.with_others)

    @property
    def wonder(self) -> str | None:
        """The one that covers it, even if it is obsolete."""
        return self._site(self._state.box.wonders.with_others)

    @property
    def great_person(self) -> str | None:
        """The type of the one that covers it, such as "artist"."""
        return self._site(self._state.box.great_people)

    @property
    def owner(self) -> Seat | None:
        """The seat whose city has this square as its centre or in its outskirts."""
        return self._state.owner(self._cell)

    @property
    def city(self) -> str | None:
        """On a city's centre, "capital" or "city"."""
        if any(self._in(player.whole(player.capital)) for player in self._state.players):
            return "capital"
        return "city" if self._in(self._state.cities) else None

    @property
    def walls(self) -> bool:
        """Whether it is the centre of a walled city."""
        return any(self._in(player.whole(player.walls)) for player in self._state.players)

    @property
    def figures(self) -> tuple[tuple[Seat, str], ...]:
        """A seat and "army" or "scout" for each figure here."""
        players = enumerate(self._state.players)
        return tuple((seat, f.kind) for seat, p in players for f in figures_on(p, self._cell))

    @property
    def blockaded(self) -> bool:
        """Whether a rival's figure keeps it from its `owner`."""
        return self.owner is not None and self._in(self._state.enemies(self.owner))

    @property
    def gathered_for(self) -> str | None:
        """The city that a scout here sends this square to."""
        for player in self._state.players:
            if self._in(gatherers(player)) and self._cell in player.gathers:
                return self._state.map.names[player.gathers[self._cell]]
        return None

    # A city's totals, each with its `.terms`. They are None on any other square.

    @property
    def _city(self) -> tuple[State, Seat, Cell] | None:
        state, owner = self._state, self.owner
        return (
            (state, owner, city_of(state, self._cell)) if self.city and owner is not None else None
        )

    def _token(self, card: str) -> bool:
        city = self._city
        return city is not None and (city[2], card) in self._state.players[city[1]].tokens

    def _set_token(self, card: str, value: object) -> None:
        there = flag(value, self._state.title(card))
        if city := self._city:
            set_token(*city, card, there)
        elif there:
            raise CivError(f"{self.name} is not a city's centre.")

    def _landmark(self, kind: type[Landmark]) -> str | None:
        return self._site(self._state.box.deck(kind).with_others)

    def _set_landmark(self, kind: type[Landmark], value: object) -> None:
        deck = self._state.box.deck(kind).with_others
        if value is not None or self._site(deck):
            site = (
                None
                if value is None
                else one_of(value, deck, kind.kind, self._state.box.vocabulary)
            )
            set_site(self._state, self._cell, site)

    @property
    def relic(self) -> str | None:
        """The one that lies here unclaimed."""
        return self._landmark(Relic)

    @relic.setter
    def relic(self, value: str | None) -> None:
        self._set_landmark(Relic, value)

    @property
    def known_marker(self) -> str | None:
        """The face of the hut or village here, if a card has shown it."""
        known = self._state.known_at(self._cell)
        return known.face if known and known.face not in MARKERS else None

    @property
    def outskirts(self) -> tuple[str, ...] | None:
        """The squares whose icons the city has now, with gathering and blockades."""
        return self._state.map.named(yields.worked(*self._city)) if self._city else None

    @property
    def trade(self) -> Sum | None:
        """What the city adds to its owner's income."""
        return yields.city_trade(*self._city) if self._city else None

    @property
    def production(self) -> Sum | None:
        """What the city could spend on an item now, before rushing."""
        return yields.production(*self._city) if self._city else None

    @property
    def culture(self) -> Sum | None:
        """What devoting the city to the arts gives."""
        return yields.culture(*self._city) if self._city else None

    @property
    def resources(self) -> tuple[str, ...] | None:
        """Those that the city has an icon for, even if the market has none left."""
        if not self._city:
            return None
        icons = yields.resource_icons(self._state, yields.worked(*self._city))
        return tuple(sorted({resource for _, resource in icons}))

    @property
    def defence(self) -> Sum | None:
        """The owner's combat bonus in a battle for the city."""
        return city_defence(*self._city) if self._city else None

    def _heading(self) -> str:
        return f"{self.name}: {self.terrain or 'face down'}"

    def _city_facts(self, owner: Seat) -> list[Fact]:
        kind = f"walled {self.city}" if self.walls else self.city
        return [
            Fact("city", f"{self._state.name(owner)}'s {kind}", "city"),
            Fact("trade", repr(self.trade), "trade"),
            Fact("production", repr(self.production), "production"),
            Fact("culture", repr(self.culture), "culture"),
            Fact("resources", ", ".join(self.resources or ()), "resources"),
            Fact("defence", repr(self.defence), "defence"),
        ]

    def _facts(self) -> list[Fact]:
        state, owner, facts = self._state, self.owner, []
        if self.city and owner is not None:
            facts = self._city_facts(owner)
        elif self.terrain:
            facts.append(Fact("shows", str(self.icons), "shows"))
            if owner is not None:
                whose = f"{state.name(owner)}, blockaded" if self.blockaded else state.name(owner)
                facts.append(Fact("outskirts of", whose, "outskirts of"))
        if site := state.sites.get(self._cell):
            card = state.box.sites[site]
            name = f"{card.name} (obsolete)" if site in state.obsolete else card.name
            facts.append(Fact(card.kind, f"{name}. {card.text}", card.kind))
        for token in state.players[owner].tokens if self.city and owner is not None else ():
            if self._token(token.card):
                marker = state.box.city_markers[token.card]
                facts.append(Fact(marker.name.lower(), marker.text, marker.id))
        figures = [
            f"{state.name(seat)}'s {kind}" + (f" ×{number}" if number > 1 else "")
            for (seat, kind), number in Counter(self.figures).items()
        ]
        return with_text(
            *facts,
            Fact("marker", state.title(self.known_marker or self.marker or ""), "marker"),
            Fact("figures", join(figures) if figures else "", "figures"),
            Fact("gathered for", self.gathered_for or "", "gathered for"),
            Fact(
                "held", "no figure may leave this turn" if self._in(state.held_fast) else "", "held"
            ),
        )
