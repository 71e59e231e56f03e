"""What one game is played with. Rules, bots and pictures read every card and number from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import fields, replace
from functools import cached_property
from typing import Any, TypeVar

from civwidgets.classic.model.components import GREAT_PERSON, MARKERS, NUMERALS
from civwidgets.core.content import packs
from civwidgets.core.content.cards import Effects
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import join, quote

from . import words
from .kinds import (
    Building,
    CityMarker,
    Civilization,
    Component,
    CultureEvent,
    FigureKind,
    Find,
    Government,
    GreatPerson,
    HandCard,
    Landmark,
    Power,
    Site,
    Tech,
    Unit,
    Wonder,
)
from .looks import Display, Gesture, Symbol
from .pack import Numbers, Pack

C = TypeVar("C", bound=Component)


class Deck(dict[str, C]):
    """A box's cards of one kind, by id.

    A draft may hold a card of another box until that is put right, so those can be looked up too.
    """

    __slots__ = ("with_others",)

    def __init__(self, own: Mapping[str, C], with_others: Mapping[str, C]) -> None:
        super().__init__(own)
        self.with_others = with_others

    def __missing__(self, word: str) -> C:
        return self.with_others[word]


class Box(packs.Box[Pack]):
    """It never changes, and goes by identity, so a cache can have it in its key.

    Names reach further than the game: a word from the `library` can be typed, so that a refusal
    can say which expansion it needs. What begins with `every_` includes those.
    """

    cards: dict[str, Component]  # type: ignore[assignment]

    def __init__(self, used: Iterable[Pack], library: Library | None = None) -> None:
        super().__init__(used)
        self._change_cards()
        self.library = library or self
        self.every_pack = tuple(dict.fromkeys([*self.library.packs, *self.packs]))
        self.numbers = Numbers(**{k: n for pack in self.packs for k, n in pack.numbers.items()})
        self.last_space = len(self.numbers.culture_track)
        self.levels = range(1, len(self.numbers.research_costs) + 1)  # the pyramid's rows
        if not set(self.packs) <= set(self.library.packs):
            self.cards = {word: card.within(self) for word, card in self.cards.items()}
        self.left_out = {word: why for pack in self.packs for word, why in pack.left_out.items()}
        self.every_card: dict[str, Component] = dict(self.library.cards)
        for pack in self.every_pack[len(self.library.packs) :]:
            self.every_card |= {card.id: card for card in pack.cards} | {**pack.corrected}
        self.every_card |= self.cards
        self._decks: dict[type, Deck[Any]] = {}
        self._sort_cards()
        self._check_levels()
        self._sort_tiles()
        self._fill_piles()
        # Every player has a pack's hooks, as if on a card.
        self.rule_cards = [Power(pack.name, "", hooks=pack.hooks) for pack in self.packs]
        self.shared = Effects((card, card.hooks) for card in self.rule_cards)
        for pack in self.packs:
            pack.check(self)

    def cards_from(self, pack: Pack) -> Iterable[Component]:
        ids, later = {each.id for each in self.packs}, self.packs[self.packs.index(pack) + 1 :]
        replaced = {kind for each in later for kind in each.replaces}
        return [c for c in pack.cards if ids.issuperset(c.needs) and c.kind not in replaced]

    def _change_cards(self) -> None:
        for pack in self.packs:
            self.cards = pack.amend(self.cards)
            for word, changes in pack.changes.items():
                if word not in self.cards:
                    raise CivError(f"{pack.name} changes {quote(word)}, which is not in this game.")
                card = self.cards[word]
                for name in changes.keys() - {it.name for it in fields(card) if it.init}:
                    raise CivError(f"{pack.name} changes {quote(name)}, which {card.name} lacks.")
                self.cards[word] = replace(card, **changes)

    def _check_levels(self) -> None:
        if not 2 <= len(self.levels) < len(NUMERALS):
            raise CivError(f"The pyramid must have 2 to {len(NUMERALS) - 1} rows.")
        for card in self.techs.values():
            if card.level not in self.levels:
                rows = len(self.levels)
                raise CivError(
                    f"{card.name} is of level {card.level}, in a pyramid of {rows} rows."
                )

    def _sort_cards(self) -> None:
        self.powers, self.sites = self.deck(Power), self.deck(Site)
        self.civilizations, self.techs = self.deck(Civilization), self.deck(Tech)
        self.buildings, self.wonders = self.deck(Building), self.deck(Wonder)
        self.great_people, self.landmarks = self.deck(GreatPerson), self.deck(Landmark)
        self.hand_cards, self.events = self.deck(HandCard), self.deck(CultureEvent)
        self.city_markers, self.finds = self.deck(CityMarker), self.deck(Find)
        self.units, self.figures = self.deck(Unit), self.deck(FigureKind)
        self.governments = {card.word: card for card in self.deck(Government).values()}
        unlocks = {word: tech for pack in self.packs for word, tech in pack.unlocks.items()}
        self.unlocks = {word: tech for word, tech in unlocks.items() if word in self.buildings}
        self.working_buildings = {w for w, it in self.buildings.items() if it.hooks or it.does}
        self.most_coins_on_a_site = max(card.icons.coins for card in self.sites.values())
        abilities = (ability for card in self.powers.values() for ability in card.abilities)
        self.timings = {when for ability in abilities for when in ability.when}

    def _sort_tiles(self) -> None:
        self.tiles = tuple(tile for pack in self.packs for tile in pack.neutral_tiles)
        self.seatings = {n: it for pack in self.packs for n, it in pack.seatings.items()}
        self.most_players = max(self.seatings)
        self.every_tile: dict[str, str] = {}
        for pack in self.every_pack:
            for name, face in [*pack.home_tiles.items(), *pack.neutral_tiles.items()]:
                if name in self.every_tile:
                    raise CivError(f"{pack.name} has a second tile called {quote(name)}.")
                self.every_tile[name] = face
            self.every_tile |= pack.redrawn

    def _fill_piles(self) -> None:
        """A pile goes by its back, and a back also stands for a face that is unseen."""
        self.piles: dict[str, Counter[str]] = {back: Counter() for back in MARKERS}
        self.backs: dict[str, str] = {} if self.library is self else dict(self.library.backs)
        for pack in self.packs:
            for back, faces in pack.markers.items():
                self.piles[back].update({f"{back}-{face}": n for face, n in faces.items()})
            for face, copies in pack.marker_copies.items():
                if self.can_hold(face):
                    self.piles[self.backs[face]][face] = copies
        for back in MARKERS:
            self.piles[back] = +self.piles[back]  # without the faces that have no copy
        for card in self.cards.values():
            if isinstance(card, HandCard | Unit | GreatPerson) and card.back not in MARKERS:
                self.piles.setdefault(card.back, Counter())[card.id] = card.copies
        for back, pile in self.piles.items():
            self.backs |= dict.fromkeys([back, *pile], back)

    def deck(self, kind: type[C]) -> Deck[C]:
        """The cards of one kind, which may be a pack's own."""
        if kind not in self._decks:
            named = {word: c for word, c in self.every_card.items() if isinstance(c, kind)}
            own = {word: card for word, card in named.items() if word in self.cards}
            self._decks[kind] = Deck(own, named)
        return self._decks[kind]

    @cached_property
    def verbs(self) -> Mapping[str, str]:
        """What a typed move may begin with, each with an example."""
        added = {verb: move for pack in self.every_pack for verb, move in pack.verbs.items()}
        return words.VERBS | added

    @cached_property
    def vocabulary(self) -> Mapping[str, str]:
        """Each spelling that a typed move may have, and its word."""
        return words.vocabulary(self)

    @cached_property
    def peoples(self) -> Mapping[str, str]:
        """Other names for the civilizations."""
        return {name: word for pack in self.every_pack for name, word in pack.peoples.items()}

    @cached_property
    def symbols(self) -> Mapping[str, Symbol]:
        """The packs' icons, by a card's id, a kind of card, or the face of a hut or village."""
        return {word: it for pack in self.every_pack for word, it in pack.looks.symbols.items()}

    @cached_property
    def displays(self) -> Mapping[str, Display]:
        """The kinds of card that lie face up in front of a player."""
        return {it.kind: it for pack in self.packs for it in pack.looks.displays}

    @cached_property
    def gestures(self) -> Mapping[str, Gesture]:
        """How the packs' own verbs are played on a table."""
        return {verb: it for pack in self.packs for verb, it in pack.looks.gestures.items()}

    @cached_property
    def annex(self) -> str:
        """What a capital with a second square is called, if this game has such a thing."""
        return next((pack.looks.annex for pack in self.packs if pack.looks.annex), "")

    @cached_property
    def every_marker(self) -> tuple[str, ...]:
        """The huts and villages by their whole names, such as "hut-silk"."""
        return tuple(face for face, back in self.backs.items() if back in MARKERS and face != back)

    def is_back(self, word: str) -> bool:
        """Whether the word names a pile, and so stands for any of its faces."""
        return self.backs.get(word) == word

    def can_hold(self, marker: str) -> bool:
        """Whether this box has what it takes to play with such a hut or village."""
        return not (self.missing(marker) or self.missing(marker.partition("-")[2]))

    def is_kept(self, marker: str) -> bool:
        """Whether whoever finds this hut or village holds on to it."""
        face = marker.partition("-")[2]
        return face != GREAT_PERSON and face not in self.finds.with_others

    def title(self, word: str) -> str:
        """The printed name for a card's id; any other word as it is said."""
        if word in self.every_card:
            return self.every_card[word].name
        back, _, face = word.partition("-")
        if back in MARKERS and face:
            return f"{face} ({back})".replace("-", " ")
        return word.replace("-", " ") if self.is_back(word) else word

    def has(self, pack: str) -> bool:
        """Whether the pack with this id is in use."""
        return any(each.id == pack for each in self.packs)

    def missing(self, word: str) -> str | None:
        """If that is a card of some other game: why it is not in this one, and what to change."""
        card = self.every_card.get(word)
        if card is None or word in self.cards:
            return None
        if word in self.left_out:
            return f"{card.name} is not in this game: {self.left_out[word]}."
        if not all(map(self.has, card.needs)):
            return f"{card.name} is not in this game. {self.how_to_add(card.needs)}"
        pack = next(pack for pack in self.packs if card.kind in pack.replaces)
        others = join((c.id for c in self.cards.values() if c.kind == card.kind), "or")
        return f"{pack.name} replaces the {card.name}. Use {others}."

    def how_to_add(self, needs: Collection[str]) -> str:
        """A sentence with the options that would bring in the packs with these ids."""
        shipped = [pack for pack in self.library.packs if not pack.required]
        wanted = [pack for pack in shipped if pack.id in needs and pack not in self.packs]
        expansions = [p.id for p in shipped if not p.needs and p in (*wanted, *self.packs)]
        changes = [f"{pack.id}=True" for pack in wanted if pack.needs]
        if any(not pack.needs for pack in wanted):
            changes.insert(0, f"expansions={expansions}".replace("'", '"'))
        return f"It needs {join(pack.name for pack in wanted)}: pass {join(changes)}."


class Library(Box):
    """All the packs that come with the game, with no card left out. Nobody plays with it."""

    def cards_from(self, pack: Pack) -> Iterable[Component]:
        return pack.cards

    def _check_levels(self) -> None:
        """Each game's own box does."""

    @cached_property
    def variants(self) -> Mapping[str, Callable[[Component], Component]]:
        """What makes the FAQ's advanced sheet, by civilization."""
        return {word: make for pack in self.packs for word, make in pack.variants.items()}

    @cached_property
    def optional(self) -> Mapping[str, Pack]:
        """The expansions and their additions, by id."""
        return {pack.id: pack for pack in self.packs if not pack.required}
