"""Investing coin tokens, and the four investment cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from civwidgets.classic.content.kinds import Power
from civwidgets.classic.content.numbered import BY_HOOK, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.changes import change
from civwidgets.classic.model.events import Received
from civwidgets.classic.model.state import State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import add_coin_token, loose_tokens
from civwidgets.classic.rules.turn.research import teach
from civwidgets.core.content.cards import Hook
from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.offers import Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step
from civwidgets.core.text.names import join

from .words import FAME, INVESTMENTS

INVESTED = Hook[Callable[[State, Seat, str], None]]()  # given the card

INVESTING = Rule(
    "investments.invest",
    "Investing",
    "Once in each Start of Turn you may discard a coin token, though not one on a wonder, to put "
    "a marker on one of your four investments. Only the best line that a card has reached "
    "applies. Markers are not coins, and nobody can take them.",
)
_AGAIN = INVESTING.refuse("You have already invested this turn.")
_BROKE = INVESTING.refuse("You have no coin token to invest. Printed coins do not count.")
_VAGUE = INVESTING.refuse(
    "Name one of the four investments, and the card of yours that the token comes from, as in "
    "`invest infrastructure pottery`."
)
_USED = "invest"
_MARKERS = Number("markers", "Markers for each line", 1, 12)


class Investment(Power):
    """A card that coin tokens are invested in."""

    kind = "investment"


def invest(state: State, seat: Seat, card: str, source: str = "", cause: str = "") -> None:
    """Put a marker on an investment, for a token from the card `source` or free by a `cause`."""
    player = state.players[seat]
    player.count(card, player.counters.get(card, 0) + 1)
    change(state, seat, cards=tuple(sorted({*player.cards, card})))
    how = "with a token from {source:title}" if source else "free ({cause:title})"
    says = "{who} invests in {what:title} " + how + ", and has {total} there."
    total = player.counters[card]
    state.tell(Received(seat, INVESTING, says, card, cause=cause, total=total, source=source))
    for _, react in player.powers[INVESTED]:
        react(state, seat, card)


def _offers(state: State, seat: Seat) -> Sequence[Offer]:
    player = state.players[seat]
    if _USED in player.used or not (sources := unique(loose_tokens(player))):
        return [Offer(("invest",), _AGAIN if _USED in player.used else _BROKE)]
    offers: list[Offer] = [Choice(("invest", card), sources) for card in state.box.deck(Investment)]
    whence = INVESTING.refuse(f"Add the card that the token comes from: {join(sources, 'or')}.")
    offers += [Offer(("invest", card), whence) for card in state.box.deck(Investment)]
    return [*offers, Offer(("invest",), _VAGUE)]


def _tidy(state: State, seat: Seat, words: Words) -> Words:
    """The token's card may be left out if there is only one."""
    sources = loose_tokens(state.players[seat])
    return (*words, *sources) if len(words) == 2 and len(sources) == 1 else words


def _pay(state: State, seat: Seat, action: Action) -> None:
    _, card, source = action.words
    state.players[seat].use_up(_USED)
    add_coin_token(state, seat, source, -1)
    invest(state, seat, card, source=source)


def _label(state: State, action: Action) -> str:
    return "Invest in {} (token from {})".format(*map(state.title, action.words[1:]))


INVEST = hooks.Verb("invest", _offers, _pay, _label, _tidy)


@step("fame.free-investment")
class FreeInvestment(Decision[State]):
    cause: str
    rule = INVESTING

    def prompt(self, state: State) -> str:
        return f"put a free marker on an investment ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        return [Choice(("invest",), unique(state.box.deck(Investment)))]

    def apply(self, state: State, action: Action) -> None:
        invest(state, self.seat, action.words[1], cause=self.cause)

    def label(self, state: State, action: Action) -> str:
        return f"Invest in {state.title(action.words[1])}"


@printed
class ByMarkers:
    """The amount of the best line that an investment has reached."""

    card: str
    markers: tuple[int, ...] = named(_MARKERS)  # that each line needs
    amounts: tuple[int, ...] = named(BY_HOOK)

    def __call__(self, state: State, seat: Seat) -> int:
        return self.at(state.players[seat].counters.get(self.card, 0))

    def at(self, held: int) -> int:
        """With so many markers."""
        lines = zip(self.markers, self.amounts, strict=True)
        return max([0, *(amount for least, amount in lines if held >= least)])


@printed
class TeachesAt:
    """Learn any tech free, when an investment reaches one of these numbers of markers."""

    card: str
    markers: tuple[int, ...] = named(_MARKERS)

    def __call__(self, state: State, seat: Seat, invested: str) -> None:
        if invested == self.card and state.players[seat].counters[invested] in self.markers:
            teach(state, seat, (), invested)


_investment = partial(Investment, needs=(FAME, INVESTMENTS), source="one source")

CARDS = (
    _investment(
        "Infrastructure",
        "With {markers:or} markers: each of your cities has {city_production:if|{markers}|that "
        "much more|{city_production:plus}} production.",
        hooks=[hooks.PRODUCTION(ByMarkers("infrastructure", (1, 2, 3), (1, 2, 3)))],
    ),
    _investment(
        "Endowment for the Arts",
        "With 1 marker: culture hand size +{hand_size}. With {markers[0]}, each advance on the "
        "culture track also costs {culture_discount[0]} less culture, and with {markers[1]}, "
        "{culture_discount[1]} less.",
        hooks=[
            hooks.HAND_SIZE(1),
            hooks.ADVANCE_CULTURE_OFF(ByMarkers("endowment-for-the-arts", (2, 4), (1, 2))),
        ],
        source="rulebook",
        note="This is the corrected card from Wisdom and Warfare. It applies without that box too.",
    ),
    _investment(
        "Military-Industrial Complex",
        "With {markers:or} markers: combat bonus {combat_bonus:plus}.",
        hooks=[hooks.COMBAT(ByMarkers("military-industrial-complex", (2, 4, 6), (4, 8, 12)))],
        note="The first two lines are in the rulebook.",
    ),
    _investment(
        "Public Education",
        "With {markers:nth} marker: learn any tech free.",
        hooks=[INVESTED(TeachesAt("public-education", (3, 6, 9)))],
    ),
)
