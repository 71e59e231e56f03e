"""The cards under the map: the focus row, and whatever is being chosen from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.dawn.model.components import WONDER_TYPES
from civwidgets.dawn.model.hexmap import DIRECTIONS
from civwidgets.dawn.model.kinds import Wonder
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.barbarians import heading
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.diplomacy import CardDecision
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.row import RowDecision
from civwidgets.dawn.rules.focus.wonders import cost, most_production
from civwidgets.dawn.rules.map.map_building import TURNS, ChooseTile, LayTile
from civwidgets.dawn.rules.trade import Resolving
from civwidgets.dawn.rules.turn import AfterResolving, Reset
from civwidgets.table.controls import Button, Face, intent
from civwidgets.table.markup import badge, button, card, concat, html, icon

from . import cards


class Strip(NamedTuple):
    """`row` lies over its `slots`. `offered` cards lie above it, and so does the `caption`."""

    row: list[Face]
    slots: list[Markup]
    offered: Sequence[Face] = ()
    caption: str = ""

    @property
    def html(self) -> Markup:
        """With no row, the offered cards have the strip to themselves."""
        offered = concat(map(card, self.offered))
        if not self.row:
            return offered
        above = html('<div class="cw-offered">{}</div>', offered) if offered else Markup()
        return above + self.caption + cards.row(self.row, self.slots)


def strip(state: State, viewer: Seat, decision: Decision[State] | None) -> Strip:
    """`decision` is the one that the viewer is making, if any."""
    if isinstance(decision, ChooseTile | LayTile):
        return Strip([], [], _tiles(state, decision))
    if isinstance(decision, Build):
        return _building(state, decision)

    seat = decision.row_seat() if isinstance(decision, RowDecision) else viewer
    active, slot = _in_use(state, seat)
    places = range(len(state.players[seat].row))
    row = [
        cards.focus_face(state, seat, place, slot if place == active else None) for place in places
    ]
    slots = [cards.slot_label(state.box, at, slot if at == active else at + 1) for at in places]
    caption = Markup()
    if seat != viewer:
        template = '<div class="cw-caption"><span>{} {}\'s focus row</span></div>'
        caption = html(template, badge(state, seat), state.name(seat))
    return Strip(row, slots, _offered(state, decision) if decision else (), caption)


def _in_use(state: State, seat: Seat) -> tuple[int | None, int]:
    """The place of the seat's card that is being resolved, and the slot that it counts as."""
    for step in reversed(state.steps):
        if isinstance(step, Resolving) and step.seat == seat:
            return step.use.place, step.use.slot
        if isinstance(step, Boost) and step.seat == seat != step.fight.attacker:
            return step.place, step.place + 1
        if isinstance(step, AfterResolving | Reset) and step.seat == seat:
            return step.place, step.place + 1
    return None, 0


def _named(moves: Sequence[Action]) -> list[str]:
    return list(dict.fromkeys(move.words[1] for move in moves if len(move.words) > 1))


def _tiles(state: State, decision: ChooseTile | LayTile) -> list[Face]:
    box = state.box
    if isinstance(decision, LayTile):
        return [cards.tile(box, n, f"Turned {int(n) * 60}°", decision.side, int(n)) for n in TURNS]
    sides = _named(decision.actions(state))
    return [cards.tile(box, side, f"Tile {side.upper()}", side, 0) for side in sides]


def _offered(state: State, decision: Decision[State]) -> list[Face]:
    legal = decision.actions(state)
    if isinstance(decision, CardDecision):
        choices = [decision.chosen(state, move) for move in legal if len(move.words) > 1]
        return [
            cards.diplomacy_face(
                state,
                word,
                [it.giver for it in choices if it.card == word and it.giver is not None],
            )
            for word in _named(legal)
        ]
    upgrades = _named([move for move in legal if move.verb == "upgrade"])
    return cards.upgrade_faces(state, decision.seat, [state.box.focus[word] for word in upgrades])


def _building(state: State, step: Build) -> Strip:
    """The map must stay in sight, so the wonders take the places of the four idle cards.

    The industry card stays where it was, under the second half of a double click.
    """
    wonders = [state.box.wonders[state.offer[type]] for type in WONDER_TYPES if type in state.offer]
    industry = cards.focus_face(state, step.seat, step.use.place, step.use.slot)
    faces, place = [_for_sale(state, step, wonder) for wonder in wonders], step.use.place
    faces.insert(place, industry._replace(style=f"{industry.style} cw-over-{place + 1}"))
    return Strip(faces, [cards.slot_label(state.box, place, step.use.slot)])


def _for_sale(state: State, step: Build, wonder: Wonder) -> Face:
    most = most_production(state, step.seat, step.use, wonder)
    foot = cards.price(state, step.seat, wonder)
    text = cards.wonder_text(state, step.seat, wonder)
    if most >= int(cost(state, step.seat, wonder)):
        return cards.wonder_face(wonder, foot)._replace(text=text)
    foot += html('<span class="cw-short cw-roomy">can pay {}</span>', most)
    text += html('<div class="cw-bad">You can make only {} production.</div>', most)
    return cards.wonder_face(wonder, foot)._replace(text=text, style="cw-wonder cw-too-dear")


def barbarians_die(state: State, faces: Sequence[Face], can_turn: bool) -> Markup:
    """The die's six `faces`, each with the way that it sends the barbarians."""
    dice = []
    for number, face in enumerate(faces, 1):
        direction = heading(state, number)
        arrow = html('<span style="rotate:{}deg">{}</span>', 30 + 60 * direction, icon("arrow-up"))
        way = html('<span class="cw-heading">{}{}</span>', arrow, DIRECTIONS[direction])
        title = f"{face.title}: {DIRECTIONS[direction]}"
        dice.append(card(face._replace(title=title, html=face.html + way)))
    if not can_turn:
        return concat(dice)
    left, right = (
        button(
            Button(f"Turn the direction token {way}", intent("adjust", change=f"token-{way}")),
            *("cw-bare cw-repeats", f"rotate-{way}"),
        )
        for way in ("left", "right")
    )
    template = (
        '<div class="cw-caption"><span>{} Turn the direction token to match yours {}</span></div>'
    )
    return html(template, left, right) + concat(dice)
