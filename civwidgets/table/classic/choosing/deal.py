"""A deal's two sides: what each would hand over, and what could be added."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from markupsafe import Markup

from civwidgets.classic.model.components import ERAS
from civwidgets.classic.model.position import Deal
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.trade import Terms
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.table.classic.faces import capital, card_sign
from civwidgets.table.controls import Button, Face
from civwidgets.table.markup import badge, button, card, concat, html, section

DEALING = ("give", "ask")


def _name(word: str) -> str:
    return f"{word} event" if word in ERAS else word


def faces(state: State, legal: Sequence[Action]) -> list[Face]:
    """One for each kind of thing that a side could add. Its word is such as "give trade"."""
    starts = dict.fromkeys(move.words[:2] for move in legal if move.verb in DEALING)
    return [
        Face(
            f"{verb} {word}",
            f"{capital(verb)} {_name(word)}",
            html("{} {}", card_sign(state.box, word), capital(_name(word))),
            style="cw-chip",
            place="menu",
        )
        for verb, word in starts
    ]


def is_amount(move: Action) -> bool:
    """Whether it adds so much trade or culture, and so has a button in the panel."""
    return move.verb in DEALING and len(move.words) == 3


def panel(
    state: State, viewer: Seat, deal: Deal, cards: Sequence[Face], amounts: Mapping[Action, Button]
) -> Markup:
    """The viewer's own side comes first."""
    sides = [("give", deal.proposer, deal.gives), ("ask", deal.rival, deal.asks)]
    columns = []
    for verb, seat, terms in sides[::-1] if viewer == deal.rival else sides:
        player = state.players[seat]
        addable = concat(card(it) for it in cards if it.word.startswith(f"{verb} "))
        numbers = concat(
            button(it._replace(label=move.words[2], primary=False))
            for move, it in amounts.items()
            if move.verb == verb
        )
        columns.append(
            html(
                '<div><h2>{} {}</h2><div class="cw-muted">{}</div><div class="cw-terms">{}</div>{}{}</div>',
                badge(state, seat),
                "You give" if seat == viewer else f"{state.name(seat)} gives",
                f"of {player.trade} trade and {player.culture} culture",
                _terms(state, terms),
                section("Add", addable and html('<div class="cw-buttons">{}</div>', addable)),
                section("How much", numbers and html('<div class="cw-amounts">{}</div>', numbers)),
            )
        )
    return html('<div class="cw-deal">{}</div>', concat(columns))


def _terms(state: State, terms: Terms) -> Markup:
    things = Counter({"trade": terms.trade, "culture": terms.culture}) + Counter(terms.items)
    lines = (
        html("<div>{} <b>{}</b> {}</div>", card_sign(state.box, word), number, _name(word))
        for word, number in things.items()
    )
    return concat(lines) or Markup('<span class="cw-muted">Nothing</span>')
