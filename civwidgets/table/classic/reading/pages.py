"""The pages of the main menu: techs, the market, the hand and the culture track."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from markupsafe import Markup

from civwidgets.classic.model.components import GREAT_PERSON, NUMERALS, RESOURCES, UNIT_TYPES, WALLS
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import culture
from civwidgets.classic.rules.city.producing import Market, buildings_left
from civwidgets.classic.rules.map.pieces import figures_left
from civwidgets.classic.rules.turn.research import has_place, ranks, trade_needed
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count
from civwidgets.draw.classic import look
from civwidgets.table.classic.faces import card_face, card_sign, name_of, shown_icons, sign
from civwidgets.table.markup import (
    badge,
    card,
    concat,
    entry,
    html,
    icon,
    is_different,
    section,
    tip,
    with_pen,
)

from .pyramid import pyramid_of
from .sheet import chips, grid, holdings

_PRIZES = {
    "victory": ("trophy", "victory"),
    GREAT_PERSON: (look.KINDS["great person"], "a great person"),
}


def _techs(state: State, seat: Seat) -> Markup:
    player = state.players[seat]
    parts = [pyramid_of(state, seat), section("Known", grid(state, seat, player.techs))]
    for level in state.box.levels:
        heading = f"Level {NUMERALS[level]}: {trade_needed(state, seat, level)} trade"
        if not has_place(player, level):
            heading += f", and more level {NUMERALS[level - 1]} techs"
        techs = (word for word, tech in state.box.techs.items() if tech.level == level)
        unknown = (word for word in techs if word not in player.techs)
        parts.append(section(heading, grid(state, seat, unknown)))
    return concat(parts)


def _market(state: State, seat: Seat) -> Markup:
    box, shop = state.box, Market(state, seat)
    items, rank = shop.items(), ranks(shop.player)

    def line(item: str, text: object) -> Markup:
        name = html("{} {}", card_sign(box, item), name_of(box, item))
        pen = is_different(box.buildings.get(item))
        return entry(name, html("{} {}{}", shop.cost(item), sign("production"), pen), text)

    def building(item: str) -> Markup:
        it = box.buildings[item]
        if item == WALLS:
            return line(item, it.text)
        where = it.terrain or "any land"
        if it.limited:
            where += "; one limited building to a city"
        left = buildings_left(state, item)
        return line(item, html("{} on {}; {} left", shown_icons(it.icons), where, left))

    def wonder(word: str) -> Markup:
        it, note = box.wonders[word], f"{shop.cost(word)} production"
        if it.discount_tech and it.discount_cost < shop.cost(word):
            note += f", or {it.discount_cost} with {box.title(it.discount_tech)}"
        note += ", obsolete" if word in state.obsolete else ""
        return card(with_pen(card_face(box, "", it, note)))

    wonders = concat(map(wonder, state.wonders_on_offer))
    buildings = concat(building(it) for it in items if it in box.buildings)
    troops = [line(it, f"{figures_left(shop.player, it)} left") for it in box.figures]
    units = (it for it in items if it in UNIT_TYPES)
    troops += [line(it, f"rank {rank[it]}; {piles.left(state, it)} left") for it in units]
    left = (html("{} {} {}", sign(it), piles.in_market(state, it), it) for it in RESOURCES)
    columns = '<div class="cw-columns">{}</div>'
    return concat(
        [
            section("Wonders", wonders and html('<div class="cw-cards">{}</div>', wonders)),
            section("Buildings", html(columns, buildings or "Techs unlock them.")),
            section("Figures and units", html(columns, concat(troops))),
            section("Resources left", chips(left)),
        ]
    )


def _culture(state: State, seat: Seat) -> Markup:
    """Every seat's marker, with the prices that this seat would pay."""

    def space(number: int) -> Markup:
        prize = culture.reward(state.box, number) if number else ""
        picture, gives = _PRIZES.get(prize, (look.KINDS["culture event"], f"{prize} event"))
        here = (badge(state, it) for it in state.seats if state.players[it].culture_level == number)
        return html(
            "<div{}><b>{}</b> {}<div>{}</div></div>",
            tip(f"Space {number}: {gives}" if number else ""),
            *(number or "Start", icon(picture) if number else "", concat(here)),
        )

    row = '<div class="cw-track">{}</div>'
    parts = [html(row, space(0))]
    prices = partial(culture.price_for, state, seat)
    for (tokens, trade), spaces in groupby(range(1, state.box.last_space + 1), prices):
        price = f"{tokens} culture and {trade} trade" if trade else f"{tokens} culture"
        parts.append(section(f"{price} a space", html(row, concat(map(space, spaces)))))
    key = html(
        '<p class="cw-muted">{} a culture event, {} a great person, {} victory. {} has {}.</p>',
        *(icon(look.KINDS["culture event"]), icon(look.KINDS["great person"]), icon("trophy")),
        state.name(seat),
        count(state.players[seat].culture, "culture token"),
    )
    return concat([*parts, key])


PAGES = {
    "techs": ("Techs", look.KINDS["tech"]),
    "market": ("Market", "store"),
    "hand": ("Hand", look.KINDS["culture event"]),
    "culture": ("Culture", look.YIELDS["culture"].icon),
}
_BODIES = {"techs": _techs, "market": _market, "hand": holdings, "culture": _culture}


def page(state: State, seat: Seat, id: str) -> Markup:
    """The body of one of the `PAGES`, for this seat."""
    if not state.players[seat].civilization:
        return Markup("The civilizations are still being drawn.")
    return _BODIES[id](state, seat)
