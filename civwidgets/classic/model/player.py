"""One player's cards, dials and pieces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Container, Iterable, Mapping
from random import Random

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Component
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.city_actions import ready_cities
from civwidgets.classic.rules.city.culture import hand_size
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.map.pieces import stacking_limit
from civwidgets.classic.rules.turn.government import known_governments
from civwidgets.classic.rules.turn.research import pyramid, ranks, upgrade_buildings
from civwidgets.classic.rules.turn.setup import standing_cities
from civwidgets.classic.rules.turn.victory import score
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.sums import Sum
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import BasePlayer, Fact, Named, counts_from, with_text
from civwidgets.core.text.names import entries, join, names_in, one_of, slug, whole_number

from . import state
from .battle_hand import set_battle_hand, side_played_by
from .changes import change
from .components import ARMY, RESOURCES, SCOUT, with_article
from .hidden import memory, piles
from .problems import kept_markers
from .reseating import reseat
from .state import State
from .stored import to_data
from .unit_words import card_for, read_units
from .units import unit_name


def names_from(box: Box, given: object, choices: Iterable[str], what: str) -> tuple[str, ...]:
    """A user's list of names as sorted ids, or a `CivError` that says which is unknown."""
    known = list(choices)
    spellings = {**{slug(box.title(word)): word for word in known}, **box.vocabulary}
    return tuple(sorted(one_of(n, known, what, spellings) for n in names_in(given, f"The {what}s")))


def listed(box: Box, words: Iterable[str]) -> str:
    """Their printed names, each once, with a count where there are several."""
    names = [*map(box.title, words)]
    if len(set(names)) == len(names):
        return ", ".join(names)
    counted = Counter(names).items()
    return ", ".join(f"{name} ×{number}" if number > 1 else name for name, number in counted)


