"""What makes a position impossible. Edits and loaded positions must have no such problem."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import Building, Wonder
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.founding import city_limit
from civwidgets.classic.rules.city.producing import buildings_left
from civwidgets.classic.rules.map.movement import MoveOn
from civwidgets.classic.rules.map.pieces import crowded, figures_left, outskirts_of
from civwidgets.classic.rules.map.walking import marching
from civwidgets.classic.rules.turn.phases import NewTurn, Phase
from civwidgets.classic.rules.turn.research import NOTHING, pyramid
from civwidgets.classic.rules.turn.victory import VICTORIES
from civwidgets.core.content.problem import Problem
from civwidgets.core.engine.grid import Area, area_of, cells
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.text.names import quote

from .components import PHASE_NAMES, RESOURCES, VILLAGE, WALLS
from .hidden import memory, piles
from .square_map import EVERYWHERE
from .state import MOVED, MOVING, READY, State


def kept_markers(box: Box) -> list[str]:
    """The huts and villages of any pack that a player can hold."""
    return [*filter(box.is_kept, box.every_marker)]


def problems(state: State) -> Iterator[str]:
    """A sentence for each. While any name is unknown, only those are given."""
    # The later checks look cards up, so they need every name to be known.
    if unknown := [*unknown_names(state), *_from_other_boxes(state)]:
        yield from unknown
        return
    yield from _on_the_map(state)
    yield from _components(state)
    for seat in state.seats:
        yield from _player(state, seat)
    for pack in state.box.packs:
        yield from pack.problems(state) if pack.problems else ()
    for it in memory.mistaken(state):
        yield f"{state.name(it.holder)} is remembered to hold {state.title(it.face)}, but does not."
    yield from _steps(state)


def unknown_names(state: State) -> Iterator[str]:
    """What no draft could hold either."""
    if not 2 <= len(state.players) <= state.box.most_players:
        yield f"There must be 2 to {state.box.most_players} players."
    for what, names, known in _named(state):
        yield from (f"There is no {what} {quote(it)}." for it in set(names) if it not in known)


def _from_other_boxes(state: State) -> Iterator[str]:
    for what, names, known in _named(state):
        for name in set(names) if what != "government" else ():
            if name in known and isinstance(name, str) and (absent := _absent(state, name)):
                yield absent


def _named(state: State) -> list[tuple[str, Iterable[object], Container[object]]]:
    """Each kind of name, those that the position has, and those that exist."""
    box = state.box
    powers, techs, units = box.powers.with_others, box.techs.with_others, box.units.with_others
    wonders, events = box.wonders.with_others, box.events.with_others
    faces = [face for face, back in box.backs.items() if face != back]
    face_down = box.hand_cards.with_others.keys() - {*events, *box.every_marker}
    markers = kept_markers(box)
    undrawn = [] if state.round else [None]
    winners = state.result.winners if state.result else ()
    lists: list[tuple[str, Iterable[object], Container[object]]] = [
        ("seat", [state.turn, state.first, *winners], state.seats),
        ("seat", [it.knower for it in state.memory or ()], [*state.seats, ONLOOKER]),
        ("seat", [it.holder for it in state.memory or ()], state.seats),
        ("card", [it.face for it in state.memory or ()], faces),
        ("phase", [state.phase], PHASE_NAMES),
        ("tile", state.tiles, box.tiles),
        (
            "building, wonder or great person",
            state.sites.values(),
            box.sites.with_others.keys() - {WALLS},
        ),
        ("wonder", state.wonders_on_offer + state.obsolete, wonders),
        ("card", state.discards, [*faces, *wonders, *box.landmarks.with_others]),
        ("marker", [known.face for known in state.known], box.every_marker),
        ("seat", [seat for known in state.known for seat in known.seats], state.seats),
    ]
    if battle := state.battle:
        drawn = [unit for side in battle.sides for unit in side.hand + side.killed]
        lists += [
            ("seat", [side.seat for side in battle.sides], state.seats),
            ("unit", drawn + [fighter.unit for fighter in battle.fighters], units),
            ("rank", [side.rank for side in battle.sides], range(1, 5)),
            ("side", [fighter.side for fighter in battle.fighters], (0, 1)),
        ]
    for player in state.players:
        lists += [
            ("civilization", [player.civilization], [*box.civilizations.with_others, *undrawn]),
            ("government", [player.government, *player.new_governments], box.governments),
            ("tech", player.techs, techs),
            ("tech", [player.research], [*techs, NOTHING, None]),
            ("card", [*player.coin_tokens, *(boost.card for boost in player.boosts)], powers),
            ("card", [*player.cards, *player.counters, *player.lasting], powers),
            ("card", dict(player.rows), powers),
            ("row", dict(player.rows).values(), box.levels[:-1]),
            ("card", player.face_down, face_down),
            ("card", player.drawn, faces),
            ("city marker", [token.card for token in player.tokens], box.city_markers.with_others),
            ("figure", [figure.kind for figure in player.figures], box.figures),
            ("status", [figure.status for figure in player.figures], (READY, MOVING, MOVED)),
            ("resource", player.resources, RESOURCES),
            (
                "great person",
                player.reserve,
                [*box.great_people, *([] if state.round else wonders)],
            ),
            ("unit", player.units, units),
            ("culture event", player.hand, events),
            ("marker", player.markers, markers),
            ("thing to hand over", player.handing, [*RESOURCES, *events, *markers]),
            ("victory", [player.victory], [*VICTORIES, None]),
        ]
    return lists


def _absent(state: State, name: str) -> str | None:
    """Why something from another box is not in this game."""
    if name in state.box.every_marker and name not in state.box.piles[state.box.backs[name]]:
        return state.box.missing(name) or f"This game has no {state.title(name)}."
    return state.box.missing(name)


def _twice(areas: Iterable[Area]) -> Area:
    shared = seen = 0
    for area in areas:
        shared, seen = shared | seen & area, seen | area
    return shared


def _bystanders(state: State) -> Area:
    """The battle's square, if something is there that would still be in the winner's way."""
    if (battle := state.battle) is None:
        return 0
    fighting = [side.seat for side in battle.sides if not side.barbarian]
    others = state.huts | (0 if battle.target == VILLAGE else state.villages)
    for seat, player in enumerate(state.players):
        # A city fights without figures, and its owner's would be left on its centre.
        figures = player.armies | player.scouts
        others |= figures & player.centres if seat in fighting else figures
    return others & 1 << battle.square


def _on_the_map(state: State) -> Iterator[str]:
    board, players, markers = state.map, state.players, state.huts | state.villages
    centres = [player.whole(1 << city) for player in players for city in cells(player.cities)]
    cities, outskirts = state.cities, area_of(c for p in players for c in cells(p.outskirts))
    figures = [player.armies | player.scouts for player in players]
    anyone = area_of(cell for area in figures for cell in cells(area))
    # Where a battle is fought, or was when the game ended, two sides may meet.
    met = EVERYWHERE if state.result else 1 << state.battle.square if state.battle else 0
    if MoveOn(state.turn) in state.steps:
        met |= marching(state)
    wrong: Mapping[str, Area] = {
        "is not a face-up square": (cities | anyone | markers | state.built) & ~board.revealed,
        "is water, and cannot hold a city": cities & board.water,
        "is shared by two cities": _twice(map(board.block, centres)),
        "is a city next to a face-down tile": cities & board.block(board.hidden),
        "holds two players' figures": _twice(figures) & ~met,
        "is being fought over, and holds what has no part in the battle": _bystanders(state),
        "is a city centre, where no figure can stay": cities & anyone & ~met,
        "holds a hut or village and something else": state.huts & state.villages
        | markers & (anyone & ~met | cities | state.built),
        "is built on, but is in no city's outskirts": state.built & ~outskirts & ~state.landmarks,
        "is a city centre, where nothing else can stand": cities & state.built,
    }
    for what, area in wrong.items():
        for name in board.named(area):
            yield Problem(f"{name} {what}.", [name])
    for cell, site in state.sites.items():
        needs, terrain = getattr(state.box.sites[site], "terrain", None), board.describe(cell)
        afloat = site in state.box.landmarks or (
            site in state.box.great_people and state.disasters >> cell & 1
        )
        if terrain != needs if needs else terrain == "water" and not afloat:
            name = board.names[cell]
            yield Problem(
                f"{state.title(site)} cannot stand on {name}, which is {terrain}.", [name]
            )
    for known in state.known:
        if not state.marked(state.box.backs[known.face]) >> known.square & 1:
            name = board.names[known.square]
            yield Problem(f"A marker is known on {name}, where there is none.", [name])
    for player, city in [(p, c) for p in players for c in cells(p.cities)]:
        area, name = outskirts_of(state, player, 1 << city) & state.built, board.names[city]
        here = [state.box.sites[state.sites[cell]] for cell in cells(area)]
        if sum(isinstance(card, Wonder) for card in here) > 1:
            yield Problem(f"The city on {name} has more than one wonder.", [name])
        if sum(isinstance(card, Building) and card.limited for card in here) > 1:
            yield Problem(f"The city on {name} has more than one limited building.", [name])


def _components(state: State) -> Iterator[str]:
    for back, copies in state.box.piles.items():
        for face, number in Counter([*piles.in_use(state, back), *state.discards]).items():
            if number > copies.get(face, number):
                yield f"That takes {number} of {state.title(face)}, and the box has {copies[face]}."
    for resource in RESOURCES:
        if piles.in_market(state, resource) < 0:
            yield f"The market has only {len(state.players)} {resource}, one for each player."
    for building in sorted(state.box.buildings.keys() & state.sites.values()):
        if buildings_left(state, building) < 0:
            yield f"There are not that many markers for the {state.title(building)}."
    wonders = [*state.sites.values(), *state.wonders_on_offer, *state.discards]
    for wonder in (*state.box.wonders, *state.box.landmarks):
        if wonders.count(wonder) > 1:
            yield f"There is only one {state.title(wonder)}."
        elif state.learning and wonder in wonders and wonder in state.box.wonders:
            yield "The learning game has no wonders."
    if len(state.wonders_on_offer) > state.box.numbers.wonders_on_offer:
        yield f"At most {state.box.numbers.wonders_on_offer} wonders are on offer."
    if state.tiles and len(state.map.face_down) + len(state.tiles) > len(state.box.tiles):
        yield f"There are only {len(state.box.tiles)} neutral tiles."
    seated = [player.civilization for player in state.players if player.civilization]
    if len(seated) != len(set(seated)):
        yield "Two players have the same civilization."


def _lapsing_room(box: Box) -> int:
    """Figures that met under a card's higher stacking limit stay together when it lapses."""
    cards = box.hand_cards.values()
    return sum(more for card in cards for hook, more in card.hooks if hook is hooks.EXTRA_STACKING)


