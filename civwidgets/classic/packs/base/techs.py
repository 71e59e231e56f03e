"""The 36 techs and Space Flight."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Tech
from civwidgets.classic.effects.battle import Bombards, Heals, Strengthens
from civwidgets.classic.effects.buying import BuysCoin, BuysCulture, CoinOnceATurn
from civwidgets.classic.effects.common import Cancels, CoinsPer, MoreProduction, Times
from civwidgets.classic.model.components import ANY
from civwidgets.classic.rules import hooks

from .tech_effects import (
    ACADEMY,
    BLAST,
    BOMB,
    DECREE,
    FLATTEN,
    HOLD,
    OVERTIME,
    STEAM,
    SharesTrade,
    breach,
)

_WHEAT, _SPY = (1, "wheat"), (1, "spy")
_SAILS = hooks.STOP_ON_WATER(True)  # figures cross whatever they may stay on
_FIVE_COINS = CoinsPer(5)  # one number on Computers, for both hands


CARDS = (
    Tech(
        "Animal Husbandry",
        "{unlocks} Once in each battle, heal up to {heals:wound} among your units in play. City "
        "Management, {price}: one city has +{gain_production} production for its next item this "
        "turn.",
        level=1,
        does=(Heals(3), MoreProduction(3, _WHEAT)),
        source="one source",
    ),
    Tech(
        "Code of Laws",
        "{unlocks} The first time each turn that you win a battle, put a coin token here, up to "
        "{tokens_on_a_tech}. By our ruling, killing scouts is no battle.",
        level=1,
        building="trading-post",
        government="republic",
        holds_coins=True,
        hooks=[hooks.BATTLE_WON(CoinOnceATurn("code-of-laws"))],
        ruling="killing scouts is no battle.",
    ),
    Tech(
        "Currency",
        "{unlocks} City Management, {price}: gain {gain_culture} culture.",
        level=1,
        building="market",
        does=(BuysCulture(3),),
    ),
    Tech(
        "Horseback Riding",
        "{unlocks} Travel speed {speed}. Trade phase, {price}: gain {gain_trade} trade, and a "
        "rival of your choice gains {rivals_trade}.",
        level=1,
        hooks=[hooks.SPEED(3)],
        does=(SharesTrade(9, 6, (1, "silk")),),
        source="one source",
    ),
    Tech(
        "Masonry",
        "{unlocks} Stacking limit {stacking_limit}.",
        level=1,
        building="city-walls",
        hooks=[hooks.STACKING(3)],
        source="one source",
    ),
    Tech(
        "Metalworking",
        "{unlocks} Battle, {price}: the unit that you are about to play has +{strength} strength "
        "for the whole battle.",
        level=1,
        building="barracks",
        does=(Strengthens(3),),
        note="That the +3 lasts the whole battle is a correction that rests on one source.",
        ruling="a unit with a health of its own gains only strength.",
    ),
    Tech(
        "Navigation",
        "{unlocks} Your figures may cross water, but not stay on it.",
        level=1,
        building="harbor",
        hooks=[hooks.CROSS_WATER(True)],
        source="one source",
        note="Crossing water is in the rulebook.",
    ),
    Tech(
        "Philosophy",
        "{unlocks} City Management, {price}: gain {great_people:a|great person/great people}.",
        level=1,
        building="temple",
        does=(ACADEMY,),
        source="one source",
    ),
    Tech(
        "Pottery",
        "{unlocks} Culture hand size +{hand_size}. City Management, {price}: put a coin token "
        "here, up to {tokens_on_a_tech}.",
        level=1,
        building="granary",
        hooks=[hooks.HAND_SIZE(1)],
        holds_coins=True,
        does=(BuysCoin((2, ANY)),),
    ),
    Tech(
        "Writing",
        "{unlocks} {price:capital}: cancel a rival's city action. The action is lost, but the "
        "rival keeps the trade, resources and events put into it, and may use them again.",
        level=1,
        building="library",
        does=(Cancels(("action",), cost=_SPY),),
        ruling="the abilities that were paid for may be used again.",
    ),
    Tech(
        "Chivalry",
        "{unlocks} City Management, {price}: gain {gain_culture} culture.",
        level=2,
        government="feudalism",
        ranks={"mounted": 2},
        does=(BuysCulture(5),),
    ),
    Tech(
        "Civil Service",
        "{unlocks} {coins:coin}. Culture hand size +{hand_size}. {price:capital}: cancel a "
        "culture event.",
        level=2,
        hooks=[hooks.COINS(1), hooks.HAND_SIZE(1)],
        does=(Cancels(("event",), cost=_SPY),),
        source="one source",
    ),
    Tech(
        "Construction",
        "{unlocks} City Management, {price}: one city has +{gain_production} production for its "
        "next item this turn.",
        level=2,
        building="workshop",
        does=(MoreProduction(5, _WHEAT),),
        source="one source",
    ),
    Tech(
        "Democracy",
        "{unlocks} Once in your City Management, pay {pay_trade} trade to put a coin token here, "
        "up to {tokens_on_a_tech}.",
        level=2,
        government="democracy",
        ranks={"infantry": 2},
        holds_coins=True,
        does=(BuysCoin(trade=6),),
        source="one source",
    ),
    Tech(
        "Engineering",
        "{unlocks} Once a turn, a city that has just produced an item may produce a second with "
        "the production left over, before any other city acts.",
        level=2,
        building="aqueduct",
        hooks=[hooks.SPLIT_PRODUCTION(True)],
        ruling="when the second item is chosen. A city that has another action keeps it and pays "
        "with what is left over, unless that falls short and the action would give more.",
    ),
    Tech(
        "Irrigation",
        "{unlocks} You may have {city_limit:city/cities}.",
        level=2,
        hooks=[hooks.CITY_LIMIT(3)],
        source="rulebook",
    ),
    Tech(
        "Mathematics",
        "{unlocks} Battle, {price}: share up to {wounds:wound} among the enemy units in play.",
        level=2,
        ranks={"artillery": 2},
        does=(Bombards(3),),
        source="one source",
    ),
    Tech(
        "Monarchy",
        "{unlocks} City Management, {price}: make an ancient wonder obsolete, or kill a random "
        "unit of a rival's standing forces.",
        level=2,
        government="monarchy",
        does=(DECREE,),
        source="one source",
    ),
    Tech(
        "Printing Press",
        "{unlocks} Stacking limit {stacking_limit}. Once in your City Management, pay "
        "{pay_culture} culture to put a coin token here, up to {tokens_on_a_tech}.",
        level=2,
        building="university",
        hooks=[hooks.STACKING(4)],
        holds_coins=True,
        does=(BuysCoin(culture=5),),
        source="one source",
    ),
    Tech(
        "Sailing",
        "{unlocks} Travel speed {speed}. Your figures may cross water and stay on it.",
        level=2,
        hooks=[hooks.SPEED(4), _SAILS],
        source="one source",
    ),
    Tech(
        "Banking",
        "{unlocks} City Management, {price}: one city has +{gain_production} production for its "
        "next item this turn.",
        level=3,
        building="bank",
        does=(MoreProduction(7, _WHEAT),),
        source="one source",
    ),
    Tech(
        "Biology",
        "{unlocks} Stacking limit {stacking_limit}. Once in each battle, heal all your units in "
        "play.",
        level=3,
        hooks=[hooks.STACKING(5)],
        does=(Heals(None),),
        source="one source",
    ),
    Tech(
        "Communism",
        "{unlocks} Movement, {price}: no figure may leave a square of your choice this turn. You "
        "may also use it on a rival's moving figures before any step, unless they are passing "
        "through a city or over another piece.",
        level=3,
        government="communism",
        does=(HOLD,),
        source="one source",
        ruling="figures cannot be stopped while they pass through a city or over another piece.",
    ),
    Tech(
        "Gunpowder",
        "{unlocks} City Management, {price}: make an ancient or medieval wonder obsolete, or "
        "destroy any building, which may be walls.",
        level=3,
        ranks={"infantry": 3},
        does=(BLAST,),
        source="one source",
    ),
    Tech(
        "Metal Casting",
        "{unlocks} City Management, {price}: gain {gain_culture} culture.",
        level=3,
        ranks={"artillery": 3},
        does=(BuysCulture(7),),
        source="one source",
        note="An official correction moves its printed coin to Railroad.",
    ),
    Tech(
        "Military Science",
        "{unlocks} Each of your cities has +{city_production} production for every {per_coins} of "
        "your coins.",
        level=3,
        building="academy",
        hooks=[hooks.PRODUCTION(Times(1, CoinsPer(3)))],
        source="one source",
    ),
    Tech(
        "Railroad",
        "{unlocks} {coins:coin}.",
        level=3,
        building="iron-mine",
        ranks={"mounted": 3},
        hooks=[hooks.COINS(1)],
        source="one source",
        note="The coin is an official correction. It was printed on Metal Casting.",
    ),
    Tech(
        "Steam Power",
        "{unlocks} Travel speed {speed}. Your figures may cross water and stay on it. City "
        "Management, {price}: take all your figures in one square to any water square free of "
        "enemies. They cannot move again this turn.",
        level=3,
        hooks=[hooks.SPEED(5), _SAILS],
        does=(STEAM,),
        source="one source",
        ruling="the water square must be free of enemies.",
    ),
    Tech(
        "Theology",
        "{unlocks} Culture hand size +{hand_size}.",
        level=3,
        building="cathedral",
        government="fundamentalism",
        hooks=[hooks.HAND_SIZE(1)],
        source="one source",
    ),
    Tech(
        "Atomic Theory",
        "{unlocks} City Management, {price}: each of your cities gets {actions:spelt|more "
        "action}, and may harvest an icon again. Movement, {price_2}: destroy a city other than a "
        "capital, with everything in its outskirts. There is no loot.",
        level=4,
        does=(OVERTIME, BOMB),
        source="one source",
        ruling="there is no loot, and the pieces go where those of a conquered city do.",
    ),
    Tech(
        "Ballistics",
        "{unlocks} Battle, {price}: share up to {wounds:wound} among the enemy units in play.",
        level=4,
        ranks={"artillery": 4},
        does=(Bombards(6),),
        source="one source",
    ),
    Tech(
        "Combustion",
        "{unlocks} Once in your Movement, you may destroy a rival's building on which an army of "
        "yours has ended its move. When you attack a walled city, its walls fall before the "
        "battle.",
        level=4,
        ranks={"mounted": 4},
        hooks=[hooks.BEFORE_SIEGE(breach)],
        does=(FLATTEN,),
        source="one source",
        ruling="you may spare the building, and it must be a rival's.",
    ),
    Tech(
        "Computers",
        "{unlocks} {coins:coin}. Your battle hand and culture hand are "
        "{battle_hand:if|{hand_size}|each {hand_size}|{battle_hand} and {hand_size}} larger for "
        "every {per_coins} of your coins.",
        level=4,
        hooks=[
            hooks.COINS(1),
            hooks.BATTLE_HAND(Times(1, _FIVE_COINS)),
            hooks.HAND_SIZE(Times(1, _FIVE_COINS)),
        ],
        source="one source",
    ),
    Tech(
        "Flight",
        "{unlocks} Travel speed {speed}. Your figures may cross water and stay on it, and may "
        "pass over enemy figures, huts, villages and cities.",
        level=4,
        ranks={"aircraft": 1},
        hooks=[hooks.SPEED(6), _SAILS, hooks.PASS_OVER(True)],
        source="one source",
    ),
    Tech(
        "Mass Media",
        "{unlocks} Your culture events cannot be cancelled. {price:capital}: cancel a resource "
        "ability.",
        level=4,
        hooks=[hooks.SURE_EVENTS(True)],
        does=(Cancels(("ability",), cost=_SPY),),
        source="one source",
    ),
    Tech(
        "Replaceable Parts",
        "{unlocks} Stacking limit {stacking_limit}.",
        level=4,
        ranks={"infantry": 4},
        hooks=[hooks.STACKING(6)],
        source="one source",
    ),
    Tech(
        "Space Flight",
        "You win a tech victory.",
        level=5,
        source="rulebook",
    ),
)
