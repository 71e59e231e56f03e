"""What a click on a square would do. Nothing here draws, rolls or looks under a back."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from civwidgets.classic.content.words import noun
from civwidgets.classic.model.components import ARMY, HUT, UNIT_TYPES, WALLS, Icons, with_article
from civwidgets.classic.model.events import party
from civwidgets.classic.model.state import MOVED, MOVING, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.plays import targets
from civwidgets.classic.rules.abilities.using import Target
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.map.paths import Group, Reach, groups, lone_walks, reach_of
from civwidgets.classic.rules.map.pieces import city_of, set_site
from civwidgets.classic.rules.military.battle import defence
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.grid import Area, Cell, cells
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.table.classic.faces import change
from civwidgets.table.controls import Preview
from civwidgets.table.markup import concat, html

from . import founding

_TINT, _HOSTILE = "#ffe680a6", "#d1242f80"


def tile_of(state: State, cell: Cell) -> Area:
    """The face-down tile that has this square, if there is one."""
    tiles = map(state.map.tile, state.map.face_down)
    return next((tile for tile in tiles if tile >> cell & 1), 0)


def tinted(state: State, area: Area) -> dict[str, str]:
    """For a preview's `area`."""
    return dict.fromkeys(state.map.named(area), _TINT)


def _lines(*lines: object) -> Markup:
    return concat(html("<div>{}</div>", line) for line in lines if line)


def _bad(text: str) -> Markup:
    return html('<span class="cw-bad">{}</span>', text)


# Moving


def movers(state: State, seat: Seat, origin: Cell) -> str:
    """The figures on a square that have not finished, such as "your army" or "2 scouts"."""
    return _party([it.kind for it in state.players[seat].on(origin) if it.status != MOVED])


def _party(kinds: Sequence[str]) -> str:
    armies = kinds.count(ARMY)
    return f"your {kinds[0]}" if len(kinds) == 1 else party(armies, len(kinds) - armies)


def _forfeit(state: State, seat: Seat) -> Markup:
    """What it costs the figures under way, if others move."""
    player = state.players[seat]
    moving = [figure for figure in player.figures if figure.status == MOVING]
    if not (moving and player.steps_left):
        return Markup()
    who, square = _party([it.kind for it in moving]), state.map.names[moving[0].square]
    left = count(player.steps_left, "step")
    return _bad(f"This ends the move of {who} on {square}, with {left} unused.")


def figures(state: State, seat: Seat, origin: Cell, moves: Sequence[Action]) -> Preview:
    """Before they are picked: who could leave the square, and all that they could reach."""
    player, index = state.players[seat], state.map.index
    steps = max(group.steps for group in groups(player, origin))
    hostile = state.enemies(seat) | state.villages | state.cities & ~player.centres
    ends = (move.words[-1] for move in moves if move.words[1:])
    area = {end: _HOSTILE if hostile >> index[end] & 1 else _TINT for end in ends}
    body = _lines(
        f"{count(steps, 'step')} left",
        "" if player.marching >> origin & 1 else _forfeit(state, seat),
        founding.prospect(state, seat, origin),
    )
    return Preview(f"Move {movers(state, seat, origin)}", body, area=area)


def _ways(state: State, seat: Seat, origin: Cell) -> Iterator[tuple[Group, Reach]]:
    """Figures that are under way come first, and then the largest group."""
    for group in sorted(groups(state.players[seat], origin), key=lambda it: not it.moving):
        yield group, reach_of(state, seat, origin, group)


def _route(state: State, origin: Cell, path: Sequence[Cell]) -> list[str]:
    return [state.map.names[cell] for cell in (origin, *path)]


def _steps_left(group: Group, path: Sequence[Cell]) -> str:
    left = group.steps - len(path)
    return f"{count(left, 'step')} left" if left else "No steps left"


def _who_goes(state: State, seat: Seat, origin: Cell, able: Sequence[Group]) -> Markup:
    """Which of a stack would go, and what that costs figures that have set out."""
    group, who = able[0], ""
    if len(able) > 1:
        who = "You then choose who goes."
    elif len(groups(state.players[seat], origin)) > 1:
        who = f"Only {party(group.armies, group.scouts)} can go."
    return _lines(who, "" if group.moving else _forfeit(state, seat))


