"""The 12 wonders."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from civwidgets.classic.content.kinds import Wonder
from civwidgets.classic.effects.common import FreeAdvance, Gains
from civwidgets.classic.model.components import CARD_EFFECTS, Icons
from civwidgets.classic.model.events import Payment
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.producing import Market, produce
from civwidgets.classic.rules.city.yields import mint
from civwidgets.classic.rules.turn.research import teach
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import area_of
from civwidgets.core.engine.offers import STOP, Offer, OnMap
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step


@step("classic.free-figure")
class FreeFigure(Decision[State]):
    wonder: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"produce a figure free ({state.title(self.wonder)})"

    def offers(self, state: State) -> Sequence[Offer]:
        home = area_of(cell for cell, site in state.sites.items() if site == self.wonder)
        away = ~home, CARD_EFFECTS, f"{state.title(self.wonder)} is not on {{cell}}."
        exclusions = Market(state, self.seat).exclusions
        return [
            *(
                OnMap(state.map, ("build", kind), [away, *exclusions(kind)])
                for kind in state.box.figures
            ),
            STOP,
        ]

    def apply(self, state: State, action: Action) -> None:
        _, kind, name = action.words
        produce(state, self.seat, kind, state.map.index[name], Payment(free=self.wonder))

    def label(self, state: State, action: Action) -> str:
        return "No figure" if action == DONE else f"Free {action.words[1]}"


def _liberty(state: State, seat: Seat) -> None:
    teach(state, seat, state.rivals(seat), "statue-of-liberty")


_IN_DOUBT = "The culture icons rest on one source."
_BOX_IN_DOUBT = f"{_IN_DOUBT} That it is in the base box is recalled."
_wonder = partial(Wonder, note=_IN_DOUBT)

CARDS = (
    _wonder(
        "Stonehenge",
        "Start of Turn: gain {gain_culture} culture.",
        era="ancient",
        cost=10,
        icons=Icons(culture=1),
        hooks=[hooks.TURN_START(Gains("stonehenge", culture=1))],
    ),
    _wonder(
        "Colossus",
        "Start of Turn: gain {gain_trade} trade.",
        era="ancient",
        cost=15,
        discount=("metalworking", 10),
        icons=Icons(culture=1),
        hooks=[hooks.TURN_START(Gains("colossus", trade=3))],
    ),
    _wonder(
        "Hanging Gardens",
        "Start of Turn: you may produce a figure free, in this wonder's square.",
        era="ancient",
        cost=15,
        discount=("animal-husbandry", 10),
        icons=Icons(culture=1),
        hooks=[
            hooks.TURN_START(lambda state, seat: state.push(FreeFigure(seat, "hanging-gardens")))
        ],
    ),
    _wonder(
        "Oracle",
        "In your battles, the other side's hand is face up.",
        era="ancient",
        cost=15,
        discount=("code-of-laws", 10),
        icons=Icons(culture=1),
        hooks=[hooks.SEES_BATTLE_HAND(True)],
        note=_BOX_IN_DOUBT,
    ),
    _wonder(
        "Angkor Wat",
        "Once a turn, a city that harvests may take a second resource, even from the same icon.",
        era="medieval",
        cost=20,
        discount=("theology", 10),
        icons=Icons(culture=2),
        hooks=[hooks.DOUBLE_HARVEST(True)],
        note=f"{_IN_DOUBT} Another source has 15 with Philosophy, probably a first printing.",
    ),
    _wonder(
        "Himeji Samurai Castle",
        "Your units have +{strength} strength in battle: in wounds dealt, wounds borne and the "
        "total. A unit with a health of its own only deals more.",
        era="medieval",
        cost=20,
        discount=("monarchy", 15),
        icons=Icons(culture=2),
        hooks=[hooks.STRENGTH(1)],
        note=f"{_IN_DOUBT} Another source raises each unit by one rank instead.",
        ruling="what the +1 counts for.",
    ),
    _wonder(
        "Louvre",
        "Start of Turn: gain {gain_culture} culture.",
        era="medieval",
        cost=20,
        discount=("printing-press", 15),
        icons=Icons(culture=2),
        hooks=[hooks.TURN_START(Gains("louvre", culture=3))],
        note=_BOX_IN_DOUBT,
    ),
    _wonder(
        "Porcelain Tower",
        "You need {research_discount} less trade to research a tech.",
        era="medieval",
        cost=20,
        discount=("construction", 15),
        icons=Icons(culture=2),
        hooks=[hooks.RESEARCH_DISCOUNT(5)],
    ),
    _wonder(
        "Panama Canal",
        "Start of Turn: put a coin token here. These tokens cannot be looted, and do not count "
        "while the wonder is blockaded.",
        era="modern",
        cost=25,
        discount=("engineering", 20),
        icons=Icons(culture=3),
        holds_coins=True,
        hooks=[hooks.TURN_START(lambda state, seat: mint(state, seat, "panama-canal"))],
    ),
    _wonder(
        "Statue of Liberty",
        "Start of Turn: learn, free, a tech that a rival knows.",
        era="modern",
        cost=25,
        discount=("metal-casting", 20),
        icons=Icons(culture=3),
        hooks=[hooks.TURN_START(_liberty)],
    ),
    _wonder(
        "Sydney Opera House",
        "Start of Turn: advance {spaces:spelt|culture space} free.",
        era="modern",
        cost=25,
        icons=Icons(culture=3),
        hooks=[hooks.TURN_START(FreeAdvance("sydney-opera-house"))],
        note=_BOX_IN_DOUBT,
    ),
    _wonder(
        "United Nations",
        "A rival's culture event may target you, or anything of yours, only if you allow it. If "
        "you forbid it, the card goes back in hand, and that rival's events cannot target you "
        "again this turn. A gift of a coin is always allowed.",
        era="modern",
        cost=20,
        icons=Icons(culture=3),
        hooks=[hooks.CONSENT(True)],
        ruling="what becomes of a forbidden event and the rival's later ones, and that a coin is"
        " always allowed.",
    ),
)
