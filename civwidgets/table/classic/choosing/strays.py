"""What a click that makes no move was meant to do, so that its refusal is to the point."""

from __future__ import annotations

from civwidgets.classic.model.components import SCOUT, UNIT_TYPES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.city_actions import ACTIONS
from civwidgets.classic.rules.city.founding import FOUNDING
from civwidgets.classic.rules.city.producing import BUILDING, UNIT
from civwidgets.classic.rules.city.yields import OUTSKIRTS
from civwidgets.classic.rules.map.movement import Move, MoveOn
from civwidgets.classic.rules.map.paths import SCOUTS, SPEED
from civwidgets.classic.rules.map.pieces import city_name, city_of
from civwidgets.classic.rules.turn.start import START, StartTurn
from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Words
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.text.names import join
from civwidgets.table.controls import Meant, NotYet

from . import crops, founding
from .city import CityMenus, Row
from .moment import Moment

_NOT_NOW = "Figures move in the Movement phase, after the cities have acted."


def meant(moment: Moment, word: str, picked: Words) -> Meant | None:
    """The move to refuse, or the refusal itself. With None, the decision's offers are asked."""
    state, player = moment.state, moment.state.players[moment.seat]
    if word in (*player.hand, *player.face_down, *player.markers):
        return _first_finish(moment) or f"play {word}"
    if moment.menus and (found := _in_cities(moment, moment.menus, word, picked)):
        return found
    cell = state.map.index.get(word)
    if cell is None:
        return None if picked else _out_of_order(moment)
    if picked and picked[0] not in state.map.index:
        return None
    if moment.crops.squares:
        return crops.why_not(state, moment.seat, cell)
    if isinstance(moment.decision, Move | MoveOn):
        return _moving(moment, word, picked)
    if isinstance(moment.decision, StartTurn):
        return _starting(moment, word, picked)
    if moment.menus and not picked:
        return _beside_the_cities(moment, moment.menus, word)
    return None


def _first_finish(moment: Moment) -> NotYet | None:
    """For a card that is clicked in the middle of something else."""
    decision = moment.decision
    if decision is None or any(it.prefix[0] == "play" for it in decision.offers(moment.state)):
        return None
    return NotYet(f"First {decision.prompt(moment.state)}.")


def _out_of_order(moment: Moment) -> NotYet | None:
    """For a card that comes second in a move."""
    advice = next(filter(None, (moment.gesture(move).advice for move in moment.legal)), "")
    return NotYet(advice) if advice else None


def _starting(moment: Moment, word: str, picked: Words) -> Meant | None:
    state, seat, player = moment.state, moment.seat, moment.state.players[moment.seat]
    cell = state.map.index[word]
    if picked and player.centres >> cell & 1 and player.cities.bit_count() > 1:
        return f"gather {picked[0]} {city_name(state, word)}"
    places = (move for move in moment.legal if move.verb == "place" and not picked)
    if place := next((move for move in places if move.words[-1] == word), None):
        return NotYet(
            f"To place your {state.title(place.words[1])} on {word}, click its card first."
        )
    if founding.founders(state, seat, cell):
        return f"found {word}"
    if picked or player.occupied >> cell & 1:
        return SPEED.refuse(_NOT_NOW)
    if player.centres >> cell & 1:
        if any(move.verb == "gather" for move in moment.legal):
            return NotYet("First click the scout, and then the city that it gathers for.")
        return ACTIONS.refuse("Cities act in the Cities phase, which comes after Trade.")
    if any(move.verb == "found" for move in moment.legal):
        return FOUNDING.refuse(
            f"A city is built where a scout stands, and you have none on {word}."
        )
    return START.refuse(f"There is nothing to do on {word} in the Start phase.")


def _beside_the_cities(moment: Moment, menus: CityMenus, word: str) -> Meant:
    """For a click on the map while no city's menu is open."""
    state, player = moment.state, moment.state.players[moment.seat]
    cell = state.map.index[word]
    if player.occupied >> cell & 1:
        return SPEED.refuse(f"{_NOT_NOW} {founding.prospect(state, moment.seat, cell)}".strip())
    if player.centres >> cell & 1:
        return f"devote {city_name(state, word)}"  # it is refused as the city has acted
    if not menus.cities:
        return ACTIONS.refuse("Your cities have acted, so nothing more goes on the map this phase.")
    if state.cities >> cell & 1:
        return ACTIONS.refuse(f"The city on {word} is a rival's.")
    near = [city for city in menus.cities if menus.land(city) >> cell & 1] or menus.cities
    names = join((state.map.names[city] for city in near), "or")
    return NotYet(f"First click your city on {names}, and choose in its menu.")


