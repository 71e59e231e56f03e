"""The 2010 game, as the core sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from civwidgets.core.content.cards import Card
from civwidgets.core.content.packs import declared_in
from civwidgets.core.content.rules import SHARED_RULES, Rule
from civwidgets.core.content.ruleset import Ruleset, by_topic
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import Scope
from civwidgets.core.text.names import quote

from . import options
from .content import words
from .content.library import library
from .content.pack import Pack
from .model import problems, stored
from .model.hidden import secrets
from .model.position import Position
from .model.state import State
from .rules.turn import upkeep

_TOPICS = (
    "setup turn map founding government trade cities wonders culture move battle research coins "
    "cards victory"
)


def _rulebook(packs: Sequence[Pack]) -> dict[str, Rule]:
    """The rules that every game has, and then each pack's, whose topic is the pack's id."""
    folders = (declared_in(f"{__package__}.{folder}") for folder in ("model", "rules"))
    declared = [it for folder in folders for it in folder if isinstance(it, Rule)]
    book: dict[str, Rule] = {}
    for rule in [*declared, *(rule for pack in packs for rule in pack.rules)]:
        if rule not in SHARED_RULES and book.setdefault(rule.id, rule) is not rule:
            raise CivError(f"Two rules are called {quote(rule.id)}.")
    return by_topic(book, [*_TOPICS.split(), *(pack.id for pack in packs)])


class Classic(Ruleset[State]):
    """Its games have the `house` packs as well as those that their options choose."""

    name = "classic"
    title = "The SquareMap Game (2010)"
    round_word = "turn"
    has_secrets = True

    review = staticmethod(upkeep.review)
    problems = staticmethod(problems.problems)
    to_data = staticmethod(stored.to_data)
    hide = staticmethod(secrets.hide)
    deal = staticmethod(secrets.deal)

    def __init__(self, *house: Pack) -> None:
        shipped, self.house = library(), house
        self.rules = _rulebook([*shipped.packs, *house])
        self.cards, self.verbs, self.vocabulary = shipped.cards, shipped.verbs, shipped.vocabulary
        self.synonyms = {**shipped.peoples, **words.SYNONYMS}

    def cards_in(self, state: State) -> Mapping[str, Card]:
        return state.box.cards

    def verbs_in(self, state: State) -> Mapping[str, str]:
        return state.box.verbs

    def vocabulary_in(self, state: State) -> Mapping[str, str]:
        return state.box.vocabulary

    def read_options(self, players: object, given: Mapping[str, object]) -> dict[str, Any]:
        return options.read_options(players, given, self.house)

    def new_state(self, chosen: Mapping[str, Any]) -> State:
        return options.new_state(chosen, self.house)

    def from_data(self, data: dict[str, Any]) -> State:
        return stored.from_data(data, self.house)

    def position(self, scope: Scope[State]) -> Position:
        return Position(scope)


CLASSIC = Classic()
