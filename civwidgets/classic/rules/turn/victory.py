"""The four victories, the tie-breaker and the end of a learning game."""

from __future__ import annotations

from civwidgets.classic.model.events import TieBroken, Won
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city.yields import coins
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.state import Result, Seat
from civwidgets.core.engine.sums import Sum

CULTURE_VICTORY = Rule(
    "victory.culture", "Culture victory", "You win on reaching the 21st space of the culture track."
)
TECH_VICTORY = Rule(
    "victory.tech",
    "Tech victory",
    "You win on learning Space Flight. If several do so in one turn, the first in turn order wins.",
)
ECONOMIC_VICTORY = Rule(
    "victory.economic", "Economic victory", "You win the moment that you have 15 coins."
)
MILITARY_VICTORY = Rule(
    "victory.military", "Military victory", "You win by conquering a rival's capital."
)
VICTORIES = {
    "culture": CULTURE_VICTORY,
    "tech": TECH_VICTORY,
    "economic": ECONOMIC_VICTORY,
    "military": MILITARY_VICTORY,
}
TIE_BREAKER = Rule(
    "victory.tie-breaker",
    "The tie-breaker variant",
    "In this variant, only a military victory ends the game at once. After any other, the "
    "turn is played out. Of those who reached a victory, the highest sum of techs, culture spaces "
    "and coins wins, and equals share the win. With the errata, each wonder counts 1 too. The "
    "last culture space gives a modern event.",
)
LEARNING = Rule(
    "victory.learning",
    "The learning game",
    "In a learning game there are no wonders, and nobody plays Egypt or Rome. The game ends, "
    "with no winner, when someone builds a third city or reaches a victory.",
)


def end_lesson(state: State) -> None:
    """End a learning game, with no winner."""
    state.result = Result((), "learning")
    state.tell(Won(None, LEARNING, "The learning game is over.", (), "learning"))


def win(state: State, seat: Seat, kind: str) -> None:
    """The seat has reached a victory. The options decide whether that ends the game."""
    player = state.players[seat]
    if state.result:
        return
    if state.learning:
        end_lesson(state)
    elif kind == "military" or not state.tie_breaker:
        state.result = Result((seat,), kind)
        says, rivals = "{who} wins {victory}.", state.rivals(seat)
        state.tell(Won(seat, VICTORIES[kind], says, (seat,), kind, victims=rivals))
    elif not player.victory:
        player.victory = kind
        says = "{who} reaches {victory}. This turn is the last."
        state.tell(Won(seat, TIE_BREAKER, says, (seat,), kind, final=False))


def score(state: State, seat: Seat) -> Sum:
    """What the tie-breaker counts."""
    player = state.players[seat]
    wonders = [
        c for c, site in state.sites.items() if site in state.box.wonders and state.owner(c) == seat
    ]
    return Sum(
        [
            ("techs", len(player.techs)),
            ("culture spaces", player.culture_level),
            ("coins", int(coins(state, seat))),
            ("wonders", len(wonders) if state.errata else 0),
        ]
    )


def break_tie(state: State) -> None:
    """At the end of a turn, settle the game among those who reached a victory in it."""
    scores = {seat: score(state, seat) for seat in state.seats if state.players[seat].victory}
    for seat, points in scores.items():
        state.log(seat, f"{state.name(seat)} scores {points!r}.", TIE_BREAKER)
    if winners := tuple(seat for seat in scores if scores[seat] == max(scores.values())):
        tie_break = "points" if len(winners) < len(scores) else ""
        state.result = Result(winners, state.players[winners[0]].victory or "", tie_break)
        rest = tuple(seat for seat in state.seats if seat not in winners)
        state.tell(TieBroken(None, TIE_BREAKER, "", winners, state.result.kind, victims=rest))
