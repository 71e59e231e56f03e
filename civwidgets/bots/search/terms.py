"""An evaluation is a sum of named, weighted terms."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from math import fsum
from typing import Generic, TypeVar

from civwidgets.core.engine.state import Seat

S = TypeVar("S")  # a game's state
F = TypeVar("F")  # the facts about one seat that several terms share


@dataclass(frozen=True)
class Term(Generic[F]):
    name: str
    weight: float
    measure: Callable[[F], float]


class Evaluation(Generic[S, F]):
    """How good a position is for a seat. Only differences between positions mean anything."""

    def __init__(self, facts: Callable[[S, Seat], F], *terms: Term[F]) -> None:
        self.facts, self.terms = facts, terms

    def __call__(self, state: S, seat: Seat) -> float:
        facts = self.facts(state, seat)
        return fsum([term.weight * term.measure(facts) for term in self.terms])

    def scaled(self, factors: Mapping[str, float]) -> Evaluation[S, F]:
        """The same, with the named terms' weights multiplied."""
        terms = [replace(t, weight=t.weight * factors.get(t.name, 1)) for t in self.terms]
        return Evaluation(self.facts, *terms)

    def by_term(self, state: S, seat: Seat) -> dict[str, float]:
        """What each term adds to the seat's value, by the term's name."""
        facts = self.facts(state, seat)
        return {term.name: term.weight * term.measure(facts) for term in self.terms}
