"""A seat's lines beside the map, and how far it has come towards each victory."""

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
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.draw.classic import look
from civwidgets.draw.theme import SEATS
from civwidgets.table.classic.faces import card_sign, explained, sign
from civwidgets.table.markup import badge, bar, concat, html, icon, tally, tip

from .pyramid import lacking, smallest_rows

_COUNTED = {"tech": "techs", "culture": "culture", "economic": "coins", "military": "capital"}
_IN_FULL = {"culture": "spaces of the culture track", "capital": "rival capital taken"}


class Race(NamedTuple):
    """The way to one of the victories."""

    have: int
    needed: int
    what: str
    spare: int = 0  # techs in a row that is wide enough without them

    def __str__(self) -> str:
        """With spare techs, a share of those needed would disagree with the number known."""
        if self.spare and self.have < self.needed:
            return f"{self.have + self.spare} {self.what}, {self.needed - self.have} to go"
        return f"{self.have + self.spare}/{self.needed} {self.what}"

    @property
    def in_full(self) -> str:
        """Where there is room to say what is counted."""
        if self.spare:
            return f"{self} ({self.spare} spare, in a row of the pyramid that is already full)"
        return f"{self.have}/{self.needed} {_IN_FULL.get(self.what, self.what)}"


def races(state: State, seat: Seat) -> list[Race]:
    """The nearest comes first."""
    player = state.players[seat]
    techs = sum(map(len, pyramid(player)))
    needed = sum(smallest_rows(player))
    useful = needed - lacking(player)
    found = [
        Race(useful, needed, "techs", spare=techs - useful),
        Race(player.culture_level, state.box.last_space, "culture"),
        Race(int(yields.coins(state, seat)), state.box.numbers.coins_to_win, "coins"),
    ]
    return sorted(found, key=lambda race: -race.have / race.needed)


def summary(state: State, seat: Seat, role: str, own: bool, victory: str = "") -> Markup:
    """The viewer's `own` has one more line, once they hold any resources.

    The bar is of the victory that was won, or the given `victory`, or the one furthest along.
    """
    player, name = state.players[seat], state.name(seat)
    government = state.box.governments[player.government]
    who = html(
        "<b>{}</b> {}<br>{}. Click for the whole sheet.",
        *(name, role and f"({role})", government.name),
    )
    won = (
        (player.victory or state.result.kind)
        if state.result and seat in state.result.winners
        else ""
    )
    every = [*races(state, seat), Race(int(won == "military"), 1, "capital")]
    heading = "Ended on" if state.result else "Nearest win"
    if won in _COUNTED:
        heading, victory = "Won with", won
    nearest, *others = sorted(every, key=lambda race: race.what != _COUNTED.get(victory))
    ways = html("<b>{}: {}</b>", heading, nearest.in_full)
    ways += concat(html("<br>{}", it.in_full) for it in others)
    first = tip("The first player, who begins each phase of this turn")
    coins, bonus = yields.coins(state, seat), yields.combat_bonus(state, seat)
    by_name = {it.what: it for it in every}
    track, techs = by_name["culture"], by_name["techs"]
    progress, words = bar(nearest.have, nearest.needed, SEATS[seat]), str(nearest)
    if nearest.what == "capital" and not nearest.have:  # one battle does it, so no bar can fill
        progress, words = Markup(), "no capital taken" if state.result else "take a capital"
    return html(
        '<div class="cw-civ"><span class="cw-civ-name"{}>{} <b>{}</b>{}</span>{}{}{}</div>'
        '<div class="cw-civ cw-muted">{}{}{}{}</div>{}'
        '<div class="cw-race cw-muted"{}><small>{}</small> <span>{}</span>{}</div>'
        '{} <small class="cw-government"{}>{}</small>',
        *(tip(who), badge(state, seat), name),
        html(' <small class="cw-first"{}>1st</small>', first) if seat == state.first else "",
        tally(sign("trade"), "trade", player.trade, _trade(state, seat)),
        tally(sign("culture"), "culture", player.culture, _culture(state, seat)),
        tally(sign("infantry"), "units", len(_units(state, seat)), _forces(state, seat)),
        tally(icon("stairs"), "culture victory", track.have, track.in_full),
        tally(icon(look.KINDS["tech"]), "techs victory", techs.have + techs.spare, techs.in_full),
        tally(sign("coins"), "coins", int(coins), explained("Coins", coins)),
        tally(sign("combat"), "combat bonus", int(bonus), explained("Combat bonus", bonus)),
        _purse(state, seat) if own else "",
        *(tip(ways), heading, words, progress),
        html(' <small class="cw-played-by">{}</small>', role) if role else "",
        tip(html("<b>Government: {}</b><br>{}", government.name, government.text)),
        government.name,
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


def _units(state: State, seat: Seat) -> tuple[str, ...]:
    """With those that stand on a battle's fronts."""
    units = state.players[seat].units
    if battle := state.battle:
        own = [n for n, side in enumerate(battle.sides) if side.seat == seat and not side.barbarian]
        units += tuple(it.unit for it in battle.fighters if it.side in own)
    return units


def _forces(state: State, seat: Seat) -> Markup:
    player, units = state.players[seat], _units(state, seat)
    types = Counter(piles.backs(state.box, units))
    lines = (
        html("<br>{} {}, rank {}", types[it], it, max(1, ranks(player)[it]))
        for it in UNIT_TYPES
        if types[it]
    )
    return html("<b>Units: {}</b>{}", len(units), concat(lines))


def _purse(state: State, seat: Seat) -> Markup:
    player, box = state.players[seat], state.box
    held: dict[str, list[str]] = {}
    for word in (*player.resources, *player.markers):
        if word not in box.hand_cards:
            held.setdefault(word.rpartition("-")[2], []).append(word)
    tallies = concat(
        tally(card_sign(box, words[0]), name, len(words), capitalized(join(map(box.title, words))))
        for name, words in held.items()
    )
    return html('<div class="cw-civ cw-purse">{}</div>', tallies) if held else Markup()
