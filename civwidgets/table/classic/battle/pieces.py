"""The unit cards, fronts and scores that a battle and its report are drawn with."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup

from civwidgets.classic.model.state import ATTACKER, State
from civwidgets.classic.rules.military.battle import wounds_count
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.names import capitalized, count
from civwidgets.draw.classic.look import PIECES, RANKS
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import Face
from civwidgets.table.markup import attributes, badge, concat, html, icon, terms, tip

from .story import Seats, Unit, whose

_BARBARIANS = "#7a6f66"
_MOST_FRONTS = 6  # with more, the oldest of those where nobody stands are left out


def colour_of(seat: Seat | None) -> str:
    """A seat's colour, or with None the barbarians'."""
    return _BARBARIANS if seat is None else SEATS[seat]


def unit_card(state: State, unit: Unit, seat: Seat | None) -> Markup:
    """Its strength, its type's picture, its name, and its wounds or else what it trumps."""
    it, card = unit.fighter, state.box.units[unit.fighter.unit]
    foot = Markup("no trump")
    if card.trumps:
        foot = html("{} trumps {}", icon(PIECES[card.type]), icon(PIECES[card.trumps]))
    wounds = Markup()
    if it.wounds and not unit.fallen:
        template = '<span class="cw-wounds" role="img" aria-label="{}">{}{}</span>'
        wounds = html(template, count(it.wounds, "wound"), icon("droplet"), it.wounds)
    return html(
        '<div{}><span class="cw-strength">{}{}</span>{}{}<b>{}</b><small>{}</small>{}</div>',
        attributes(
            class_="cw-unit cw-fallen" if unit.fallen else "cw-unit",
            style=f"--seat:{colour_of(seat)}",
            data_key=f"{it.unit}-{it.strength}",
        ),
        it.strength,
        html("<sub>/{}{}</sub>", it.health, icon("heart")) if card.healths else "",
        *(wounds, icon(RANKS[card.type][unit.rank - 1]), card.names[unit.rank - 1], foot),
        icon("xmark") if unit.fallen else "",
    )


def about_unit(state: State, unit: Unit) -> str:
    """All that its card and its wounds say, in words."""
    it, card = unit.fighter, state.box.units[unit.fighter.unit]
    health = f" and health {it.health}" if card.healths else ""
    facts = [f"{unit.name(state)}: {card.type} of strength {it.strength}{health}."]
    if unit.fallen:
        return f"{facts[0]} It was killed."
    if card.trumps:
        facts.append(f"It strikes first against {card.trumps}.")
    if not it.trumpable:
        facts.append("It cannot be trumped.")
    if it.wounds:
        facts.append(f"It has {count(it.wounds, 'wound')}, and dies at {it.health}.")
    return " ".join(facts)


def fronts(state: State, units: Sequence[Unit], seats: Seats, near: int) -> list[Face]:
    """Each shows the `near` side's unit below the other's. One with nobody left has no word."""
    numbers = sorted({unit.fighter.front for unit in units})
    held = {unit.fighter.front for unit in units if not unit.fallen}
    spare = [number for number in numbers if number not in held]
    left_out = spare[: max(0, len(numbers) - _MOST_FRONTS)]
    return [
        _front(state, number, [it for it in units if it.fighter.front == number], seats, near)
        for number in numbers
        if number not in left_out
    ]


def _front(state: State, number: int, units: Sequence[Unit], seats: Seats, near: int) -> Face:
    # Of those that a side has played here, the one that stands, or else the last to fall.
    shown = {it.fighter.side: it for it in sorted(units, key=lambda it: not it.fallen)}
    far_card, near_card = (
        unit_card(state, shown[side], seats[side])
        if side in shown
        else Markup('<div class="cw-vacant"></div>')
        for side in (1 - near, near)
    )
    standing = sum(not it.fallen for it in shown.values())
    caption = "Engaged" if standing == 2 else f"Front {number}"
    lines = [
        html(
            "<div><b>{}</b> {}</div>",
            capitalized(whose(state, seats[it.fighter.side], ONLOOKER)),
            about_unit(state, it),
        )
        for it in units
    ]
    if standing == 2:
        lines.append(html("<div>Front {} is engaged, so it cannot be attacked.</div>", number))
    return Face(
        str(number) if standing else "",
        f"Front {number}",
        html("{}<span>{}</span>{}", far_card, caption, near_card),
        concat(lines),
        style="cw-front",
        place="stage",
        key=f"front-{number}",
    )


def counted(state: State) -> str:
    """What a surviving unit scores. In a game where units have a health, it is that."""
    return "health" if any(unit.healths for unit in state.box.units.values()) else "strength"


def how_to_win(state: State) -> str:
    """What a side's total is made of."""
    wounds = ", less their wounds" if wounds_count(state) else ", wounded or not"
    what = "health (the second number)" if counted(state) == "health" else "strength"
    return (
        f"Each side scores the {what} of its surviving units{wounds}, and its bonus. "
        "The defender wins a tie."
    )


def summed(state: State, total: Sum, units: Sequence[Unit]) -> str:
    """Such as "strength 3, +4 from walls". `units` are the side's own."""
    names = {unit.name(state) for unit in units}
    parts = [f"{counted(state)} {sum(value for label, value in total.terms if label in names)}"]
    if not wounds_count(state) and any(it.fighter.wounds and not it.fallen for it in units):
        parts[0] += " (wounded units score in full)"
    others = (term for term in total.terms if term[0] not in names)
    parts += [f"{value:+} from ".replace("-", "−") + label for label, value in others]
    return ", ".join(parts)


def score(
    state: State, seats: Seats, side: int, total: Sum, units: Sequence[Unit], verb: str = ""
) -> Markup:
    """A side's total with its terms. The `verb` follows its name, in place of its role."""
    seat = seats[side]
    verb = verb or ("attack" if side == ATTACKER else "defend") + ("" if seat is None else "s")
    own = [unit for unit in units if unit.fighter.side == side]
    explained = html("{}<div>{}</div>", terms(total.terms), how_to_win(state))
    return html(
        '<div class="cw-total"{}><b>{} {} {}</b><strong>{}</strong>'
        '<span class="cw-muted">{}</span></div>',
        tip(explained),
        icon("skull") if seat is None else badge(state, seat),
        "Barbarians" if seat is None else state.name(seat),
        *(verb, int(total), summed(state, total, own)),
    )
