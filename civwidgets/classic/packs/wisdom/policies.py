"""The 8 social policies."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import Gains
from civwidgets.classic.effects.free_builds import BuildsFree, unit_types
from civwidgets.classic.model.components import ANARCHY, ARMY, NUMERALS
from civwidgets.classic.model.hidden.draws import Draw
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.culture import era_reached
from civwidgets.classic.rules.city.yields import outposts
from civwidgets.classic.rules.map.pieces import outskirts_of
from civwidgets.classic.rules.turn.research import learn, unlearnable
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import slug

from .adopting import Policy
from .words import WISDOM

_ARMY_BUILT = "army built"


@printed
class Studies(Phrase):
    """Once a turn for each level, pay trade to learn a tech."""

    fees: Mapping[int, int]  # by level

    def ability(self) -> Ability:
        def open_levels(state: State, play: Play) -> list[int]:
            return [n for n in self.fees if f"{play.card} {n}" not in state.players[play.seat].used]

        def check(state: State, play: Play) -> str | None:
            trade, levels = state.players[play.seat].trade, open_levels(state, play)
            if not levels:
                name = state.title(play.card)
                return f"{name} has already taught you a tech of each level this turn."
            if trade < (fee := self.fees[levels[0]]):
                level = NUMERALS[levels[0]]
                return f"A level {level} tech costs {fee} trade, and you have {trade}."
            return None

        def lessons(state: State, play: Play) -> Targets:
            player = state.players[play.seat]
            levels = [n for n in open_levels(state, play) if self.fees[n] <= player.trade]
            techs = [word for word, card in state.box.techs.items() if card.level in levels]
            return dict.fromkeys(tech for tech in techs if not unlearnable(player, tech))

        def effect(state: State, play: Play) -> None:
            player, card = state.players[play.seat], state.box.techs[play.targets[0]]
            fee = self.fees[card.level]
            player.use_up(f"{play.card} {card.level}")
            player.trade -= fee
            learn(state, play.seat, card.id, "for {price} trade ({cause:title})", play.card, fee)

        first, *rest = (f"one of level {NUMERALS[n]} for {fee}" for n, fee in self.fees.items())
        what = ", ".join([f"a new tech that fits your pyramid: {first} trade", *rest])
        return Ability(("start",), effect, (Aim(what, lessons),), check=check, once_a=None)


@printed
class BuysEvent(Phrase):
    """Pay culture to draw an event of the era that the holder has reached."""

    culture: int

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            if state.players[play.seat].culture < self.culture:
                return f"{state.title(play.card)} costs {self.culture} culture."
            return None

        def effect(state: State, play: Play) -> None:
            state.players[play.seat].culture -= self.culture
            state.push(Draw(play.seat, era_reached(state, play.seat)))

        return Ability(("start",), effect, check=check)


def _holdings(state: State, seat: Seat) -> int:
    player = state.players[seat]
    return (player.cities | outposts(state, player)).bit_count()


def is_developed(state: State, seat: Seat, city: Cell) -> bool:
    """Whether the city's outskirts hold at least 2 different buildings or wonders."""
    area = outskirts_of(state, state.players[seat], 1 << city) & state.built
    sites = {state.sites[cell] for cell in cells(area)}
    return sum(site in state.box.buildings or site in state.box.wonders for site in sites) > 1


@printed
class IfDeveloped:
    """An amount for each city that `is_developed`."""

    amount: int

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        return self.amount if is_developed(state, seat, city) else 0


def _with_scout(state: State, seat: Seat) -> int:
    return 2 if state.players[seat].scouts else 1


def _drill(state: State, seat: Seat, item: str) -> None:
    if item == ARMY and _ARMY_BUILT not in state.players[seat].used:
        BuildsFree("military-tradition", unit_types)(state, seat)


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


CARDS = (
    _policy(
        "Rationalism",
        "Patronage",
        "Start of Turn, once each: pay 6 trade to learn a level I tech, and 11 to learn a level "
        "II tech.",
        does=(Studies({1: 6, 2: 11}),),
        source="rulebook",
    ),
    _policy(
        "Patronage",
        "Rationalism",
        "Once in your Start of Turn, pay 1 culture to draw a culture event from the deck of your "
        "part of the culture track. The start counts as ancient.",
        does=(BuysEvent(culture=1),),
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
        hooks=[hooks.TURN_START(Gains("expansionism", trade=1, per=_holdings))],
        source="rulebook",
    ),
    _policy(
        "Urban Development",
        "Expansionism",
        "A city with at least 2 different buildings or wonders in its outskirts has +3 production, "
        "and gives 2 more culture when devoted to the arts. Blockaded ones count, and walls do "
        "not.",
        hooks=[hooks.CITY_PRODUCTION(IfDeveloped(3)), hooks.CITY_CULTURE(IfDeveloped(2))],
        ruling="blockaded ones count, and walls do not.",
    ),
    _policy(
        "Pacifism",
        "Military Tradition",
        "Your scouts may enter and explore huts. Start of Turn: gain 1 culture, or 2 if you have "
        "a scout on the map.",
        hooks=[
            hooks.SCOUTS_EXPLORE(True),
            hooks.TURN_START(Gains("pacifism", culture=1, per=_with_scout)),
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
