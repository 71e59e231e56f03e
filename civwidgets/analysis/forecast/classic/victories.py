"""A rival's peaceful victory by the end of its next City Management, movement and research."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.victory import TIE_BREAKER, VICTORIES, score
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join

from .attacks import Raider
from .means import Means
from .timing import has_researched, is_last_turn, is_over

_WORTH_TELLING = 0.05


class _Way(NamedTuple):
    """A way to one `victory`. `how` follows "can win this turn" or "can win next turn"."""

    victory: str
    this_turn: bool
    how: str
    chance: float = 1.0


def victories(state: State, raider: Raider) -> Iterator[Threat]:
    """For each that the raider's seat has the means for, the surest way and then the soonest."""
    rival, own = raider.rival, state.players[raider.seat]
    if victory := state.players[rival].victory:
        if not own.victory or score(state, rival) > score(state, raider.seat):
            text = f"has reached its {victory} victory, so this turn is the last."
            yield _threat(state, rival, _Way(victory, True, ""), text, TIE_BREAKER.id)
        return
    means = Means(state, rival)
    ways = [
        way
        for way in _ways(means, raider)
        if way.chance and (way.this_turn or not is_last_turn(state))
    ]
    for victory in dict.fromkeys(way.victory for way in ways):
        alike = [way for way in ways if way.victory == victory]
        way = max(alike, key=lambda it: (it.chance, it.this_turn))
        when = "this turn" if way.this_turn else "next turn"
        opening = {
            "tech": "can win",
            "culture": "can win by culture",
            "economic": f"has {means.coins} coins, and can win",
        }[victory]
        yield _threat(state, rival, way, f"{opening} {when}{way.how}.", VICTORIES[victory].id)


def _threat(state: State, rival: Seat, way: _Way, text: str, rule: str) -> Threat:
    return Threat(
        kind="game",
        text=f"{state.name(rival)} {text}",
        what=f"{state.name(rival)}'s {way.victory} victory",
        chance=way.chance,
        rule=rule,
        rival=rival,
        target=way.victory,
        next_turn=not way.this_turn,
        faint=way.chance < _WORTH_TELLING,
    )


def _ways(means: Means, raider: Raider) -> Iterator[_Way]:
    """Once its cities have acted, it still has this turn's battles and research before the next."""
    if not means.this_turn:
        yield from _in_the_rest_of_the_turn(means, raider)
    yield from _with_its_cities(means, raider)
    if _is_half_way(means):
        for tech, later in means.after_research():
            for way in _with_its_cities(later, raider):
                yield way._replace(how=f"{way.how}, after researching {tech} this turn")


def _is_half_way(means: Means) -> bool:
    """To any peaceful victory. For any other seat, its next tech is not worth trying."""
    box, player = means.state.box, means.player
    return (
        2 * means.coins >= box.numbers.coins_to_win
        or 2 * player.culture_level >= box.last_space
        or len(player.techs) >= sum(box.levels) - 2
    )


def _in_the_rest_of_the_turn(means: Means, raider: Raider) -> Iterator[_Way]:
    state, sources = means.state, []
    if not has_researched(state):
        yield from _by_tech(means, means.player.trade, this_turn=True)
        sources = means.coins_from_research(means.player.trade)
    mints = [] if is_over(state, means.seat, "move") else means.battle_mints()
    yield from _by_coins(means, raider, sources, mints, this_turn=True)


def _with_its_cities(means: Means, raider: Raider) -> Iterator[_Way]:
    yield from _by_tech(means, means.trade, means.this_turn)
    yield from _by_culture(means)
    if 2 * means.coins >= means.state.box.numbers.coins_to_win:
        sources, mints = means.coins_to_come(), means.battle_mints()
        yield from _by_coins(means, raider, sources, mints, means.this_turn)


def _by_tech(means: Means, trade: int, this_turn: bool) -> Iterator[_Way]:
    box = means.state.box
    for tech in box.techs.values():
        if tech.level == box.levels[-1] and means.can_research(tech, trade):
            yield _Way("tech", this_turn, f" by researching {tech.name}")


def _by_culture(means: Means) -> Iterator[_Way]:
    culture, trade = means.track_left
    if trade <= means.trade and culture <= means.culture:
        left = means.state.box.last_space - means.player.culture_level
        spaces = "space" if left == 1 else count(left, "space")
        yield _Way("culture", means.this_turn, f": it can pay for its last {spaces}")


def _by_coins(
    means: Means, raider: Raider, sources: list[str], mints: list[str], this_turn: bool
) -> Iterator[_Way]:
    """Each of the `sources` is a card that gives a coin, and the `mints` need a won battle."""
    lacking = max(1, means.state.box.numbers.coins_to_win - means.coins)
    cards = [*sources, *mints][:lacking]
    if len(cards) < lacking:
        return
    how = f" with {join(map(means.state.title, dict.fromkeys(cards)))}"
    if len(sources) >= lacking:
        yield _Way("economic", this_turn, how)
    else:
        chance = raider.easiest_battle
        yield _Way("economic", this_turn, f"{how}, if it wins a battle ({percent(chance)})", chance)
