"""One player's cards, dials and pieces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from civwidgets.core.engine.actions import read_words
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import (
    BasePlayer,
    Fact,
    Named,
    counts_from,
    find_seat,
    with_text,
)
from civwidgets.core.text.names import join, names_in, one_of, quote, slug, whole_number
from civwidgets.dawn.rules.diplomacy import describe, in_order
from civwidgets.dawn.rules.focus.economy import usable_caravans
from civwidgets.dawn.rules.focus.row import row_aliases, row_words
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.victory import (
    completed_agenda,
    describe_claims,
    likely_agenda,
    set_claims,
)

from . import state
from .components import RESOURCES, SLOTS
from .kinds import NUMERALS, Agenda
from .reseating import reseat
from .state import Diplomacy, RowCard, State


class Player(BasePlayer[State]):
    """A seat at the table. Spaces are given by name, and cards by id."""

    @property
    def _own(self) -> state.Player:
        return self._state.players[self.seat]

    @property
    def civilization(self) -> str | None:
        """Its id, such as "rome". Setting it changes the leader, and starts the turn afresh."""
        return self._own.leader

    @civilization.setter
    def civilization(self, name: str) -> None:
        box = self._state.box
        reseat(self._state, self.seat, one_of(name, box.leaders, "civilization", box.vocabulary))

    @property
    def leader(self) -> str | None:
        """The leader's name, such as "Trajan"."""
        return self._state.box.leaders[self._own.leader].leader if self._own.leader else None

    @property
    def row(self) -> tuple[str, ...]:
        """The focus cards in slots 1 to 5. Set it with five cards, or types for those held."""
        return tuple(card.card for card in self._own.row)

    @row.setter
    def row(self, names: Iterable[str]) -> None:
        held = {self._state.box.focus[card.card].type: card for card in self._own.row}
        wanted = [
            one_of(name, [*held, *self._state.box.focus], "focus card")
            for name in names_in(names, "A row")
        ]
        if len(wanted) != SLOTS:
            raise CivError(f"A row has 5 focus cards, not {len(wanted)}.")
        cards = [held[name].card if name in held else name for name in wanted]
        # What lies on a card stays with it, or else with the first card of its type.
        kept = {card.card: card for card in self._own.row if card.card in cards}
        spare = {type: card for type, card in held.items() if card.card not in kept}
        self._own.row = tuple(
            kept.get(card)
            or spare.pop(self._state.box.focus[card].type, RowCard(card))._replace(card=card)
            for card in cards
        )

    @property
    def trade(self) -> Mapping[str, int]:
        """Trade tokens on each focus card, by the card's type."""
        own = self._own

        def write(word: str, value: object) -> int:
            self._scope.writable()
            most = self._state.box.components.trade_on_a_card
            number = whole_number(value, "The trade tokens on a card", 0, most)
            place = row_words(self._state, own).index(word)
            own.set_card(place, own.row[place]._replace(trade=number))
            return number

        counts = dict(
            zip(row_words(self._state, own), (card.trade for card in own.row), strict=True)
        )
        return Named("card in that row called", counts, row_aliases(self._state, own), write)

    @trade.setter
    def trade(self, counts: Mapping[str, int]) -> None:
        _replace_counts(self.trade, counts, "trade", "{'culture': 2}")

    @property
    def stored_trade(self) -> int:
        """Trade tokens on a wonder that stores them, such as Great Zimbabwe."""
        return self._own.stored_trade

    @stored_trade.setter
    def stored_trade(self, value: int) -> None:
        self._own.stored_trade = whole_number(value, "stored_trade", 0)

    @property
    def tech(self) -> int:
        """The tech dial, from 0 to 24. Setting it gives no cards."""
        return self._own.tech

    @tech.setter
    def tech(self, value: int) -> None:
        end = self._state.box.components.tech_dial.end
        self._own.tech = whole_number(value, "The tech dial", 0, end)
        self._own.reached_24 = value == end

    @property
    def resources(self) -> Mapping[str, int]:
        """Resource tokens held, by type."""
        own = self._own

        def write(resource: str, value: object) -> int:
            self._scope.writable()
            number = whole_number(
                value, f"The {resource} held", 0, self._state.box.components.resource_tokens
            )
            own.resources = {**own.resources, resource: number}
            return number

        return Named(
            "resource", {r: own.resources[r] for r in RESOURCES}, self._state.box.vocabulary, write
        )

    @resources.setter
    def resources(self, counts: Mapping[str, int]) -> None:
        _replace_counts(self.resources, counts, "resources", "{'oil': 2}")

    @property
    def capital(self) -> str | None:
        """Its space, or None while the map is being built."""
        return next(iter(self._state.map.named(self._own.capital)), None)

    @property
    def cities(self) -> tuple[str, ...]:
        """Every city, the capital included."""
        return self._state.map.named(self._own.cities)

    @property
    def mature_cities(self) -> tuple[str, ...]:
        """The cities with only water and this player's control tokens next to them."""
        return self._state.map.named(spaces.mature_cities(self._state, self.seat))

    @property
    def tokens(self) -> tuple[str, ...]:
        """The spaces with this player's control tokens."""
        return self._state.map.named(self._own.tokens)

    @property
    def tokens_left(self) -> int:
        """The control tokens that are neither on the map nor on victory cards."""
        return self._state.tokens_left(self._own)

    @property
    def caravans(self) -> tuple[str, ...]:
        """The spaces of the caravans on the map."""
        return tuple(self._state.map.names[cell] for cell in self._own.caravans)

    @property
    def caravans_on_card(self) -> int:
        """How many of the caravans that the economy card allows are not on the map."""
        return max(0, usable_caravans(self._state, self._own) - len(self._own.caravans))

    @property
    def wonders(self) -> tuple[str, ...]:
        """The world wonders under this player's cities and tokens."""
        return self._own.wonders

    @property
    def natural_wonders(self) -> tuple[str, ...]:
        """Those whose tokens this player holds, spent this turn or not."""
        return self._own.natural_wonders

    @property
    def city_states(self) -> tuple[str, ...]:
        """Those that this player has conquered."""
        return tuple(sorted(spaces.conquered_city_states(self._state, self.seat)))

    @property
    def diplomacy(self) -> tuple[str, ...]:
        """The cards held, such as "seoul" or "embassy egypt"."""
        players = self._state.players
        return tuple(
            card if giver is None else f"{card} {players[giver].leader}"
            for card, giver in self._own.diplomacy
        )

    @diplomacy.setter
    def diplomacy(self, cards: Iterable[str]) -> None:
        self._own.diplomacy = in_order([self._card(c) for c in names_in(cards, "diplomacy")])

    def _card(self, text: object) -> Diplomacy:
        first, *rest = read_words(str(text), self._state.box.vocabulary) or ("",)
        card = one_of(
            first, [*self._state.box.city_states, *self._state.box.diplomacy], "diplomacy card"
        )
        if len(rest) != (card in self._state.box.diplomacy):
            raise CivError(f"Write {quote(text)} like 'seoul' or, with its giver, 'embassy egypt'.")
        return Diplomacy(
            card, find_seat(self._state, rest[0], self._state.box.vocabulary) if rest else None
        )

    @property
    def claims(self) -> tuple[str, ...]:
        """The victory cards that this player has marked.

        When setting them, an agenda's name marks its card by that agenda.
        """
        return self._own.claims

    @claims.setter
    def claims(self, cards: Iterable[str]) -> None:
        claims: dict[str, Agenda | None] = {}
        for name in names_in(cards, "claims"):
            card = one_of(
                name, self._state.victory_cards, "dealt victory card", self._state.box.vocabulary
            )
            spelling = slug(str(name)).removeprefix("the-")
            named = next(
                (a for a in self._state.box.victory[card].agendas if slug(a.name) == spelling), None
            )
            claims[card] = named or likely_agenda(self._state, self.seat, card, self._own)
        set_claims(self._own, claims)

    @property
    def completed(self) -> tuple[str, ...]:
        """The agendas by which this player marked those cards."""
        return self._own.completed

    @property
    def agendas(self) -> Mapping[str, tuple[int, int]]:
        """For each agenda in play: how far this player is, and how much it takes.

        One that has marked its card stays complete, whatever the player has lost since.
        """
        state, standing = self._state, {}
        for card in state.victory_cards:
            completed = completed_agenda(state, self._own, card)
            for agenda in state.box.victory[card].agendas:
                far = agenda.progress(state, self.seat)
                if card in self._own.claims and completed in (agenda, None):
                    far = max(far, agenda.needed)
                standing[agenda.name] = far, agenda.needed
        return Named("agenda", standing)

    def _facts(self) -> list[Fact]:
        state, own = self._state, self._own
        if not own.leader:
            return []
        leader = state.box.leaders[own.leader]
        row = (f"{slot} {self._describe(card)}" for slot, card in enumerate(own.row, 1))
        mature = self.mature_cities
        cities = (f"{name} (mature)" if name in mature else name for name in self.cities)
        tokens = f"{len(self.tokens)} on the map, {self.tokens_left} left"
        caravans = [*self.caravans, f"{self.caravans_on_card} on the card"]
        resources = [f"{number} {name}" for name, number in self.resources.items() if number]
        resources += map(state.title, own.natural_wonders)
        wonders = [*map(state.title, own.wonders)]
        if own.stored_trade:
            wonders.append(f"{own.stored_trade} trade tokens stored")
        diplomacy = (describe(state, card) for card in own.diplomacy)
        return with_text(
            Fact("leader", f"{leader.leader}. {leader.text}", "leader", brief=leader.leader),
            Fact("focus row", ", ".join(row), "row"),
            Fact("tech dial", self._describe_dial(), "tech"),
            Fact("cities", ", ".join(cities), "cities"),
            Fact("control tokens", tokens, "tokens"),
            Fact("caravans", ", ".join(caravans), "caravans"),
            Fact("resources", ", ".join(resources), "resources"),
            Fact("wonders", ", ".join(wonders), "wonders"),
            Fact("city-states", ", ".join(map(state.title, self.city_states)), "city-states"),
            Fact("diplomacy", ", ".join(diplomacy), "diplomacy"),
            Fact("victory cards", describe_claims(state, self.seat), "victory"),
        )

    def _describe_dial(self) -> str:
        """Where it stands, and where it next gives a card."""
        tech, dial = self._own.tech, self._state.box.components.tech_dial
        ahead = [at for at in dial.levels if at > tech]
        ahead = ahead or [at for at in dial.levels if at >= dial.restart]
        if not ahead:
            return str(tech)
        return f"{tech}; a level {NUMERALS[dial.levels[min(ahead)]]} card at {min(ahead)}"

    def _describe(self, card: RowCard) -> str:
        """A card of the row, with what lies on it."""
        title = self._state.title
        lying = [f"{card.trade} trade"] if card.trade else []
        lying += map(title, card.natural_wonders)
        return f"{title(card.card)} ({join(lying)})" if lying else title(card.card)


def _replace_counts(target: Mapping[str, int], counts: object, what: str, example: str) -> None:
    """Set those named, and the others to 0."""
    given = counts_from(counts, example, what)
    assert isinstance(target, Named)
    for key, number in [*((key, 0) for key in target), *given.items()]:
        target[key] = number
