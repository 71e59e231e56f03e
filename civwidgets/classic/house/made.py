"""The cards that a pack adds. Their hooks, their text and their values follow from `effects`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from civwidgets.classic.content.kinds import Building, Civilization, Phrase, Power, Tech, Wonder
from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.classic.model.components import DESPOTISM
from civwidgets.core.house.allowed import OneOf
from civwidgets.core.house.values import Value
from civwidgets.core.text.names import join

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
        from civwidgets.classic.content.values import values_of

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

    @cached_property
    def text(self) -> str:
        if self.wording:
            return super().text
        sentences = [*self.opening(), *(chosen.sentence for chosen in self.effects)]
        return " ".join(sentences) or "It has no ability."

    def opening(self) -> Iterator[str]:
        """The sentences on what its kind prints."""
        return iter(())


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeCivilization(Made, Civilization):
    """A sheet. Its home tile is among its pack's tiles."""

    def opening(self) -> Iterator[str]:
        if self.government != DESPOTISM:
            yield f"You start under {self.title(self.government)}."


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeTech(Made, Tech):
    """A tech below the top level."""

    @property
    def mentions(self) -> tuple[str, ...]:
        return (self.building,) if self.building else ()

    def opening(self) -> Iterator[str]:
        unlocked = [self.title(self.government)] if self.government else []
        unlocked += [f"the {self.title(building)}" for building in self.mentions]
        unlocked += ["aircraft"] if "aircraft" in self.ranks else []
        if unlocked:
            yield f"Unlocks {join(unlocked)}."
        for type, rank in self.ranks.items():
            if type != "aircraft":
                yield f"Your {type} units are rank {rank}."


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeWonder(Made, Wonder):
    """It joins the others of its era, from which the deck is drawn."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class MadeBuilding(Made, Building):
    """Its `tech` unlocks it besides whatever that does. One that no tech unlocks needs none."""

    tech: str | None = None
    unlocked_by: tuple[str, ...] = ()  # that tech, and any whose own `building` this is

    @property
    def mentions(self) -> tuple[str, ...]:
        return self.unlocked_by

    def correctable(self) -> Sequence[Value]:
        tech = Value("tech", "Unlocked by", OneOf("tech", optional=True), ("tech",))
        return (tech, *super().correctable())

    def opening(self) -> Iterator[str]:
        techs = join(map(self.title, self.unlocked_by), "or")
        yield f"Needs {techs}." if self.unlocked_by else "Needs no tech."
        limit = ", one limited building to a city" if self.limited else ""
        yield f"On {self.terrain or 'any land'}{limit}: {self.icons}."
        yield f"The market starts with {self.supply}."
        if self.effects:
            yield "While you have one or more that are not blockaded, you have this once."
