"""The bar over the map: who is to do what, and the moves that need no pointing."""

from __future__ import annotations

from typing import TypedDict

from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.draw.theme import GOLD, seat_colour
from civwidgets.table.controls import Button, intent
from civwidgets.table.modes.prompts import muted_name

from .source import Source


class MoveButton(Button):
    ends_step: bool  # it should keep its button, however many moves there are
    rare: bool  # it does nothing, so a list will do for it


class PromptPart(TypedDict):
    who: str
    what: str
    colour: str
    game_over: bool
    moves: list[MoveButton]
    buttons: list[Button]
    curtain: list[Button]
    note: str
    takes_note: bool
    muted: list[str]  # the names of what this seat is not asked about
    offers_curtain: bool
    offers_hint: bool
    can_hint: bool
    can_undo: bool


def prompt_part(source: Source) -> PromptPart:
    """The mode's prompt, with a button for each of its moves."""
    choices, prompt, decision = source.choices, source.prompt, source.choices.decision
    only = len(prompt.moves) == 1 and not choices.picker.marks
    return PromptPart(
        who=prompt.who,
        what=prompt.what,
        colour=seat_colour(decision.seat) if decision else GOLD,
        game_over=decision is None,
        moves=[_button(source, move, only or move == prompt.usual) for move in prompt.moves],
        buttons=list(prompt.buttons),
        curtain=list(prompt.curtain),
        note=source.note,
        takes_note=decision is not None and any(map(decision.takes_note, prompt.moves)),
        muted=sorted(muted_name(choices, word) for word in source.status.muted),
        offers_curtain=source.offers_curtain and decision is not None,
        offers_hint="hint" in source.wanted,
        can_hint=choices.can_hint,
        can_undo=source.status.can_undo,
    )


def _button(source: Source, move: Action, primary: bool) -> MoveButton:
    rules = source.view.engine.rules
    cards = rules.cards_in(source.choices.state)
    return MoveButton(
        label=source.choices.label(move),
        intent=intent("play", move=str(move), ply=source.status.ply),
        tooltip=" ".join(cards[word].text for word in move.words if word in cards) or str(move),
        primary=primary,
        ends_step=move in (DONE, PASS),
        rare=move.verb in rules.idle,
    )
