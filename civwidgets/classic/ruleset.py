"""The 2010 game, as the core sees it."""

from __future__ import annotations

from importlib import import_module

from civwidgets.core.content.ruleset import Ruleset, by_topic
from civwidgets.core.history.position import Scope
from civwidgets.core.registry import EXPANSIONS

from . import options, words
from .model import problems, secrets, stored
from .model.kinds import CARDS, MODULES
from .model.position import Position
from .model.state import State
from .rules.rulebook import RULES
from .rules.turn import upkeep as review

for _expansion in EXPANSIONS["classic"]:
    import_module(f"{_expansion}.parts")

_TOPICS = (
    "setup turn map founding government trade cities wonders culture move battle research coins "
    "cards victory"
)


class Classic(Ruleset[State]):
    name = "classic"
    title = "The Board Game (2010)"
    round_word = "turn"
    has_secrets = True
    rules = by_topic(RULES, [*_TOPICS.split(), *MODULES])
    cards = CARDS
    verbs = words.VERBS
    vocabulary = words.VOCABULARY
    synonyms = words.SYNONYMS

    read_options = staticmethod(options.read_options)
    new_state = staticmethod(options.new_state)
    review = staticmethod(review.review)
    problems = staticmethod(problems.problems)
    to_data = staticmethod(stored.to_data)
    from_data = staticmethod(stored.from_data)
    hide = staticmethod(secrets.hide)
    deal = staticmethod(secrets.deal)

    def position(self, scope: Scope[State]) -> Position:
        return Position(scope)


CLASSIC = Classic()
