"""The 7 industrialists."""

from __future__ import annotations

from collections.abc import Callable

from civwidgets.classic.content.kinds import Ability
from civwidgets.classic.content.numbered import SPACES, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import AsEffect, CoinsPer, FreeAdvance, Gains, Times
from civwidgets.classic.effects.free_builds import BuildsFree
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, HUT, PHASES, VILLAGE
from civwidgets.classic.model.events import Saw, remark
from civwidgets.classic.model.hidden import memory, piles
from civwidgets.classic.model.state import MOVING, Known, Play, State, minus, plus
from civwidgets.classic.packs.fame.investments import INVESTED
from civwidgets.classic.packs.fame.words import DECK, FAME, INVESTMENTS
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.map.exploring import DrawMarker
from civwidgets.classic.rules.map.paths import travel_speed
from civwidgets.classic.rules.turn.research import unlocked
from civwidgets.core.engine.grid import Cell, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Auto, step

from .common import kept, notable


def _no_larger_hand(state: State, play: Play) -> str | None:
    """Out of turn, a coin matters only to a card that enlarges a hand for so many of them."""
    if play.when in PHASES:
        return None
    more = dict(state.box.powers[play.card].hooks)[hooks.COINS]
    for _, size in state.players[play.seat].powers[hooks.HAND_SIZE]:
        per = size.per if isinstance(size, Times) else size
        if isinstance(per, CoinsPer) and coins(state, play.seat) % per.coins + more >= per.coins:
            return None
    return f"{'One more coin' if more == 1 else f'{more} more coins'} would not enlarge your hand."


@printed
class AdvancesPer:
    """Advance on the culture track free for each of something."""

    per: Callable[[State, Seat], int]
    spaces: int = named(SPACES, default=1)

    def __call__(self, state: State, play: Play) -> None:
        FreeAdvance(play.card, self.spaces * self.per(state, play.seat))(state, play.seat)


def _voyage(state: State, play: Play) -> None:
    """Figures that are already on the move get their extra steps too."""
    player = state.players[play.seat]
    if player.steps_left:
        alone = [figure.kind for figure in player.figures if figure.status == MOVING] == [ARMY]
        factor = hooks.best(player, hooks.SPEED_FACTOR, 1)
        player.steps_left += travel_speed(player) // factor * (factor - 1)
        if alone:
            lone = sum(more for _, more in player.powers[hooks.LONE_ARMY_SPEED])
            player.steps_left += lone * (factor - 1)
    deed = f"has travel speed {travel_speed(player)} this turn ({state.title(play.card)})"
    remark(state, play.seat, deed, CARD_EFFECTS)


def _survey(state: State, play: Play) -> None:
    for rival in state.rivals(play.seat):
        if held := state.players[rival].markers:
            memory.looked_at(state, play.seat, rival, held)
            says = "{who} looks at {holder:name}'s markers."
            cover = Saw(play.seat, CARD_EFFECTS, says, piles.backs(state.box, held), holder=rival)
            says = "{who} sees that {holder:name} holds {faces}."
            state.tell(Saw(play.seat, CARD_EFFECTS, says, held, holder=rival, cover=cover))
    for back, area in ((VILLAGE, state.villages), (HUT, state.huts)):
        state.push(*(LookAt(play.seat, back, cell) for cell in cells(area)))


_SURVEY = Ability(PHASES, _survey)


def _show(state: State, seat: Seat, known: Known) -> None:
    state.known = plus(state.known, known._replace(seats=tuple(sorted({*known.seats, seat}))))
    where = state.map.names[known.square]
    piles.tell_seen(state, seat, CARD_EFFECTS, "{who} sees {} on {where}.", known.face, where)


@step("fame.look-at")
class LookAt(Auto[State]):
    seat: Seat
    back: str
    square: Cell

    def run(self, state: State) -> None:
        lying = state.marked(self.back) >> self.square & 1
        if known := state.known_at(self.square):
            state.known = minus(state.known, known)
            _show(state, self.seat, known)
        elif lying and piles.left(state, self.back):
            state.push(Peek(self.seat, self.back, self.square))


@step("fame.peek")
class Peek(DrawMarker):
    def prompt(self, state: State) -> str:
        return f"look at the {self.back} on {state.map.names[self.square]}"

    def settle(self, state: State, outcome: str) -> None:
        _show(state, self.seat, Known(self.square, f"{self.back}-{outcome}", ()))

    def conflict(self, state: State) -> str | None:
        lying = state.marked(self.back) >> self.square & 1
        return super().conflict(state) if lying else "a marker is being looked at"


CARDS = (
    kept(
        "industrialist",
        "A. P. Giannini",
        "Whenever you invest, you may build {builds:up to|unlocked building} free. It is in the "
        "deck only in a game with investments.",
        [INVESTED(BuildsFree("a-p-giannini", unlocked))],
        needs=(FAME, DECK, INVESTMENTS),
        ruling="it is left out of a game without investments.",
    ),
    kept(
        "industrialist",
        "Adam Smith",
        "{coins:coin}.",
        [hooks.COINS(1)],
        when=(*PHASES, "discard", "muster"),
        check=_no_larger_hand,
    ),
    notable(
        "industrialist",
        "Andrew Carnegie",
        "City Management: advance {spaces:spelt|culture space} free for every {per_coins} of your "
        "coins.",
        Ability(("city",), AdvancesPer(CoinsPer(3))),
    ),
    notable(
        "industrialist",
        "James Cook",
        "Movement: your travel speed is {speed_factor:if|2|doubled|multiplied by {speed_factor}} "
        "for this turn, even for figures that are on the move. Those that have finished stay "
        "where they are.",
        Ability(("move",), _voyage),
        hooks=[hooks.SPEED_FACTOR(2)],
        ruling="what it does for figures that are moving or have moved.",
    ),
    kept(
        "industrialist",
        "Lorenzo de' Medici",
        "Start of Turn: gain {gain_culture} culture for every {per_coins} of your coins.",
        [hooks.TURN_START(Gains("lorenzo-de-medici", culture=1, per=CoinsPer(3)))],
    ),
    notable(
        "industrialist",
        "Marco Polo",
        "Any phase: gain {gain_trade} trade{gain_trade:at least|{most_trade}|, which is all that "
        "you can hold}.",
        Ability(PHASES, AsEffect(Gains("marco-polo", trade=27))),
    ),
    notable(
        "industrialist",
        "Zheng He",
        "Any phase: look at every hut and village on the map, and at those that your rivals hold. "
        "The map goes on showing you the former, and your log lists the latter.",
        _SURVEY,
    ),
)
