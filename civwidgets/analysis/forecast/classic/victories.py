"""A rival's peaceful victory by the end of its next City Management, movement and research."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.victory import TIE_BREAKER, VICTORIES, score
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join

from .attacks import Raider
from .means import Means
from .timing import is_last_turn

_WORTH_TELLING = 0.05


def victories(state: State, raider: Raider) -> Iterator[Threat]:
    """Those that the raider's seat has the means for."""
    rival, own = raider.rival, state.players[raider.seat]
    if way := state.players[rival].victory:
        if not own.victory or score(state, rival) > score(state, raider.seat):
            text = f"has reached its {way} victory, so this turn is the last."
            yield _victory(state, rival, way, text, rule=TIE_BREAKER.id)
        return
    means = Means(state, rival)
    yield from _by_tech(means)
    if means.this_turn or not is_last_turn(state):
        yield from _by_culture(means)
        yield from _by_coins(means, raider)


def _victory(
    state: State, rival: Seat, way: str, text: str, chance: float = 1.0, rule: str = ""
) -> Threat:
    return Threat(
        kind="game",
        text=f"{state.name(rival)} {text}",
        what=f"{state.name(rival)}'s {way} victory",
        chance=chance,
        rule=rule or VICTORIES[way].id,
        rival=rival,
        target=way,
    )


def _when(this_turn: bool) -> str:
    return "this turn" if this_turn else "next turn"


def _by_tech(means: Means) -> Iterator[Threat]:
    state = means.state
    for tech in state.box.techs.values():
        if tech.level == state.box.levels[-1] and means.can_research(tech, means.trade):
            now = means.this_turn or means.can_research(tech, means.player.trade)
            if now or not is_last_turn(state):
                text = f"can win {_when(now)} by researching {tech.name}."
                yield _victory(state, means.seat, "tech", text)
                return


def _by_culture(means: Means) -> Iterator[Threat]:
    culture, trade = means.track_left
    if trade <= means.trade and culture <= means.culture:
        spaces = count(means.state.box.last_space - means.player.culture_level, "space")
        text = f"can win by culture {_when(means.this_turn)}: it can pay for its last {spaces}."
        yield _victory(means.state, means.seat, "culture", text.replace("last 1 ", "last "))


def _by_coins(means: Means, raider: Raider) -> Iterator[Threat]:
    state, needed = means.state, means.state.box.numbers.coins_to_win
    if 2 * means.coins < needed:
        return
    sources, chance, catch = means.coins_to_come(), 1.0, ""
    if means.coins + len(sources) < needed and (mints := means.battle_mints()):
        sources, chance = [*sources, *mints], raider.easiest_battle()
        catch = f", if it wins a battle ({percent(chance)})"
    if means.coins + len(sources) >= needed and chance >= _WORTH_TELLING:
        cards = join(map(state.title, sources[: max(1, needed - means.coins)]))
        text = f"has {means.coins} coins, and can win {_when(means.this_turn)} with {cards}{catch}."
        yield _victory(state, means.seat, "economic", text, chance)
