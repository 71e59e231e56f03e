"""The 7 builders."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Ability, Aim, Tech
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import (
    AsEffect,
    DrawsUnits,
    Gains,
    buildings,
    grant_action,
    no_effect,
    square,
    squares,
)
from civwidgets.classic.model.components import PHASES
from civwidgets.classic.model.state import Play, Player, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.turn.research import is_first, teach, teachable
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

from .common import kept, notable


def _sure_key(player: Player, city: Cell) -> str:
    return f"sure {city} {player.acted.count(city)}"


def _is_sure(player: Player, city: Cell) -> bool:
    return _sure_key(player, city) in player.used


def _programme(state: State, play: Play) -> None:
    player = state.players[play.seat]
    player.use_up(_sure_key(player, square(state, play)))
    grant_action(state, play)


_EXTRA_ACTION = Ability(
    ("city",),
    _programme,
    (Aim("a city of yours", lambda state, play: squares(state, state.players[play.seat].cities)),),
)


@printed
class IfFirst:
    """For `RESEARCHED`: a reaction to a tech that no rival knows or has chosen."""

    react: hooks.Reaction

    def __call__(self, state: State, seat: Seat, tech: Tech, trade: int) -> None:
        if is_first(state, seat, tech):
            self.react(state, seat)


def own_buildings(state: State, seat: Seat) -> int:
    """How many the seat's cities have, walls included."""
    player = state.players[seat]
    return (buildings(state) & (player.cities | player.outskirts)).bit_count()


def _drive(state: State, play: Play) -> None:
    player = state.players[play.seat]
    if player.steps_left and play.when == "move":
        more = dict(state.box.powers[play.card].hooks)[hooks.EXTRA_SPEED]
        player.steps_left += more * hooks.best(player, hooks.SPEED_FACTOR, 1)


def _nothing_to_copy(state: State, play: Play) -> str | None:
    found = any(teachable(state, rival, play.seat) for rival in state.rivals(play.seat))
    return None if found else "No rival has a tech that you could learn."


def _copy_tech(state: State, play: Play) -> None:
    teach(state, play.seat, tuple(state.rivals(play.seat)), play.card)


CARDS = (
    notable(
        "builder",
        "Ada Lovelace",
        "City Management: one of your cities gets another action, even your capital under "
        "Anarchy. Its next action cannot be cancelled.",
        _EXTRA_ACTION,
        hooks=[hooks.SURE_ACTION(_is_sure)],
    ),
    kept(
        "builder",
        "Archimedes",
        "Gain {gain_culture} culture whenever you research a tech that no rival knows or has "
        "chosen this turn. A tech that you learn in another way does not count.",
        [hooks.RESEARCHED(IfFirst(Gains("archimedes", culture=3)))],
        source="rulebook",
    ),
    notable(
        "builder",
        "Frank Lloyd Wright",
        "City Management: gain {gain_trade} trade and {gain_culture} culture for each building in "
        "your cities, walls included.",
        Ability(
            ("city",),
            AsEffect(Gains("frank-lloyd-wright", culture=1, trade=1, per=own_buildings)),
        ),
        ruling="walls count.",
    ),
    notable(
        "builder",
        "Henry Ford",
        "Travel speed +{extra_speed}, even for figures that are on the move as you play it.",
        Ability(PHASES, _drive),
        stays=True,
        hooks=[hooks.EXTRA_SPEED(1)],
        ruling="figures on the move gain the step.",
    ),
    notable(
        "builder",
        "Nikola Tesla",
        "Research, before you choose: your next tech of level II, III or IV this turn goes one "
        "row lower in your pyramid. It needs the trade for its own level.",
        Ability(("research",), no_effect),
        hooks=[hooks.LOWER_ROW(True)],
        ruling="it is played before you choose, and the tech needs the trade for its own level.",
    ),
    notable(
        "builder",
        "Orville Wright",
        "Start of Turn: build {units:a|{unit_type}/{unit_type}} free, even if they are locked.",
        Ability(("start",), AsEffect(DrawsUnits("aircraft", 1))),
    ),
    notable(
        "builder",
        "Thomas Edison",
        "Start of Turn: learn, free, a tech that a rival knows.",
        Ability(("start",), _copy_tech, check=_nothing_to_copy),
    ),
)
