"""A user's packs, as one `Pack` that goes into the box after those that come with the game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Component, Tech
from civwidgets.classic.content.library import library
from civwidgets.classic.content.looks import Looks, Symbol
from civwidgets.classic.content.pack import Pack
from civwidgets.core.errors import CivError
from civwidgets.core.house.allowed import YesNo
from civwidgets.core.house.names import read_name
from civwidgets.core.house.notes import as_added, as_corrected
from civwidgets.core.house.pack import HousePack, at, reading, text
from civwidgets.core.house.values import corrected
from civwidgets.core.house.wording import literal
from civwidgets.core.text.names import find, join, quote, slug

from . import adding, numbers, removing, tiles
from .effects import read_effects
from .made import Made, MadeBuilding, MadeCivilization

_ICONS = {"building": "house", "tech": "lightbulb"}  # for an added card that names none


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class House(Pack):
    """All of a game's packs in one. `source` is what a message calls them."""

    settings: numbers.Settings
    source: str

    def amend(self, cards: dict[str, Component]) -> dict[str, Component]:
        own = {w: self.corrected.get(w, it) for w, it in cards.items() if w not in self.left_out}
        return {word: removing.without_strays(card, own) for word, card in own.items()}

    def reading(self) -> AbstractContextManager[None]:
        return reading(self.source)

    def check(self, box: Box) -> None:
        removing.check_playable(box)


def as_pack(packs: Sequence[HousePack]) -> House:
    """Each is applied to what those before it left."""
    draft = _Draft()
    for pack in packs:
        with pack.reading():
            draft.apply(pack)
    return draft.finished([pack.name for pack in packs])


