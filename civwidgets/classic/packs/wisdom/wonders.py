"""The 6 wonders."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from civwidgets.classic.content.kinds import Tech, Wonder
from civwidgets.classic.content.numbered import BY_HOOK, PAY_TRADE, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.components import CARD_EFFECTS, NUMERALS, UNIT_TYPES, Icons
from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.map.pieces import outskirts_of
from civwidgets.classic.rules.turn.research import FreeTech, learn, trade_needed, unlearnable
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step

from .words import WISDOM


@printed
class PerOpenWater:
    """An amount for each empty water square of a city's outskirts."""

    amount: int = named(BY_HOOK)

    def __call__(self, state: State, seat: Seat, city: Cell) -> int:
        taken = state.built | state.huts | state.villages | state.enemies(seat)
        water = outskirts_of(state, state.players[seat], 1 << city) & state.map.water
        return self.amount * (water & ~taken).bit_count()


@printed
class UnitsCostAtMost:
    """A cap on the cost of every type of unit."""

    cost: int = named(Number("unit_cost", "Most that a unit costs", 1, 30))

    def __call__(self, player: Player, item: str, cost: int) -> int:
        return min(cost, self.cost) if item in UNIT_TYPES else cost


@printed
class SellsSecondTech:
    """For `RESEARCHED`: with `price` more trade than the tech needed, learn a second."""

    card: str
    price: int = named(PAY_TRADE)

    def __call__(self, state: State, seat: Seat, tech: Tech, trade: int) -> None:
        if trade >= trade_needed(state, seat, tech.level) + self.price:
            state.push(SecondTech(seat, (), self.card, tech.level, trade - self.price))


@step("wisdom.second-tech")
class SecondTech(FreeTech):
    most_kept: int = 0  # trade

    def _price(self, state: State) -> int:
        return state.box.powers[self.cause].hooked(SellsSecondTech).price

    def prompt(self, state: State) -> str:
        return (
            f"learn a second tech for {self._price(state)} more trade ({state.title(self.cause)})"
        )

    def offers(self, state: State) -> Sequence[Offer]:
        player, top = state.players[self.seat], NUMERALS[self.top]
        higher = CARD_EFFECTS.refuse(
            f"The second tech may be of level {top} at most, as the first was."
        )
        options = {
            tech: higher if card.level > self.top else unlearnable(player, tech)
            for tech, card in state.box.techs.items()
        }
        return Choice(("learn",), options), STOP

    def apply(self, state: State, action: Action) -> None:
        player, before = state.players[self.seat], coins(state, self.seat)
        how = "for {price} more trade ({cause:title})"
        learn(state, self.seat, action.words[1], how, self.cause, self._price(state))
        # A coin on the second tech keeps a point of trade, as one on the first does.
        player.trade = min(self.most_kept, player.trade + coins(state, self.seat) - before)

    def label(self, state: State, action: Action) -> str:
        return "No second tech" if action == DONE else super().label(state, action)


_IN_DOUBT = "The culture icons rest on one source."
_BOX_IN_DOUBT = f"{_IN_DOUBT} Which expansion has it is recalled."
_wonder = partial(Wonder, needs=(WISDOM,), note=_IN_DOUBT)

CARDS = (
    _wonder(
        "Statue of Zeus",
        "Combat bonus +{combat_bonus}.",
        era="ancient",
        cost=15,
        icons=Icons(culture=1),
        hooks=[hooks.COMBAT(6)],
    ),
    _wonder(
        "Great Lighthouse",
        "Each empty water square of your outskirts gives {city_trade} more trade. Your own "
        "figures do not matter.",
        era="ancient",
        cost=15,
        discount=("navigation", 10),
        icons=Icons(culture=1),
        hooks=[hooks.CITY_TRADE(PerOpenWater(1))],
        note=_BOX_IN_DOUBT,
        ruling="your own figures do not matter.",
    ),
    _wonder(
        "Leonardo's Workshop",
        "No unit costs you more than {unit_cost}.",
        era="medieval",
        cost=20,
        discount=("mathematics", 15),
        icons=Icons(culture=2),
        hooks=[hooks.COST(UnitsCostAtMost(5))],
    ),
    _wonder(
        "Notre-Dame",
        "When you research a tech with at least {pay_trade} trade more than it needs, you may "
        "spend that {pay_trade} to learn a second of its level or lower. The first already counts "
        "in the pyramid, and the coins on both keep trade.",
        era="medieval",
        cost=20,
        discount=("education", 15),
        icons=Icons(culture=2),
        hooks=[hooks.RESEARCHED(SellsSecondTech("notre-dame", 6))],
        ruling="the trade that it needs, and that the first tech already counts.",
    ),
    _wonder(
        "Internet",
        "Each of your techs that holds up to {tokens_on_a_tech:coin token} may hold "
        "{extra_coin_tokens:added to|{tokens_on_a_tech}}.",
        era="modern",
        cost=25,
        discount=("computers", 15),
        icons=Icons(culture=3),
        hooks=[hooks.TOKEN_LIMIT(2)],
    ),
    _wonder(
        "Pentagon",
        "Your units are never trumped.",
        era="modern",
        cost=25,
        discount=("ballistics", 15),
        icons=Icons(culture=3),
        hooks=[hooks.NEVER_TRUMPED(True)],
        note=_BOX_IN_DOUBT,
    ),
)
