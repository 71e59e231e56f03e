"""Cards come in packs, and one game is played with a box that is made of some of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pkgutil import walk_packages
from typing import Generic, TypeVar

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote

from .cards import Binding, Card
from .rules import Rule

C = TypeVar("C", bound=Card)
P = TypeVar("P", bound="Pack")


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Pack:
    """A base box, an expansion or a variant. It never changes, and goes by identity."""

    id: str
    name: str
    cards: Sequence[Card] = ()
    rules: Sequence[Rule] = ()  # those that it adds to the rulebook
    hooks: Sequence[Binding] = ()  # every player has these
    verbs: Mapping[str, str] = field(default_factory=dict)  # each with an example of a move
    spellings: Mapping[str, str] = field(default_factory=dict)  # a typed slug, and its word

    def __repr__(self) -> str:
        return f"<Pack {self.id}>"


class Box(Generic[P]):
    """What one game is played with. Each game adds its decks and its vocabulary."""

    def __init__(self, packs: Iterable[P]) -> None:
        self.packs = tuple(packs)
        self.cards: dict[str, Card] = {}
        for pack in self.packs:
            for card in self.cards_from(pack):
                if card.id in self.cards:
                    raise CivError(f"{pack.name} has a second card called {quote(card.id)}.")
                self.cards[card.id] = card

    def cards_from(self, pack: P) -> Iterable[Card]:
        """Those of a pack's cards that are used with these packs."""
        return pack.cards

    def of_kind(self, kind: type[C]) -> dict[str, C]:
        """The box's cards of one kind, by id."""
        return {id: card for id, card in self.cards.items() if isinstance(card, kind)}


def declared_in(package: str) -> Iterator[object]:
    """Every value at the top level of a module, or of a package's modules in order of name.

    This is how steps and rules are found, so that declaring one registers nothing. A pack's
    `hints` are left out, as they would import the bots.
    """
    root = import_module(package)
    yield from [*vars(root).values()]
    for found in walk_packages(getattr(root, "__path__", ()), f"{package}."):
        if not found.name.endswith(".hints"):
            yield from [*vars(import_module(found.name)).values()]
