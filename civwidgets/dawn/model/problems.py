"""What makes a position impossible. Edits and loaded positions must have no such problem."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from civwidgets.core.content.problem import Problem
from civwidgets.core.engine.grid import Area, area_of
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.text.names import count, join, quote
from civwidgets.dawn.rules.diplomacy import ReturnDiplomacy, describe, over_limit
from civwidgets.dawn.rules.focus.economy import RecallCaravan, usable_caravans
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import keeps_conquered_cards
from civwidgets.dawn.rules.rounds import Round, Turn
from civwidgets.dawn.rules.setup import DrawLeader
from civwidgets.dawn.rules.trade import trade_store

from .components import BARBARIANS, RESOURCES, SLOTS
from .hexmap import DIRECTIONS, NATURAL
from .state import State
from .text_map import map_problems


def problems(state: State) -> Iterator[str]:
    """A sentence for each thing that cannot be. If a name is unknown, only that is reported."""
    # The later checks look cards up, so they need every name to be known.
    if unknown := list(_unknown_names(state)):
        yield from unknown
        return
    yield from map_problems(state.box, state.map)
    yield from _on_the_map(state)
    yield from _components(state)
    for seat in state.seats:
        yield from _player(state, seat)
    yield from _steps(state)


def _unknown_names(state: State) -> Iterator[str]:
    if not 2 <= len(state.players) <= 4:
        yield "There must be 2 to 4 players."
    lists: list[tuple[str, Iterable[object], Iterable[object]]] = [
        ("seat", [state.turn, *(state.result.winners if state.result else ())], state.seats),
        ("victory card", state.victory_cards, state.box.victory),
        ("wonder", [*state.wonders, *state.offer.values()], state.box.wonders),
        ("resource", state.resources.values(), RESOURCES),
        ("barbarian", state.barbarians, list(BARBARIANS)),
        ("direction", [state.barbarian_direction], DIRECTIONS),
    ]
    for player in state.players:
        given = [card for card in player.diplomacy if card.giver is not None]
        lists += [
            ("leader", [player.leader] if player.leader or state.round else [], state.box.leaders),
            ("focus card", [card.card for card in player.row], state.box.focus),
            ("wonder", player.wonders, state.box.wonders),
            ("natural wonder", player.natural_wonders, state.box.natural_wonders),
            ("dealt victory card", player.claims, state.victory_cards),
            ("agenda of a marked card", player.completed, _agendas(state, player.claims)),
            ("diplomacy card", [card.card for card in given], state.box.diplomacy),
            ("seat", [card.giver for card in given], state.seats),
            (
                "city-state",
                [c.card for c in player.diplomacy if c.giver is None],
                state.box.city_states,
            ),
        ]
        if set(player.resources) != set(RESOURCES):
            yield f"A player's resources must be {join(RESOURCES)}."
    for what, names, known in lists:
        for name in set(names).difference(known):
            yield f"There is no {what} {quote(name)}."


def _agendas(state: State, cards: Iterable[str]) -> list[str]:
    return [
        agenda.name
        for card in cards
        if card in state.box.victory
        for agenda in state.box.victory[card].agendas
    ]


def _on_the_map(state: State) -> Iterator[str]:
    board, held, cities = state.map, spaces.controlled(state), spaces.all_cities(state)
    barbarians, resources = spaces.barbarians(state), area_of(state.resources)
    wonders = area_of(state.wonders.values())
    capitals = sum(player.capital for player in state.players)
    caravans = area_of(cell for player in state.players for cell in player.caravans)
    built = cities & ~capitals & ~board.city_state_area
    shared = seen = 0
    for area in (area for player in state.players for area in (player.cities, player.tokens)):
        shared, seen = shared | seen & area, seen | area
    fixed = board.city_state_area | board.terrain[NATURAL]
    wrong: Mapping[str, Area] = {
        "is not on the map": (held | barbarians | resources | wonders | caravans) & ~board.spaces,
        "is water, where only a caravan can be": (held | barbarians | resources | wonders)
        & board.water,
        "holds two cities or control tokens": shared,
        "is reinforced, but holds no control token": state.reinforced & ~spaces.all_tokens(state),
        "holds a barbarian beside a token or an ordinary city": barbarians & held & ~capitals,
        "holds a barbarian and a caravan": barbarians & caravans,
        "cannot hold a resource": resources & (held | fixed | wonders),
        "holds a city next to another city or city-state": built
        & board.touching(cities | board.city_state_area),
        "is a city-state, so it cannot hold a capital": capitals & board.city_state_area,
    }
    for what, area in wrong.items():
        for name in board.named(area):
            yield Problem(f"{name} {what}.", [name])
    for cell, number in Counter(state.wonders.values()).items():
        if number > 1:
            name = board.names[cell]
            yield Problem(f"{name} holds more than one wonder.", [name])


def _components(state: State) -> Iterator[str]:
    players = state.players
    for resource in RESOURCES:
        if state.supply(resource) < 0:
            most = state.box.components.resource_tokens
            taken = most - state.supply(resource)
            yield f"That takes {taken} {resource}, and there are only {most}."
    for card, number in Counter(card for player in players for card in player.diplomacy).items():
        if number > (state.box.components.city_state_cards if card.giver is None else 1):
            yield f"There are not {number} copies of {describe(state, card)}."
    for type, wonder in state.offer.items():
        if state.box.wonders[wonder].type != type or wonder in state.wonders:
            yield f"{state.title(wonder)} cannot be on top of the {type} deck."
    held = Counter(name for player in players for name in player.natural_wonders)
    controlled = spaces.controlled(state)
    if held != Counter(
        n for cell, n in state.map.natural_wonders.items() if controlled >> cell & 1
    ):
        yield "The natural wonders held are not those whose spaces are taken."
    leaders = [player.leader for player in players if player.leader]
    if len(leaders) != len(set(leaders)):
        yield "Two players have the same leader."
    if state.round and not state.victory_cards:
        yield "There must be at least one victory card. Set those that are in play."
    if len(set(state.victory_cards)) < len(state.victory_cards):
        yield "A victory card is in play twice."


def _player(state: State, seat: Seat) -> Iterator[str]:
    player, name, components = state.players[seat], state.name(seat), state.box.components
    if player.leader and not len({card.card for card in player.row}) == len(player.row) == SLOTS:
        yield f"{name}'s row must hold 5 different focus cards."
    if state.round and (player.capital.bit_count() != 1 or player.capital & ~player.cities):
        yield f"{name} must have a capital."
    if state.cities_left(player) < 0:
        yield f"{name} has only {components.cities} cities, counting the capital."
    if state.tokens_left(player) < 0:
        most = components.control_tokens
        yield f"{name} has only {most} control tokens, counting those on victory cards."
    if (
        len(player.caravans) > usable_caravans(state, player)
        and RecallCaravan(seat) not in state.steps
    ):
        allowed = count(usable_caravans(state, player), "caravan")
        yield f"{name}'s economy card allows {allowed}, not more."
    if not 0 <= player.tech <= components.tech_dial.end:
        yield f"{name}'s tech dial must be from 0 to {components.tech_dial.end}."
    if not all(0 <= card.trade <= components.trade_on_a_card for card in player.row):
        yield f"Each of {name}'s focus cards holds 0 to {components.trade_on_a_card} trade tokens."
    if min(player.resources.values()) < 0:
        yield f"{name} cannot have fewer than no resources."
    room = trade_store(state, player)
    if not 0 <= player.stored_trade <= room:
        yield f"{name}'s wonders have room for {room} trade tokens, not {player.stored_trade}."
    if set(player.wonders) != {w for w, cell in state.wonders.items() if player.spaces >> cell & 1}:
        yield f"{name}'s wonders are not those under {name}'s pieces."
    if not {n for card in player.row for n in card.natural_wonders} <= set(player.natural_wonders):
        yield f"A natural wonder on {name}'s cards is not {name}'s."
    if len(set(player.diplomacy)) < len(player.diplomacy):
        yield f"{name} holds a diplomacy card twice."
    if over_limit(state, seat) and ReturnDiplomacy(seat) not in state.steps:
        yield f"{name} holds too many diplomacy cards from one rival."
    conquered = [
        name for other in state.seats for name in spaces.conquered_city_states(state, other)
    ]
    for card, giver in player.diplomacy:
        if giver == seat:
            yield f"{name} cannot hold its own diplomacy card."
        elif card in conquered and not keeps_conquered_cards(state, player):
            yield f"{state.title(card)} is conquered, so nobody holds its card."


def _steps(state: State) -> Iterator[str]:
    if state.result is None and not (state.steps and isinstance(state.steps[0], Round | Turn)):
        yield "No turn follows this one."
    drawing = {step.seat for step in state.steps if isinstance(step, DrawLeader)}
    if drawing != {seat for seat in state.seats if not state.players[seat].leader}:
        yield "Each player must have a leader, or be about to draw one."
    for step in state.steps:
        place = getattr(getattr(step, "use", step), "place", 0)
        if isinstance(place, int) and not 0 <= place < SLOTS:
            yield f"A focus row has no place {place}."
        if isinstance(step, Decision) and step.seat not in state.seats:
            yield f"There is no seat {step.seat}."
        elif conflict := step.conflict(state):
            yield Problem(
                f"That does not fit the move in hand, as {conflict}. "
                "Finish it first, or set whose turn it is to start a turn afresh.",
                conflict.cells if isinstance(conflict, Problem) else (),
            )
