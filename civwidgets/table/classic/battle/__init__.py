"""A battle on the stage, from the first draw to the loot. `ClassicTable` hands over to these."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.model.state import State
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.core.engine.actions import Action, Words
from civwidgets.table.controls import Button, Face, Preview, Report
from civwidgets.table.presenter import Table

from .fronts import NEW_FRONT, battle_strip

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices


def has_stage(state: State) -> bool:
    """Whether a battle is being fought, or its loot is being chosen."""
    return state.battle is not None or (bool(state.steps) and isinstance(state.steps[-1], Loot))


def cards(table: Table, choosing: bool) -> Sequence[Face]:
    """The fronts, the hands, and the cards that the viewer could use."""
    state = table.view.engine.node.state
    return battle_strip(state, table.view.seat, choosing) if state.battle else []


def path(table: Table, move: Action, pointable: Container[str]) -> Words | None:
    """The clicks for a move of the battle's own, or None for any other."""
    return (move.words[1], NEW_FRONT) if move.verb == "deploy" else None


def preview(table: Table, word: str, moves: Sequence[Action]) -> Preview | None:
    """What playing the picked unit on this front would do."""
    return None


def wording(choices: Choices) -> tuple[str, str] | None:
    """The bar's sentence and its aside."""
    return None


def on_stage(table: Table, move: Action) -> bool:
    """Whether the stage has this move's button."""
    return False


def stage(choices: Choices, moves: Mapping[Action, Button]) -> Markup:
    """The battle, or the choice of loot."""
    return Markup()


def report(table: Table) -> Report | None:
    """How the last battle ended, while that is news."""
    return None