class Player(BasePlayer[State]):
    """A seat at the table. Squares are given by name, and cards by id.

    In another seat's view, each secret card or marker shows as its back, such as "ancient",
    unless that seat has seen it and can be sure that it is still there.
    """

    @property
    def _own(self) -> state.Player:
        return self._state.players[self.seat]

    @property
    def civilization(self) -> str | None:
        """Its id, such as "rome". Setting it exchanges the sheet, starting tech and home tile."""
        return self._own.civilization

    @civilization.setter
    def civilization(self, name: str) -> None:
        box = self._state.box
        word = one_of(name, box.civilizations.with_others, "civilization", box.vocabulary)
        reseat(self._state, self.seat, word)

    @property
    def leader(self) -> str | None:
        """The name on the civilization's sheet; None until that is drawn."""
        civilization = self._own.civilization
        return self._state.box.civilizations[civilization].leader if civilization else None

    @property
    def government(self) -> str:
        """Setting it needs no tech."""
        return self._own.government

    @government.setter
    def government(self, name: str) -> None:
        box = self._state.box
        change(
            self._state,
            self.seat,
            government=one_of(name, box.governments, "government", box.vocabulary),
        )

    @property
    def governments(self) -> tuple[str, ...]:
        """Those unlocked."""
        return tuple(known_governments(self._own))

    @property
    def trade(self) -> int:
        """The trade dial, from 0 to 27."""
        return self._own.trade

    @trade.setter
    def trade(self, value: int) -> None:
        self._own.trade = whole_number(
            value, "The trade dial", 0, self._state.box.numbers.most_trade
        )

    @property
    def income(self) -> Sum:
        """The trade that this player would collect now."""
        return yields.income(self._state, self.seat)

    @property
    def culture(self) -> int:
        """Unspent culture tokens."""
        return self._own.culture

    @culture.setter
    def culture(self, value: int) -> None:
        self._own.culture = whole_number(value, "The culture", 0)

    @property
    def culture_level(self) -> int:
        """The space on the culture track, from 0 to 21. Setting it gives no rewards."""
        return self._own.culture_level

    @culture_level.setter
    def culture_level(self, value: int) -> None:
        self._own.culture_level = whole_number(
            value, "The culture level", 0, self._state.box.last_space
        )

    @property
    def coins(self) -> Sum:
        """From cards, tokens and the map. A blockade takes some away."""
        return yields.coins(self._state, self.seat)

    @property
    def coin_tokens(self) -> Mapping[str, int]:
        """By the card that they lie on: a tech, a wonder, or the civilization's own sheet."""

        def write(card: str, value: object) -> int:
            self._scope.writable()
            self.coin_tokens = {**self._own.coin_tokens, card: value}  # type: ignore[dict-item]
            return self._own.coin_tokens.get(card, 0)

        # Inside an edit a card with no tokens is listed too, so that it can be given some.
        bare = dict.fromkeys(self._coin_holders() if self._scope.editing else (), 0)
        tokens = bare | dict(self._own.coin_tokens)
        return Named("card with coin tokens called", tokens, self._state.box.vocabulary, write)

    @coin_tokens.setter
    def coin_tokens(self, counts: Mapping[str, int]) -> None:
        cards = self._coin_holders()
        what = f"card of {self.name}'s called"
        tokens = {
            one_of(card, cards, what, self._state.box.vocabulary): whole_number(n, "The tokens", 0)
            for card, n in counts_from(counts, "{'pottery': 2}").items()
        }
        self._own.coin_tokens = {card: n for card, n in sorted(tokens.items()) if n}

    def _coin_holders(self) -> list[str]:
        return [self._state.word(self.seat), *self._own.techs, *self.wonders]

    @property
    def techs(self) -> tuple[str, ...]:
        """Setting them keeps the starting tech, upgrades buildings, and needs no pyramid."""
        return self._own.techs

    @techs.setter
    def techs(self, names: Iterable[str]) -> None:
        box, civilization = self._state.box, self._own.civilization
        start = [box.civilizations[civilization].tech] if civilization else []
        techs = {*names_from(box, names, box.techs.with_others, "tech"), *start}
        rows = self._own.rows
        self._own.rows = tuple(r for r in rows if r[0] in techs or r[0] not in box.techs)
        change(self._state, self.seat, techs=tuple(sorted(techs)))
        upgrade_buildings(self._state, self.seat)

    @property
    def pyramid(self) -> tuple[tuple[str, ...], ...]:
        """The five rows, from the bottom up."""
        return pyramid(self._own)

    @property
    def research(self) -> str | None:
        """The choice that waits to be revealed: a tech or "nothing"; "?" to the other seats."""
        return self._own.research

    @property
    def resources(self) -> Mapping[str, int]:
        """Tokens from the market, by resource."""
        own = self._own

        def write(resource: str, value: object) -> int:
            self._scope.writable()
            number = whole_number(value, f"The {resource} held", 0, len(self._state.players))
            others = tuple(held for held in own.resources if held != resource)
            own.resources = state.plus(others, *[resource] * number)
            return number

        return Named("market resource", {r: own.resources.count(r) for r in RESOURCES}, None, write)

    @resources.setter
    def resources(self, counts: Mapping[str, int]) -> None:
        wanted, self._own.resources = counts_from(counts, "{'silk': 2}"), ()
        held = self.resources
        assert isinstance(held, Named)
        for resource, number in wanted.items():
            held[str(resource)] = number

    @property
    def markers(self) -> tuple[str, ...]:
        """Huts and villages, such as "hut-spy" or "village-uranium"."""
        return self._own.markers

    @markers.setter
    def markers(self, names: Iterable[str]) -> None:
        self._set_secrets("markers", names, kept_markers(self._state.box), "marker")

    @property
    def hand(self) -> tuple[str, ...]:
        """Culture events."""
        return self._own.hand

    @hand.setter
    def hand(self, names: Iterable[str]) -> None:
        self._set_secrets("hand", names, self._state.box.events.with_others, "culture event")

    @property
    def hand_size(self) -> Sum:
        """The most culture events that this player may keep."""
        return hand_size(self._state, self.seat)

    @property
    def units(self) -> tuple[str, ...]:
        """The standing forces, such as "weak-infantry". A unit in a front is not among them.

        Set them in the words of `cw.battle`, such as "Spearman 3, 2 mounted".
        """
        return self._own.units

    @units.setter
    def units(self, names: Iterable[str]) -> None:
        box = self._state.box
        cards, words = list[str](), list[object]()
        for item in entries(names, "The units"):
            # A card of another box is left for the position's problems to explain.
            if isinstance(item, str) and slug(item) in box.units.with_others:
                cards.append(item)
            else:
                words.append(item)
        most = sum(card.copies for card in box.units.values())
        wanted = read_units(box, words, "The number of units", most)
        cards += [card_for(self._state, self.seat, unit) for unit in wanted]
        self._set_secrets("units", cards, box.units.with_others, "unit")

    @property
    def battle_hand(self) -> tuple[str, ...]:
        """The units still to be played in this battle: the player's own, or the barbarians'.

        Set it to as many others. Each that the side lacks takes the place of a unit of its type.
        """
        side = side_played_by(self._state, self.seat)
        return side.hand if side else ()

    @battle_hand.setter
    def battle_hand(self, names: Iterable[str]) -> None:
        box = self._state.box
        most = sum(card.copies for card in box.units.values())
        wanted = read_units(box, entries(names, "A battle hand"), "The number of units", most)
        set_battle_hand(self._state, self.seat, wanted)

    @property
    def ranks(self) -> Mapping[str, int]:
        """For each type of unit; 0 while it is locked."""
        return Named("type of unit", ranks(self._own))

    @property
    def combat_bonus(self) -> Sum:
        """What this player brings to every battle, without a city's defence."""
        return yields.combat_bonus(self._state, self.seat)

    @property
    def reserve(self) -> tuple[str, ...]:
        """Great people who are not on the map."""
        return self._own.reserve

    @reserve.setter
    def reserve(self, names: Iterable[str]) -> None:
        self._own.reserve = names_from(
            self._state.box, names, self._state.box.great_people, "great person"
        )

    @property
    def capital(self) -> str | None:
        """Its square; None until the home tile is laid."""
        return next(iter(self._state.map.named(self._own.capital)), None)

    @property
    def cities(self) -> tuple[str, ...]:
        """Every city, the capital included."""
        return self._state.map.named(self._own.cities)

    @property
    def ready_cities(self) -> tuple[str, ...]:
        """Those with an action left this turn."""
        return self._state.map.named(ready_cities(self._own))

    def _figures(self, kind: str) -> tuple[str, ...]:
        return tuple(self._state.map.names[f.square] for f in self._own.figures if f.kind == kind)

    @property
    def armies(self) -> tuple[str, ...]:
        """A square for each army."""
        return self._figures(ARMY)

    @property
    def scouts(self) -> tuple[str, ...]:
        """A square for each scout."""
        return self._figures(SCOUT)

    @property
    def speed(self) -> Sum:
        """The steps that each figure may take in a turn."""
        return travel_speed(self._own)

    @property
    def stacking_limit(self) -> int:
        """How many of this player's figures may share a square."""
        return stacking_limit(self._own)

    @property
    def wonders(self) -> tuple[str, ...]:
        """Those in this player's cities, even if obsolete or blockaded."""
        sites = (self._state.sites[c] for c in cells(self._own.outskirts & self._state.built))
        return tuple(sorted(site for site in sites if site in self._state.box.wonders.with_others))

    @property
    def costs(self) -> Mapping[str, int]:
        """The production for each item that this player has unlocked, or that is on offer."""
        market = Market(self._state, self.seat)
        return Named(
            "unlocked item", {i: market.cost(i) for i in market.items()}, self._state.box.vocabulary
        )

    @property
    def score(self) -> Sum:
        """For the tie-breaker."""
        return score(self._state, self.seat)

    def _named(self, kind: type[Component]) -> Collection[str]:
        """The ids of a kind of card, in any pack."""
        return self._state.box.deck(kind).with_others

    def _cards(self, deck: Container[str]) -> tuple[str, ...]:
        """Those of this deck that are face up."""
        return tuple(card for card in self._own.cards if card in deck)

    def _set_cards(self, deck: Container[str], cards: Iterable[str]) -> None:
        others = tuple(card for card in self._own.cards if card not in deck)
        change(self._state, self.seat, cards=state.plus(others, *cards))

    def _set_secrets(self, field: str, names: object, deck: Iterable[str], what: str) -> None:
        """A back stands for an unknown card, which is dealt from what is left of its pile."""
        faces, own = list(deck), self._own
        words = names_from(
            own.box, names, [*faces, *{self._state.box.backs[face] for face in faces}], what
        )
        known = tuple(word for word in words if word in faces)
        memory.edited(self._state, self.seat, getattr(own, field), known)
        setattr(own, field, known)
        for back in (word for word in words if word not in faces):
            left = [face for face in piles.pile(self._state, back) if face in faces]
            if not left:
                raise CivError(f"There is not {with_article(back)} left to draw.")
            # Seeded by the position, so that the same edit deals the same cards.
            position = {key: it for key, it in to_data(self._state).items() if key != "memory"}
            piles.give(own, Random(str(position)).choice(left))

    def _facts(self) -> list[Fact]:
        own, box = self._own, self._state.box
        if not own.civilization:
            return []
        sheet, government = box.civilizations[own.civilization], box.governments[own.government]
        trade, bonus = f"{own.trade}, collecting ", self.combat_bonus
        income, coins = self.income, self.coins
        track = f"{own.culture}, on space {own.culture_level} of {box.last_space}"
        unplaced = own.cities & ~standing_cities(self._state)  # so the map has no capital yet
        collecting = Fact("trade", trade + repr(income), "trade", trade + str(income))
        return with_text(
            Fact("leader", f"{sheet.leader}. {sheet.text}", "leader", sheet.leader),
            Fact(
                "government", f"{government.name}. {government.text}", "government", government.name
            ),
            Fact("trade", str(own.trade), "trade") if unplaced else collecting,
            Fact("culture", track, "culture"),
            Fact("coins", repr(coins), "coins", str(coins)),
            Fact("techs", " / ".join(listed(box, row) for row in self.pyramid if row), "techs"),
            Fact("cities", "none yet" if unplaced else join(self.cities), "cities"),
            Fact("armies", ", ".join(self.armies), "armies"),
            Fact("scouts", ", ".join(self.scouts), "scouts"),
            Fact(
                "units",
                listed(box, [unit_name(self._state, self.seat, it) for it in own.units]),
                "units",
            ),
            Fact("combat bonus", repr(bonus) if bonus else "", "combat bonus", str(bonus)),
            Fact("resources", listed(box, own.resources + own.markers), "resources"),
            Fact("culture events", listed(box, own.hand), "culture events"),
            Fact("wonders", listed(box, self.wonders), "wonders"),
            Fact("reserve", listed(box, own.reserve), "reserve"),
        )
