"""When a plan uses a card, and at whom it aims it."""

from __future__ import annotations

from functools import cached_property

from civwidgets.bots.classic.cards import Hand, spite
from civwidgets.bots.classic.judging.goals import ECONOMIC, MILITARY
from civwidgets.bots.classic.judging.sieges import is_munition
from civwidgets.classic.effects.buying import BuysCoin, BuysCulture
from civwidgets.classic.effects.events import COSTLY_GIFT
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import Play
from civwidgets.classic.rules.abilities.plays import ability_of
from civwidgets.classic.rules.city.yields import coins, icons_at
from civwidgets.classic.rules.map.pieces import armies_on
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.state import Seat

from .building import Builder
from .stance import Stance


class PlannedHand(Hand):
    """It gives no coin to a rival who wants one, and strikes at coins and at besiegers."""

    outlook: Stance

    @cached_property
    def planner(self) -> Builder:
        return Builder(self.outlook)

    def worth(self, action: Action, when: str) -> float:
        worth = super().worth(action, when)
        buys_culture = self.outlook.box.powers[action.words[1]].phrase(BuysCulture)
        return worth + 5 if buys_culture and self.planner.wants_culture() else worth

    def _spent(self, paid: Words) -> float:
        outlook, events, spent = self.outlook, self.outlook.box.events, super()._spent(paid)
        if any(word in events and COSTLY_GIFT in events[word].does for word in paid):
            spent += 4 + min(coins(self.state, rival) for rival in outlook.rival_progress)
        if outlook.goal == MILITARY or outlook.alarm:
            spent += 6 * len([word for word in paid if is_munition(outlook.box, word)])
        return spent

    def target_worth(self, play: Play, word: str) -> float:
        barred = not (self.outlook.plan.attacks or ability_of(self.state, play).friendly)
        if barred and self._targets(play)[word] not in (None, play.seat):
            return -1
        return super().target_worth(play, word)

    def _coin(self, price: BuysCoin) -> float:
        if self.outlook.goal == ECONOMIC and not price.trade:
            return 14
        return super()._coin(price)

    def _defection(self, play: Play, word: str, victim: Seat | None) -> float:
        outlook = self.outlook
        if victim is None or victim == outlook.seat:
            return -1
        if play.targets:
            besieged = word == ARMY and outlook.alarm
            return 20 if besieged else super()._defection(play, word, victim)
        cell, other = outlook.cell(word), self.state.players[victim]
        worth = super()._defection(play, word, victim)
        if other.armies >> cell & 1 and outlook.apart(cell, self.player.cities) <= 6:
            worth += outlook.alarm * armies_on(other, cell)
        elif not other.armies >> cell & 1:
            worth += (2 + 6 * icons_at(self.state, cell).coins) * spite(outlook, victim)
        return worth
