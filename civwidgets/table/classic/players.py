"""A seat's summary beside the map."""

from __future__ import annotations

from collections import Counter

from markupsafe import Markup

from civwidgets.classic.model.kinds import CARDS
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.culture import LAST_SPACE
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.classic.rules.turn.victory import COINS_TO_WIN
from civwidgets.core.engine.state import Seat
from civwidgets.draw.classic import look
from civwidgets.draw.theme import SEATS
from civwidgets.table.markup import bar, concat, html, icon, tally

from .faces import sign

_SMALLEST_PYRAMID = (5, 4, 3, 2, 1)  # with Space Flight on top


def summary(state: State, seat: Seat, role: str) -> Markup:
    player = state.players[seat]
    techs = sum(map(len, pyramid(player)))
    races = [
        ("Culture", player.culture_level, LAST_SPACE),
        ("Techs", techs, techs + _lacking(player)),
        ("Coins", int(yields.coins(state, seat)), COINS_TO_WIN),
    ]
    return html(
        '<div class="cw-player cw-dense{}" style="--seat:{}"><div class="cw-spread">'
        '<span><b>{}</b> <span class="cw-muted">{}</span></span>'
        '<span class="cw-muted">{}{}</span></div>'
        '<div class="cw-numbers">{}</div><div class="cw-races">{}</div></div>',
        " cw-tight" * (len(state.players) > 3),
        *(SEATS[seat], state.name(seat), role),
        concat(sign(card) + " " for card in player.cards if card in look.POLICIES),
        state.box.governments[player.government].name,
        concat(tally(*number) for number in _numbers(player)),
        concat(
            html("<div>{} {}/{}{}</div>", mark, have, goal, bar(have, goal, SEATS[seat]))
            for mark, have, goal in races
        ),
    )


def _lacking(player: Player) -> int:
    """The fewest techs that would win. A wide bottom row brings that no nearer."""
    rows = zip(_SMALLEST_PYRAMID, pyramid(player), strict=True)
    return sum(max(0, needed - len(row)) for needed, row in rows)


def _numbers(player: Player) -> list[tuple[Markup, str, int]]:
    kinds = {card: CARDS[card].kind for card in player.cards}
    people = len(player.face_down) + [*kinds.values()].count("great person card")
    invested = sum(n for card, n in player.counters.items() if kinds.get(card) == "investment")
    held = [
        *((sign(name), name, number) for name, number in Counter(player.resources).items()),
        (icon(look.HUT), "huts and villages", len(player.markers)),
        (icon(look.KINDS["culture event"]), "culture events", len(player.hand)),
        (icon(look.KINDS["great person card"]), "great person cards", people),
        (icon(look.KINDS["investment"]), "investments", invested),
        (sign("infantry"), "units", len(player.units)),
    ]
    return [
        (sign("trade"), "trade", player.trade),
        (sign("culture"), "culture", player.culture),
        *(each for each in held if each[2]),
    ]
