"""A square's tooltip."""

from __future__ import annotations

from collections.abc import Iterator

from markupsafe import Markup

from civwidgets.classic.model.components import ARMY, SCOUT
from civwidgets.classic.model.events import party
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.map.pieces import city_of, gatherers
from civwidgets.classic.rules.military.battle import city_defence
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.sums import Sum
from civwidgets.core.text.names import capitalized, join
from civwidgets.table.classic.faces import sign
from civwidgets.table.markup import concat, html


def tooltip(state: State, cell: Cell) -> Markup:
    """What the square is, what it gives and to whom, and who stands there."""
    name, owner = state.map.names[cell], state.owner(cell)
    if cell not in state.map.prints:
        return html(
            "<b>{}: face down</b><div>A figure beside this tile can discover it.</div>", name
        )
    heading, site = state.map.prints[cell].terrain, state.sites.get(cell)
    if owner is not None and state.cities >> cell & 1:
        heading, lines = _city_heading(state, owner, cell), [*_city(state, owner, cell)]
    else:
        heading = f"{state.title(site)} on {heading}" if site else heading
        lines = [*_land(state, cell)]
    lines += _visitors(state, cell)
    return html("<b>{}: {}</b>{}", name, heading, concat(html("<div>{}</div>", it) for it in lines))


def _muted(text: str) -> Markup:
    return html('<span class="cw-muted">{}</span>', text)


def _city_heading(state: State, owner: Seat, cell: Cell) -> str:
    player = state.players[owner]
    kind = "capital" if player.whole(player.capital) >> cell & 1 else "city"
    walled = "walled " if player.whole(player.walls) >> cell & 1 else ""
    return f"{state.name(owner)}'s {walled}{kind}"


def gathering_for(state: State, seat: Seat, city: Cell) -> Iterator[str]:
    """A sentence for each square beyond the city's outskirts whose icons a figure brings it."""
    player = state.players[seat]
    afar = yields.worked(state, seat, city) & ~state.map.block(player.whole(1 << city))
    for cell in cells(afar):
        kind = SCOUT if player.scouts >> cell & 1 else ARMY
        yield f"The {kind} on {state.map.names[cell]} gathers that square for this city."


def _city(state: State, owner: Seat, cell: Cell) -> Iterator[str]:
    city, player = city_of(state, cell), state.players[owner]
    if (whole := player.whole(1 << city)) != 1 << city:
        yield f"A {state.box.annex} on {join(state.map.named(whole))}."
    yield _total("production", "production", yields.production(state, owner, city))
    yield _total("trade", "trade", yields.city_trade(state, owner, city))
    yield _total("culture", "culture", yields.culture(state, owner, city))
    yield _total("combat", "defence", city_defence(state, owner, city))
    yield from map(_muted, gathering_for(state, owner, city))
    icons = yields.resource_icons(state, yields.worked(state, owner, city))
    if resources := sorted({resource for _, resource in icons}):
        yield f"It can harvest {join(resources, 'or')}."
    for token in player.tokens:
        if token.city == city:
            marker = state.box.city_markers[token.card]
            yield html("{}. {}", marker.name, _muted(marker.text))


def _total(picture: str, name: str, total: Sum) -> Markup:
    terms = ", ".join(f"{term} {value:+}" for term, value in total.terms)
    return html("{} {} {} {}", sign(picture), name, int(total), _muted(terms and f"({terms})"))


def _land(state: State, cell: Cell) -> Iterator[str]:
    icons, owner, site = yields.icons_at(state, cell), state.owner(cell), state.sites.get(cell)
    yield f"Gives {icons}." if any(icons) else "Gives nothing."
    if site and site not in (*state.box.buildings, *state.box.great_people):
        obsolete = "Obsolete, so this no longer holds: " if site in state.obsolete else ""
        yield _muted(obsolete + state.box.sites[site].text)
    if owner is not None and state.enemies(owner) >> cell & 1:
        yield html(
            '<span class="cw-bad">Blockaded: {} gets nothing here.</span>', state.name(owner)
        )
    elif owner is not None:
        city = state.map.names[city_of(state, cell)]
        yield _muted(f"In the outskirts of {state.name(owner)}'s {city}.")
    if state.huts >> cell & 1:
        yield "A hut. An army can take what is in it, and so can a Republic's scout."
    if state.villages >> cell & 1:
        yield "A village. An army must beat its barbarians to take it."
    if (known := state.known_at(cell)) and not state.box.is_back(known.face):
        yield f"It is {state.title(known.face)}."
    if state.disasters >> cell & 1:
        yield _muted("A card has changed its terrain.")


def _visitors(state: State, cell: Cell) -> Iterator[str]:
    for seat, player in enumerate(state.players) if state.occupied >> cell & 1 else ():
        if kinds := [figure.kind for figure in player.on(cell)]:
            who = party(kinds.count(ARMY), len(kinds) - kinds.count(ARMY))
            yield f"{capitalized(state.name(seat))} has {who} here."
        if gatherers(player) >> cell & 1 and cell in player.gathers:
            yield _muted(f"It is gathered for {state.map.names[player.gathers[cell]]}.")
    if state.held_fast >> cell & 1:
        yield "No figure may leave it this turn."
