"""The 7 humanitarians."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Ability, Aim, Targets
from civwidgets.classic.content.numbered import SPACES, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.effects.common import RIVAL, AsEffect, Gains, caused, no_effect
from civwidgets.classic.effects.free_builds import BuildsFree
from civwidgets.classic.model.components import CARD_EFFECTS, PHASES
from civwidgets.classic.model.events import Gave, Received, UnitsChanged
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import Play, State
from civwidgets.classic.model.units import ranked
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.city.culture import Advance
from civwidgets.classic.rules.map.pieces import add_coin_token, loose_tokens
from civwidgets.classic.rules.military.fronts import change_side, side_of
from civwidgets.core.engine.state import Seat

from .common import kept, notable, own_side, unbuilt_armies


def _nurse(state: State, play: Play) -> None:
    own = own_side(state, play.seat)
    change_side(state, side_of(state, play.seat), killed=(), saved=own.saved + len(own.killed))
    for unit in own.killed:
        piles.give_openly(state, play.seat, unit)
    says = caused("saves all its killed units")
    units = tuple(ranked(state, play.seat, unit) for unit in own.killed)
    state.tell(UnitsChanged(play.seat, CARD_EFFECTS, says, units, saved=True, cause=play.card))


_NURSE = Ability(
    ("aftermath",),
    _nurse,
    check=lambda state, play: None if own_side(state, play.seat).killed else "You lost no unit.",
)


def _henson_counters(state: State, seat: Seat) -> int:
    return state.players[seat].counters.get("jim-henson", 0)


def _count_wonder(state: State, seat: Seat) -> None:
    player = state.players[seat]
    player.count("jim-henson", player.counters.get("jim-henson", 0) + 1)
    says, total = caused("adds a counter, which makes {total}"), _henson_counters(state, seat)
    state.tell(Received(seat, CARD_EFFECTS, says, "counter", cause="jim-henson", total=total))


@printed
class GivesAlms:
    """Give a rival a coin token, to advance on the culture track free."""

    spaces: int = named(SPACES)

    def __call__(self, state: State, play: Play) -> None:
        card, rival = play.targets
        add_coin_token(state, play.seat, card, -1)
        add_coin_token(state, state.seat_of(rival), rival)
        says = caused("gives {taker:name} a coin token from {source:title}")
        taker = state.seat_of(rival)
        state.tell(Gave(play.seat, CARD_EFFECTS, says, "coin", taker, card, cause=play.card))
        state.push(*[Advance(play.seat, play.card)] * self.spaces)


def _own_tokens(state: State, play: Play) -> Targets:
    return dict.fromkeys(loose_tokens(state.players[play.seat]))


_ALMS = Ability(
    ("start",), GivesAlms(1), (Aim("a card of yours with a coin token", _own_tokens), RIVAL)
)


CARDS = (
    kept(
        "humanitarian",
        "Martin Luther King",
        "Your city actions cannot be cancelled, and you are immune to anarchy.",
        [hooks.SURE_ACTION(lambda player, city: True), hooks.NO_ANARCHY(True)],
        when=(*PHASES, "cancel", "anarchy"),
        ruling="it may be turned up just as an action would be cancelled or Anarchy would begin.",
    ),
    notable(
        "humanitarian",
        "Florence Nightingale",
        "After a battle's last unit: all your killed units return to your standing forces. They "
        "add nothing to your total, and still count as killed.",
        _NURSE,
        ruling="the units add nothing to your total, and still count as killed.",
    ),
    notable(
        "humanitarian",
        "Jacques Cousteau",
        "Start of Turn: build {builds:up to|Harbor} free, even if they are locked.",
        Ability(("start",), AsEffect(BuildsFree("jacques-cousteau", ("harbor",), 3))),
    ),
    notable(
        "humanitarian",
        "Jim Henson",
        "Put a counter here whenever you build a wonder. Start of Turn: gain {gain_culture} "
        "culture and {gain_trade} trade for each.",
        Ability(PHASES, no_effect),
        stays=True,
        hooks=[
            hooks.on_wonder_built(_count_wonder),
            hooks.TURN_START(Gains("jim-henson", culture=1, trade=1, per=_henson_counters)),
        ],
    ),
    kept(
        "humanitarian",
        "Mother Teresa",
        "Once in your Start of Turn, put a coin token of yours on a rival's sheet to advance "
        "{spaces:spelt|culture space} free.",
        [],
        _ALMS,
    ),
    notable(
        "humanitarian",
        "Francis of Assisi",
        "City Management: gain {gain_culture} culture for each of your armies that is not on the "
        "map.",
        Ability(("city",), AsEffect(Gains("francis-of-assisi", culture=3, per=unbuilt_armies))),
    ),
    kept(
        "humanitarian",
        "Susan B. Anthony",
        "Each of your cities has +{city_production} production.",
        [hooks.PRODUCTION(2)],
    ),
)
