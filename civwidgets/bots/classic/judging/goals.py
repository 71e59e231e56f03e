"""Which victory a seat is nearest to, and which it should head for."""

from __future__ import annotations

from functools import lru_cache
from itertools import accumulate

from civwidgets.bots.classic.hints import hints_for
from civwidgets.classic.content.box import Box
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.core.engine.state import Seat

CULTURE, TECH, ECONOMIC, MILITARY = "culture", "tech", "economic", "military"

_LEANING = 0.35  # the head start of the victory that suits the civilization
_LAST_WAR = 17  # a conquest that has not come by this turn is given up


@lru_cache(maxsize=64)
def _culture_spent(box: Box) -> list[int]:
    """To reach each space of the track."""
    return [0, *accumulate(space.culture for space in box.numbers.culture_track)]


def _smallest_pyramid(box: Box) -> range:
    """The length of each row, from the bottom, when the top is first reached."""
    return box.levels[::-1]


def missing_rows(player: Player) -> list[int]:
    """How many techs of each level the player still needs for a tech victory."""
    rows = zip(_smallest_pyramid(player.box), pyramid(player), strict=True)
    return [max(0, need - len(row)) for need, row in rows]


def progress(state: State, seat: Seat) -> dict[str, float]:
    """How far the seat has come towards each peaceful victory, from 0 to 1."""
    player, track = state.players[seat], _culture_spent(state.box)
    techs_left = sum([n * (3 + level) for level, n in enumerate(missing_rows(player))])
    return {
        CULTURE: min(1, (track[player.culture_level] + player.culture / 2) / track[-1]),
        TECH: 1
        - techs_left
        / sum([n * (3 + level) for level, n in enumerate(_smallest_pyramid(state.box))]),
        ECONOMIC: coins(state, seat) / state.box.numbers.coins_to_win,
    }


def choose_goal(state: State, seat: Seat) -> str:
    """The victory to head for: the nearest, with a head start for the civilization's own."""
    scores = progress(state, seat)
    leaning = hints_for(state.box).leanings.get(state.word(seat), TECH)
    if leaning != MILITARY:
        scores[leaning] += _LEANING * (1 - scores[leaning])
    elif state.round < _LAST_WAR and not state.learning:
        scores[MILITARY] = 0.7
    return max(scores, key=scores.__getitem__)
