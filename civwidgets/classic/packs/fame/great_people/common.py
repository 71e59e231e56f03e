"""How the cards are made, and what those of several types share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from civwidgets.classic.content.kinds import Ability, Phrase, Targets
from civwidgets.classic.effects.common import no_effect
from civwidgets.classic.model.components import ARMY, PHASES
from civwidgets.classic.model.state import MOVED, Figure, Play, Player, Side, State
from civwidgets.classic.packs.fame.deck import Notable
from civwidgets.classic.packs.fame.words import DECK, FAME
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import figures_left, figures_on
from civwidgets.classic.rules.military.fronts import side_of
from civwidgets.core.content.cards import Binding
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat


def notable(type: str, name: str, text: str, *does: Phrase | Ability, **facts: Any) -> Notable:
    """One that is played for the first thing that it `does`."""
    facts = {"needs": (FAME, DECK), "source": "one source", **facts}
    return Notable(name, text, type=type, does=does, **facts)


def _give_at_once(state: State, play: Play) -> None:
    for hook, gain in state.box.powers[play.card].hooks:
        if hook is hooks.TURN_START and play.when == "start":
            gain(state, play.seat)


def kept(
    type: str,
    name: str,
    text: str,
    bindings: Sequence[Binding],
    *more: Phrase | Ability,
    when: tuple[str, ...] = PHASES,
    check: Callable[[State, Play], str | None] | None = None,
    **facts: Any,
) -> Notable:
    """One that stays face up. Played in the Start of Turn, it gives that phase's gain at once."""
    gives = any(hook is hooks.TURN_START for hook, _ in bindings)

    first = Ability(when, _give_at_once if gives else no_effect, check=check)
    return notable(type, name, text, first, *more, stays=True, hooks=bindings, **facts)


def numbers(low: int, high: int) -> Targets:
    """The whole numbers from `low` to `high`, as targets."""
    return dict.fromkeys(map(str, range(low, high + 1)))


def unbuilt_armies(state: State, seat: Seat) -> int:
    """How many of the seat's armies are not on the map."""
    return figures_left(state.players[seat], ARMY)


def unmoved(player: Player, cell: Cell) -> list[Figure]:
    """The figures there, without those that a card has left unable to move again this turn."""
    return [figure for figure in figures_on(player, cell) if figure.status != MOVED]


def own_side(state: State, seat: Seat) -> Side:
    """The seat's side of the battle in hand."""
    return state.fight.sides[side_of(state, seat)]