def _moving(moment: Moment, word: str, picked: Words) -> Meant | None:
    state, player = moment.state, moment.state.players[moment.seat]
    cell = state.map.index[word]
    if not picked:
        if not player.occupied >> cell & 1:
            return NotYet("First click the figure that is to move. It has a gold ring.")
        if any(move.words[1:2] == (word,) for move in moment.legal):
            return None
        return f"move {word} {word}"  # it is refused as they have finished
    origin = picked[0]
    if state.map.hidden >> cell & 1:
        return f"discover {origin} {word}"
    only_scouts = all(figure.kind == SCOUT for figure in player.on(state.map.index[origin]))
    if state.huts >> cell & 1 and only_scouts and not player.powers[hooks.SCOUTS_EXPLORE]:
        return _no_exploring(state, word)
    homeward = (verb for verb, it in state.box.gestures.items() if it.destination)
    if player.centres >> cell & 1 and (verb := next(homeward, None)):
        kind = player.on(state.map.index[origin])[-1].kind
        return f"{verb} {kind} {origin} {word}"
    return f"move {origin} {word}"


def _no_exploring(state: State, square: str) -> Refusal:
    """It names the exception, which the viewer may have seen a rival use."""
    governments = state.box.governments.values()
    allowing = [it.name for it in governments if hooks.SCOUTS_EXPLORE in dict(it.hooks)]
    able = [it for it in state.seats if state.players[it].powers[hooks.SCOUTS_EXPLORE]]
    rivals = f", as {join(map(state.name, able))} {'does' if len(able) == 1 else 'do'}"
    return SCOUTS.refuse(
        f"A scout cannot explore the hut on {square}, unless you have {join(allowing, 'or')} "
        f"for your government{rivals if able else ''}."
    )


def _in_cities(moment: Moment, menus: CityMenus, word: str, picked: Words) -> Meant | None:
    state = moment.state
    if word in menus.rows:
        clicked = menus.rows[word]
        if clicked.city != menus.opened(picked):
            return NotYet(f"First click the city on {state.map.names[clicked.city]}.")
        return _dimmed(moment, menus, clicked)
    cell, city = state.map.index.get(word), menus.opened(picked)
    if cell is None:
        return None
    if city is None:
        # An item that was named by itself goes in whichever city has the square.
        if not picked or state.owner(cell) != moment.seat:
            return None
        row = menus.rows.get(menus.word(city_of(state, cell), picked[0]))
        return _producing(row, word) if row else None
    if state.players[moment.seat].centres >> cell & 1 and not menus.land(city) >> cell & 1:
        return f"devote {city_name(state, word)}"
    if len(picked) == 1:
        return NotYet("First choose in the city's menu. Its squares are ringed after that.")
    row = menus.rows[picked[1]]
    if row.item in UNIT_TYPES:
        return UNIT.refuse(
            "A unit is a card, so it goes on no square. Press its button in the bar."
        )
    if not menus.land(city) >> cell & 1:
        return OUTSKIRTS.refuse(f"{word} is not in the outskirts of the city on {picked[0]}.")
    return _producing(row, word)


def _producing(row: Row, square: str) -> str:
    return f"{'rush' if row.trade else 'build'} {row.item} {square}"


def _dimmed(moment: Moment, menus: CityMenus, row: Row) -> str | Refusal:
    """The same item on whichever square of the city's comes closest to taking it."""
    state: State = moment.state
    land = menus.land(row.city)
    if terrain := menus.lacks_terrain(row):
        name = state.title(row.item)
        return BUILDING.refuse(f"A {name} needs {terrain}, and this city has none.")
    assert moment.decision is not None
    prefix = tuple(_producing(row, "").split())
    offer = next(
        it for it in moment.decision.offers(state) if isinstance(it, OnMap) and it.prefix == prefix
    )
    return _producing(row, max(state.map.named(land), key=offer.exclusions_passed))
