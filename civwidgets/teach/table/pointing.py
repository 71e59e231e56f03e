"""Which click comes next on the way to a move."""

from __future__ import annotations

from civwidgets.core.engine.actions import Action
from civwidgets.table.controls import Intent, intent
from civwidgets.table.panels.source import Source


def next_click(source: Source, move: Action, reporting: bool, peeking: bool) -> Intent | None:
    """What that click would send, or enough of it to tell which it is.

    A battle's report may be `reporting` over the map, or they may be `peeking` under the battle.
    """
    picker, notice = source.choices.picker, source.notice
    if peeking:
        return intent("toggle_stage")
    if reporting:
        return intent("dismiss_report")
    if move not in source.choices.paths:
        return None
    if notice and notice.tone == "question":
        confirm = intent("confirm", move=str(move), ply=source.status.ply)
        return confirm if any(it.intent == confirm for it in notice.buttons) else intent("dismiss")
    if move in picker.buttons:
        return intent("play", move=str(move))
    onward = [word for word, moves in picker.following.items() if move in moves]
    return intent("click", word=onward[0]) if onward else intent("unpick")
