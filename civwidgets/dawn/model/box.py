"""A pack of A New Dawn, and the box that one game's packs make up."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from civwidgets.core.content import packs
from civwidgets.core.content.cards import Card, Effects
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, suggest
from civwidgets.dawn import words

from .components import Components
from .kinds import CityState, Focus, Leader, NaturalWonder, PlayerDiplomacy, Victory, Wonder
from .tiles import TileSet

if TYPE_CHECKING:
    from .state import Diplomacy

STANDARD = "standard"  # the edition that adds no pack

# What a card's own decision is for, so that a bot can judge one that it has never met.
Purpose = Literal[
    "gain a space",
    "give up a space",
    "move a token",
    "move a barbarian",
    "strike an area",
    "upgrade a card",
]


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Pack(packs.Pack):
    """Its `components` and `tiles`, if it has any, replace those of the packs before it."""

    is_edition: bool = False  # then it is used only where the option `edition` is its id
    changes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # card -> new fields
    removes: Collection[Card] = ()  # those of the packs before it that it takes out
    components: Components | None = None
    tiles: TileSet | None = None
    synonyms: Mapping[str, str] = field(default_factory=dict)  # its words, and the rulebook's
    summary: Sequence[str] = ()  # its lines in the turn summary
    purposes: Mapping[type, Purpose] = field(default_factory=dict)  # by kind of decision


class Box(packs.Box[Pack]):
    """One game's decks, tiles and words. It also takes the words of the `other_editions`."""

    def __init__(self, used: Iterable[Pack], other_editions: Iterable[Pack] = ()) -> None:
        super().__init__(used)
        for pack in self.packs:
            for card, changes in pack.changes.items():
                self.cards[card] = self._changed(pack, card, changes)
        self.focus = self.of_kind(Focus)
        self.leaders = self.of_kind(Leader)
        self.wonders = self.of_kind(Wonder)
        self.city_states = self.of_kind(CityState)
        self.diplomacy = self.of_kind(PlayerDiplomacy)
        self.natural_wonders = self.of_kind(NaturalWonder)
        self.victory = self.of_kind(Victory)
        self.type_of = {id: card.type for id, card in self.focus.items()}
        self.components = [pack.components for pack in self.packs if pack.components][-1]
        self.tiles = [pack.tiles for pack in self.packs if pack.tiles][-1]

        self.purposes: dict[type, Purpose] = {}
        self.verbs = dict(words.VERBS)
        for pack in self.packs:
            self.purposes |= pack.purposes
            self.verbs |= pack.verbs
        self.synonyms: dict[str, str] = {}
        self.vocabulary = words.vocabulary(self)
        own = {id: id for id in self.cards}  # an added card may have a removed one's spelling
        for pack in (*other_editions, *self.packs):
            self.synonyms |= pack.synonyms
            self.vocabulary |= {**pack.spellings, **own}

        # The cache is this box's own, as another box may have other cards with the same ids.
        self.effects = lru_cache(maxsize=4096)(self._effects)

    def cards_from(self, pack: Pack) -> Iterable[Card]:
        removed = {card for other in self.packs for card in other.removes}
        return [card for card in pack.cards if card not in removed]

    def _changed(self, pack: Pack, id: str, changes: Mapping[str, Any]) -> Card:
        if id not in self.cards:
            hint = suggest(id, self.cards)
            raise CivError(f"{pack.name} changes {quote(id)}, but there is no such card.{hint}")
        card = self.cards[id]
        known = [each.name for each in fields(card) if each.name != "name"]  # that is its id
        for name in changes:
            if name not in known:
                hint = suggest(name, known)
                raise CivError(f"{pack.name} cannot change {quote(name)} of {card.name}.{hint}")
        return replace(card, **changes)

    def _effects(
        self, leader: str | None, wonders: tuple[str, ...], diplomacy: tuple[Diplomacy, ...]
    ) -> Effects:
        cards = [Card(pack.name, "", hooks=pack.hooks) for pack in self.packs if pack.hooks]
        if leader:
            cards.append(self.leaders[leader])
        cards += [self.wonders[wonder] for wonder in wonders]
        cards += [self.city_states[card] for card, giver in diplomacy if giver is None]
        bound = [(card, card.hooks) for card in cards]
        for id, giver in diplomacy:
            if giver is not None:
                given = self.diplomacy[id]
                bound.append((given, [*given.hooks, *given.given_by(given, giver)]))
        return Effects(bound)

    def title(self, word: str) -> str:
        """The printed name for a card's id; any other word as it is."""
        return self.cards[word].name if word in self.cards else word


def boxes_by_edition(known: Sequence[Pack]) -> dict[str, Box]:
    """The standard box, and one for each pack that is an edition."""
    editions = [pack for pack in known if pack.is_edition]
    boxes = {}
    for edition in (STANDARD, *(pack.id for pack in editions)):
        used = [pack for pack in known if not pack.is_edition or pack.id == edition]
        boxes[edition] = Box(used, editions)
    return boxes
