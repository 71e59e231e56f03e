"""A New Dawn, as the core sees it."""

from __future__ import annotations

from typing import Any

from civwidgets.core.content.ruleset import Ruleset, by_topic
from civwidgets.core.history.position import Scope

from . import options, words
from .model import problems, stored
from .model.kinds import CARDS
from .model.position import Position
from .model.state import State
from .rules import upkeep as review
from .rules.rulebook import RULES
from .rules.turn import NO_EFFECT
from .rules.victory import CheckVictory, likely_agenda, set_claims

_TOPICS = (
    "setup turn map cities culture tokens science economy trade diplomacy industry wonders "
    "military combat conquest city-states events barbarians victory components map-building edition"
)


class Dawn(Ruleset[State]):
    name = "dawn"
    title = "A New Dawn"
    rules = by_topic(RULES, _TOPICS.split())
    cards = CARDS
    verbs = words.VERBS
    unordered = frozenset({"swap"})
    idle = frozenset({NO_EFFECT})
    vocabulary = words.VOCABULARY
    synonyms = words.SYNONYMS

    read_options = staticmethod(options.read_options)
    new_state = staticmethod(options.new_state)
    review = staticmethod(review.review)
    problems = staticmethod(problems.problems)
    to_data = staticmethod(stored.to_data)
    from_data = staticmethod(stored.from_data)

    def position(self, scope: Scope[State]) -> Position:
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


DAWN = Dawn()
