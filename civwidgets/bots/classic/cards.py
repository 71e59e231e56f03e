"""When to use an ability or an event outside battle, and what to aim it at.

A pack's hints come first. Any other card is judged by the phrase that it has.
"""

from __future__ import annotations

from functools import cache, cached_property, partial
from math import fsum

from civwidgets.classic.effects.buying import BuysCoin, BuysCulture, CultureForEach
from civwidgets.classic.effects.common import Cancels, MoreProduction
from civwidgets.classic.effects.events import (
    COSTLY_GIFT,
    ChangesTerrain,
    Defection,
    Misleads,
    Sabotages,
    SharesTechs,
)
from civwidgets.classic.model.components import ANARCHY, ARMY, SCOUT, Icons
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.plays import ability_of, targets
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.city_actions import Devote, Produce
from civwidgets.classic.rules.city.yields import coins, icons_at
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.turn.research import teachable
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat

from .judging.goals import CULTURE, ECONOMIC
from .judging.outlook import Outlook
from .judging.worth import coin_worth, culture_worth, item_worth
from .managing import CityPlanner
from .techs import tech_worth


def _size(icons: Icons) -> float:
    return icons.trade + 1.2 * icons.production + icons.culture + 3 * icons.coins + icons.combat / 2


def terrain_loss(state: State, cell: Cell, terrain: str) -> float:
    """How much less a square would give in each turn, as bare terrain of this kind."""
    return _size(icons_at(state, cell)) - _size(state.box.numbers.terrains[terrain])


def harms(outlook: Outlook) -> bool:
    """Whether the card that is waiting to take effect would hurt this seat."""
    waiting = pending(outlook.state)
    if not isinstance(waiting, Resolve) or outlook.seat not in waiting.play.victims:
        return False
    return not ability_of(outlook.state, waiting.play).friendly


def spite(outlook: Outlook, victim: Seat | None) -> float:
    """How much a loss to that seat is worth."""
    if victim is None:
        return 0
    return -1 if victim == outlook.seat else 0.5 + outlook.rival_progress[victim]


def lesson_worth(outlook: Outlook, teacher: Seat, top: int) -> float:
    """Of the best tech, up to a level, that could be learned from a rival."""
    techs = teachable(outlook.state, teacher, outlook.seat, top)
    return max([tech_worth(outlook, tech) for tech in techs], default=-1)


def wrecking_worth(outlook: Outlook, cell: Cell) -> float:
    """Of destroying the building or walls on a square."""
    site = outlook.state.sites.get(cell)
    loss = _size(outlook.box.sites[site].icons) - _size(outlook.board.icons[cell]) if site else 1
    return max(0.5, loss) * spite(outlook, outlook.state.owner(cell))


