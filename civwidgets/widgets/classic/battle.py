"""The battle strip: the score, the fronts, and the viewer's hand."""

from __future__ import annotations

from markupsafe import Markup

from ...classic.battle import battle_total
from ...classic.catalog import UNITS
from ...classic.fronts import side_name, strength, unit_name
from ...classic.state import ATTACKER, DEFENDER, State
from ...core.names import count
from ...core.state import Seat
from ...draw.theme import SEATS
from ..kit import Face
from ..markup import html
from .faces import BREAK, label, sign

NEW_FRONT = "new-front"
_BARBARIANS = "#888888"


def battle_strip(state: State, knower: Seat, deploying: bool) -> list[Face]:
    """`knower` is the seat whose hand may be shown."""
    battle = state.fight
    totals = [battle_total(state, side) for side in (ATTACKER, DEFENDER)]
    names = [side_name(state, side) for side in (ATTACKER, DEFENDER)]
    score = label(
        html("<b>{} {}</b><br><b>{} {}</b>", names[0], str(totals[0]), names[1], str(totals[1]))
    )
    terms = " ".join(f"{name}: {total!r}." for name, total in zip(names, totals, strict=True))
    faces = [
        score._replace(word="score", title="The score", text=f"{terms} The defender wins a tie.")
    ]
    for fighter in sorted(battle.fighters):
        wounds = html('<span style="color:#d1242f">{}</span>', "●" * fighter.wounds)
        line = html("front {} {}", fighter.front, wounds)
        face = _unit(state, fighter.side, fighter.unit, fighter.strength, line)
        text = f"{names[fighter.side]}'s, with {count(fighter.wounds, 'wound')}. {face.text}"
        faces.append(
            face._replace(word=str(fighter.front), title=f"Front {fighter.front}", text=text)
        )
    if deploying:
        body = Markup('<div class="cw-chip-body cw-centred">New front</div>')
        faces.append(
            Face(NEW_FRONT, "New front", body, "Play a unit without attacking.", style="cw-chip")
        )
    faces.append(BREAK)
    for number, side in enumerate(battle.sides):
        if side.hand and all(unit in UNITS for unit in side.hand):
            whose = "Your hand" if side.seat == knower and not side.barbarian else names[number]
            faces.append(label(whose))
            faces += [
                _unit(state, number, unit, strength(state, number, unit), _trumps(unit))
                for unit in side.hand
            ]
        elif side.hand:
            faces.append(label(html("{}:<br>{} in hand", names[number], len(side.hand))))
    return faces


def _trumps(unit: str) -> Markup:
    victim = UNITS[unit].trumps
    return html("trumps {}", sign(victim)) if victim else Markup()


def _unit(state: State, number: int, unit: str, power: int, line: Markup) -> Face:
    side, card = state.fight.sides[number], UNITS[unit]
    name = f"{unit_name(state, number, unit)} {power}"
    face = html(
        '<div class="cw-chip-body cw-seated" style="--seat:{}"><b>{} {}</b>'
        '<div class="cw-muted">{}</div></div>',
        _BARBARIANS if side.barbarian else SEATS[side.seat],
        sign(card.type),
        name,
        line,
    )
    trumps = f" It strikes first against {card.trumps}." if card.trumps else ""
    return Face(
        unit, name, face, f"{card.type.capitalize()} of strength {power}.{trumps}", style="cw-chip"
    )
