"""The 8 social policies."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.model.components import ANARCHY, ARMY, NUMERALS
from civwidgets.classic.model.draws import Draw
from civwidgets.classic.model.kinds import (
    BUILDINGS,
    TECHS,
    WONDERS,
    Ability,
    Aim,
    Targets,
    fill,
    title,
)
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.packs.base.common import gains_for
from civwidgets.classic.packs.base.free_builds import builds_free, unit_types
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.culture import era_reached
from civwidgets.classic.rules.city.yields import outposts
from civwidgets.classic.rules.map.pieces import outskirts_of
from civwidgets.classic.rules.turn.research import learn, unlearnable
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import slug

from .adopting import POLICIES, Policy
from .words import WISDOM

_FEES = {1: 6, 2: 11}  # trade, by level
_LESSON = "a new tech that fits your pyramid: one of level I for 6 trade, one of level II for 11"
_ARMY_BUILT = "army built"


def _open_levels(state: State, play: Play) -> list[int]:
    return [n for n in _FEES if f"{play.card} {n}" not in state.players[play.seat].used]


def _cannot_study(state: State, play: Play) -> str | None:
    trade, levels = state.players[play.seat].trade, _open_levels(state, play)
    if not levels:
        return "Rationalism has already taught you a tech of each level this turn."
    if trade < (fee := _FEES[levels[0]]):
        return f"A level {NUMERALS[levels[0]]} tech costs {fee} trade, and you have {trade}."
    return None


def _lessons(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    levels = [n for n in _open_levels(state, play) if _FEES[n] <= player.trade]
    techs = [word for word, card in state.box.techs.items() if card.level in levels]
    return dict.fromkeys(tech for tech in techs if not unlearnable(player, tech))


def _study(state: State, play: Play) -> None:
    player, card = state.players[play.seat], TECHS[play.targets[0]]
    player.use_up(f"{play.card} {card.level}")
    player.trade -= _FEES[card.level]
    learn(state, play.seat, card.id, f"for {_FEES[card.level]} trade ({title(play.card)})")


def _penniless(state: State, play: Play) -> str | None:
    return None if state.players[play.seat].culture else "Patronage costs 1 culture."


def _commission(state: State, play: Play) -> None:
    state.players[play.seat].culture -= 1
    state.push(Draw(play.seat, era_reached(state, play.seat)))


def _holdings(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return (player.cities | outposts(state, player)).bit_count()


def _if_developed(amount: int) -> hooks.CityAmount:
    def in_city(state: State, seat: Seat, city: Cell) -> int:
        area = outskirts_of(state, state.players[seat], 1 << city) & state.built
        sites = {state.sites[cell] for cell in cells(area)}
        return amount * (sum(site in BUILDINGS or site in WONDERS for site in sites) > 1)

    return in_city


def _with_scout(state: State, seat: Seat) -> int:
    return 1 + bool(state.players[seat].scouts)


def _drill(state: State, seat: Seat, item: str) -> None:
    if item == ARMY and _ARMY_BUILT not in state.players[seat].used:
        builds_free("military-tradition", unit_types)(state, seat)


def note_army(state: State, seat: Seat, item: str) -> None:
    """For every player, after their own cards: the policy may be adopted later in the turn."""
    if item == ARMY and _ARMY_BUILT not in state.players[seat].used:
        state.players[seat].use_up(_ARMY_BUILT)


def _governed(state: State, seat: Seat) -> bool:
    return state.players[seat].government != ANARCHY


def _policy(name: str, other_side: str, text: str, **facts: Any) -> Policy:
    return Policy(
        name, text, other_side=slug(other_side), needs=(WISDOM,), works=_governed, **facts
    )


fill(
    POLICIES,
    _policy(
        "Rationalism",
        "Patronage",
        "Start of Turn, once each: pay 6 trade to learn a level I tech, and 11 to learn a level "
        "II tech.",
        abilities=(
            Ability(
                ("start",), _study, (Aim(_LESSON, _lessons),), check=_cannot_study, once_a=None
            ),
        ),
        source="rulebook",
    ),
    _policy(
        "Patronage",
        "Rationalism",
        "Once in your Start of Turn, pay 1 culture to draw a culture event from the deck of your "
        "part of the culture track. The start counts as ancient.",
        abilities=(Ability(("start",), _commission, check=_penniless),),
        ruling="the start of the track counts as ancient.",
    ),
    _policy(
        "Natural Religion",
        "Organized Religion",
        "An army that moves alone has travel speed +1.",
        hooks=[hooks.LONE_ARMY_SPEED(1)],
    ),
    _policy(
        "Organized Religion",
        "Natural Religion",
        "1 coin. When you gain a great person, draw one more and keep one.",
        hooks=[hooks.COINS(1), hooks.EXTRA_GREAT_PEOPLE(1)],
    ),
    _policy(
        "Expansionism",
        "Urban Development",
        "Start of Turn: gain 1 trade for each of your cities, and each city-state that you hold.",
        hooks=[hooks.TURN_START(gains_for("expansionism", _holdings, trade=1))],
        source="rulebook",
    ),
    _policy(
        "Urban Development",
        "Expansionism",
        "A city with at least 2 different buildings or wonders in its outskirts has +3 production, "
        "and gives 2 more culture when devoted to the arts. Blockaded ones count, and walls do "
        "not.",
        hooks=[hooks.CITY_PRODUCTION(_if_developed(3)), hooks.CITY_CULTURE(_if_developed(2))],
        ruling="blockaded ones count, and walls do not.",
    ),
    _policy(
        "Pacifism",
        "Military Tradition",
        "Your scouts may enter and explore huts. Start of Turn: gain 1 culture, or 2 if you have "
        "a scout on the map.",
        hooks=[
            hooks.SCOUTS_EXPLORE(True),
            hooks.TURN_START(gains_for("pacifism", _with_scout, culture=1)),
        ],
    ),
    _policy(
        "Military Tradition",
        "Pacifism",
        "With the first army that you build each turn, even a free one, you may build an unlocked "
        "unit free. An army built before you had this policy still counts as the first.",
        hooks=[hooks.BUILT(_drill)],
        ruling="which army counts as the first.",
    ),
)
