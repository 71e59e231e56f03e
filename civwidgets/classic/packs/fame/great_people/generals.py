"""The 7 generals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from civwidgets.classic.content.kinds import Ability, Aim, Phrase, Targets
from civwidgets.classic.content.numbered import PAY_TRADE, WOUNDS, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.battle import ShareWounds
from civwidgets.classic.effects.common import carry, caused, square
from civwidgets.classic.effects.free_builds import FreeBuild, unit_types
from civwidgets.classic.model.components import ARMY, CARD_EFFECTS, PHASES, SCOUT
from civwidgets.classic.model.events import Received, Spent, TookTheLead, UnitsChanged
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.hidden.draws import DrawUnit
from civwidgets.classic.model.state import ATTACKER, DEFENDER, Play, State, plus
from civwidgets.classic.model.units import ranked
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.map.pieces import crowded, figures_on, no_stopping, stacking_limit
from civwidgets.classic.rules.military.fronts import BattleTurn, change_side, side_of
from civwidgets.core.engine.actions import DONE
from civwidgets.core.engine.grid import Area, Cell, area_of, cells
from civwidgets.core.engine.offers import STOP, Just, Offer, any_move
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step

from .common import kept, notable, numbers, own_side, unmoved

_BATTLES = (*PHASES, "opening", "battle")


@printed
class DealsWounds:
    """Share up to `most` wounds among the enemy units in play."""

    card: str
    most: int = named(WOUNDS)

    def __call__(self, state: State, seat: Seat) -> None:
        state.push(ShareWounds(seat, "wound", self.most, self.card))


def _reform(state: State, play: Play) -> None:
    hand = own_side(state, play.seat).hand
    # Counted like saved units, as nothing may bring them back.
    change_side(state, side_of(state, play.seat), hand=(), saved=len(hand))
    for unit in hand:
        piles.discard(state, play.seat, unit)
    says = caused("kills its battle hand: {units}")
    units = tuple(ranked(state, play.seat, unit) for unit in hand)
    state.tell(UnitsChanged(play.seat, CARD_EFFECTS, says, units, saved=False, cause=play.card))
    state.push(Reinforce(play.seat, unit_types(state.players[play.seat]), play.card, len(hand)))


_REFORM = Ability(
    ("opening",),
    _reform,
    check=lambda state, play: None if own_side(state, play.seat).hand else "You drew no units.",
)


@step("fame.reinforce")
class Reinforce(FreeBuild):
    def offers(self, state: State) -> Sequence[Offer]:
        offers = [offer for offer in super().offers(state) if offer is not STOP]
        if not any_move(offers):
            return [*offers, STOP]
        short = CARD_EFFECTS.refuse(
            f"{state.title(self.cause)} builds a unit for each that was killed."
        )
        return [*offers, Just(DONE.words, short)]

    def draw(self, state: State, type: str) -> None:
        piles.restock(state, type)
        state.push(DrawReinforcement(self.seat, type))


@step("fame.draw-reinforcement")
class DrawReinforcement(DrawUnit):
    def settle(self, state: State, outcome: str) -> None:
        super().settle(state, outcome)
        hand = plus(own_side(state, self.seat).hand, outcome)
        change_side(state, side_of(state, self.seat), hand=hand)


def _havens(state: State, seat: Seat, origin: Cell) -> Area:
    player = state.players[seat]
    barred = crowded(player) | no_stopping(state, player) | 1 << origin
    return (player.armies | player.scouts) & ~barred


def _columns(state: State, play: Play) -> Targets:
    player = state.players[play.seat]
    held = [cell for cell in cells(player.armies | player.scouts) if unmoved(player, cell)]
    return dict.fromkeys(state.map.named(area_of(c for c in held if _havens(state, play.seat, c))))


def _marchers(state: State, play: Play) -> Targets:
    """How many armies go, and then how many scouts. At least one figure does."""
    player = state.players[play.seat]
    kinds = [figure.kind for figure in unmoved(player, square(state, play))]
    room = stacking_limit(player) - len(figures_on(player, square(state, play, 1)))
    if not play.targets[2:]:
        return numbers(int(SCOUT not in kinds), min(room, kinds.count(ARMY)))
    armies = int(play.targets[2])
    return numbers(int(not armies), min(room - armies, kinds.count(SCOUT)))


def _march(state: State, play: Play) -> None:
    here = unmoved(state.players[play.seat], square(state, play))
    going = [f for f in here if f.kind == ARMY][: int(play.targets[2])]
    going += [f for f in here if f.kind == SCOUT][: int(play.targets[3])]
    carry(state, play, going, square(state, play, 1))


_MARCH = Ability(
    ("city",),
    _march,
    (
        Aim("a square with figures of yours that could join others", _columns),
        Aim(
            "another square with figures of yours, and room",
            lambda s, play: dict.fromkeys(s.map.named(_havens(s, play.seat, square(s, play)))),
        ),
        Aim("a number of armies that can go", _marchers),
        Aim("a number of scouts that can go", _marchers),
    ),
)


def _add_bonus(state: State, seat: Seat, card: str, amount: int) -> None:
    change_side(state, DEFENDER, bonus=(*own_side(state, seat).bonus, (state.title(card), amount)))
    says = caused("adds {amount} to its combat bonus")
    state.tell(Received(seat, CARD_EFFECTS, says, "combat", amount, cause=card))


def _attacking(state: State, play: Play) -> str | None:
    return "You are not the defender." if side_of(state, play.seat) == ATTACKER else None


def _rally(state: State, play: Play) -> None:
    _add_bonus(state, play.seat, play.card, state.players[play.seat].culture)


_RALLY = Ability(("opening",), _rally, check=_attacking)


def _seize(state: State, play: Play) -> None:
    victims, state.first = (state.first,), play.seat
    says = caused("becomes the first player")
    state.tell(TookTheLead(play.seat, CARD_EFFECTS, says, cause=play.card, victims=victims))


_SEIZE = Ability(
    ("phase",),
    _seize,
    check=lambda state, play: "You are the first player." if state.first == play.seat else None,
)


@printed
class LastStand:
    """A combat bonus for a defender with the smaller battle hand."""

    card: str
    bonus: int = named(hooks.COMBAT.number)

    def __call__(self, state: State, seat: Seat) -> None:
        attacker, defender = state.fight.sides
        if defender.seat == seat and len(defender.hand) < len(attacker.hand):
            _add_bonus(state, seat, self.card, self.bonus)


def _turn_at(state: State) -> int:
    """Where the battle turn in hand is on the stack."""
    return max(at for at, waiting in enumerate(state.steps) if isinstance(waiting, BattleTurn))


@printed
class Waits(Phrase):
    """Once in each battle, pay trade to play no unit on a battle turn."""

    trade: int = named(PAY_TRADE)

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            if state.steps[_turn_at(state)].played:
                return "Use it in place of playing a unit."
            if state.players[play.seat].trade < self.trade:
                return f"{state.title(play.card)} costs {self.trade} trade."
            return None

        def effect(state: State, play: Play) -> None:
            state.players[play.seat].trade -= self.trade
            state.steps[_turn_at(state)] = replace(state.steps[_turn_at(state)], played=True)
            says, left = (
                caused("pays {amount} trade and plays no unit"),
                state.players[play.seat].trade,
            )
            state.tell(
                Spent(play.seat, CARD_EFFECTS, says, "trade", self.trade, left, cause=play.card)
            )

        return Ability(("battle",), effect, check=check, once_a="battle")


CARDS = (
    kept(
        "general",
        "Georgy Zhukov",
        "Whenever a unit of yours is killed in a battle, you may at once deal {wounds:wound} to "
        "{wounds:if|1|an enemy unit|enemy units}.",
        [hooks.UNIT_KILLED(DealsWounds("georgy-zhukov", 1))],
        when=_BATTLES,
    ),
    notable(
        "general",
        "Gustavus Adolphus",
        "Before a battle's first unit: kill your battle hand, and build as many unlocked units "
        "free, straight into it. The old ones count as killed in the battle, and cannot be saved.",
        _REFORM,
        ruling="the old units count as killed in the battle.",
    ),
    notable(
        "general",
        "Hannibal",
        "City Management: take any of your figures in one square to another square with a figure "
        "of yours, within your stacking limit. They can still move this turn. One that cannot "
        "move again this turn stays.",
        _MARCH,
        ruling="which figures can go, and that they can still move.",
    ),
    notable(
        "general",
        "Joan of Arc",
        "Before the first unit of a battle that you defend: add your unspent culture to your "
        "combat bonus. You keep the culture.",
        _RALLY,
    ),
    notable(
        "general",
        "Khalid ibn al-Walid",
        "As any phase begins: you become the first player. Next turn the marker passes on from "
        "you.",
        _SEIZE,
    ),
    kept(
        "general",
        "Leonidas",
        "When you defend with fewer units in your battle hand than the attacker has: combat bonus "
        "+{combat_bonus}.",
        [hooks.BATTLE_BEGUN(LastStand("leonidas", 8))],
        when=(*PHASES, "opening"),
        source="rulebook",
        note="This is the corrected card from Wisdom and Warfare. It applies without that box too.",
    ),
    kept(
        "general",
        "Sun Tzu",
        "Once in each battle, pay {pay_trade} trade to play no unit on your battle turn.",
        [],
        Waits(trade=3),
        when=_BATTLES,
    ),
)
