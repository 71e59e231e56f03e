"""A New Dawn, as the core sees it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from civwidgets.core.content.cards import Card
from civwidgets.core.content.rules import Rule
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.history.position import BasePosition, Scope

from .model import stored
from .model.box import STANDARD, Pack, boxes_by_edition
from .model.state import State
from .options import new_state, read_options
from .packs import installed_packs
from .rules import upkeep
from .rules.turn import NO_EFFECT
from .rules.victory import CheckVictory, likely_agenda, set_claims

if TYPE_CHECKING:
    from civwidgets.core.house.pack import HousePack
    from civwidgets.core.house.values import Value


class Dawn(Ruleset[State]):
    """The game with some packs. Each game is played with the box of its edition."""

    name = "dawn"
    title = "A New Dawn"
    unordered = frozenset({"swap"})
    idle = frozenset({NO_EFFECT})

    review = staticmethod(upkeep.review)

    to_data = staticmethod(stored.to_data)
    key = staticmethod(stored.key)

    def __init__(self, packs: Iterable[Pack]) -> None:
        self.packs = tuple(packs)
        self.boxes = boxes_by_edition(self.packs)

        self.synonyms = self.boxes[STANDARD].synonyms
        boxes = self.boxes.values()
        self.cards = {id: card for box in boxes for id, card in box.cards.items()}
        self.cards |= self.boxes[STANDARD].cards  # as they are before an edition changes them
        self.verbs = {verb: move for box in boxes for verb, move in box.verbs.items()}
        self.vocabulary = {typed: word for box in boxes for typed, word in box.vocabulary.items()}

    @cached_property
    def rules(self) -> Mapping[str, Rule]:  # type: ignore[override]
        from .rules.rulebook import rulebook

        return rulebook(self.boxes[STANDARD], self.packs)

    def with_house(self, packs: Sequence[HousePack]) -> Dawn:
        from .house.building import house_pack

        return Dawn([*self.packs, house_pack(self.boxes[STANDARD], packs)])

    def number_names(self) -> Sequence[str]:
        from .house.numbers import NUMBERS

        return [value.name for value in NUMBERS]

    def numbers_in(self, state: State) -> Sequence[tuple[Value, Any]]:
        from .house.numbers import NUMBERS, numbers_of

        numbers = numbers_of(state.box.components)
        return [(value, value.of(numbers)) for value in NUMBERS]

    def cards_in(self, state: State) -> Mapping[str, Card]:
        return state.box.cards

    def verbs_in(self, state: State) -> Mapping[str, str]:
        return state.box.verbs

    def vocabulary_in(self, state: State) -> Mapping[str, str]:
        return state.box.vocabulary

    def read_options(self, players: object, options: Mapping[str, object]) -> dict[str, Any]:
        chosen = read_options(self.boxes, players, options)
        if self.house_packs:
            from .house.checks import check_setup

            check_setup(self.house_packs, self.boxes[chosen["edition"]], chosen)
        return chosen

    def new_state(self, options: Mapping[str, Any]) -> State:
        return new_state(self.boxes[options["edition"]], options)

    def from_data(self, data: dict[str, Any]) -> State:
        return stored.from_data(self.boxes, data)

    # These two are imported on first use, as a game between bots needs neither.

    def problems(self, state: State) -> Iterator[str]:
        from .model.problems import problems

        return problems(state)

    def position(self, scope: Scope[State]) -> BasePosition[State]:
        from .model.position import Position

        return Position(scope)

    def recall(self, state: State, data: dict[str, Any], nearest: State) -> None:
        if state.result and not nearest.result:  # it ended where no replay leads
            nearest = nearest.copy()
            ended = state.copy()
            CheckVictory().run(ended)
            nearest.result = ended.result
        super().recall(state, data, nearest)
        for seat, (player, before) in enumerate(zip(state.players, nearest.players, strict=True)):
            if "completed" not in data["players"][seat]:
                agendas = {card: likely_agenda(state, seat, card, before) for card in player.claims}
                set_claims(player, agendas)


DAWN = Dawn(installed_packs())
