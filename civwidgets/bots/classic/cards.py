"""When to use an ability or an event outside battle, and what to aim it at."""

from __future__ import annotations

from functools import cache, cached_property, partial
from math import fsum

from civwidgets.classic.model.components import ANARCHY, ARMY, MOST_TRADE, SCOUT, Icons
from civwidgets.classic.model.kinds import EVENTS, GREAT_PEOPLE, POWERS, SITES, TECHS, WONDERS
from civwidgets.classic.model.state import Play
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.plays import ability_of, targets
from civwidgets.classic.rules.abilities.using import Resolve
from civwidgets.classic.rules.city.city_actions import Devote, Produce
from civwidgets.classic.rules.city.yields import coins, icons_at
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.turn.research import LEVELS, has_place, teachable, trade_needed
from civwidgets.classic.rules.turn.victory import COINS_TO_WIN
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat

from .judging.goals import CULTURE, ECONOMIC
from .judging.outlook import MOST_CITIES, Outlook
from .judging.worth import BOOSTS, INCENSE, SHARING, can_mint, coin_worth, culture_worth, item_worth
from .managing import Steward
from .packs.expansions import AIMS, USES
from .techs import tech_worth

_WRECKING = ("sabotage", "catastrophe", "disaster", "gunpowder", "combustion")
_TERRAIN = {"drought": Icons(trade=1), "deforestation": Icons(), "flooding": Icons(trade=1)}
_MISLEADING = ("disoriented", "lost", "out-of-position")
_CANCELLING = ("bread-and-circuses", "jousting-tourney", "primetime-tv", "civil-service")
_COSTLY_GIFT = "a-gift-from-afar"


def _size(icons: Icons) -> float:
    return icons.trade + 1.2 * icons.production + icons.culture + 3 * icons.coins + icons.combat / 2


def harms(out: Outlook) -> bool:
    """Whether the card that is waiting to take effect would hurt this seat."""
    waiting = pending(out.state)
    if not isinstance(waiting, Resolve) or out.seat not in waiting.play.victims:
        return False
    return waiting.play.card not in (*SHARING, _COSTLY_GIFT, "horseback-riding")


