"""A fight as the table tells it: the two sides before an attack, and the report of its dice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.analysis.odds.chances import Odds
from civwidgets.analysis.odds.dawn.odds import Fighting
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum, Term
from civwidgets.core.history.seen import Past, from_start
from civwidgets.core.history.tree import EDIT
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import count
from civwidgets.dawn.events.contest import AttackDecided, Attacked, CombatRolled, RoundBegan
from civwidgets.dawn.events.holdings import CardReset, Resolved
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import (
    AttackRoll,
    Boost,
    attack_bonus,
    defence_bonus,
    defender_name,
)
from civwidgets.draw.theme import seat_colour
from civwidgets.table.controls import Report
from civwidgets.table.markup import concat, die, html, icon

from .headlines import headlines
from .voice import Voice

_SPOILS = 2  # lines of what the winner took


def bonuses(state: State, step: AttackRoll) -> tuple[Sum, Sum]:
    """What the attacker and the defender will add to their dice."""
    return attack_bonus(state, step.fight, step.use), defence_bonus(state, step.fight)


def sides(state: State, step: AttackRoll) -> Markup:
    """A line for each side of the viewer's attack, with where its bonus comes from."""
    attack, defence = bonuses(state, step)
    own = [f"slot {step.use.slot}", *(label for label, _ in attack.terms[1:])]
    theirs = [label for label, _ in defence.terms]
    line = '<div>{}: {} + {} <span class="cw-muted">{}</span></div>'
    a_die = html('<span role="img" aria-label="die">{}</span>', icon("dice-five"))
    return concat(
        html(line, name, a_die, int(bonus), ", ".join(causes))
        for name, bonus, causes in (
            ("You", attack, own),
            (defender_name(state, step.fight), defence, theirs),
        )
    )


def odds_text(voice: Voice, odds: Odds, figure: str, lines: Markup) -> Markup:
    """The chance, the `lines` of the two sides, and what the trade tokens in it are worth."""
    own = odds.attacker == voice.state.name(voice.viewer)
    whose = "to win" if own else f"that {odds.attacker} wins"
    trade = (
        html(
            '<div class="cw-muted">Counting the {}\'s {}: {}</div>',
            *(side, count(len(worth), "trade token"), ", ".join(_points(sign, worth))),
        )
        for side, sign, worth in (
            ("attacker", "+", odds.attacker_trade),
            ("defender", "−", odds.defender_trade),
        )
        if worth
    )
    return html(
        '<div class="cw-odds"><b>{}</b> <span class="cw-muted">{}; a tie goes <br>to the defender'
        "</span></div>{}{}",
        *(figure, whose, lines, concat(trade)),
    )


def _points(sign: str, worth: Sequence[float]) -> list[str]:
    return [f"{sign}{each:.0%}" for each in worth]


class _Told(NamedTuple):
    """A fight in the log: the move that began it, and the lines from its attack on."""

    began: Past
    attacked: Attacked
    entries: list[Entry]


def _moves_back(past: Past) -> Iterator[Past]:
    """Latest first, as far as the round before."""
    at: Past | None = past
    while at and at.round >= past.round - 1:
        yield at
        at = at.parent


def _last_decided(past: Past, viewer: Seat) -> Past | None:
    """The move that ended a fight: the very last, or the viewer's since they played a card."""
    for at in _moves_back(past):
        for event in (entry.event for entry in reversed(at.news)):
            if isinstance(event, AttackDecided):
                if at is past or viewer in (event.seat, event.defender):
                    return at
            elif isinstance(event, Resolved) and event.seat == viewer:
                return None
        if at.move == EDIT:
            break
    return None


def _fight_up_to(last: Past) -> _Told | None:
    entries: list[Entry] = []
    for at in _moves_back(last):
        for entry in reversed(at.news):
            entries.insert(0, entry)
            if isinstance(entry.event, Attacked):
                return _Told(at, entry.event, entries)
    return None  # a position that was stored in mid-fight has no log of it


def report(voice: Voice, past: Past) -> Report | None:
    """The fight in hand, or else the last one if it is still news."""
    step = next((it for it in reversed(voice.state.steps) if isinstance(it, Fighting)), None)
    last = past if step else _last_decided(past, voice.viewer)
    told = _fight_up_to(last) if last else None
    if told is None:
        return None
    attacked, events = told.attacked, [entry.event for entry in told.entries]
    rolls = {it.attacking: it for it in events if isinstance(it, CombatRolled)}
    decided = next((it for it in events if isinstance(it, AttackDecided)), None)
    totals = {attacking: roll.value for attacking, roll in rolls.items()}
    if decided:
        totals = {True: decided.attack, False: decided.defence}
    elif isinstance(step, Boost):
        totals = {True: step.attack, False: step.defence}

    ply = len(from_start(told.began))
    names = {True: voice.who(attacked.seat), False: _defender(voice, attacked)}
    seats = {True: attacked.seat, False: attacked.defender}
    both = (
        html(
            '<div class="cw-fighter{}" data-key="{}-{}" style="--seat:{}">{}</div>',
            " cw-beaten" if decided and decided.attacker_won != attacking else "",
            *(ply, "attack" if attacking else "defence", seat_colour(seats[attacking])),
            _side(names[attacking], rolls.get(attacking), totals.get(attacking, 0)),
        )
        for attacking in (True, False)
    )
    body = html(
        '<div class="cw-fight"><b>{}</b>{}{}</div>',
        _verdict(voice, attacked, decided),
        concat(both),
        _spoils(voice, told.entries) if decided and decided.attacker_won else "",
    )
    return Report((ply, [roll.die for roll in rolls.values()], decided is None), body)


def _defender(voice: Voice, attacked: Attacked) -> str:
    if attacked.defender is not None:
        return voice.who(attacked.defender)
    return "Barbarian" if attacked.target == "barbarian" else voice.state.title(attacked.neutral)


def _verdict(voice: Voice, attacked: Attacked, decided: AttackDecided | None) -> Markup:
    if decided is None:
        return html("Fight on {}", attacked.space)
    winner = attacked.seat if decided.attacker_won else attacked.defender
    style = ""
    if voice.viewer in (attacked.seat, attacked.defender):
        style = "cw-good" if winner == voice.viewer else "cw-bad"
    if decided.attacker_won:
        text = f"{voice.who(winner)} won on {attacked.space}"
    else:
        tie = ", by a tie" if decided.attack == decided.defence else ""
        text = f"{_defender(voice, attacked)} held out on {attacked.space}{tie}"
    return html('<span class="{}">{}</span>', style, text)


def _side(name: str, roll: CombatRolled | None, total: int) -> Markup:
    if roll is None:
        return html("<div><b>{}</b> <span>has yet to roll</span></div>", name)
    added: list[Term] = [*roll.terms[1:]]  # the first is the die
    if total > roll.value:
        added.append(("trade", total - roll.value))
    causes = ", ".join(f"{label}\N{NO-BREAK SPACE}{value:+}" for label, value in added)
    return html(
        "{}<div><b>{}</b> <span>{}</span></div><strong>{}</strong>",
        *(die(roll.die), name, causes, total),
    )


def _spoils(voice: Voice, entries: Sequence[Entry]) -> Markup:
    """What came of a win, which is told between the verdict and the end of the card."""
    taken: list[Entry] = []
    for entry in entries:
        if isinstance(entry.event, CardReset | RoundBegan):
            break
        taken = [] if isinstance(entry.event, AttackDecided) else [*taken, entry]
    lines = headlines(voice, taken)[:_SPOILS]
    return concat(html("<p>{} {}</p>", icon(it.icon), it.text) for it in lines)
