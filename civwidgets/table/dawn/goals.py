"""The victory cards, as a bar for each."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.core.text.log import Entry
from civwidgets.core.text.names import capitalized, count
from civwidgets.dawn.events.contest import AgendaCompleted
from civwidgets.dawn.model.kinds import Agenda, Victory
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.measures import as_a_goal, short_text
from civwidgets.dawn.rules.victory import completed_agenda
from civwidgets.draw.theme import SEATS
from civwidgets.table.markup import bar, concat, html, section, tip

from .voice import Voice


def goals(state: State, viewer: Seat) -> Markup:
    """The viewer's goals or, once the game is over, the winner's."""
    if not state.victory_cards:
        return section("Goals", Markup("<p>The victory cards are dealt at the end of setup.</p>"))
    winners = state.result.winners if state.result else ()
    seat = winners[0] if winners and viewer not in winners else viewer
    enough = "every goal"
    if state.cards_to_win < len(state.victory_cards):
        enough = f"any {count(state.cards_to_win, 'goal')}"
    heading = f"{Voice(state, viewer).whose(seat)} goals" if winners else f"Meet {enough} to win"
    return section(capitalized(heading), goal_bars(state, seat))


def goal_bars(state: State, seat: Seat) -> Markup:
    """How far a seat is with each victory card. A tooltip has every player's progress."""
    return concat(_goal(state, seat, state.box.victory[card]) for card in state.victory_cards)


def goals_met(state: State, seat: Seat) -> list[str]:
    """For each card that the seat has marked, its goal in the words of the bars."""
    player, met = state.players[seat], []
    for card in player.claims:
        completed = completed_agenda(state, player, card)
        agendas = [completed] if completed else state.box.victory[card].agendas
        met.append(" or ".join(map(short_text, agendas)))
    return met


def retold(state: State, entry: Entry) -> Entry:
    """A line of the log, with a completed agenda in the words of the bars."""
    if not isinstance(entry.event, AgendaCompleted):
        return entry
    name = entry.event.agenda
    return entry._replace(text=entry.text.replace(name, f"the {as_a_goal(state, name)}"))


def _goal(state: State, seat: Seat, card: Victory) -> Markup:
    """The agenda that marked the card comes first. Until one has, the nearer one does.

    Of two that are as far along, that is the one that asks for fewer things.
    """
    player = state.players[seat]
    completed = completed_agenda(state, player, card.id)
    first, second = sorted(
        card.agendas,
        key=lambda it: (it != completed, -it.progress(state, seat) / it.needed, it.needed),
    )
    done = card.id in player.claims
    far = first.needed if done else first.progress(state, seat)
    return html(
        '<div class="cw-goal" tabindex="0"{}><div>{}{}</div>{}<b>{}</b></div>',
        tip(_everyone(state, card, (first, second))),
        capitalized(short_text(first)),
        "" if completed else html('<span class="cw-muted">, or {}</span>', short_text(second)),
        bar(far, first.needed, SEATS[seat]),
        "done" if done else f"{far} of {first.needed}",
    )


def _everyone(state: State, card: Victory, agendas: tuple[Agenda, Agenda]) -> Markup:
    texts = (html("<div><b>{}</b>: {}</div>", it.name, it.text) for it in agendas)
    lines = (f"{state.name(seat)}: {_standing(state, seat, card, agendas)}" for seat in state.seats)
    return concat(texts) + html("<hr>{}", concat(html("<div>{}</div>", line) for line in lines))


def _standing(state: State, seat: Seat, card: Victory, agendas: tuple[Agenda, Agenda]) -> str:
    player = state.players[seat]
    if card.id not in player.claims:
        return ", or ".join(f"{it.progress(state, seat)} of {it.needed}" for it in agendas)
    completed = completed_agenda(state, player, card.id)
    return f"done ({short_text(completed)})" if completed else "done"
