"""A seat's two lines beside the map, and how far it has come towards each victory."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.classic.model.components import UNIT_TYPES
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import culture, yields
from civwidgets.classic.rules.turn.research import pyramid, ranks
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.draw.theme import SEATS
from civwidgets.table.classic.faces import capital, card_sign, explained, sign
from civwidgets.table.markup import badge, bar, concat, html, tally, tip

from .pyramid import lacking


class Race(NamedTuple):
    """The way to one of the peaceful victories."""

    have: int
    needed: int
    what: str

    def __str__(self) -> str:
        return f"{self.have}/{self.needed} {self.what}"


def races(state: State, seat: Seat) -> list[Race]:
    """The nearest comes first."""
    player = state.players[seat]
    techs = sum(map(len, pyramid(player)))
    found = [
        Race(techs, techs + lacking(player), "techs"),
        Race(player.culture_level, state.box.last_space, "culture"),
        Race(int(yields.coins(state, seat)), state.box.numbers.coins_to_win, "coins"),
    ]
    return sorted(found, key=lambda race: -race.have / race.needed)


def summary(state: State, seat: Seat, role: str, own: bool) -> Markup:
    """The viewer's `own` has a third line, once they hold any resources."""
    player, name = state.players[seat], state.name(seat)
    government = state.box.governments[player.government].name
    who = html(
        "<b>{}</b> {}<br>{}. Click for the whole sheet.", name, role and f"({role})", government
    )
    nearest, *others = races(state, seat)
    ways = html("<b>Nearest victory: {}</b><br>{} · {}", nearest, *others)
    coins, bonus = yields.coins(state, seat), yields.combat_bonus(state, seat)
    return html(
        '<div class="cw-civ"><span class="cw-civ-name"{}>{} <b>{}</b></span>{}{}{}</div>'
        '<div class="cw-civ cw-muted"><span class="cw-race"{}>{}{}</span>{}{}</div>{}',
        *(tip(who), badge(state, seat), name),
        tally(sign("trade"), "trade", player.trade, _trade(state, seat)),
        tally(sign("culture"), "culture", player.culture, _culture(state, seat)),
        tally(sign("infantry"), "units", len(player.units), _forces(state, seat)),
        *(tip(ways), nearest, bar(nearest.have, nearest.needed, SEATS[seat])),
        tally(sign("coins"), "coins", int(coins), explained("Coins", coins)),
        tally(sign("combat"), "combat bonus", int(bonus), explained("Combat bonus", bonus)),
        _purse(state, seat) if own else "",
    )


def _trade(state: State, seat: Seat) -> Markup:
    heading = f"Trade: {state.players[seat].trade} of {state.box.numbers.most_trade} at most"
    return html("<b>{}</b><br>{}", heading, explained("Each turn", yields.income(state, seat)))


def _culture(state: State, seat: Seat) -> Markup:
    player, line = state.players[seat], "The end of the track."
    if player.culture_level < state.box.last_space:
        tokens, trade = culture.price_for(state, seat, player.culture_level + 1)
        line = f"The next space costs {tokens}" + (f", and {trade} trade." if trade else ".")
    cards = f"{count(len(player.hand), 'culture event')} in hand."
    return html("<b>Culture to spend: {}</b><br>{}<br>{}", player.culture, line, cards)


def _forces(state: State, seat: Seat) -> Markup:
    player = state.players[seat]
    types = Counter(piles.backs(state.box, player.units))
    lines = (
        html("<br>{} {}, rank {}", types[it], it, max(1, ranks(player)[it]))
        for it in UNIT_TYPES
        if types[it]
    )
    return html("<b>Units: {}</b>{}", len(player.units), concat(lines))


def _purse(state: State, seat: Seat) -> Markup:
    player, box = state.players[seat], state.box
    held: dict[str, list[str]] = {}
    for word in (*player.resources, *player.markers):
        if word not in box.hand_cards:
            held.setdefault(word.rpartition("-")[2], []).append(word)
    tallies = concat(
        tally(card_sign(box, words[0]), name, len(words), capital(join(map(box.title, words))))
        for name, words in held.items()
    )
    return html('<div class="cw-civ cw-purse">{}</div>', tallies) if held else Markup()
