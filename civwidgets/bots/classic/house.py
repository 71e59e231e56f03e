"""What the cards of a user's packs are worth to the bots, from their effects."""

from __future__ import annotations

from collections import Counter
from math import fsum

from civwidgets.classic.content.box import Box
from civwidgets.classic.effects.buying import BuysCoin
from civwidgets.classic.house.made import Made

from .hints import Hints, Worth
from .judging.goals import CULTURE, ECONOMIC, MILITARY, TECH

_TURNS = 4  # for which a tech's ability is counted
_WINS = Worth(1000)


def _worth(card: Made, turns: float = 1) -> Worth:
    def to(goal: str | None) -> float:
        each = (it.worth * (2 if it.effect.helps == goal else 1) for it in card.effects)
        return turns * fsum(each)

    return Worth(to(None), {goal: to(goal) for goal in (CULTURE, TECH, ECONOMIC, MILITARY)})


def _leaning(card: Made) -> str:
    helped = Counter[str]()
    for it in card.effects:
        helped[it.effect.helps] += round(10 * it.worth)
    return max((TECH, CULTURE, ECONOMIC, MILITARY), key=helped.__getitem__)


def _hints(box: Box) -> Hints:
    made = box.deck(Made)
    techs = {word: _worth(card, _TURNS) for word, card in made.items() if word in box.techs}
    return Hints(
        leanings={word: _leaning(it) for word, it in made.items() if word in box.civilizations},
        techs=techs | {w: _WINS for w, it in box.techs.items() if it.level == box.levels[-1]},
        mint_shares={word: 1.0 for word, card in made.items() if card.phrase(BuysCoin)},
        wonders={word: _worth(card) for word, card in made.items() if word in box.sites},
    )


HINTS = _hints  # they depend on what the user wrote
