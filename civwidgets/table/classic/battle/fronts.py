"""The battle strip: the score, the fronts and the viewer's hand, and afterwards the result."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup

from civwidgets.classic.model.events import BattleEnded
from civwidgets.classic.model.state import ATTACKER, DEFENDER, Fighter, State
from civwidgets.classic.rules.military.battle import (
    OUTCOME,
    battle_total,
    wounds_count,
)
from civwidgets.classic.rules.military.fronts import describe, fighter_for, side_name
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.seen import Past
from civwidgets.core.text.names import count
from civwidgets.draw.theme import SEATS
from civwidgets.table.classic.faces import BREAK, label, remark, sign
from civwidgets.table.controls import Face
from civwidgets.table.markup import concat, html

NEW_FRONT = "new-front"
_BARBARIANS = "#888888"


def battle_strip(state: State, knower: Seat, deploying: bool) -> list[Face]:
    """`knower` is the seat whose hand may be shown."""
    faces = [_score(state)]
    for _, units in groupby(sorted(state.fight.fighters), lambda fighter: fighter.front):
        faces.append(_front(state, list(units)))
    if deploying:
        body = Markup('<div class="cw-chip-body cw-centred">New front</div>')
        faces.append(
            Face(NEW_FRONT, "New front", body, "Play a unit without attacking.", style="cw-chip")
        )
    if deploying and wounds_count(state):
        key = '<span class="cw-muted">strength/health<br>{} a wound: −1 at the end</span>'
        faces.append(label(html(key, _wounds(1))))
    return [*faces, BREAK, *_hand(state, ATTACKER, knower), *_hand(state, DEFENDER, knower)]


def battle_result(state: State, past: Past, viewer: Seat) -> list[Face]:
    """How the viewer's battle ended, until they next have a choice and make it."""
    move: Past | None = None if state.battle else past
    while move and move.round >= state.round - 1:
        ends = [it.event for it in move.news if isinstance(it.event, BattleEnded)]
        if any(viewer in end.seats for end in ends):
            lines = [it.text for it in move.news if it.rule in (OUTCOME.id, ends[0].rule.id)]
            return [remark(html("<b>The battle is over.</b> {}", " ".join(lines)))]
        if ends or move.seat is None or (move.seat == viewer and not move.forced):
            break
        move = move.parent
    return []


def _score(state: State) -> Face:
    sides = [(side_name(state, side), battle_total(state, side)) for side in (ATTACKER, DEFENDER)]
    lines = (
        html('<div><b>{} {}</b> <span class="cw-muted">{}</span></div>', name, str(total), role)
        for (name, total), role in zip(sides, ("attacking", "defending"), strict=True)
    )
    terms = " ".join(f"{name}: {total!r}." for name, total in sides)
    text = f"{terms} The defender wins a tie."
    return label(concat(lines))._replace(word="score", title="The score", text=text)


def _front(state: State, units: list[Fighter]) -> Face:
    """One card, even where two engaged units share the front."""
    number, engaged = units[0].front, len(units) > 1
    captions = [f"front {number}", "engaged"]
    bodies = concat(
        _body(state, unit, html("{} {}", caption, _wounds(unit.wounds)))
        for unit, caption in zip(units, captions, strict=False)
    )
    text = " ".join(
        f"{side_name(state, unit.side)}: {describe(state, unit)}, with "
        f"{count(unit.wounds, 'wound')}. {_about(state, unit)}"
        for unit in units
    )
    if engaged:
        text, bodies = f"Engaged, so it cannot be attacked. {text}", html("<div>{}</div>", bodies)
    return Face(
        str(number),
        f"Front {number}",
        bodies,
        text,
        style="cw-chip cw-pair" if engaged else "cw-chip",
    )


def _hand(state: State, number: int, knower: Seat) -> list[Face]:
    side, name = state.fight.sides[number], side_name(state, number)
    if not side.hand:
        return []
    if not all(unit in state.box.units for unit in side.hand):
        return [label(html("{}:<br>{} in hand", name, len(side.hand)))]
    own = side.seat == knower
    faces = [label("Your hand" if own and not side.barbarian else name)]
    for word in side.hand:
        unit, victim = fighter_for(state, number, word), state.box.units[word].trumps
        body = _body(state, unit, html("trumps {}", sign(victim)) if victim else Markup())
        title = describe(state, unit)
        if not own:  # a rival's open hand may hold the same cards as the knower's
            word, title = f"their-{word}", f"{name}: {title}"
        faces.append(Face(word, title, body, _about(state, unit), style="cw-chip"))
    return faces


def _wounds(number: int) -> Markup:
    return html('<span style="color:#d1242f">{}</span>', "●" * number)


def _body(state: State, unit: Fighter, line: Markup) -> Markup:
    side = state.fight.sides[unit.side]
    return html(
        '<div class="cw-chip-body cw-seated" style="--seat:{}"><b>{} {}</b>'
        '<div class="cw-muted">{}</div></div>',
        _BARBARIANS if side.barbarian else SEATS[side.seat],
        *(sign(state.box.units[unit.unit].type), describe(state, unit), line),
    )


def _about(state: State, unit: Fighter) -> str:
    card = state.box.units[unit.unit]
    health = f" and health {unit.health}" if card.healths else ""
    trumps = f" It strikes first against {card.trumps}." if card.trumps else ""
    return f"{card.type.capitalize()} of strength {unit.strength}{health}.{trumps}"
