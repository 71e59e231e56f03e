"""The bar over the map: where the game stands, one sentence, and a few buttons."""

from __future__ import annotations

from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.text.names import join
from civwidgets.table.controls import Button, intent
from civwidgets.table.markup import badge, button, buttons, html, sends, sentence, tip

from .source import Source

_LONGEST = 36  # letters of a lone button
_PADDING = 4  # as many as a button's own margins take


class MoveButtons(NamedTuple):
    """Where the moves that need no more pointing go."""

    in_bar: list[Button]
    listed: list[Button]  # in a list over the map
    staged: dict[Action, Button]  # wherever the game's own menu or stage puts them
    rare: list[Button]  # under the main menu, as they do nothing


def move_buttons(source: Source) -> MoveButtons:
    """The bar has a lone one, or all if they fit, or else only the one that ends the step."""
    choices, prompt = source.choices, source.prompt
    only = len(prompt.moves) == 1 and not choices.picker.marks
    made = {move: _button(source, move, only or move == prompt.usual) for move in prompt.moves}
    idle = source.view.engine.rules.idle
    staged = {move: it for move, it in made.items() if source.table.on_stage(move)}
    rare = {move: it for move, it in made.items() if move.verb in idle}
    rest = {move: it for move, it in made.items() if move not in staged and move not in rare}
    in_bar, room = rest, source.table.bar_room
    if len(rest) == 1:
        in_bar = {move: _fitted(it) for move, it in rest.items()}
    elif sum(len(it.label) + _PADDING for it in [*prompt.buttons, *rest.values()]) > room:
        in_bar = {move: it for move, it in rest.items() if move in (DONE, PASS)}
    listed = [it for move, it in rest.items() if move not in in_bar]
    return MoveButtons(list(in_bar.values()), listed, staged, list(rare.values()))


def _fitted(it: Button) -> Button:
    """A label that is too long for the bar is given whole in the tooltip."""
    if len(it.label) <= _LONGEST:
        return it
    whole = f"{sentence(it.label)} {it.tooltip}".strip()
    return it._replace(label=shorten(it.label, _LONGEST, placeholder="…"), tooltip=whole)


def _button(source: Source, move: Action, primary: bool) -> Button:
    cards = source.view.engine.rules.cards_in(source.choices.state)
    tooltip = " ".join(cards[word].text for word in move.words if word in cards)
    asked = intent("play", move=str(move), ply=source.status.ply)
    label = None if source.choices.chance else source.table.label(move)
    picture = source.table.picture(move)
    return Button(label or source.choices.label(move), asked, tooltip, primary, picture=picture)


def bar_part(
    source: Source, moves: Sequence[Button], with_undo: bool = True, plain_clock: bool = False
) -> Markup:
    """`moves` are those that go in the bar. A `plain_clock` has only the round."""
    prompt, choices = source.prompt, source.choices
    hint = Button("Hint", intent("toggle_hint"), enabled=choices.can_hint and not prompt.closed)
    undo = Button("Undo", intent("undo"), "Undo your last move", enabled=source.status.can_undo)
    tools = html(
        "{}{}",
        button(hint, "cw-bare", "lightbulb") if "hint" in source.wanted else "",
        button(undo, "cw-bare cw-repeats", "rotate-left") if with_undo else "",
    )
    clock, state = source.table.clock(), choices.state
    if plain_clock and not state.result:
        clock = html("<b>{} {}</b>", source.view.engine.rules.round_word.capitalize(), state.round)
    return bar(source, clock, [*prompt.buttons, *moves], tools)


def _house_rules(source: Source) -> Markup:
    """The sign that this game is not played by the printed box."""
    packs = source.view.engine.rules.house_packs
    if not packs:
        return Markup()
    told = f"In play: {join(pack.name for pack in packs)}."
    return html(
        '<button class="cw-house-sign"{}{}>House rules</button>',
        *(sends("do", intent("toggle_page", page="house")), tip(told)),
    )


def bar(source: Source, clock: object, main: Sequence[Button], tools: Markup) -> Markup:
    """The bar of any mode."""
    prompt, state = source.prompt, source.choices.state
    who = Markup()
    if prompt.seat is not None:
        name = state.name(prompt.seat)
        template = '<span role="img" aria-label="{}:"{}>{}</span>'
        who = html(template, name, tip(f"{name} is to move"), badge(state, prompt.seat))
    return html(
        '{}<div class="cw-clock">{}</div><div class="cw-prompt" tabindex="-1">{}'
        '<div><b>{}</b> <span class="cw-muted">{}</span></div></div>'
        '<div class="cw-actions">{}<div class="cw-tools">{}</div></div>',
        *(_house_rules(source), clock, who, sentence(prompt.what), prompt.aside),
        *(buttons(main, "cw-moves"), tools),
    )
