"""The small vocabulary of tests on a position, such as `Rome.cities >= 2`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from civwidgets.core import registry
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import CELL, Words, read_words
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Part, Scope
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import find, quote, slug, suggest

from . import fields

Test = Callable[[Node, Any], bool]  # of a node, and its position as users see it

MAX_LENGTH = 500
_ORDERS = {
    ">=": operator.ge,
    "≥": operator.ge,
    "<=": operator.le,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
}
_SIGN = re.compile(r"\s*(>=|<=|==|!=|[≥≤<>=])\s*|\s+(is not|is|has|lacks)\s+")
_DENIALS = ("is not", "!=", "lacks")
_CONSTANTS = {"none": None, "true": True, "false": False}
# What fields can hold besides spaces, players, cards and the words of moves.
_WORDS = (
    "grassland hills forest desert mountain water natural-wonder coin token city capital village "
    "hut figures setup start trade move research agendas culture tech economic military "
    "learning barbarians a b c d e f g h i"
)
_FORMS = (
    "Write a field, a sign and a value, such as 'Rome.cities >= 2', 'c2.owner is Rome' or "
    "'you.techs has writing'."
)


class Goals:
    """Reads tests for one lesson. Each is tried on `start`, so a misspelt name is refused."""

    def __init__(self, rules: Ruleset[Any], start: Node, you: Seat) -> None:
        self._rules, self._start, self._you = rules, start, you
        self._position = rules.position(Scope(start.state))

    def read(self, text: str) -> Test:
        """A goal as a test of a position. It is tried on the start, so a wrong field fails now."""
        try:
            if len(text) > MAX_LENGTH:
                raise CivError(f"It has more than {MAX_LENGTH} characters.")
            words = " ".join(text.casefold().split())
            either = [[*map(self._one, part.split(" and "))] for part in words.split(" or ")]
            for test in (test for tests in either for test in tests):
                test(self._start, self._position)
        except CivError as error:
            raise CivError(f"The test {quote(text)} cannot be read. {error}") from None
        return lambda *at: any(all(test(*at) for test in tests) for tests in either)

    def _one(self, text: str) -> Test:
        verb, _, rest = text.partition(" ")
        if verb == "played" and rest:
            return self._played(rest)
        if verb == "cited" and rest:
            rule = registry.rules(self._rules.name)[rest].id
            return lambda node, _: any(e.rule == rule for n in node.path()[1:] for e in n.news)
        if not (found := _SIGN.search(text)):
            raise CivError(_FORMS)
        path, sign = fields.read_path(text[: found.start()]), found[1] or found[2]
        fields.read(self._position, path, self._you)
        wanted = self._value(text[found.end() :])

        def test(node: Node, position: Any) -> bool:
            have, other = fields.read(position, path, self._you), wanted(position)
            if sign in _ORDERS:
                return None not in (have, other) and _ORDERS[sign](_size(have), _size(other))
            holds = _has(have, other) if sign in ("has", "lacks") else _is(have, other)
            return holds != (sign in _DENIALS)

        return test

    def _played(self, text: str) -> Test:
        words = first_words(text, self._rules)
        return lambda node, _: any(
            n.seat == self._you and n.move.words[: len(words)] == words for n in node.path()
        )

    def _value(self, text: str) -> Callable[[Any], object]:
        if "." in text.strip("."):
            path = fields.read_path(text)
            return lambda position: fields.read(position, path, self._you)
        value = self._constant(slug(text))
        return lambda _: value

    def _constant(self, word: str) -> object:
        """A word becomes the set of its spellings."""
        rules, players = self._rules, self._position.players
        if word in _CONSTANTS:
            return _CONSTANTS[word]
        if re.fullmatch(r"-?[0-9]{1,9}", word):
            return int(word)
        if word == "you" or word in players:
            return self._you if word == "you" else players[word].seat
        if CELL.fullmatch(word):
            return frozenset([self._position[word].name])
        meant = read_words(word, rules.vocabulary)
        known = {*_WORDS.split(), *rules.cards, *filter(None, rules.vocabulary.values())}
        names = {slug(player.name) for player in players}
        if not (word in known or (meant and known.union(names).issuperset(meant))):
            raise CivError(f"There is no word {quote(word)} here.{suggest(word, known | names)}")
        return frozenset([word, "-".join(meant)])


def first_words(text: str, rules: Ruleset[Any]) -> Words:
    """The beginning of a move."""
    words = read_words(text, rules.vocabulary)
    find(words[0] if words else text, rules.verbs, "verb")
    return words


def _size(value: object) -> int:
    """A number itself; how many a list holds; the total of counts by kind."""
    if isinstance(value, int):
        return value
    if isinstance(value, Mapping):
        return sum(n if isinstance(n, int) else n is not None for n in value.values())
    if isinstance(value, Collection) and not isinstance(value, str | frozenset):
        return len(value)
    raise CivError("Only numbers and lists can be compared by size.")


def _is(have: object, wanted: object) -> bool:
    if isinstance(wanted, frozenset):
        if isinstance(have, tuple | Mapping):
            raise CivError("That field is a list: use 'has' or 'lacks'.")
        return isinstance(have, str) and slug(have) in wanted
    if isinstance(wanted, bool):
        return bool(have) == wanted
    if isinstance(have, tuple | Mapping) and (wanted is None or isinstance(wanted, int)):
        return _size(have) == (wanted or 0)
    return have == wanted


def _has(have: object, wanted: object) -> bool:
    if have is None:
        return False
    if isinstance(have, Mapping):
        have = [(key, n) if isinstance(n, str) else (key,) for key, n in have.items() if n]
    if isinstance(have, str | Part) or not isinstance(have, Collection):
        raise CivError("That field is no list: use 'is' or 'is not'.")
    return any(
        _has(item, wanted) if isinstance(item, tuple) else _is(item, wanted) for item in have
    )
