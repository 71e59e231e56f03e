"""A seat's summary beside the map."""

from __future__ import annotations

from collections import Counter

from markupsafe import Markup

from civwidgets.classic.content.looks import Display
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.turn.research import pyramid
from civwidgets.core.engine.state import Seat
from civwidgets.draw.classic import look
from civwidgets.draw.theme import SEATS
from civwidgets.table.markup import bar, concat, html, icon, tally

from .faces import card_sign, sign

_SMALLEST_PYRAMID = (5, 4, 3, 2, 1)  # with Space Flight on top


def summary(state: State, seat: Seat, role: str) -> Markup:
    """Its dials and holdings, and how far it has come towards each peaceful victory."""
    player = state.players[seat]
    techs = sum(map(len, pyramid(player)))
    races = [
        ("Culture", player.culture_level, state.box.last_space),
        ("Techs", techs, techs + _lacking(player)),
        ("Coins", int(yields.coins(state, seat)), state.box.numbers.coins_to_win),
    ]
    return html(
        '<div class="cw-dense{}" style="--seat:{}"><div class="cw-spread">'
        '<span><b>{}</b> <span class="cw-muted">{}</span></span>'
        '<span class="cw-muted">{}{}</span></div>'
        '<div class="cw-numbers">{}</div><div class="cw-races">{}</div></div>',
        " cw-tight" if len(state.players) > 3 else "",
        *(SEATS[seat], state.name(seat), role),
        concat(card_sign(state.box, card) + " " for card in _uncounted(player)),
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


def _uncounted(player: Player) -> list[str]:
    """The face-up cards that show by their own icons."""
    kinds = [kind for kind, display in player.box.displays.items() if not display.tally]
    return [card for card in player.cards if player.box.powers[card].kind in kinds]


def _counted(player: Player, display: Display) -> tuple[Markup, str, int]:
    cards = [card for card in player.cards if player.box.powers[card].kind == display.kind]
    number = sum(player.counters.get(card, 0) for card in cards) if display.markers else len(cards)
    if display.face_down:
        number += len(player.face_down)
    return icon(player.box.symbols[display.kind].icon), display.tally, number


def _numbers(player: Player) -> list[tuple[Markup, str, int]]:
    held = [
        *((sign(name), name, number) for name, number in Counter(player.resources).items()),
        (icon(look.HUT), "huts and villages", len(player.markers)),
        (icon(look.KINDS["culture event"]), "culture events", len(player.hand)),
        *(_counted(player, it) for it in player.box.displays.values() if it.tally),
        (sign("infantry"), "units", len(player.units)),
    ]
    return [
        (sign("trade"), "trade", player.trade),
        (sign("culture"), "culture", player.culture),
        *(each for each in held if each[2]),
    ]
