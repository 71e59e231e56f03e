"""Numbers that explain themselves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Self

Term = tuple[str, int]


class Sum(int):
    """A number that remembers its labelled `terms`."""

    terms: tuple[Term, ...]

    def __new__(cls, terms: Iterable[Term]) -> Self:
        kept = tuple([term for term in terms if term[1]])
        self = super().__new__(cls, sum([value for _, value in kept]))
        self.terms = kept
        return self

    def __getnewargs__(self) -> tuple[tuple[Term, ...]]:  # type: ignore[override]
        return (self.terms,)

    def __str__(self) -> str:
        return str(int(self))

    def __repr__(self) -> str:
        terms = ", ".join([f"{label} {value:+}" for label, value in self.terms])
        return f"{int(self)} ({terms})" if terms else "0"
