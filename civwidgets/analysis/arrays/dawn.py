"""A New Dawn's map as numbers, each from the rule that decides it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from itertools import count

from civwidgets.analysis.odds.dawn.odds import count_dice
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.components import MOVE, SLOTS, SPAWN
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.barbarians import landing, spawn
from civwidgets.dawn.rules.conflict.combat import begin_attack, defence_at
from civwidgets.dawn.rules.focus.economy import Economy, MoveCaravans
from civwidgets.dawn.rules.focus.industry import city_sites
from civwidgets.dawn.rules.focus.military import targets
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.rounds import event_before, start_turn
from civwidgets.dawn.rules.trade import Resolving
from civwidgets.dawn.rules.turn import resolve

from .layers import Layer, Shading, either, flags, refusals

_FACES = 6


def places(state: State) -> tuple[tuple[int, int], dict[Cell, tuple[int, int]]]:
    """The arrays' shape, and each space's row and column."""
    board = state.map
    shape = len(board.rows), max(map(len, board.rows), default=0)
    return shape, {cell: board.places[cell][::-1] for cell in board.prints}


def _on_turn(state: State, seat: Seat) -> State:
    """A copy in which it is the seat's turn."""
    twin = state.copy()
    if seat != state.turn:
        twin.steps.clear()
        start_turn(twin, seat)
    return twin


def _uses(state: State, seat: Seat, type: str, slot: int | None = None) -> list[Use]:
    """The seat's card of this type that is being resolved, or else each as it would be."""
    if not state.round:
        return []
    for step in reversed(state.steps) if slot is None else ():
        if (
            isinstance(step, Resolving)
            and step.seat == seat
            and state.box.focus[step.use.card].type == type
        ):
            return [step.use]
    found = []
    for place in places_of(state, state.players[seat], type):
        twin = state.copy()
        resolve(twin, seat, place, slot or place + 1)
        found.append(twin.steps[-1].use)
    return found


def _attack_reach(state: State, seat: Seat) -> Area:
    state, area = _on_turn(state, seat), 0
    for use in _uses(state, seat, "military"):
        area |= targets(state, seat, use).near
    return area & state.map.land & (~state.players[seat].spaces | spaces.barbarians(state))


def _caravan_reach(state: State, seat: Seat) -> Area:
    state, area = _on_turn(state, seat), 0
    moving = [step for step in state.steps if isinstance(step, MoveCaravans)]
    for use in () if moving else _uses(state, seat, "economy"):
        Economy(seat, use).run(state)
        moving.append(state.steps.pop())
    for offer in (offer for step in moving for offer in step.offers(state)):
        area |= offer.area if isinstance(offer, OnMap) else 0
    return area


def _sites(state: State, seat: Seat, slot: int | None = None) -> Area:
    area = 0
    for use in _uses(state, seat, "industry", slot):
        area |= city_sites(state, seat, use).area
    return area


def _site_slots(state: State, seat: Seat) -> dict[Cell, float]:
    return {cell: slot for slot in range(SLOTS, 0, -1) for cell in cells(_sites(state, seat, slot))}


def _threats(state: State, seat: Seat) -> dict[Cell, float]:
    own = state.players[seat].spaces
    found = dict.fromkeys(cells(own), 0.0)
    for rival in state.rivals(seat):
        theirs = _on_turn(state, rival)
        for use in _uses(theirs, rival, "military"):
            for cell in cells(targets(theirs, rival, use).area & own & ~spaces.barbarians(state)):
                fight = theirs.copy()
                begin_attack(fight, rival, use, cell)
                found[cell] = max(found[cell], count_dice(fight, fight.steps[-1]).win)
    return found


def _barbarian_risk(state: State) -> dict[Cell, float]:
    state = state.copy()
    if MOVE not in state.box.components.event_dial:
        return dict.fromkeys(state.map.prints, 0.0)
    for number in count(max(state.round, 1) + 1):
        event = event_before(state, number)
        if event == MOVE:
            break
        if event == SPAWN:
            spawn(state)
    rolls: Counter[Cell] = Counter()
    for direction in range(_FACES):
        ends = ((at, landing(state, at, direction)) for at in state.barbarians.values())
        rolls.update({end for at, end in ends if end != at})
    return {cell: rolls[cell] / _FACES for cell in state.map.prints}


