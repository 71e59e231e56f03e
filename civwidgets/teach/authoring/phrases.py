"""Tests in a teacher's words. The form keeps only a test, and finds its words again here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from civwidgets.core.engine.actions import CELL
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import capitalized, count, join, slug
from civwidgets.teach.lessons import fields
from civwidgets.teach.lessons.gains import size_of
from civwidgets.teach.lessons.goals import Goals

SIGNS = {">=": "at least", "is": "exactly", "<=": "at most"}
# A player's fields, of which each game has some: a short label, and the noun for one and for many.
_COUNTS = {
    "cities": ("cities", "city", "cities"),
    "mature_cities": ("mature cities", "mature city", "mature cities"),
    "tokens": ("tokens", "control token", "control tokens"),
    "tech": ("tech", "point on the tech dial", "points on the tech dial"),
    "techs": ("techs", "tech", "techs"),
    "trade": ("trade", "trade", "trade"),
    "coins": ("coins", "coin", "coins"),
    "culture": ("culture", "culture", "culture"),
    "culture_level": ("culture track", "step on the culture track", "steps on the culture track"),
    "armies": ("armies", "army", "armies"),
    "scouts": ("scouts", "scout", "scouts"),
    "units": ("units", "unit", "units"),
    "combat_bonus": ("combat bonus", "point of combat bonus", "points of combat bonus"),
    "wonders": ("wonders", "wonder", "wonders"),
    "claims": ("agendas", "agenda", "agendas"),
    "diplomacy": ("diplomacy", "diplomacy card", "diplomacy cards"),
}
_PIECES = {
    "cities": "a city",
    "tokens": "a control token",
    "caravans": "a caravan",
    "armies": "an army",
    "scouts": "a scout",
}
_VERBS = {
    "attack": "Attack",
    "build": "Build something",
    "move": "Move a piece",
    "place": "Place a piece",
    "reinforce": "Reinforce a token",
    "spend": "Spend a token",
    "found": "Found a city",
    "harvest": "Harvest a resource",
    "devote": "Devote a city to the arts",
    "advance": "Advance on the culture track",
    "discover": "Turn up a tile",
    "deploy": "Open a new front",
    "research": "Research",
}
_COUNTING = re.compile(r"([\w-]+)\.([\w.]+) (>=|is|<=) (\d{1,4})")


class Phrase(NamedTuple):
    test: str
    words: str  # an order, such as "Hold c2"


class Count(NamedTuple):
    """One of a player's numbers."""

    seat: Seat
    field: str  # such as "cities" or "resources.oil"
    label: str
    one: str
    many: str
    now: int


class Counting(NamedTuple):
    """A test of such a number."""

    of: Count
    sign: str
    number: int