class Hand:
    """Weighs one seat's cards in one position. Nothing worth less than 0 is used."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.state, self.player = outlook, outlook.state, outlook.player
        self._targets = cache(partial(targets, outlook.state))  # asked again for each target

    @cached_property
    def planner(self) -> CityPlanner:
        """For the cards that help a city."""
        return CityPlanner(self.outlook)

    def worth(self, action: Action, when: str) -> float:
        """Of a `use` or a `play`, less what it spends."""
        card, paid = self.outlook.box.powers[action.words[1]], action.words[2:]
        nth = next(
            n
            for n, ability in enumerate(card.abilities)
            if when in ability.when and card.played(n) == (action.verb == "play")
        )
        play, spent = Play(self.outlook.seat, card.id, nth, when, paid), self._spent(paid)
        if not card.abilities[nth].aims:
            return self._effect(play) - 0.8 * spent
        aimed = [self.target_worth(play, word) for word in self._targets(play)]
        return max(aimed, default=-1) - 0.8 * spent

    def _spent(self, paid: Words) -> float:
        outlook, events = self.outlook, self.outlook.box.events
        spent = fsum([item_worth(outlook, word) for word in paid])
        if any(word in events and COSTLY_GIFT in events[word].does for word in paid):
            fewest = min(coins(self.state, rival) for rival in outlook.rival_progress)
            spent += 100 if fewest > outlook.coins_to_win - 4 else 1
        for _, reward in self.player.powers[hooks.RESOURCES_SPENT]:
            if isinstance(reward, CultureForEach):
                spent = max(0, spent - reward.culture * len(paid) * culture_worth(outlook))
        return spent

    def _effect(self, play: Play) -> float:
        outlook = self.outlook
        if play.card in outlook.hints.uses:
            return outlook.hints.uses[play.card](self.planner, play)
        phrase = outlook.box.powers[play.card].does[play.nth]
        if isinstance(phrase, BuysCulture):
            return phrase.amount * culture_worth(outlook) + 1
        if isinstance(phrase, BuysCoin):
            return self._coin(phrase)
        return self._cancelling() if isinstance(phrase, Cancels) else -1

    def _cancelling(self) -> float:
        outlook, waiting = self.outlook, pending(self.state)
        if isinstance(waiting, Produce) and waiting.item in (*outlook.box.wonders, SCOUT):
            return 6
        urgent = (
            isinstance(waiting, Produce | Devote) and outlook.rival_progress[waiting.seat] > 0.7
        )
        return 6 if urgent or harms(outlook) else -1

    def _coin(self, price: BuysCoin) -> float:
        outlook = self.outlook
        if outlook.coins + 1 >= outlook.coins_to_win:
            return 1000
        if outlook.goal == ECONOMIC:
            starves = price.trade and outlook.spare_trade < price.trade and outlook.coins < 5
            return -1 if starves and self.player.trade < 17 else coin_worth(outlook)
        if price.trade:
            return 1 if outlook.spare_trade >= price.trade and outlook.goal != CULTURE else -1
        if price.culture:
            return -1 if outlook.goal == CULTURE else 1
        return coin_worth(outlook)

    def target_worth(self, play: Play, word: str) -> float:
        """Of naming this as the play's next target."""
        outlook = self.outlook
        if play.card in outlook.hints.aims:
            return outlook.hints.aims[play.card](self.planner, play, word)
        phrase, victim = outlook.box.powers[play.card].does[play.nth], self._targets(play)[word]
        if isinstance(phrase, MoreProduction):
            gain = self.planner.boost_gain(outlook.cell(word), phrase.amount)
            return gain - 1 if play.card in outlook.box.events else gain
        if isinstance(phrase, Misleads):
            return self._misleading(play, outlook.cell(word), victim)
        if isinstance(phrase, Defection):
            return self._defection(play, word, victim)
        if isinstance(phrase, ChangesTerrain):
            return self._spoiling(outlook.cell(word), phrase.new, victim)
        if isinstance(phrase, Sabotages):
            return wrecking_worth(outlook, outlook.cell(word))
        if victim is None or word != self.state.word(victim):
            return -1
        if isinstance(phrase, SharesTechs):
            return (
                -1
                if outlook.rival_progress[victim] > 0.8
                else lesson_worth(outlook, victim, phrase.top)
            )
        return (
            -1 if self.state.players[victim].government == ANARCHY else 3 * spite(outlook, victim)
        )

    def _spoiling(self, cell: Cell, terrain: str, victim: Seat | None) -> float:
        if cell in self.state.sites:
            return -1
        loss = terrain_loss(self.state, cell, terrain)
        return loss * spite(self.outlook, victim) - (1 if victim == self.outlook.seat else 0.5)

    def _misleading(self, play: Play, cell: Cell, victim: Seat | None) -> float:
        """Armies near the cities are sent away from them."""
        distance = self.outlook.apart(cell, self.player.cities)
        if play.targets:
            return distance
        if victim is None or not self.state.players[victim].armies >> cell & 1:
            return -1
        return travel_speed(self.state.players[victim]) + 1 - distance

    def _defection(self, play: Play, word: str, victim: Seat | None) -> float:
        if play.targets:
            worth = 5 if word in self.outlook.box.great_people else 2 if word == ARMY else 3
            return worth * spite(self.outlook, victim)
        distance = self.outlook.apart(self.outlook.cell(word), self.player.cities)
        return (1 + 6 / (1 + distance)) * spite(self.outlook, victim)
