"""Why a game ended, and how far each seat came."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.classic.model.events import BattleEnded
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.classic.rules.turn.victory import score
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.seen import Past
from civwidgets.core.text.names import join

from .players import races


def reason(state: State, past: Past) -> str:
    """Who won and how, with the scores if the tie-breaker decided."""
    result = state.result
    if result is None:
        return ""
    if not result.winners:
        most = state.box.numbers.cities_to_end_learning
        builders = [seat for seat in state.seats if state.players[seat].cities.bit_count() >= most]
        how = (
            f"{state.name(builders[0])} has {most} cities" if builders else "A victory was reached"
        )
        return f"{how}, which ends a learning game with no winner."
    if result.kind == "military":
        return f"{state.name(result.winners[0])} {_conquest(state, past)}."
    finishers = [seat for seat in state.seats if state.players[seat].victory] or result.winners
    deeds = join(
        f"{state.name(seat)} {_deed(state, seat, state.players[seat].victory or result.kind)}"
        for seat in sorted(finishers, key=lambda seat: seat not in result.winners)
    )
    if len(finishers) == 1:
        return f"{deeds}."
    scores = join(f"{state.name(seat)} {score(state, seat)}" for seat in finishers)
    counted = (
        "techs, culture spaces, coins and wonders"
        if state.errata
        else ("techs, culture spaces and coins")
    )
    return f"{deeds} in the same turn. The tie-breaker adds up {counted}: {scores}."


def _deed(state: State, seat: Seat, kind: str) -> str:
    if kind == "culture":
        return "reached the end of the culture track"
    if kind == "tech":
        return f"learned {join(map(state.title, pyramid(state.players[seat])[-1]))}"
    return f"gathered {max(coins(state, seat), state.box.numbers.coins_to_win)} coins"


def _conquest(state: State, past: Past) -> str:
    battles = [entry.event for entry in past.news if isinstance(entry.event, BattleEnded)]
    if not battles or battles[-1].defender is None:
        return "took a capital"
    last = battles[-1]
    totals = f"{int(last.attack)} to {int(last.defence)}"
    return f"took {state.name(battles[-1].defender)}'s capital on {last.space}, {totals}"


def standings(state: State) -> list[tuple[Seat, Markup]]:
    """The winners, and then the others by how near they came to a victory."""
    winners = state.result.winners if state.result else ()
    ways = {seat: races(state, seat) for seat in state.seats}
    order = sorted(ways, key=lambda it: (it not in winners, -ways[it][0].have / ways[it][0].needed))
    return [(seat, Markup(" · ").join(map(str, ways[seat]))) for seat in order]