def march(state: State, seat: Seat, origin: Cell, to: Cell) -> Preview:
    """The route, what is met at its end, and the steps that are then left."""
    able = [it for it in _ways(state, seat, origin) if it[1].area >> to & 1]
    group, ways = able[0]
    path, who = ways.path(to), _who_goes(state, seat, origin, [it for it, _ in able])
    route = _route(state, origin, path)
    if met := _met(state, seat, to, group):
        return Preview(met[0], _lines(met[1], "The move ends here.") + who, route)
    owner = state.owner(to)
    note = "" if owner in (None, seat) else f"It blockades this square of {state.name(owner)}'s."
    if state.players[seat].occupied >> to & 1:
        let_go = "Stop here" if group.moving else "Cancel"
        note = f"To pick the figures here instead, press {let_go} first."
    if state.outposts >> to & 1:
        note = state.box.sites[state.sites[to]].text
    body = _lines(_steps_left(group, path), note) + who
    if not (founders := founding.founders(state, seat, origin)):
        return Preview("Move here", body, route)
    if reason := founding.obstacle(state, seat, to):
        return Preview("Move here", body + _lines(f"No city can be built here: {reason}"), route)
    site = f"{capitalized(with_article(founders[0]))} could build a city here at Start of Turn."
    return Preview("Move here", body + _lines(site) + land_round(state, to), route, tag="city")


def _met(state: State, seat: Seat, cell: Cell, group: Group) -> tuple[str, str] | None:
    """A title and a line, for what would end a move."""
    rival, owner, known = state.occupant(cell, seat), state.owner(cell), state.known_at(cell)
    seen = (
        f"It is {state.title(known.face)}." if known and not state.box.is_back(known.face) else ""
    )
    if state.marked(HUT) >> cell & 1:
        return "Explore the hut", seen or "You take what is in it."
    if state.villages >> cell & 1:
        if state.players[seat].powers[hooks.VILLAGES_YIELD]:
            return "Take the village", seen or "It needs no battle."
        return "Attack the village", f"Barbarians defend it. {seen}".strip()
    if owner is not None and state.cities >> cell & 1:
        defender = state.players[owner]
        bonus = f"It defends with a bonus of +{int(defence(state, owner, cell))}."
        if defender.whole(defender.capital) >> cell & 1:
            return f"Attack {state.name(owner)}'s capital", f"To take it wins the game. {bonus}"
        return f"Attack {state.name(owner)}'s city", f"If you win, it is destroyed. {bonus}"
    if rival is not None:
        kinds = [figure.kind for figure in state.players[rival].on(cell)]
        who = party(kinds.count(ARMY), len(kinds) - kinds.count(ARMY))
        battle = "A battle follows." if ARMY in kinds else "Scouts die with no battle."
        return f"Attack {state.name(rival)}", f"It has {who} here. {battle}"
    landmark = state.box.landmarks.get(state.sites.get(cell, ""))
    if landmark and landmark.claim and group.armies:
        return f"Claim {landmark.name}", landmark.text
    return None


def discovery(state: State, seat: Seat, origin: Cell, to: Cell) -> Preview:
    """The tile stays unknown."""
    beside = state.map.sides[origin] >> to & 1
    able = [it for it in _ways(state, seat, origin) if beside or to in it[1].lookouts()]
    group, ways = able[0]
    path = (to,) if beside else (*ways.path(ways.lookouts()[to]), to)
    note = "" if beside else "The figures look in passing, and must then move on."
    body = _lines(f"It takes a step. {_steps_left(group, path)}.", note)
    body += _who_goes(state, seat, origin, [it for it, _ in able])
    return Preview("Discover this tile", body, _route(state, origin, path))


def homecoming(state: State, seat: Seat, moves: Sequence[Action], labels: Sequence[str]) -> Preview:
    """For a pack's moves that walk a figure into a city: their kind, square and city."""
    verb, kind, *names = moves[0].words
    origin, centre = (state.map.index[name] for name in names)
    _, ways = lone_walks(state, seat, state.players[seat].centres)[centre, origin, kind]
    body = _lines(*labels, _bad("The figure leaves the map."))
    if not state.players[seat].marching >> origin & 1:
        body += _lines(_forfeit(state, seat))
    return Preview(capitalized(verb), body, _route(state, origin, ways.path(centre)))


# Putting something on the map