class Phrases:
    """For one position, and the learner's seat in it."""

    def __init__(self, game: Game, you: Seat) -> None:
        self._game, self._position, self.you = game, game.state, you
        self._goals = Goals(game.engine.rules, game.engine.node, you)

    def owner(self, seat: Seat) -> str:
        """What a test calls a player."""
        return "you" if seat == self.you else slug(self._position.players[seat].name)

    def words(self, test: str) -> str:
        """A test that was typed, and has no words here, is given as it is."""
        if counting := self.counting(test):
            it, sign, number = counting
            amount = f"{SIGNS[sign]} {count(number, it.one, it.many)}"
            if not number and sign != ">=":
                amount = f"no {it.many}"
            name = self._position.players[it.seat].name
            return f"Have {amount}" if it.seat == self.you else f"Leave {name} with {amount}"
        return next((it.words for it in self.family(test) if it.test == test), "")

    def task(self, tests: list[str]) -> str:
        """A goal as one sentence, or nothing if a part of it has no words."""
        orders = [self.words(test) for test in tests]
        if not (orders and all(orders)):
            return ""
        return f"{capitalized(join(it[0].lower() + it[1:] for it in orders))}."

    # Numbers

    def counts(self, seat: Seat) -> list[Count]:
        """All of a player's that a test can name."""
        player = self._position.players[seat]
        named = {field: nouns for field, nouns in _COUNTS.items() if hasattr(player, field)}
        named |= {f"resources.{kind}": (kind, kind, kind) for kind in player.resources}
        return [
            Count(seat, field, *nouns, self._now(seat, field)) for field, nouns in named.items()
        ]

    def _now(self, seat: Seat, field: str) -> int:
        return size_of(fields.read(self._position, fields.read_path(f"you.{field}"), seat))

    def counting(self, test: str) -> Counting | None:
        """The parts of a test, if it is of one of those numbers."""
        if found := _COUNTING.fullmatch(test):
            seats = (it.seat for it in self._position.players if self.owner(it.seat) == found[1])
            for it in (it for seat in seats for it in self.counts(seat)):
                if it.field == found[2]:
                    return Counting(it, found[3], int(found[4]))
        return None

    def test_of(self, counting: Counting) -> str:
        """The inverse of `counting`."""
        it, sign, number = counting
        return f"{self.owner(it.seat)}.{it.field} {sign} {number}"

    def about_count(self, it: Count) -> str:
        """The likeliest test of a number: one more for the learner, or one less for a rival."""
        if it.seat != self.you and it.now:
            return self.test_of(Counting(it, "<=", it.now - 1))
        return self.test_of(Counting(it, ">=", it.now + 1))

    # Tests that are chosen from a list

    def family(self, test: str) -> list[Phrase]:
        """The tests that could take this one's place, itself among them, or else none."""
        spaces = [name for name in CELL.findall(test) if name in self._position.map]
        for family in (*map(self.about_space, spaces[:1]), self.moves, self.techs):
            if any(it.test == test for it in family):
                return family
        return []

    def about_space(self, name: str) -> list[Phrase]:
        """The likeliest first, and last those that hold already."""
        return sorted(self._on_space(name, self._position[name]), key=self._holds)

    def _holds(self, phrase: Phrase) -> bool:
        try:
            return self._goals.read(phrase.test)(self._game.engine.node, self._position)
        except CivError:
            return True

    def _on_space(self, name: str, space: Any) -> Iterator[Phrase]:
        players, state = self._position.players, self._game.engine.node.state
        if getattr(space, "barbarian", None):
            yield Phrase(f"{name}.barbarian is none", f"Defeat the barbarian on {name}")
        if getattr(space, "marker", None):
            yield Phrase(f"{name}.marker is none", f"Take the hut or village on {name}")
        for rival in (it for it in players if it.seat != self.you):
            for field, piece in _PIECES.items():
                if field != "tokens" and name in getattr(rival, field, ()):
                    words = f"Remove {rival.name}'s {piece.split()[-1]} from {name}"
                    yield Phrase(f"{self.owner(rival.seat)}.{field} lacks {name}", words)
        if hasattr(space, "reinforced"):
            yield Phrase(f"{name}.owner is you", f"Hold {name}")
            if space.owner == self.you:
                yield Phrase(f"{name}.reinforced is true", f"Reinforce {name}")
        if hasattr(space, "building") and space.gathered_for is not None:
            yield Phrase(f"{name}.building is not none", f"Build on {name}")
        for field in ("armies", "scouts", "cities", "tokens", "caravans"):
            if hasattr(players[self.you], field):
                yield Phrase(f"you.{field} has {name}", f"Have {_PIECES[field]} on {name}")
        if hasattr(space, "reinforced"):
            yield Phrase(f"played attack {name}", f"Attack {name}")
            yield Phrase(f"{name}.wonder is not none", f"Build a wonder on {name}")
        else:
            yield Phrase(f"{name}.walls is true", f"Build walls on {name}")
            for id in state.box.buildings:
                if id != "city-walls":
                    words = f"Build the {state.title(id)} on {name}"
                    yield Phrase(f"{name}.building is {id}", words)

    @cached_property
    def moves(self) -> list[Phrase]:
        """That the learner has played a card, or made a move of some kind."""
        cards = self._position.players[self.you].trade  # in A New Dawn, by type of card
        found = [
            Phrase(f"played focus {kind}", f"Play the {kind} card")
            for kind in (() if isinstance(cards, int) else cards)
        ]
        verbs = (verb for verb in _VERBS if verb in self._game.engine.rules.verbs)
        return [*found, *(Phrase(f"played {verb}", _VERBS[verb]) for verb in verbs)]

    @cached_property
    def techs(self) -> list[Phrase]:
        """That the learner knows a tech which they lack now."""
        player, state = self._position.players[self.you], self._game.engine.node.state
        if not hasattr(player, "techs"):
            return []
        unknown = (id for id in state.box.techs if id not in player.techs)
        return [Phrase(f"you.techs has {id}", f"Learn {state.title(id)}") for id in unknown]
