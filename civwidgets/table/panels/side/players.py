"""A card for each player, beside the map. A click opens that player's sheet."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core.engine.state import Seat
from civwidgets.draw.theme import SEATS
from civwidgets.table.controls import intent
from civwidgets.table.hosting.seating import bot_title
from civwidgets.table.markup import attributes, button, concat, html, sends
from civwidgets.table.panels.source import Source

from .forecast import ForecastPanel


def players_part(source: Source, forecast: ForecastPanel, names_bots: bool, race: str) -> Markup:
    """In seat order, with the player to move marked. `race` is a way to win to show, if any."""
    seats = source.choices.state.seats
    cards = concat(_player(source, seat, forecast, names_bots, race) for seat in seats)
    return html('<div class="cw-players" role="group" aria-label="Players">{}</div>', cards)


def secrets_button(source: Source) -> Markup:
    """At a shared screen: the button that shows the viewer's secrets, or covers them again."""
    prompt = source.prompt
    if prompt.cover is None or prompt.curtain or prompt.question:
        return Markup()
    return button(prompt.cover, "cw-secrets", "eye" if source.choices.in_public else "eye-slash")


def _player(
    source: Source, seat: Seat, forecast: ForecastPanel, names_bots: bool, race: str
) -> Markup:
    role = ""
    if seat in source.status.bots:
        role = bot_title(source.status.bots[seat]) if names_bots else "rival"
    elif seat == source.choices.viewer and not source.choices.curtain:
        role = "you"
    race = race or forecast.nearest(source, seat)
    classes = "cw-player cw-active" if seat == source.view.to_move else "cw-player"
    return html(
        "<button{}{}>{}{}</button>",
        attributes(class_=classes, style=f"--seat:{SEATS[seat]}"),
        sends("do", intent("toggle_sheet", seat=seat)),
        source.table.player(seat, role, race),
        forecast.line(source, seat, race),
    )
