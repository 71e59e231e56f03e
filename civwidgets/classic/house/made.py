"""The cards that a pack adds. Their hooks, their text and their values follow from `effects`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from civwidgets.classic.content.kinds import Building, Civilization, Phrase, Power, Tech, Wonder
from civwidgets.classic.content.values import values_of
from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.core.house.allowed import OneOf
from civwidgets.core.house.values import Value
from civwidgets.core.house.wording import literal

from .effects import Chosen, check_together


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Made(Power):
    """With no `wording` of the user's, its text is written for it."""

    effects: tuple[Chosen, ...] = ()
    icon: str = ""

    def __post_init__(self) -> None:
        check_together(self.effects, self.kind)
        parts = [chosen.made_for(self.id) for chosen in self.effects]
        object.__setattr__(self, "does", tuple(it for it in parts if isinstance(it, Phrase)))
        object.__setattr__(self, "hooks", [it for it in parts if not isinstance(it, Phrase)])
        object.__setattr__(self, "holds_coins", any(isinstance(it, BuysCoin) for it in parts))
        super().__post_init__()

    def correctable(self) -> Sequence[Value]:
        return (*values_of(replace(self, effects=())), *self._effect_values())

    def _effect_values(self) -> Iterator[Value]:
        """An amount goes by its effect's name, and a second of one effect gets `_2`."""
        seen = Counter[str]()
        for nth, chosen in enumerate(self.effects):
            seen[chosen.name] += 1
            name = chosen.name + (f"_{seen[chosen.name]}" if seen[chosen.name] > 1 else "")
            for part, allowed in chosen.effect.takes.items():
                own = name if part == "amount" else f"{name}_{part}"
                label = f"{name.replace('_', ' ').capitalize()}: {part}"
                yield Value(own, label, allowed, ("effects", nth, "values", part))

    @property
    def opening(self) -> str:
        """The wording of what its kind prints, which comes before its effects."""
        return ""

    @cached_property
    def text(self) -> str:
        if self.wording:
            return super().text
        sentences = [self.opening, *(literal(chosen.sentence) for chosen in self.effects)]
        return replace(self, wording=" ".join(sentences) + " ").text or "It has no ability."


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeCivilization(Made, Civilization):
    """A sheet. Its home tile is among its pack's tiles."""

    @property
    def opening(self) -> str:
        return "{starts}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeTech(Made, Tech):
    """A tech below the top level."""

    @property
    def opening(self) -> str:
        return "{unlocks}"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeWonder(Made, Wonder):
    """It joins the others of its era, from which the deck is drawn."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeBuilding(Made, Building):
    """Its `tech` unlocks it besides whatever that does. One that no tech unlocks needs none."""

    tech: str | None = None

    @property
    def opening(self) -> str:
        once = " While you have any that is not blockaded:" if self.effects else ""
        return "{needs} {where}: {icons}. The market starts with {supply}." + once

    def correctable(self) -> Sequence[Value]:
        tech = Value("tech", "Unlocked by", OneOf("tech", optional=True), ("tech",))
        return (tech, *super().correctable())
