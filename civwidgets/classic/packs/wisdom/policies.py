"""The 8 social policies."""

from __future__ import annotations

from typing import Any

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.content.numbered import (
    BY_HOOK,
    GAIN_CULTURE,
    PAY_CULTURE,
    PAY_TRADE,
    Number,
    named,
)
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

    fees: tuple[int, ...] = named(PAY_TRADE)  # by level, from I

    def ability(self) -> Ability:
        fees = dict(enumerate(self.fees, 1))

        def open_levels(state: State, play: Play) -> list[int]:
            return [n for n in fees if f"{play.card} {n}" not in state.players[play.seat].used]

        def check(state: State, play: Play) -> str | None:
            trade, levels = state.players[play.seat].trade, open_levels(state, play)
            if not levels:
                name = state.title(play.card)
                return f"{name} has already taught you a tech of each level this turn."
            fee, level = min((fees[n], NUMERALS[n]) for n in levels)
            if trade < fee:
                return f"A level {level} tech costs {fee} trade, and you have {trade}."
            return None

        def lessons(state: State, play: Play) -> Targets:
            player = state.players[play.seat]
            levels = [n for n in open_levels(state, play) if fees[n] <= player.trade]
            techs = [word for word, card in state.box.techs.items() if card.level in levels]
            return dict.fromkeys(tech for tech in techs if not unlearnable(player, tech))

        def effect(state: State, play: Play) -> None:
            player, card = state.players[play.seat], state.box.techs[play.targets[0]]
            fee = fees[card.level]
            player.use_up(f"{play.card} {card.level}")
            player.trade -= fee
            learn(state, play.seat, card.id, "for {price} trade ({cause:title})", play.card, fee)

        first, *rest = (f"one of level {NUMERALS[n]} for {fee}" for n, fee in fees.items())
        what = ", ".join([f"a new tech that fits your pyramid: {first} trade", *rest])
        return Ability(("start",), effect, (Aim(what, lessons),), check=check, once_a=None)


@printed
class BuysEvent(Phrase):
    """Pay culture to draw an event of the era that the holder has reached."""

    culture: int = named(PAY_CULTURE)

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


@printed
class Developed:
    """Whether a city's outskirts hold at least so many different buildings or wonders."""

    kinds: int = named(Number("buildings", "Different buildings or wonders needed", 1, 8))

    def __call__(self, state: State, seat: Seat, city: Cell) -> bool:
        area = outskirts_of(state, state.players[seat], 1 << city) & state.built
        sites, box = {state.sites[cell] for cell in cells(area)}, state.box
        return sum(site in box.buildings or site in box.wonders for site in sites) >= self.kinds


@printed
class IfDeveloped:
    """An amount for each city that is `developed`."""

    amount: int = named(BY_HOOK)
    developed: Developed

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        return self.amount if self.developed(state, seat, city) else 0


@printed
class MoreWithScout:
    """Gain culture, and another amount with a scout on the map."""

    cause: str
    culture: int = named(GAIN_CULTURE)
    with_scout: int = named(Number("culture_with_scout", "Culture gained with a scout", 1, 30))

    def __call__(self, state: State, seat: Seat) -> None:
        culture = self.with_scout if state.players[seat].scouts else self.culture
        Gains(self.cause, culture=culture)(state, seat)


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


_DEVELOPED = Developed(2)

CARDS = (
    _policy(
        "Rationalism",
        "Patronage",
        "Start of Turn, once each: pay {pay_trade[0]} trade to learn a level I tech, and "
        "{pay_trade[1]} to learn a level II tech.",
        does=(Studies((6, 11)),),
        source="rulebook",
    ),
    _policy(
        "Patronage",
        "Rationalism",
        "Once in your Start of Turn, pay {pay_culture} culture to draw a culture event from the "
        "deck of your part of the culture track. The start counts as ancient.",
        does=(BuysEvent(culture=1),),
        ruling="the start of the track counts as ancient.",
    ),
    _policy(
        "Natural Religion",
        "Organized Religion",
        "An army that moves alone has travel speed +{lone_army_speed}.",
        hooks=[hooks.LONE_ARMY_SPEED(1)],
    ),
    _policy(
        "Organized Religion",
        "Natural Religion",
        "{coins:coin}. When you gain a great person, draw {extra_great_people:spelt} more and "
        "keep one.",
        hooks=[hooks.COINS(1), hooks.EXTRA_GREAT_PEOPLE(1)],
    ),
    _policy(
        "Expansionism",
        "Urban Development",
        "Start of Turn: gain {gain_trade} trade for each of your cities, and each city-state that "
        "you hold.",
        hooks=[hooks.TURN_START(Gains("expansionism", trade=1, per=_holdings))],
        source="rulebook",
    ),
    _policy(
        "Urban Development",
        "Expansionism",
        "A city with at least {buildings:building or wonder/different buildings or wonders} in "
        "its outskirts has +{city_production} production, and gives {city_culture} more culture "
        "when devoted to the arts. Blockaded ones count, and walls do not.",
        hooks=[
            hooks.CITY_PRODUCTION(IfDeveloped(3, _DEVELOPED)),
            hooks.CITY_CULTURE(IfDeveloped(2, _DEVELOPED)),
        ],
        ruling="blockaded ones count, and walls do not.",
    ),
    _policy(
        "Pacifism",
        "Military Tradition",
        "Your scouts may enter and explore huts. Start of Turn: gain {gain_culture} culture, or "
        "{culture_with_scout} if you have a scout on the map.",
        hooks=[
            hooks.SCOUTS_EXPLORE(True),
            hooks.TURN_START(MoreWithScout("pacifism", 1, 2)),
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
