"""What a move in a battle would do, found by trying it on a deal of the seat's view."""

from __future__ import annotations

from random import Random
from weakref import WeakKeyDictionary

from markupsafe import Markup

from civwidgets.analysis.odds.attack import odds
from civwidgets.analysis.odds.chances import percent
from civwidgets.classic.model.events import UnitKilled, UnitPlayed, UnitWounded
from civwidgets.classic.model.state import ATTACKER, Fighter, State
from civwidgets.classic.rules.military.battle import battle_total
from civwidgets.classic.rules.military.fronts import side_name, side_of
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.runner import answer
from civwidgets.core.text.names import count
from civwidgets.table.controls import Preview
from civwidgets.table.markup import html, rows
from civwidgets.table.presenter import Table

from .story import Unit

_SAMPLES = 100  # with no abilities, the same deals as the table's figure for the whole battle
_MOST_IN_HAND = 6  # with more, a frame would wait too long for each play's chance

_made: WeakKeyDictionary[Table, dict[Action, Preview | None]] = WeakKeyDictionary()


def preview_of(table: Table, move: Action) -> Preview | None:
    """For playing a unit, or for wounding or healing one."""
    known = _made.setdefault(table, {})
    if move not in known:
        known[move] = _try(table, move)
    return known[move]


def _try(table: Table, move: Action) -> Preview | None:
    before: State = table.view.engine.node.state
    after: State = table.view.engine.dealt(Random(0)).state.copy()
    answer(after, move)  # and no further, as what follows may turn on the deal
    events = [entry.event for entry in after.news]
    if isinstance(first := events[0], UnitPlayed):
        name = Unit(first.unit, first.rank).name(after)
        title = f"If {name} attacks here" if first.enemy else f"If {name} opens a front"
        text = _clash(after, first)
    elif isinstance(first, UnitWounded):
        name = Unit(first.unit, first.rank).name(after)
        title = f"{'Wound' if first.wounds > 0 else 'Heal'} the {name}"
        left = first.unit.health - first.unit.wounds - first.wounds
        dies = any(isinstance(event, UnitKilled) for event in events)
        text = html("<b>It dies.</b>") if dies else html("{} more would kill it.", left)
    else:
        return None
    side = side_of(before, table.seat)
    template = '{} → <span class="cw-new">{}</span>'
    lines = [("Score", html(template, _score(before, side), _score(after, side)))]
    return Preview(title, html("<p>{}</p>{}", text, rows([*lines, *_chance(table, move, side)])))


def _score(state: State, side: int) -> str:
    return f"{battle_total(state, side)} to {battle_total(state, 1 - side)}"


def _clash(state: State, event: UnitPlayed) -> Markup:
    if event.enemy is None:
        return Markup("It fights nobody now, and the other side may attack it.")
    enemy = Unit(event.enemy, event.enemy_rank).name(state)
    deals = html("It deals <b>{}</b>", count(event.dealt, "wound") if event.dealt else "no wounds")
    if event.enemy in event.kills:
        deals += html(', <b class="cw-good">kills the {}</b>,', enemy)
    takes = html("takes <b>{}</b>", event.taken or "none")
    if event.unit in event.kills:
        takes += Markup(', so <b class="cw-bad">it dies</b>')
    engaged = "" if event.kills else " Both stand, and the front is engaged."
    return html("{} {} and {}.{}", _order(state, event, enemy), deals, takes, engaged)


def _order(state: State, event: UnitPlayed, enemy: str) -> str:
    """Who strikes first, and why."""
    assert event.enemy is not None

    def type_of(fighter: Fighter) -> str:
        return state.box.units[fighter.unit].type

    pairs = (event.unit, event.enemy), (event.enemy, event.unit)
    for first, second in pairs:
        if state.box.units[first.unit].trumps != type_of(second):
            continue
        rule = f"{type_of(first).capitalize()} trumps {type_of(second)}"
        if event.trump is None:
            return f"{rule}, but that {type_of(second)} cannot be trumped. Both strike at once."
        return f"{rule}, so {'yours' if first is event.unit else f'the {enemy}'} strikes first."
    return "Neither trumps the other, so both strike at once."


def _chance(table: Table, move: Action, side: int) -> list[tuple[str, str]]:
    state: State = table.view.engine.node.state
    in_hand = sum(len(it.hand) for it in state.fight.sides)
    if not table.odds or in_hand > _MOST_IN_HAND:
        return []
    if move.verb not in ("attack", "deploy"):
        return []
    found = odds(table.view, move, samples=_SAMPLES)
    chance = percent(found.win if side == ATTACKER else 1 - found.win)
    wins = "win" if state.fight.sides[side].barbarian else "wins"
    label = f"{side_name(state, side)} then {wins}"
    return [(label, f"~{chance}" if found.samples else chance)]
