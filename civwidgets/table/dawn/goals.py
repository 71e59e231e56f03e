"""The Goals tab: how far each player is with each victory card."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.kinds import Agenda, Victory
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.victory import completed_agenda
from civwidgets.draw.theme import SEATS
from civwidgets.table.markup import bar, concat, html


def goals(state: State, viewer: Seat) -> Markup:
    """The viewer's goals or, once the game is over, the winner's."""
    if not state.victory_cards:
        return Markup("The victory cards are dealt at the end of setup.")
    winners = state.result.winners if state.result else ()
    seat = winners[0] if winners and viewer not in winners else viewer
    return html(
        '<div class="cw-section">{}</div>{}',
        state.name(seat) if state.result else f"{state.name(seat)} needs one of each pair",
        concat(_goal(state, seat, state.box.victory[card]) for card in state.victory_cards),
    )


def _goal(state: State, seat: Seat, card: Victory) -> Markup:
    """The agenda that marked the card comes first. Until one has, the nearer one does."""
    player = state.players[seat]
    completed = completed_agenda(state, player, card.id)
    first, second = sorted(
        card.agendas, key=lambda a: (a != completed, -a.progress(state, seat) / a.needed)
    )
    if card.id not in player.claims:
        text, standing, far = first.text, _progress(state, seat, first), first.progress(state, seat)
        aside = f"or {second.text}: {_progress(state, seat, second)}"
    elif completed:
        text, standing, far, aside = first.text, "done", first.needed, f"or {second.text}"
    else:
        text, standing, far, aside = f"{first.text} or {second.text}", "done", first.needed, ""
    rivals = (
        html("<div>{}: {}</div>", state.name(rival), _rival(state, rival, card, (first, second)))
        for rival in state.rivals(seat)
    )
    return html(
        '<details class="cw-goal"><summary>{}: <b>{}</b>{}'
        '<span class="cw-muted">{}</span></summary>'
        '<div class="cw-muted">{} or {}{}</div></details>',
        text[0].upper() + text[1:],
        standing,
        bar(far, first.needed, SEATS[seat]),
        aside,
        first.name,
        second.name,
        concat(rivals),
    )


def _rival(state: State, seat: Seat, card: Victory, agendas: tuple[Agenda, Agenda]) -> str:
    player = state.players[seat]
    if card.id not in player.claims:
        return " or ".join(_progress(state, seat, agenda) for agenda in agendas)
    completed = completed_agenda(state, player, card.id)
    return f"done ({completed.text})" if completed else "done"


def _progress(state: State, seat: Seat, agenda: Agenda) -> str:
    return f"{agenda.progress(state, seat)}/{agenda.needed}"