class Hand:
    """Weighs one seat's cards in one position. Nothing worth less than 0 is used."""

    def __init__(self, out: Outlook) -> None:
        self.out, self.state, self.player = out, out.state, out.player
        self._targets = cache(partial(targets, out.state))  # asked again for each target

    @cached_property
    def steward(self) -> Steward:
        return Steward(self.out)

    def worth(self, action: Action, when: str) -> float:
        """Of a `use` or a `play`, less what it spends."""
        out, card, paid = self.out, action.words[1], action.words[2:]
        spent = fsum([item_worth(out, word) for word in paid])
        if _COSTLY_GIFT in paid:
            fewest = min(coins(self.state, rival) for rival in out.menace)
            spent += 100 if fewest > COINS_TO_WIN - 4 else 1
        if self.player.civilization == "arabia":
            spent = max(0, spent - 2 * len(paid) * culture_worth(out))
        nth = next(
            n
            for n, ability in enumerate(POWERS[card].abilities)
            if when in ability.when and POWERS[card].played(n) == (action.verb == "play")
        )
        play = Play(out.seat, card, nth, when, paid)
        if not ability_of(play).aims:
            return self._effect(play) - 0.8 * spent
        aimed = [self.target_worth(play, word) for word in self._targets(play)]
        return max(aimed, default=-1) - 0.8 * spent

    def _effect(self, play: Play) -> float:
        out, card = self.out, play.card
        if card in USES:
            return USES[card](self.steward, play)
        if card in INCENSE:
            return INCENSE[card] * culture_worth(out) + 1
        if card in ("pottery", "democracy", "printing-press"):
            return self._coin(card)
        if card == "philosophy":
            return -1 if can_mint(out, "pottery") and out.goal == ECONOMIC else 2.5 * out.horizon
        if card == "atomic-theory":
            return 20
        if card == "mark-twain" and harms(out):
            return 6
        if card in ("writing", "mark-twain"):
            waiting = pending(self.state)
            if isinstance(waiting, Produce) and waiting.item in (*WONDERS, SCOUT):
                return 6
            urgent = out.menace[waiting.seat] > 0.7 and isinstance(waiting, Produce | Devote)
            return 6 if urgent else -1
        return 6 if card in (*_CANCELLING, "mass-media") and harms(out) else -1

    def _coin(self, card: str) -> float:
        out = self.out
        if out.coins + 1 >= COINS_TO_WIN:
            return 1000
        if out.goal == ECONOMIC:
            starves = card == "democracy" and out.spare_trade < 6 and out.coins < 5
            return -1 if starves and self.player.trade < 17 else coin_worth(out)
        if card == "democracy":
            return 1 if out.spare_trade >= 6 and out.goal != CULTURE else -1
        if card == "printing-press":
            return -1 if out.goal == CULTURE else 1
        return coin_worth(out)

    def _spite(self, victim: Seat | None) -> float:
        """How much a loss to this seat is worth."""
        if victim is None:
            return 0
        return -1 if victim == self.out.seat else 0.5 + self.out.menace[victim]

    def _lesson(self, teacher: Seat, top: int) -> float:
        techs = teachable(self.state, teacher, self.out.seat, top)
        return max([tech_worth(self.out, tech) for tech in techs], default=-1)

    def target_worth(self, play: Play, word: str) -> float:
        out, state, card = self.out, self.state, play.card
        if card in AIMS:
            return AIMS[card](self.steward, play, word)
        victim = self._targets(play)[word]
        cell = out.board.index.get(word)
        if card in BOOSTS and cell is not None:
            return self.steward.boost_gain(cell, BOOSTS[card]) - (card in EVENTS)
        if card == "egypt":
            return self._free_building(play, word)
        if card == "russia":
            return self._espionage(play, word)
        if word in WONDERS:
            return 4 * self._spite(victim)
        if cell is None and victim is not None and word == state.word(victim):
            return self._against(card, victim)
        if card in _MISLEADING and cell is not None:
            return self._misleading(play, cell, victim)
        if "defection" in card:
            return self._defection(play, word, victim)
        if cell is None:
            return -1
        if card in _TERRAIN:
            if cell in state.sites:
                return -1
            loss = _size(icons_at(state, cell)) - _size(_TERRAIN[card])
            return loss * self._spite(victim) - (1 if victim == out.seat else 0.5)
        if card in _WRECKING:
            site = state.sites.get(cell)
            loss = _size(SITES[site].icons) - _size(out.board.icons[cell]) if site else 1
            return max(0.5, loss) * self._spite(victim)
        return 30 * self._spite(victim) if card == "atomic-theory" else -1

    def _against(self, card: str, rival: Seat) -> float:
        """Of naming a rival."""
        out, other = self.out, self.state.players[rival]
        if card in SHARING:
            return -1 if out.menace[rival] > 0.8 else self._lesson(rival, SHARING[card])
        if card == _COSTLY_GIFT:
            return -coins(self.state, rival)
        if card == "horseback-riding":
            trade = min(MOST_TRADE, self.player.trade + 9)
            levels = [n for n in LEVELS if has_place(self.player, n)]
            costs = [trade_needed(self.state, out.seat, n) for n in levels]
            helps = any(self.player.trade < cost <= trade for cost in costs)
            hungry = out.goal == CULTURE and self.player.culture_level >= 7 and trade < MOST_TRADE
            return (10 if helps or hungry else 0) - 5 * out.menace[rival]
        if card == "monarchy":
            return 6 if out.prey is not None and other.capital >> out.prey & 1 else -1
        return -1 if other.government == ANARCHY else 3 * self._spite(rival)

    def _free_building(self, play: Play, word: str) -> float:
        named = (*play.targets, word)
        gains = [
            gain
            for gain, project in self.steward.free_buildings()
            if (project.item, self.out.board.names[project.square])[: len(named)] == named
        ]
        return max(gains, default=-100)

    def _espionage(self, play: Play, word: str) -> float:
        if play.targets:
            return float(word != SCOUT)
        owner = self.state.owner(self.out.cell(word))
        settlers_only = not self.player.armies and self.player.cities.bit_count() < MOST_CITIES
        if owner is None or settlers_only or self.out.prey is not None:
            return -1
        return self._lesson(owner, max(tech.level for tech in TECHS.values())) - 6

    def _misleading(self, play: Play, cell: int, victim: Seat | None) -> float:
        """Armies near the cities are sent away from them."""
        distance = self.out.apart(cell, self.player.cities)
        if play.targets:
            return distance
        if victim is None or not self.state.players[victim].armies >> cell & 1:
            return -1
        return travel_speed(self.state.players[victim]) + 1 - distance

    def _defection(self, play: Play, word: str, victim: Seat | None) -> float:
        if play.targets:
            worth = 5 if word in GREAT_PEOPLE else 2 if word == ARMY else 3
            return worth * self._spite(victim)
        distance = self.out.apart(self.out.cell(word), self.player.cities)
        return (1 + 6 / (1 + distance)) * self._spite(victim)