def layers(state: State, seat: Seat) -> dict[str, Layer]:
    """Every array by name. Those of reach, defence and threat are as this seat sees them."""
    board = state.map
    attack, caravan = _attack_reach(state, seat), _caravan_reach(state, seat)

    def each(kind: str, meaning: str, value: Callable[[Cell], object]) -> Layer:
        return Layer(kind, meaning, {cell: value(cell) for cell in board.prints})

    return {
        "terrain": each("text", "Its terrain.", lambda cell: board.prints[cell].terrain),
        "difficulty": each("number", "Its difficulty, as printed.", board.difficulty),
        "resource": Layer("text", "The resource that it yields to a token.", state.resources),
        "owner": each("seat", "The seat whose city or token is there.", state.owner),
        "piece": each("text", "capital, city or token.", lambda c: spaces.piece_at(state, c)),
        "reinforced": flags("Whether its token is reinforced.", state.reinforced),
        "barbarian": flags("Whether a barbarian is there.", area_of(state.barbarians.values())),
        "city_state": Layer("text", "The city-state printed there.", board.city_states),
        "natural_wonder": Layer("text", "The natural wonder printed there.", board.natural_wonders),
        "defence": each(
            "number",
            "What its defender adds to the die against you or, if it is yours, the next seat.",
            lambda cell: defence_at(state, cell, seat),
        ),
        "reach": flags("Whether your attacks or your caravans reach it.", attack | caravan),
        "attack_reach": flags("Land in range of your military card, other than yours.", attack),
        "caravan_reach": flags("Where a caravan of yours can stop, with no trade.", caravan),
        "city_site": flags("Whether your industry card can build there.", _sites(state, seat)),
        "city_slot": Layer(
            "number", "The lowest slot that builds there.", _site_slots(state, seat)
        ),
        "threat": Layer("number", "For your spaces, the best rival's odds.", _threats(state, seat)),
        "barbarian_risk": Layer(
            "number",
            "The chance that the barbarians' next move lands there, before any second roll.",
            _barbarian_risk(state),
        ),
    }


def _show_sites(state: State, seat: Seat) -> Shading:
    slots = [use.slot for use in _uses(state, seat, "industry")]
    now = f" It is in slot {max(slots)} now." if slots else ""
    text = f"The lowest slot from which {state.name(seat)}'s industry card builds a city here.{now}"
    values, best = _site_slots(state, seat), _uses(state, seat, "industry", SLOTS)
    reasons = refusals(city_sites(state, seat, best[0])) if best else {}
    return Shading(text, values, (1, SLOTS), reasons=reasons)


def _show_reach(state: State, seat: Seat) -> Shading:
    text = f"Where {state.name(seat)}'s military and economy cards reach from their slots now."
    values = either(_attack_reach(state, seat), _caravan_reach(state, seat))
    return Shading(text, values, classes=("attack", "caravan", "both"))


def _show_threats(state: State, seat: Seat) -> Shading:
    text = f"The best chance that a rival has in one attack on this space of {state.name(seat)}'s."
    return Shading(text, _above_zero(_threats(state, seat)), (0, 1), percent=True)


def _show_barbarians(state: State, seat: Seat) -> Shading:
    text = "The chance that a barbarian lands here when they next move, before any second roll."
    return Shading(text, _above_zero(_barbarian_risk(state)), (0, 1), percent=True)


def _show_defence(state: State, seat: Seat) -> Shading:
    name = state.name(seat)
    text = (
        f"What the defender adds to its die against {name} or, on {name}'s spaces, the next seat."
    )
    found = {cell: defence_at(state, cell, seat) for cell in state.map.prints}
    return Shading(text, {cell: int(bonus) for cell, bonus in found.items() if bonus is not None})


def _above_zero(values: dict[Cell, float]) -> dict[Cell, float]:
    return {cell: value for cell, value in values.items() if value}


OVERLAYS = {
    "city sites": _show_sites,
    "reach": _show_reach,
    "threats": _show_threats,
    "barbarian risk": _show_barbarians,
    "defence": _show_defence,
}
