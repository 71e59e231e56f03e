"""A deal's two sides: what each would hand over, and what could be added."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.classic.model.components import ERAS
from civwidgets.classic.model.position import Deal
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.turn.trade import Terms
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.events import Noted
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import capitalized, join
from civwidgets.table.classic.faces import card_sign
from civwidgets.table.controls import Button, Face, intent
from civwidgets.table.markup import badge, button, card, concat, html, section

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices

DEALING = ("give", "ask")
_UNSEEN = "It is offered face down. If the deal is made, its owner chooses which one goes."


def _name(word: str) -> str:
    return f"{word} event" if word in ERAS else word


def _inside(state: State, seat: Seat, back: str) -> str:
    """Such as " (spy)": what the viewer knows their huts or villages to be."""
    markers = (word.partition("-") for word in state.players[seat].markers)
    known = dict.fromkeys(face.replace("-", " ") for it, _, face in markers if it == back and face)
    return f" ({join(known, 'or')})" if known else ""


def faces(state: State, seat: Seat, legal: Sequence[Action]) -> list[Face]:
    """One for each kind of thing that a side could add. Its word is such as "give trade"."""
    starts = dict.fromkeys(move.words[:2] for move in legal if move.verb in DEALING)
    return [
        Face(
            f"{verb} {word}",
            f"{capitalized(verb)} {_name(word)}",
            html(
                "{} {}{}",
                *(card_sign(state.box, word), capitalized(_name(word))),
                _inside(state, seat, word) if verb == "give" else "",
            ),
            _UNSEEN if state.box.is_back(word) else "",
            style="cw-chip",
            place="menu",
        )
        for verb, word in starts
    ]


def is_amount(move: Action) -> bool:
    """Whether it adds so much trade or culture, and so has a button in the panel."""
    return move.verb in DEALING and len(move.words) == 3


def panel(choices: Choices, deal: Deal, amounts: Mapping[Action, Button]) -> Markup:
    """The viewer's own side comes first."""
    state, viewer, cards = choices.state, choices.viewer, choices.cards
    building = choices.choosing and not deal.offered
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
                '<div><h2>{} {}</h2><div class="cw-muted">{}</div>'
                '<div class="cw-terms">{}</div>{}{}</div>',
                badge(state, seat),
                "You give" if seat == viewer else f"{state.name(seat)} gives",
                f"of {player.trade} trade and {player.culture} culture",
                _terms(state, terms, verb if building else None, seat if seat == viewer else None),
                section("Add", addable and html('<div class="cw-buttons">{}</div>', addable)),
                section("How much", numbers and html('<div class="cw-amounts">{}</div>', numbers)),
            )
        )
    promise = _promise(choices) if deal.offered else ""
    return html('<div class="cw-deal">{}</div>{}', concat(columns), promise)


def _promise(choices: Choices) -> Markup:
    template = (
        '<p class="cw-promised"><b>{} promises:</b> “{}” <span class="cw-muted">{}</span></p>'
    )
    events = (entry.event for entry in choices.view.engine.past.news)
    return concat(
        html(template, choices.state.name(it.seat), it.text, "A promise binds nobody.")
        for it in events
        if isinstance(it, Noted) and it.seat is not None
    )


def _revisions(verb: str, word: str, number: int) -> Markup:
    """The buttons that take an item back, or change its amount."""
    start = f"{verb} {word}"
    if word not in ("trade", "culture"):
        back = Button(f"Take back {_name(word)}", intent("take_back", move=start))
        return button(back, "cw-bare cw-quiet", "xmark")
    move = f"{start} {number}"
    change = Button(f"Change the amount of {word}", intent("take_back", move=move, pick=start))
    back = Button(f"Take back {word}", intent("take_back", move=move))
    return button(change, "cw-bare cw-quiet", "pen") + button(back, "cw-bare cw-quiet", "xmark")


def _terms(state: State, terms: Terms, verb: str | None, own: Seat | None) -> Markup:
    """With the `verb` that added them, they can be taken back. `own` is the viewer, if it gives."""
    things = Counter({"trade": terms.trade, "culture": terms.culture}) + Counter(terms.items)
    lines = (
        html(
            "<div><span>{} <b>{}</b> {}</span>{}</div>",
            *(card_sign(state.box, word), number),
            _name(word) + ("" if own is None else _inside(state, own, word)),
            _revisions(verb, word, number) if verb else "",
        )
        for word, number in things.items()
    )
    return concat(lines) or Markup('<span class="cw-muted">Nothing</span>')
