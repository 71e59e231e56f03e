"""A battle on the stage, from the first draw to the loot. `ClassicTable` hands over to these."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.model.components import MARKERS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.military.fronts import FRONTS, BattleTurn, fighters
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, PASS, Action, Words
from civwidgets.core.text.names import join
from civwidgets.table.controls import Button, Face, NotYet, Preview, Report
from civwidgets.table.presenter import Table

from .field import NEW_FRONT, Field
from .loot import allowance, loot_stage
from .outcome import report_of
from .previews import preview_of

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices


def has_stage(state: State) -> bool:
    """Whether a battle is being fought, or its loot is being chosen."""
    return state.battle is not None or (bool(state.steps) and isinstance(state.steps[-1], Loot))


def cards(table: Table, choosing: bool) -> Sequence[Face]:
    """The fronts, the viewer's hand, and the cards that the viewer could use."""
    if table.view.engine.node.state.battle is None:
        return []
    field = Field(table, choosing)
    return [
        face for face in (*field.fronts(), *field.hand(field.near), *field.usable()) if face.word
    ]


def path(table: Table, move: Action, pointable: Container[str]) -> Words | None:
    """The clicks for a move of the battle's own, or None for any other."""
    if move.verb == "deploy":
        return move.words[1], NEW_FRONT
    if move.verb in ("attack", "wound", "heal"):
        return move.words[1:]
    return () if move.verb == "loot" else None


def stray(table: Table, word: str, picked: Words) -> Refusal | NotYet | None:
    """The answer to a click on a front that plays no unit."""
    node = table.view.engine.node
    decision, on_front = node.decision, word == NEW_FRONT or word.isdigit()
    if not on_front or not isinstance(decision, BattleTurn) or decision.played:
        return None
    if not picked:
        return NotYet("First click a unit in your hand, and then its front.")
    if picked[0] not in node.state.fight.sides[decision.side].hand:
        return None
    if word in fighters(node.state, 1 - decision.side):
        return None  # the rules say why that enemy cannot be attacked
    return FRONTS.refuse(f"Front {word} has no enemy to attack. Choose an enemy, or New front.")


def preview(table: Table, word: str, moves: Sequence[Action]) -> Preview | None:
    """What a click on this front would do."""
    on_front = word == NEW_FRONT or word.isdigit()
    ours = len(moves) == 1 and moves[0].verb in ("deploy", "attack", "wound", "heal")
    return preview_of(table, moves[0]) if on_front and ours else None


def wording(choices: Choices) -> tuple[str, str] | None:
    """The bar's sentence and its aside."""
    state, decision, picker = choices.state, choices.decision, choices.picker
    if isinstance(decision, Loot):
        return f"Take loot from {state.name(decision.loser)}", allowance(decision)
    if not isinstance(decision, BattleTurn):
        return None
    where, side = (
        f"Battle on {state.map.names[state.fight.square]}",
        state.fight.sides[decision.side],
    )
    if picker.picked:
        if picker.picked[0] not in side.hand:
            return None
        return f"{where}: choose a front", "Hover or long-press to see the result."
    if decision.played:
        return f"{where}: use a card, or go on", ""
    unit = "a unit for the barbarians" if side.barbarian else "a unit"
    return f"{where}: play {unit}", "Drag it, or click it and then a front."


def label(state: State, move: Action) -> str | None:
    """The bar's question names the card, so its button need name only the price."""
    if move.verb == "loot" and move.words[1] in MARKERS:
        return f"Take a {move.words[1]} marker"
    paid = [word for word in move.words[2:] if not word.isdigit()]
    return f"Spend {join(map(state.title, paid))}" if move.verb == "use" and paid else None


def on_stage(move: Action) -> bool:
    """Whether the stage has this move's button. It covers the list that would have it otherwise."""
    return move not in (DONE, PASS)


def stage(choices: Choices, moves: Mapping[Action, Button]) -> Markup:
    """The battle, or the choice of loot."""
    if isinstance(choices.decision, Loot):
        return loot_stage(choices.state, choices.decision, moves) if choices.choosing else Markup()
    field = Field(choices.table, choices.choosing and not choices.chance)
    return field.html(choices.cards if choices.chance else field.usable(), moves.values())


def report(table: Table) -> Report | None:
    """How the last battle ended, while that is news."""
    return report_of(table)
