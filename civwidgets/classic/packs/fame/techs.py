"""The 4 techs."""

from __future__ import annotations

from functools import partial

from civwidgets.classic.content.kinds import Ability, Aim, Targets, Tech
from civwidgets.classic.content.numbered import Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import (
    AsEffect,
    CoinsPer,
    MoreProduction,
    Times,
    square,
    squares,
)
from civwidgets.classic.effects.events import reshape
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.square_map import TERRAINS
from civwidgets.classic.model.state import Play, Player, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.keeping import DrawAside, Keep
from civwidgets.classic.rules.map.pieces import empty_squares
from civwidgets.classic.rules.turn.research import unlocked
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from . import metropolis
from .coin_tokens import CostsRivals
from .words import FAME

_WHEAT = (1, "wheat")


def _learned(state: State, seat: Seat, tech: Tech) -> None:
    if tech.id == metropolis.AGRICULTURE:
        metropolis.grow(state, seat)


@printed
class ReadsOmens:
    """In place of one culture event, draw so many and keep one."""

    number: int = named(Number("events", "Events drawn to keep one", 2, 5))

    def __call__(self, state: State, seat: Seat, era: str) -> bool:
        more = [SecondOmen(seat, era)] * (self.number - 1)
        state.push(DrawOmen(seat, era), *more, KeepOmen(seat))
        return True


@step("fame.draw-omen")
class DrawOmen(DrawAside):
    stream = "event"


@step("fame.second-omen")
class SecondOmen(Auto[State]):
    seat: Seat
    era: str

    def run(self, state: State) -> None:
        if piles.restock(state, self.era):
            state.push(DrawOmen(self.seat, self.era))


@step("fame.keep-omen")
class KeepOmen(Keep):
    def keep(self, state: State, face: str, others: tuple[str, ...]) -> None:
        piles.give(state.players[self.seat], face)
        piles.tell_secret(state, self.seat, piles.SECRETS, "{who} keeps {}.", face)
        self.discard(state, others)


def _open_ground(state: State, play: Play) -> Targets:
    return squares(state, empty_squares(state) & ~state.map.terrain["mountain"])


def _other_terrains(state: State, play: Play) -> Targets:
    now = state.map.describe(square(state, play))
    return dict.fromkeys(terrain for terrain in TERRAINS if terrain not in (now, "mountain"))


def _anything(player: Player) -> tuple[str, ...]:
    return (*player.box.figures, *unit_types(player), *unlocked(player))


_tech = partial(Tech, needs=(FAME,), source="one source")

CARDS = (
    _tech(
        "Agriculture",
        "{unlocks} Your capital grows into a metropolis, as soon as it has the room. "
        "{city_culture:if|1||It gives {city_culture} more culture than a city when devoted to the "
        "arts.} {city_defence:if|2||It has {city_defence} more combat bonus in defence.}",
        level=1,
        hooks=[
            hooks.LEARNED(_learned),
            hooks.CAPITAL_PLACED(metropolis.grow),
            hooks.TURN_START(metropolis.grow),
            hooks.CITY_CULTURE(metropolis.Bonus(1)),
            hooks.CITY_DEFENCE(metropolis.Bonus(2)),
        ],
        source="rulebook",
    ),
    _tech(
        "Mysticism",
        "{unlocks} Whenever you draw a culture event, draw {events:spelt}, keep one and discard "
        "the {events:if|2|other|others}. City Management, {price}: {rivals:up to|rival "
        "discards/rivals each discard} a coin token of your choice, though not one on a wonder.",
        level=2,
        hooks=[hooks.DRAW_EVENT(ReadsOmens(2))],
        does=(CostsRivals("city", 1, (1, "spy")),),
        ruling="a token on a wonder is safe from this, as it is from loot.",
    ),
    _tech(
        "Ecology",
        "{unlocks} Each advance on the culture track costs {trade_discount} less trade for every "
        "{per_coins} of your coins. Start of Turn, {price}: an empty square that is no mountain "
        "becomes another plain terrain, though not a mountain.",
        level=3,
        hooks=[hooks.ADVANCE_TRADE_OFF(Times(1, CoinsPer(3)))],
        does=(
            Ability(
                ("start",),
                lambda state, play: reshape(state, play, play.targets[1]),
                (
                    Aim("an empty square that is no mountain", _open_ground),
                    Aim("a different terrain that is not mountain", _other_terrains),
                ),
                _WHEAT,
            ),
        ),
        ruling="an empty square has no piece or marker, and it keeps no icon but its new "
        "terrain's.",
    ),
    _tech(
        "Plastics",
        "{unlocks} Once in your Start of Turn, build {builds:up to|unlocked unit, figure or "
        "building/unlocked units, figures or buildings} free. City Management, {price}: one city "
        "has +{gain_production} production for its next item this turn.",
        level=4,
        does=(
            Ability(("start",), AsEffect(BuildsFree("plastics", _anything))),
            MoreProduction(10, _WHEAT),
        ),
    ),
)
