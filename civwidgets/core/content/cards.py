"""A card is one declaration: its facts, our wording of it, and its hooks."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, TypeVar

from civwidgets.core.text import html
from civwidgets.core.text.names import slug

if TYPE_CHECKING:
    from civwidgets.core.house.values import Value

E = TypeVar("E")

Source = Literal["rulebook", "two sources", "one source", "recalled", "house rule"]


class Hook(Generic[E]):
    """A place where the rules ask the cards in play for an effect of type `E`."""

    def __call__(self, effect: E) -> Binding:
        return self, effect


Binding = tuple[Hook[Any], Any]


@dataclass(frozen=True, eq=False, repr=False)
class Card:
    """`source` says how sure the card's facts are, and `note` what is in doubt.

    Its `wording` can quote its `values`, as `core/house/wording.py` describes.
    """

    kind: ClassVar[str]
    name: str
    wording: str
    source: Source = field(default="two sources", kw_only=True)
    note: str = field(default="", kw_only=True)
    hooks: Sequence[Binding] = field(default=(), kw_only=True)

    @cached_property
    def id(self) -> str:
        """Its name as a move writes it, such as "hanging-gardens"."""
        return slug(self.name)

    def correctable(self) -> Sequence[Value]:
        """All that a pack can correct on it."""
        return ()

    @cached_property
    def values(self) -> Mapping[str, Any]:
        """Its numbers and icons, by the names that a pack gives them."""
        return MappingProxyType({value.name: value.of(self) for value in self.correctable()})

    @cached_property
    def text(self) -> str:
        """What it does, in our words."""
        from civwidgets.core.house.wording import filled

        return filled(self.wording, self.values)

    @property
    def facts(self) -> str:
        """The card's kind and printed numbers, in a few words."""
        return self.kind

    def __repr__(self) -> str:
        return f"{self.name} ({self.facts}): {self.text}"

    def _repr_html_(self) -> str:
        aside = f"{self.facts}. Facts from: {self.source}. {self.note}"
        return html.passage(self.name, aside.strip(), self.text)


class Effects(dict[Hook[Any], Any]):
    """The effects of some cards, indexed by hook: `effects[HOOK]` lists (card, effect)."""

    __slots__ = ()
    # A dict only for the speed of its look-up. It fills as it is asked, so it goes by identity.
    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__  # type: ignore[assignment]

    def __init__(self, cards: Iterable[tuple[Card, Sequence[Binding]]]) -> None:
        for card, bindings in cards:
            for hook, effect in bindings:
                self[hook] = (*self.get(hook, ()), (card, effect))

    def __missing__(self, hook: Hook[Any]) -> tuple[()]:
        self[hook] = ()
        return ()

    if TYPE_CHECKING:

        def __getitem__(self, hook: Hook[E]) -> Sequence[tuple[Card, E]]: ...
