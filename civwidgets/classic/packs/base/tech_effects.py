"""What techs do outside battle, where numbers alone cannot say it."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.kinds import Ability, Aim, Cost, Phrase, Targets
from civwidgets.classic.content.numbered import GAIN_TRADE, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import (
    RIVAL,
    AsEffect,
    Gains,
    GainsGreatPeople,
    buildings,
    carry,
    caused,
    destroy_building,
    nobodys,
    square,
    square_in,
    squares,
)
from civwidgets.classic.model.components import ANY, ARMY, CARD_EFFECTS, GREAT_PERSON
from civwidgets.classic.model.events import Destroyed, Held, Received, UnitLost
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import FromHand
from civwidgets.classic.model.state import MOVED, READY, Play, State
from civwidgets.classic.model.units import ranked
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.wonders import make_obsolete
from civwidgets.classic.rules.map.pieces import (
    clear_figures,
    crowded,
    figures_on,
    no_stopping,
    raze,
)
from civwidgets.classic.rules.map.walking import halt, marching
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step


@printed
class SharesTrade(Phrase):
    """Gain trade, and have a rival gain some too."""

    own: int = named(GAIN_TRADE)
    rivals: int = named(Number("rivals_trade", "Trade that the rival gains", 0, 30))
    cost: Cost

    def ability(self) -> Ability:
        def effect(state: State, play: Play) -> None:
            Gains(play.card, trade=self.own)(state, play.seat)
            Gains(play.card, trade=self.rivals)(state, state.seat_of(play.targets[0]))

        return Ability(("trade",), effect, (RIVAL,), self.cost, friendly=True)


ACADEMY = Ability(
    ("city",),
    AsEffect(GainsGreatPeople()),
    cost=(3, ANY),
    check=lambda state, play: None if piles.left(state, GREAT_PERSON) else "None is left.",
)


def _wonders(state: State, *eras: str) -> Targets:
    built = {site: state.owner(cell) for cell, site in state.sites.items()}
    safe = [n for n, player in enumerate(state.players) if player.powers[hooks.NEVER_OBSOLETE]]
    built = {site: owner for site, owner in built.items() if owner not in safe}
    found = built | dict.fromkeys(state.wonders_on_offer)
    return {
        wonder: found[wonder]
        for wonder, card in state.box.wonders.items()
        if wonder in found and card.era in eras and wonder not in state.obsolete
    }


@step("classic.lose-unit")
class LoseUnit(FromHand):
    cause: str
    rule = CARD_EFFECTS
    stream = "lost-unit"

    def prompt(self, state: State) -> str:
        return "lose a unit at random from your standing forces"

    def held(self, state: State) -> Sequence[str]:
        return state.players[self.seat].units

    def settle(self, state: State, outcome: str) -> None:
        piles.discard(state, self.seat, outcome)
        says, unit = caused("loses its {unit}"), ranked(state, self.seat, outcome)
        state.tell(UnitLost(self.seat, CARD_EFFECTS, says, outcome, cause=self.cause, unit=unit))

    def conflict(self, state: State) -> str | None:
        return None if self.outcomes(state) else "a unit is being lost"


def _decree_targets(state: State, play: Play) -> Targets:
    armed = {state.word(s): s for s in state.rivals(play.seat) if state.players[s].units}
    return {**_wonders(state, "ancient"), **armed}


def _blast_targets(state: State, play: Play) -> Targets:
    return {**_wonders(state, "ancient", "medieval"), **squares(state, buildings(state))}


def _strike(state: State, play: Play) -> None:
    (target,) = play.targets
    if target in state.box.wonders:
        make_obsolete(state, play.seat, target)
    elif target in state.map.index:
        destroy_building(state, play.seat, square(state, play), play.card)
    else:
        state.push(LoseUnit(state.seat_of(target), play.card))


DECREE = Ability(
    ("city",),
    _strike,
    (Aim("an ancient wonder, or a rival with a unit", _decree_targets),),
    (1, "silk"),
)
BLAST = Ability(
    ("city",),
    _strike,
    (Aim("an ancient or medieval wonder, or a building's square", _blast_targets),),
    (2, ANY),
)


def _holdable(state: State, play: Play) -> Area:
    return (marching(state) if play.when == "step" else state.map.revealed) & ~state.held_fast


def _hold_targets(state: State, play: Play) -> Targets:
    return nobodys(state.map, _holdable(state, play))


def _hold(state: State, play: Play) -> None:
    cell = square(state, play)
    state.held_fast |= 1 << cell
    says, held = caused("lets no figure leave {at[0]} this turn"), state.occupant(cell, play.seat)
    victims = () if held is None else (held,)
    state.tell(
        Held(play.seat, CARD_EFFECTS, says, at=play.targets, cause=play.card, victims=victims)
    )


HOLD = Ability(
    ("move", "step"), _hold, (Aim("a square", _hold_targets, exists=_holdable),), (1, "spy")
)


def _harbours(state: State, seat: Seat, origin: Cell) -> int:
    player = state.players[seat]
    taken = state.enemies(seat) | state.huts | state.villages | 1 << origin
    taken |= no_stopping(state, player) | (0 if player.armies >> origin & 1 else state.guarded)
    return state.map.water & ~taken & ~crowded(player, len(figures_on(player, origin)))


def _crews(state: State, play: Play) -> Area:
    player = state.players[play.seat]
    able = [c for c in cells(player.armies | player.scouts) if _harbours(state, play.seat, c)]
    return area_of(able)


def ship(state: State, play: Play) -> None:
    """All the figures of the first target go to the second, and have moved."""
    crew = figures_on(state.players[play.seat], square(state, play))
    carry(state, play, crew, square(state, play, 1), MOVED)


STEAM = Ability(
    ("city",),
    ship,
    (
        square_in("a square with figures of yours", _crews),
        Aim(
            "a water square with room for them",
            lambda state, play: squares(state, _harbours(state, play.seat, square(state, play))),
        ),
    ),
    (1, "silk"),
)


@printed
class Overtime:
    """Each city gets more actions, and may harvest an icon again."""

    actions: int = named(Number("actions", "More actions for each city", 1, 3))

    def __call__(self, state: State, play: Play) -> None:
        player = state.players[play.seat]
        player.extra_actions += self.actions
        player.harvested = 0
        more = "another action" if self.actions == 1 else f"{self.actions} more actions"
        says, total = (
            caused(f"gives each of its cities {more}"),
            player.cities.bit_count() * self.actions,
        )
        state.tell(Received(play.seat, CARD_EFFECTS, says, "action", total, cause=play.card))


def _lesser_cities(state: State, play: Play) -> Area:
    return sum(player.cities & ~player.capital for player in state.players)


def _bomb(state: State, play: Play) -> None:
    city = square(state, play)
    owner, around, names = state.owner(city), state.map.around(city), state.map.names
    lost: list[tuple[str, str]] = []
    others = tuple(n for n in state.seats if n != owner and state.players[n].occupied & around)
    for seat, player in enumerate(state.players):
        lost += [(names[f.square], f.kind) for f in player.figures if around >> f.square & 1]
        clear_figures(state, seat, around)
        if seat == owner:
            lost += raze(state, seat, city)
    says = caused("destroys the city on {space}")
    state.tell(
        Destroyed(
            play.seat,
            CARD_EFFECTS,
            says,
            "city",
            names[city],
            owner,
            play.card,
            tuple(lost),
            others,
        )
    )
    if not marching(state):
        halt(state, play.seat)


OVERTIME = Ability(("city",), Overtime(1), cost=(1, "uranium"))
BOMB = Ability(
    ("move",), _bomb, (square_in("a city other than a capital", _lesser_cities),), (1, "uranium")
)


def _overrun(state: State, play: Play) -> Area:
    player = state.players[play.seat]
    if not (held := player.armies & buildings(state) & ~player.outskirts):
        return 0
    return held & area_of(f.square for f in player.figures if f.kind == ARMY and f.status != READY)


def _flatten(state: State, play: Play) -> None:
    cell = square(state, play)
    if marching(state) >> cell & 1:
        halt(state, play.seat)
    destroy_building(state, play.seat, cell, play.card)


FLATTEN = Ability(
    ("move",), _flatten, (square_in("a rival's building that your army moved to", _overrun),)
)


def breach(state: State, seat: Seat, city: Cell) -> None:
    """Knock down the walls of a city that is about to be attacked."""
    if buildings(state) >> city & 1:
        destroy_building(state, seat, city, "combustion")
