"""A rival that has marked every victory card, or could in its next turn."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.analysis.forecast.threats import Threat
from civwidgets.analysis.odds.chances import percent
from civwidgets.bots.dawn.planning.endings import finish_next_turn, leaders
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import join
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.measures import as_a_goal
from civwidgets.dawn.rules.victory import WINNING

_WORTH_TELLING = 0.05


def victories(state: State, seat: Seat, rival: Seat) -> Iterator[Threat]:
    """At most one: the likeliest way."""
    ahead = leaders(state)
    if rival in ahead and seat not in ahead:
        cards = "every victory card"
        if state.box.components.spare_victory_cards:
            cards = "enough victory cards"
        text = f"has marked {cards}, and wins when this round ends."
        yield _victory(state, rival, text, 1.0, ())
        return
    finish = finish_next_turn(state, rival, against=seat)
    if finish and finish.chance:
        verb, word = finish.moves[0].words
        card = (
            f"its {word} card"
            if verb == "focus" and word not in state.box.focus
            else state.title(word)
        )
        new = [it for it in finish.completed if it not in state.players[rival].completed]
        agendas = join(f"the {as_a_goal(state, it)}" for it in new)
        deed = f"completing {agendas}" if agendas else "taking the lead in the tie-break"
        odds = "" if finish.chance > 0.999 else f" ({percent(finish.chance)})"
        text = f"can win by {deed} with {card}{odds}."
        yield _victory(state, rival, text, finish.chance, finish.spaces(state))


def _victory(
    state: State, rival: Seat, text: str, chance: float, spaces: tuple[str, ...]
) -> Threat:
    return Threat(
        kind="game",
        text=f"{state.name(rival)} {text}",
        what=f"{state.name(rival)}'s victory",
        chance=chance,
        rule=WINNING.id,
        rival=rival,
        target="agendas",
        spaces=spaces,
        faint=chance < _WORTH_TELLING,
    )
