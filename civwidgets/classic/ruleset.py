"""The 2010 game, as the core sees it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from civwidgets.core.content.cards import Card
from civwidgets.core.content.packs import declared_in
from civwidgets.core.content.rules import SHARED_RULES, Refusal, Rule
from civwidgets.core.content.ruleset import Ruleset, by_topic
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.errors import CivError
from civwidgets.core.history.position import BasePosition, Scope
from civwidgets.core.text.names import quote

from . import options
from .content import words
from .content.box import Library
from .content.library import library
from .content.pack import Pack
from .model.hidden import secrets
from .model.state import State
from .rules.turn import upkeep

if TYPE_CHECKING:
    from civwidgets.core.house.pack import HousePack
    from civwidgets.core.house.values import Value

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
    title = "The Board Game (2010)"
    round_word = "turn"
    has_secrets = True
    named_packs = options.NAMED_PACKS

    review = staticmethod(upkeep.review)

    hide = staticmethod(secrets.hide)
    deal = staticmethod(secrets.deal)
    secrets_fit = staticmethod(secrets.fit)

    def __init__(self, *house: Pack) -> None:
        shipped, self.house = library(), house
        self.library = Library([*shipped.packs, *house], shipped) if house else shipped
        self.cards, self.verbs = self.library.cards, self.library.verbs
        self.synonyms = {**shipped.peoples, **words.SYNONYMS}

    # What a game that is only played does not need is loaded when it is first used.

    def with_house(self, packs: Sequence[HousePack]) -> Classic:
        from .house.applying import as_pack

        house = as_pack(packs)
        with house.reading():
            return Classic(house)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:  # type: ignore[override]
        """Those of every pack, in the order of the rulebook's topics."""
        book = _rulebook(self.library.packs)
        if not self.house:
            return book
        from .house.texts import reworded

        return reworded(book, self.library)

    def number_names(self) -> Sequence[str]:
        from .house import numbers

        return [value.name for value in numbers.values()]

    def numbers_in(self, state: State) -> Sequence[tuple[Value, Any]]:
        from .house import numbers
        from .house.applying import House

        changed = (pack.settings for pack in self.house if isinstance(pack, House))
        return numbers.in_box(state.box, next(changed, numbers.printed()))

    @cached_property
    def vocabulary(self) -> Mapping[str, str]:  # type: ignore[override]
        """The words of every pack."""
        return self.library.vocabulary

    def problems(self, state: State) -> Iterator[str]:
        from .model.problems import problems

        return problems(state)

    def to_data(self, state: State) -> dict[str, Any]:
        from .model.stored import to_data

        return to_data(state)

    def key(self, state: State) -> str:
        from .model.stored import key

        return key(state)

    def cards_in(self, state: State) -> Mapping[str, Card]:
        return state.box.cards

    def verbs_in(self, state: State) -> Mapping[str, str]:
        return state.box.verbs

    def vocabulary_in(self, state: State) -> Mapping[str, str]:
        return state.box.vocabulary

    def read_move(self, state: State, text: str, legal: Sequence[Action]) -> Words | Refusal:
        from .typed_moves import read_move

        return read_move(state, text, legal)

    def read_options(self, players: object, given: Mapping[str, object]) -> dict[str, Any]:
        return options.read_options(players, given, self.house)

    def new_state(self, chosen: Mapping[str, Any]) -> State:
        return options.new_state(chosen, self.house)

    def from_data(self, data: dict[str, Any]) -> State:
        from .model.stored import from_data

        return from_data(data, self.house)

    def position(self, scope: Scope[State]) -> BasePosition[State]:
        from .model.position import Position

        return Position(scope)


CLASSIC = Classic()