def _most_tokens(box: Box) -> int:
    """On one tech. Those put there under a card's higher limit stay when it is lost."""
    bindings = [binding for card in box.cards.values() for binding in card.hooks]
    return box.numbers.tokens_on_a_tech + sum(
        more for hook, more in bindings if hook is hooks.TOKEN_LIMIT
    )


def _player(state: State, seat: Seat) -> Iterator[str]:
    player, name = state.players[seat], state.name(seat)
    if state.round and (player.capital.bit_count() != 1 or player.capital & ~player.cities):
        yield f"{name} must have a capital."
    if player.cities.bit_count() > city_limit(player):
        yield f"{name}'s techs allow only {city_limit(player)} cities."
    if player.walls & ~player.cities:
        stray = state.map.named(player.walls & ~player.cities)
        yield Problem(f"{name} has walls where there is no city.", stray)
    for token in player.tokens:
        if not player.cities >> token.city & 1:
            marker, stray = state.title(token.card).lower(), state.map.named(1 << token.city)
            yield Problem(f"{name} has a {marker} where there is no city.", stray)
    if player.annex & ~state.map.beside(player.capital) or player.annex.bit_count() > 1:
        text = f"The second square of {name}'s capital must be beside the first."
        yield Problem(text, state.map.named(player.annex))
    for kind in state.box.figures:
        if figures_left(player, kind) < 0:
            yield f"{name} does not have that many {kind} figures."
    for square in state.map.named(crowded(player, -_lapsing_room(state.box))):
        yield Problem(f"{name} has more figures on {square} than the stacking limit.", [square])
    if not 0 <= player.trade <= state.box.numbers.most_trade:
        yield f"{name}'s trade must be from 0 to {state.box.numbers.most_trade}."
    if not 0 <= player.culture_level <= state.box.last_space:
        yield f"{name}'s culture level must be from 0 to {state.box.last_space}."
    if min([player.culture, *player.coin_tokens.values(), *player.counters.values()]) < 0:
        yield f"{name} cannot have fewer than no tokens."
    for tech in sorted(player.coin_tokens.keys() & state.box.techs.keys() - set(player.techs)):
        yield f"{name} has coin tokens on {state.box.techs[tech].name}, but does not know it."
    for card in sorted(player.coin_tokens.keys() - {player.civilization}):
        if not state.box.powers[card].holds_coins:
            yield f"{state.title(card)} never holds coin tokens. Put them on {name}'s own sheet."
    for tech, tokens in player.coin_tokens.items():
        if tech in state.box.techs and tokens > (most := _most_tokens(state.box)):
            yield f"{name}'s {state.box.techs[tech].name} can hold at most {most} coin tokens."
    for tech in sorted(dict(player.rows).keys() - {*player.techs, *player.cards}):
        yield f"{name} has {state.title(tech)} in the pyramid, but does not have it."
    if len(set(player.techs)) < len(player.techs):
        yield f"{name} knows a tech twice."
    if (
        player.civilization
        and state.box.civilizations[player.civilization].tech not in pyramid(player)[0]
    ):
        yield f"{name} must know its starting tech."


def _steps(state: State) -> Iterator[str]:
    if state.result is None and not (state.steps and isinstance(state.steps[0], NewTurn | Phase)):
        yield "No phase follows this one."
    for step in state.steps:
        if getattr(step, "seat", 0) not in state.seats:
            yield "A step belongs to a seat that is not at the table."
        elif conflict := step.conflict(state):
            yield (
                f"That does not fit the move in hand, as {conflict}. "
                "Finish it first, or begin a phase afresh."
            )
