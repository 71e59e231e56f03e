"""What a decision offers. An offer both lists its legal moves and explains the others,
so each rule is written once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from civwidgets.core.content.rules import NOTATION, Refusal, Rule

from .actions import CELL, DONE, Action, Words, act
from .grid import Area, Grid

# An area that a rule forbids, and why. The text may use {cell} and {terrain}.
Exclusion = tuple[Area, Rule, str]


class Offer:
    """The moves that begin with `prefix`. On its own it offers none, and says why."""

    __slots__ = ("prefix", "refusal")

    def __init__(self, prefix: Words, refusal: Refusal | None = None) -> None:
        self.prefix, self.refusal = prefix, refusal

    def actions(self) -> Sequence[Action]:
        """Its legal moves."""
        return ()

    def has_moves(self) -> bool:
        """Whether any of its moves is legal, which may be quicker than listing them."""
        return bool(self.actions())

    def fits(self, words: Words) -> bool:
        """Whether words that begin with the prefix have the shape of this offer's moves."""
        return True

    def refuse(self, words: Words) -> Refusal | None:
        """Why a move that `fits` is not legal, or None if it is."""
        return self.refusal


class Just(Offer):
    """The prefix itself as a move, unless there is a refusal."""

    __slots__ = ()

    def actions(self) -> Sequence[Action]:
        return () if self.refusal else (act(*self.prefix),)

    def fits(self, words: Words) -> bool:
        return words == self.prefix


STOP = Just(DONE.words)


def any_move(offers: Sequence[Offer]) -> bool:
    """Whether there is anything to do but stop."""
    for offer in offers:  # noqa: SIM110 (a generator takes twice as long)
        if offer is not STOP and offer.has_moves():
            return True
    return False


def or_stop(offers: Sequence[Offer]) -> Sequence[Offer]:
    """For a choice that must be made if it can be: `done` is legal only when nothing else is."""
    return offers if any_move(offers) or STOP in offers else [*offers, STOP]


class Choice(Offer):
    """The prefix and one more word. `options` gives each word's refusal, or None."""

    __slots__ = ("legal", "options")

    def __init__(self, prefix: Words, options: Mapping[str, Refusal | None]) -> None:
        self.prefix, self.options = prefix, options
        self.legal = [act(*prefix, word) for word, why in options.items() if why is None]

    def without(self, refusals: Mapping[str, Refusal]) -> Choice:
        """The same choice, with these words refused too."""
        twin = Choice.__new__(Choice)
        twin.prefix, twin.options = self.prefix, {**self.options, **refusals}
        twin.legal = [action for action in self.legal if action.words[-1] not in refusals]
        return twin

    def actions(self) -> Sequence[Action]:
        return self.legal

    def fits(self, words: Words) -> bool:
        return len(words) == len(self.prefix) + 1 and words[-1] in self.options

    def refuse(self, words: Words) -> Refusal | None:
        return self.options[words[-1]]


class Checked(Offer):
    """The prefix and any more words: those `candidates` that `check` lets through."""

    __slots__ = ("candidates", "check")

    def __init__(
        self, prefix: Words, candidates: Sequence[Words], check: Callable[[Words], Refusal | None]
    ) -> None:
        self.prefix, self.candidates, self.check = prefix, candidates, check

    def actions(self) -> Sequence[Action]:
        return [act(*self.prefix, *rest) for rest in self.candidates if not self.check(rest)]

    def has_moves(self) -> bool:
        return not all(map(self.check, self.candidates))

    def fits(self, words: Words) -> bool:
        return len(words) > len(self.prefix)

    def refuse(self, words: Words) -> Refusal | None:
        return self.check(words[len(self.prefix) :])


class OnMap(Offer):
    """The prefix and a cell: any of the map's, or of `among`, that no exclusion forbids.

    List the exclusions from the most basic on: the first that holds a cell explains it.
    """

    __slots__ = ("among", "area", "exclusions", "grid")

    def __init__(
        self, grid: Grid, prefix: Words, exclusions: Sequence[Exclusion], among: Area | None = None
    ) -> None:
        self.grid, self.prefix, self.exclusions = grid, prefix, exclusions
        self.among = area = grid.spaces if among is None else among
        for excluded, _, _ in exclusions:
            area ^= area & excluded
            if not area:
                break
        self.area = area

    def actions(self) -> Sequence[Action]:
        return self.grid.actions(self.prefix, self.area)

    def has_moves(self) -> bool:
        return self.area != 0

    def fits(self, words: Words) -> bool:
        return len(words) == len(self.prefix) + 1 and bool(CELL.fullmatch(words[-1]))

    def exclusions_passed(self, name: str) -> int:
        """How many exclusions come before the first that holds this cell."""
        cell = self.grid.index[name]
        hit = (at for at, (excluded, _, _) in enumerate(self.exclusions) if excluded >> cell & 1)
        return next(hit, len(self.exclusions))

    def refuse(self, words: Words) -> Refusal | None:
        name = words[-1]
        cell = self.grid.index.get(name)
        if cell is None or not self.among >> cell & 1:
            return NOTATION.refuse(f"There is no space {name} on this map.")
        if (passed := self.exclusions_passed(name)) == len(self.exclusions):
            return None
        _, rule, text = self.exclusions[passed]
        return rule.refuse(text.format(cell=name, terrain=self.grid.describe(cell)))


def guess(offers: Sequence[Offer], picked: Words, word: str) -> Action | None:
    """The move that a stray click on `word` most likely meant, after the clicks `picked`."""
    for offer in offers:
        if offer.prefix[1:] == (*picked, word):
            # Where no cell will do, the one that comes closest gives the most telling reason.
            if isinstance(offer, OnMap):
                best = max(offer.grid.named(offer.among), key=offer.exclusions_passed)
                return Action(" ".join((*offer.prefix, best)))
            return Action(" ".join(offer.prefix))
    here = [offer for offer in offers if offer.prefix[1:] == picked]
    on_map = [offer for offer in here if isinstance(offer, OnMap) and word in offer.grid.index]
    meant: Offer | None
    if on_map:
        meant = max(on_map, key=lambda offer: offer.exclusions_passed(word))
    else:
        meant = next((o for o in here if isinstance(o, Choice) and word in o.options), None)
    return Action(" ".join((*meant.prefix, word))) if meant else None
