"""Cards that give culture or coin tokens for a price, or for a deed."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Ability, Cost, Phrase
from civwidgets.classic.content.numbered import (
    GAIN_CULTURE,
    PAY_CULTURE,
    PAY_TRADE,
    named,
)
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import mint
from civwidgets.core.engine.state import Seat

from .common import Gains


@printed
class BuysCulture(Phrase):
    """Pay a resource for culture."""

    amount: int = named(GAIN_CULTURE)
    cost: Cost = (1, "incense")

    def ability(self) -> Ability:
        def effect(state: State, play: Play) -> None:
            Gains(play.card, culture=self.amount)(state, play.seat)

        return Ability(("city",), effect, cost=self.cost)


def _full(state: State, seat: Seat, card: str) -> bool:
    most = state.box.numbers.tokens_on_a_tech + hooks.total(state, seat, hooks.TOKEN_LIMIT)
    return state.players[seat].coin_tokens.get(card, 0) >= most


@printed
class BuysCoin(Phrase):
    """Pay resources, trade or culture for a coin token on the card."""

    cost: Cost | None = None
    trade: int = named(PAY_TRADE, default=0)
    culture: int = named(PAY_CULTURE, default=0)

    @property
    def resources(self) -> int:
        """How many it costs."""
        return self.cost[0] if self.cost else 0

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            player, name = state.players[play.seat], state.title(play.card)
            if _full(state, play.seat, play.card):
                return f"{name} already holds {player.coin_tokens[play.card]} coin tokens."
            if player.trade < self.trade or player.culture < self.culture:
                price = f"{self.trade} trade" if self.trade else f"{self.culture} culture"
                return f"{name} costs {price}."
            return None

        def effect(state: State, play: Play) -> None:
            state.players[play.seat].trade -= self.trade
            state.players[play.seat].culture -= self.culture
            mint(state, play.seat, play.card)

        return Ability(("city",), effect, cost=self.cost, check=check)


@printed
class CoinOnceATurn:
    """Put a coin token on the card, if it has room and has had none this turn."""

    card: str

    def __call__(self, state: State, seat: Seat) -> None:
        if self.card not in state.players[seat].used and not _full(state, seat, self.card):
            state.players[seat].use_up(self.card)
            mint(state, seat, self.card)


@printed
class CultureForEach:
    """For `RESOURCES_SPENT`: gain culture for each resource."""

    cause: str
    culture: int = named(GAIN_CULTURE)

    def __call__(self, state: State, seat: Seat, resources: int) -> None:
        Gains(self.cause, culture=self.culture * resources)(state, seat)
