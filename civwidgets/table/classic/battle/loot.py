"""The winner's choice of loot."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from civwidgets.classic.model.components import ERAS, MARKERS
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.core.engine.actions import Action
from civwidgets.core.text.names import count
from civwidgets.draw.classic import look
from civwidgets.table.controls import Button
from civwidgets.table.markup import attributes, concat, html, icon, section, sends, tip


def allowance(loot: Loot) -> str:
    """How much the winner may take."""
    if loot.points == 1:
        return "Choose one prize."
    return f"You have {loot.points} points of loot to spend on prizes."


def loot_stage(state: State, loot: Loot, moves: Mapping[Action, Button]) -> Markup:
    """Each prize with what it does, under its price."""
    by_price: dict[int, list[Markup]] = {}
    for move, button in moves.items():
        by_price.setdefault(loot.price(state, move), []).append(_prize(state, loot, move, button))
    groups = []
    for price, prizes in sorted(by_price.items()):
        row = html('<div class="cw-prizes">{}</div>', concat(prizes))
        groups.append(section(f"For {count(price, 'point')}" if loot.points > 1 else "Prizes", row))
    return html(
        '<div class="cw-loot"><h2>Take loot from {}</h2><p class="cw-muted">{}</p>{}</div>',
        *(state.name(loot.loser), allowance(loot), concat(groups)),
    )


def _prize(state: State, loot: Loot, move: Action, button: Button) -> Markup:
    picture, text = _about(state, loot, move.words[1])
    return html(
        '<button{}{}{}><b>{} {}</b><span class="cw-muted">{}</span></button>',
        attributes(class_="cw-card cw-prize", aria_label=button.label),
        *(sends("do", button.intent), tip(text), icon(picture), button.label, text),
    )


def _about(state: State, loot: Loot, word: str) -> tuple[str, str]:
    """A prize's icon, and a line on it."""
    winner, loser = state.players[loot.seat], state.players[loot.loser]
    name = state.name(loot.loser)
    if word in ("trade", "culture"):
        text = f"{name} has {getattr(loser, word)}, and you have {getattr(winner, word)}."
        return look.YIELDS[word].icon, text
    if word in state.box.techs:
        return look.KINDS["tech"], f"{state.box.techs[word].text} {name} keeps it too.".strip()
    if word in MARKERS:
        return "circle-question", f"What {name} found in a {word}. You pick it unseen."
    if word in ERAS:
        return "circle-question", f"One of {name}'s, picked unseen."
    if word in look.RESOURCES:
        return look.RESOURCES[word].icon, f"{name} has {loser.resources.count(word)}."
    return "coins", f"{name} loses a coin, and you gain {'it' if word == 'coin' else 'none'}."
