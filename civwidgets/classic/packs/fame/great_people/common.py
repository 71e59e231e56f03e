"""How the cards are made, and what those of several types share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any

from civwidgets.classic.model.components import ARMY, PHASES
from civwidgets.classic.model.kinds import Ability, Targets
from civwidgets.classic.model.state import MOVED, Figure, Play, Player, Side, State
from civwidgets.classic.packs.base.common import no_effect
from civwidgets.classic.packs.fame.deck import USING, Notable, markers
from civwidgets.classic.packs.fame.words import DECK, FAME
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import figures_left, figures_on
from civwidgets.classic.rules.military.fronts import side_of
from civwidgets.core.content.cards import Binding
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat


def notable(
    type: str, name: str, text: str, first: Ability, *more: Ability, **facts: Any
) -> Notable:
    """One that is played with its `first` ability, if a marker of its type works."""

    def works(state: State, seat: Seat) -> bool:
        return markers(state, seat, type, working=True) > 0

    def check(state: State, play: Play) -> str | None:
        if not works(state, play.seat):
            return card.why_idle
        return first.check(state, play) if first.check else None

    @wraps(first.effect)
    def effect(state: State, play: Play) -> None:
        owner, fate = state.name(play.seat), "stays face up" if card.stays else "is discarded"
        state.log(play.seat, f"{name} works through {owner}'s {type}, and {fate}.", USING)
        first.effect(state, play)

    abilities = (first._replace(check=check, effect=effect), *more)
    facts = {"needs": (FAME, DECK), "source": "one source", "works": works, **facts}
    card = Notable(name, text, type=type, abilities=abilities, **facts)
    return card


def kept(
    type: str,
    name: str,
    text: str,
    bindings: Sequence[Binding],
    *more: Ability,
    when: tuple[str, ...] = PHASES,
    check: Callable[[State, Play], str | None] | None = None,
    **facts: Any,
) -> Notable:
    """One that stays face up. Played in the Start of Turn, it gives that phase's gain at once."""
    gain = next((effect for hook, effect in bindings if hook is hooks.TURN_START), None)

    def turn_up(state: State, play: Play) -> None:
        if gain and play.when == "start":
            gain(state, play.seat)

    first = Ability(when, turn_up if gain else no_effect, check=check)
    return notable(type, name, text, first, *more, stays=True, hooks=bindings, **facts)


def numbers(low: int, high: int) -> Targets:
    return dict.fromkeys(map(str, range(low, high + 1)))


def unbuilt_armies(state: State, seat: Seat) -> int:
    return figures_left(state.players[seat], ARMY)


def unmoved(player: Player, cell: Cell) -> list[Figure]:
    """The figures there, without those that a card has left unable to move again this turn."""
    return [figure for figure in figures_on(player, cell) if figure.status != MOVED]


def own_side(state: State, seat: Seat) -> Side:
    return state.fight.sides[side_of(state, seat)]