def _totals(state: State, seat: Seat, cities: Sequence[Cell]) -> dict[str, int]:
    totals: dict[str, int] = {"Trade": sum(yields.city_trade(state, seat, it) for it in cities)}
    for city in cities:
        of = f" of {state.map.names[city]}" if len(cities) > 1 else ""
        totals[f"Production{of}"] = yields.production(state, seat, city)
        totals[f"Culture{of}"] = yields.culture(state, seat, city)
    totals["Coins"] = yields.coins(state, seat)
    totals["Combat"] = yields.combat_bonus(state, seat)
    return totals


def _changes(before: State, after: State, seat: Seat, *cities: Cell) -> Markup:
    old, new = _totals(before, seat, cities), _totals(after, seat, cities)
    changed = [change(name, old[name], new[name]) for name in old if old[name] != new[name]]
    return Markup(" · ").join(changed) or Markup("No number changes.")


def _covered(state: State, cell: Cell) -> Markup:
    if old := state.sites.get(cell):
        if old in state.box.great_people:
            return _bad(f"It sends your {state.title(old)} back to the reserve.")
        return _bad(f"It replaces your {state.title(old)}.")
    feature = state.map.prints[cell].feature
    return _bad(f"It covers your {feature}.") if feature else Markup()


def piece(state: State, seat: Seat, move: Action, trade: int = 0, acts: bool = False) -> Preview:
    """A figure, building, wonder or great person. `acts` is for a city's own action."""
    box, (verb, item, square) = state.box, move.words
    cell, player = state.map.index[square], state.players[seat]
    title = f"{'Place' if verb == 'place' else 'Build'} {noun(box, item)}"
    paying = change("Your trade", player.trade, player.trade - trade) if trade else ""
    if item in box.figures:
        title = title if verb == "place" else f"Train {item}"
        note = ""
        if state.cities >> cell & 1:
            note = "You then place it in another city's outskirts."
        elif (rival := state.occupant(cell, seat)) is not None:
            note = _bad(f"It attacks {state.name(rival)} at once.")
        return Preview(title, _lines(paying, note))
    if item in (*UNIT_TYPES, WALLS):
        return Preview(title, _lines(paying))
    before, city = state.copy(), city_of(state, cell)
    if acts:  # what lasts only for this item would swell both numbers
        before.players[seat].boosts = ()
        for _, react in player.powers[hooks.PRODUCED_IN]:
            react(before, seat, city)
    after = before.copy()
    set_site(after, cell, item, replacing=True)
    body = _lines(_changes(before, after, seat, city), paying, _covered(state, cell))
    return Preview(title, body, tag="replaces" if cell in state.sites else "")


def new_city(state: State, title: str, cell: Cell) -> Preview:
    """Its outskirts, and what they show."""
    land = state.map.around(cell) & state.map.revealed
    return Preview(title, land_round(state, cell), area=tinted(state, land))


def land_round(state: State, cell: Cell) -> Markup:
    """What a city on this square would have."""
    land = state.map.around(cell) & state.map.revealed
    shown = [yields.icons_at(state, square) for square in cells(land)]
    numbers = (
        html(
            '<span class="cw-new">{}</span> {}',
            total,
            "coin" if (total, name) == (1, "coins") else name,
        )
        for name in Icons._fields[:4]
        if (total := sum(getattr(icons, name) for icons in shown))
    )
    resources = sorted({resource for _, resource in yields.resource_icons(state, land)})
    return _lines(Markup(" · ").join(numbers), f"It has {join(resources)}." if resources else "")


def gathering(state: State, seat: Seat, square: Cell, city: Cell) -> Preview:
    """The city that loses the square's icons, and the one that gains them."""
    after, gathers = state.copy(), state.players[seat].gathers
    after.players[seat].gathers = {**gathers, square: city}
    body = _changes(state, after, seat, gathers[square], city)
    return Preview("Gather for this city", body, _route(state, square, [city]))


def growth(state: State, seat: Seat, move: Action, title: str) -> Preview:
    """A capital's second square."""
    after, cell = state.copy(), state.map.index[move.words[1]]
    answer(after, move)
    player = after.players[seat]
    body = _lines(_changes(state, after, seat, *cells(player.capital)), _covered(state, cell))
    gained = player.outskirts & ~state.players[seat].outskirts
    return Preview(
        title, body, area=tinted(state, gained), tag="replaces" if cell in state.sites else ""
    )


def target(state: State, decision: Target, square: str) -> Preview:
    """The square's usual tooltip follows."""
    own = targets(state, decision.play)[square] == decision.seat
    title = f"Use {state.title(decision.play.card)} here"
    return Preview(f"{title}, on your own" if own else title)
