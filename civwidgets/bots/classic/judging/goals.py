"""Which victory a seat is nearest to, and which it should head for."""

from __future__ import annotations

from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.city.culture import LAST_SPACE, price
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.classic.rules.turn.victory import COINS_TO_WIN
from civwidgets.core.engine.state import Seat

CULTURE, TECH, ECONOMIC, MILITARY = "culture", "tech", "economic", "military"
ROWS = (5, 4, 3, 2, 1)  # the smallest pyramid that reaches Space Flight

_TRACK = [sum(price(n)[0] for n in range(1, space + 1)) for space in range(LAST_SPACE + 1)]
_LEANINGS = {
    "america": ECONOMIC,
    "china": CULTURE,
    "egypt": TECH,
    "germany": MILITARY,
    "rome": CULTURE,
    "russia": TECH,
    "arabia": CULTURE,
    "greece": TECH,
    "india": CULTURE,
    "spain": ECONOMIC,
    "aztec": CULTURE,
    "england": TECH,
    "france": ECONOMIC,
    "japan": TECH,
    "mongolia": MILITARY,
    "zulu": MILITARY,
}
_LEANING = 0.35  # the head start of the victory that suits the civilization
_LAST_WAR = 17  # a conquest that has not come by this turn is given up


def missing_rows(player: Player) -> list[int]:
    """How many techs of each level the player still needs for a tech victory."""
    return [max(0, need - len(row)) for need, row in zip(ROWS, pyramid(player), strict=True)]


def progress(state: State, seat: Seat) -> dict[str, float]:
    """How far the seat has come towards each peaceful victory, from 0 to 1."""
    player = state.players[seat]
    techs_left = sum([n * (3 + level) for level, n in enumerate(missing_rows(player))])
    return {
        CULTURE: min(1, (_TRACK[player.culture_level] + player.culture / 2) / _TRACK[-1]),
        TECH: 1 - techs_left / sum([n * (3 + level) for level, n in enumerate(ROWS)]),
        ECONOMIC: coins(state, seat) / COINS_TO_WIN,
    }


def choose_goal(state: State, seat: Seat) -> str:
    scores = progress(state, seat)
    leaning = _LEANINGS.get(state.word(seat), TECH)
    if leaning != MILITARY:
        scores[leaning] += _LEANING * (1 - scores[leaning])
    elif state.round < _LAST_WAR and not state.learning:
        scores[MILITARY] = 0.7
    return max(scores, key=scores.__getitem__)