class _Draft:
    """Every card, tile and number of all the boxes, as the packs so far have left them."""

    def __init__(self) -> None:
        shipped = library()
        self.cards = dict(shipped.cards)
        self.printed = dict(shipped.cards)  # or as the FAQ has them
        self.faces = dict(shipped.every_tile)
        self.settings = numbers.printed()
        self.words = dict(shipped.vocabulary)
        self.removed: dict[str, str] = {}  # each with its reason
        self.authors: dict[str, list[str]] = {}  # of each card that was added or corrected

    def apply(self, pack: HousePack) -> None:
        """Cards are added first, so that the other parts can name them."""
        self._add(pack)
        for name, given in pack.cards.items():
            with at("cards", name):
                self._correct(self._card(name), given, pack)
        for name, squares in pack.tiles.items():
            with at("tiles", name):
                tile = tiles.tile_called(name, self.faces)
                home = tile not in library().tiles
                self.faces[tile] = tiles.corrected_tile(self.faces[tile], squares, home)
        for number, name in enumerate(pack.remove):
            with at("remove", number):
                removing.check_removable(card := self._card(name))
                self.removed[card.id] = f"the pack {quote(pack.name)} takes {card.name} out"
        with at("numbers"):
            self.settings = corrected(self.settings, numbers.values(), pack.numbers, self.cards)
            numbers.check(self.settings)

    def _card(self, name: str) -> Component:
        return find(name, self.cards, "card", {} if slug(name) in self.cards else self.words)

    def _add(self, pack: HousePack) -> None:
        """All get their names before any gets its values, as those may name each other."""
        begun = []
        for number, given in enumerate(pack.add):
            with at("add", number):
                self._check_not_printed(given.get("name"))
                card, rest = adding.blank(given, self.words)
            self.cards[card.id] = card
            self.words |= {card.id: card.id, slug(card.name): card.id}
            if isinstance(card, MadeCivilization):
                self.faces[card.id] = tiles.PLAIN_HOME
                self.cards[card.id] = replace(card, leader=f"the ruler of {card.name}")
            begun.append((card, rest))
        for number, (card, rest) in enumerate(begun):
            with at("add", number):
                self._correct(self.cards[card.id], rest, pack)
                adding.check_complete(card, rest)

    def _check_not_printed(self, name: object) -> None:
        if isinstance(name, str) and (card := self.printed.get(slug(name))):
            raise CivError(
                f"{quote(name)} is already the name of a printed {card.kind}, which keeps it even "
                f"when it is out of the game. Give yours another, such as '{card.name} II'."
            )

    def _correct(self, card: Component, given: Mapping[str, Any], pack: HousePack) -> None:
        parts = ["advanced"] * (card.id in library().variants) + ["text"]
        if isinstance(card, Made):
            parts += ["effects", "icon"]
        if isinstance(card, MadeCivilization):
            parts += ["leader", "home_tile"]
        keys = {slug(key).replace("-", "_"): key for key in given}
        for part in parts:
            if part in keys:
                with at(keys[part]):
                    card = self._with_part(card, part, given[keys[part]])
        known = {name: name for name in (*card.values, *parts)}
        values = {key: given[key] for name, key in keys.items() if name not in parts}
        for key in values:
            with at(key):
                self._check_namesakes(card, key)
                if isinstance(card, Made):
                    adding.check_not_an_effect(key, known)
                find(key, known, "value")  # so that a part is suggested too
        self.cards[card.id] = corrected(card, card.correctable(), values, self.cards)
        if keys.keys() - {"advanced"} or isinstance(card, Made):
            self.authors.setdefault(card.id, []).append(pack.name)

    def _check_namesakes(self, card: Component, key: str) -> None:
        """Monarchy is a tech and a government, and a name can mean only one of them."""
        value = slug(key).replace("-", "_")
        if value in card.values:
            return
        alike = [it for it in self.cards.values() if it.name == card.name and value in it.values]
        if alike:
            raise CivError(
                f"The {card.kind} {card.id!r} has no value {quote(key)}. For the {alike[0].kind} "
                f"of that name, write {join((repr(it.id) for it in alike), 'or')}."
            )

    def _with_part(self, card: Any, part: str, given: object) -> Any:
        """What a pack can give a card besides its values."""
        match part:
            case "text":
                return replace(card, wording=literal(text(given)))
            case "effects":
                return replace(card, effects=read_effects(given, card.kind))
            case "icon":
                return replace(card, icon=adding.read_icon(given))
            case "leader":
                name = read_name(given)
                if self.words.get(slug(name)) != card.id:
                    adding.check_free(name, self.words)
                self.words[slug(name)] = card.id
                return replace(card, leader=name)
            case "home_tile":
                self.faces[card.id] = tiles.home_tile(given, self.faces)
                return card
        return self._variant(card, YesNo().read(given, {}))

    def _variant(self, card: Component, advanced: bool) -> Component:
        """What earlier packs corrected is kept, where the variant has that value too."""
        usual, was = library().cards[card.id], self.printed[card.id]
        new = self.printed[card.id] = library().variants[card.id](usual) if advanced else usual
        kept = {k: it for k, it in card.values.items() if it != was.values[k] and k in new.values}
        return corrected(new, new.correctable(), kept, self.cards)

    def _noted(self, card: Component) -> Component:
        if card.id not in self.authors:
            return card
        if card.id not in self.printed:
            return as_added(card, self.authors[card.id])
        return as_corrected(card, self.printed[card.id], self.authors[card.id])

    def _unlocks(self) -> dict[str, str | None]:
        """Each added building that names its own tech, or that needs none."""
        named = {card.building for card in self.cards.values() if isinstance(card, Tech)}
        added = (card for card in self.cards.values() if isinstance(card, MadeBuilding))
        return {card.id: card.tech for card in added if card.tech or card.id not in named}

    def finished(self, names: Sequence[str]) -> House:
        """`names` are those of the packs."""
        shipped, figures = library(), numbers.as_numbers(self.settings)
        cards = {w: self._noted(it) for w, it in self.cards.items()}
        added = [card for card in cards.values() if isinstance(card, Made)]
        icons = {card.id: card.icon or _ICONS.get(card.kind) for card in added}
        old_faces = shipped.every_tile
        return House(
            id="house",
            name="House rules",
            source=f"The pack{'s' * (len(names) > 1)} {join(map(quote, names))}",
            settings=self.settings,
            cards=added,
            corrected={w: cards[w] for w, card in shipped.cards.items() if cards[w] is not card},
            left_out=removing.left_out(cards, self.removed, len(figures.research_costs)),
            unlocks=self._unlocks(),
            numbers=figures._asdict(),
            marker_copies=numbers.marker_copies(self.settings),
            home_tiles={tile: face for tile, face in self.faces.items() if tile not in old_faces},
            redrawn={tile: self.faces[tile] for tile in old_faces},
            spellings={it: word for it, word in self.words.items() if word in icons},
            looks=Looks(symbols={word: Symbol(icon) for word, icon in icons.items() if icon}),
            hints="civwidgets.bots.classic.house",
        )
