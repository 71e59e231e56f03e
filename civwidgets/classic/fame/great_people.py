"""The 42 cards of the great person deck."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...core.cards import Binding
from ...core.state import Seat
from .. import hooks, piles
from ..cards.common import as_effect, cancels, coins_per, gains, gains_for, no_effect
from ..cards.free_builds import builds_free, known_buildings
from ..catalog import Ability, fill
from ..components import ARMY, MOST_TRADE, PHASES
from ..pieces import figures_left
from ..research import FreeTech, teachable
from ..state import Play, State
from . import battle_effects as in_battle
from . import great_person_effects as does
from .deck import CARDS, Notable, markers
from .investments import INVESTED
from .words import DECK, FAME, INVESTMENTS

_BATTLES = (*PHASES, "opening", "battle")


def _card(type: str, name: str, text: str, first: Ability, *more: Ability, **facts: Any) -> Notable:
    """One that is played with its `first` ability, if a marker of its type works."""

    def works(state: State, seat: Seat) -> bool:
        return markers(state, seat, type, working=True) > 0

    def check(state: State, play: Play) -> str | None:
        if not works(state, play.seat):
            return f"You need an unblockaded {type} on the map."
        return first.check(state, play) if first.check else None

    facts = {"needs": (FAME, DECK), "source": "one source", "works": works, **facts}
    return Notable(name, text, type=type, abilities=(first._replace(check=check), *more), **facts)


def _kept(
    type: str,
    name: str,
    text: str,
    bindings: Sequence[Binding],
    *more: Ability,
    when: tuple[str, ...] = PHASES,
    **facts: Any,
) -> Notable:
    """One that stays face up. Played in the Start of Turn, it gives that phase's gain at once."""
    gain = next((effect for hook, effect in bindings if hook is hooks.TURN_START), None)

    def turn_up(state: State, play: Play) -> None:
        if gain and play.when == "start":
            gain(state, play.seat)

    first = Ability(when, turn_up if gain else no_effect)
    return _card(type, name, text, first, *more, stays=True, hooks=bindings, **facts)


def _unbuilt_armies(state: State, seat: Seat) -> int:
    return figures_left(state.players[seat], ARMY)


def _henson_counters(state: State, seat: Seat) -> int:
    return state.players[seat].counters.get("jim-henson", 0)


def _nothing_to_copy(state: State, play: Play) -> str | None:
    found = any(teachable(state, rival, play.seat) for rival in state.rivals(play.seat))
    return None if found else "No rival has a tech that you could learn."


def _copy_tech(state: State, play: Play) -> None:
    state.push(FreeTech(play.seat, tuple(state.rivals(play.seat)), play.card))


def _fund(state: State, seat: Seat, card: str) -> None:
    builds_free("a-p-giannini", known_buildings)(state, seat)


fill(
    CARDS,
    _kept(
        "artist",
        "Akira Kurosawa",
        "Gain 1 culture whenever a rival devotes a city to the arts.",
        [hooks.RIVAL_DEVOTED(gains("akira-kurosawa", culture=1))],
    ),
    _card(
        "artist",
        "Frida Kahlo",
        "Any phase: discard any of your culture events, and then fill your hand from the deck of "
        "your part of the culture track. The start counts as ancient.",
        does.RENEW,
    ),
    _card(
        "artist",
        "Jerry Garcia",
        "City Management, as your capital's action: all your cities are devoted to the arts. "
        "Nothing can cancel that, and the others keep their actions.",
        does.FESTIVAL,
    ),
    _card(
        "artist",
        "Mark Twain",
        "Cancel a rival's city action, resource ability or culture event.",
        cancels("action", "ability", "event"),
    ),
    _card(
        "artist",
        "Michelangelo",
        "City Management: the next wonder that you build this turn costs 5 less.",
        Ability(("city",), no_effect),
        hooks=[
            hooks.COST(does.cheaper_wonder),
            hooks.WONDER_BUILT(lambda state, seat: state.players[seat].use_up("michelangelo")),
        ],
    ),
    _kept("artist", "Valmiki", "Culture hand size +2.", [hooks.HAND_SIZE(2)], source="two sources"),
    _kept(
        "artist",
        "William Shakespeare",
        "When you advance on the culture track, you may jump over spaces that hold a rival's "
        "marker. You pay for, and get, only the space that you land on.",
        [hooks.ADVANCE(does.may_jump)],
    ),
    _card(
        "builder",
        "Ada Lovelace",
        "City Management: one of your cities gets another action, even your capital under "
        "Anarchy. Its next action cannot be cancelled.",
        does.EXTRA_ACTION,
        hooks=[hooks.SURE_ACTION(does.is_sure)],
    ),
    _kept(
        "builder",
        "Archimedes",
        "Gain 3 culture whenever you research a tech that no rival knows or has chosen this turn. "
        "A tech that you learn in another way does not count.",
        [hooks.RESEARCHED(does.eureka)],
        source="rulebook",
    ),
    _card(
        "builder",
        "Frank Lloyd Wright",
        "City Management: gain 1 trade and 1 culture for each building in your cities, walls "
        "included.",
        Ability(
            ("city",),
            as_effect(gains_for("frank-lloyd-wright", does.own_buildings, culture=1, trade=1)),
        ),
    ),
    _kept("builder", "Henry Ford", "Travel speed +1.", [hooks.EXTRA_SPEED(1)]),
    _card(
        "builder",
        "Nikola Tesla",
        "Research, before you choose: your next tech of level II, III or IV this turn goes one "
        "row lower in your pyramid. It needs the trade for its own level.",
        Ability(("research",), no_effect),
        hooks=[hooks.LOWER_ROW(True)],
    ),
    _card(
        "builder",
        "Orville Wright",
        "Start of Turn: build an aircraft free, even if they are locked.",
        Ability(("start",), lambda state, play: state.push(piles.Draw(play.seat, "aircraft"))),
    ),
    _card(
        "builder",
        "Thomas Edison",
        "Start of Turn: learn, free, a tech that a rival knows.",
        Ability(("start",), _copy_tech, check=_nothing_to_copy),
    ),
    _kept(
        "general",
        "Georgy Zhukov",
        "Whenever a unit of yours is killed in a battle, you may at once deal 1 wound to an enemy "
        "unit.",
        [hooks.UNIT_KILLED(in_battle.avenge)],
        when=_BATTLES,
    ),
    _card(
        "general",
        "Gustavus Adolphus",
        "Before a battle's first unit: discard your battle hand, and build up to as many unlocked "
        "units free, straight into it. The old ones cannot be saved, and do not count as killed.",
        in_battle.REFORM,
    ),
    _card(
        "general",
        "Hannibal",
        "City Management: take any of your figures in one square to another square with a figure "
        "of yours, within your stacking limit. They can still move this turn.",
        does.MARCH,
    ),
    _card(
        "general",
        "Joan of Arc",
        "Before the first unit of a battle that you defend: add your unspent culture to your "
        "combat bonus. You keep the culture.",
        in_battle.RALLY,
    ),
    _card(
        "general",
        "Khalid ibn al-Walid",
        "As any phase begins: you become the first player. Next turn the marker passes on from "
        "you.",
        does.SEIZE,
    ),
    _kept(
        "general",
        "Leonidas",
        "When you defend with fewer units in your battle hand than the attacker has: combat bonus "
        "+8.",
        [hooks.BATTLE_BEGUN(in_battle.last_stand)],
        when=(*PHASES, "opening"),
        source="rulebook",
        note="This is the corrected card from Wisdom and Warfare. It applies without that box too.",
    ),
    _kept(
        "general",
        "Sun Tzu",
        "Once in each battle, pay 3 trade to play no unit on your battle turn.",
        [],
        in_battle.WAIT,
        when=_BATTLES,
    ),
    _kept(
        "humanitarian",
        "Martin Luther King",
        "Your city actions cannot be cancelled, and you are immune to anarchy.",
        [hooks.SURE_ACTION(lambda player, city: True), hooks.NO_ANARCHY(True)],
    ),
    _card(
        "humanitarian",
        "Florence Nightingale",
        "After a battle's last unit: all your killed units return to your standing forces. They "
        "add nothing to your total, and still count as killed.",
        in_battle.NURSE,
    ),
    _card(
        "humanitarian",
        "Jacques Cousteau",
        "Start of Turn: build up to 3 Harbors free, even if they are locked.",
        Ability(("start",), as_effect(builds_free("jacques-cousteau", lambda _: ("harbor",), 3))),
    ),
    _kept(
        "humanitarian",
        "Jim Henson",
        "Put a counter here whenever you build a wonder. Start of Turn: gain 1 culture and 1 "
        "trade for each.",
        [
            hooks.WONDER_BUILT(does.count_wonder),
            hooks.TURN_START(gains_for("jim-henson", _henson_counters, culture=1, trade=1)),
        ],
    ),
    _kept(
        "humanitarian",
        "Mother Teresa",
        "Once in your Start of Turn, put a coin token of yours on a rival's sheet to advance one "
        "culture space free.",
        [],
        does.ALMS,
    ),
    _card(
        "humanitarian",
        "Francis of Assisi",
        "City Management: gain 3 culture for each of your armies that is not on the map.",
        Ability(("city",), as_effect(gains_for("francis-of-assisi", _unbuilt_armies, culture=3))),
    ),
    _kept(
        "humanitarian",
        "Susan B. Anthony",
        "Each of your cities has +2 production.",
        [hooks.PRODUCTION(2)],
    ),
    _kept(
        "industrialist",
        "A. P. Giannini",
        "Whenever you invest, you may build an unlocked building free. It is in the deck only in "
        "a game with investments.",
        [INVESTED(_fund)],
        needs=(FAME, DECK, INVESTMENTS),
    ),
    _kept("industrialist", "Adam Smith", "1 coin.", [hooks.COINS(1)]),
    _card(
        "industrialist",
        "Andrew Carnegie",
        "City Management: advance one culture space free for every 3 of your coins.",
        Ability(("city",), does.endow),
    ),
    _card(
        "industrialist",
        "James Cook",
        "Movement: your travel speed is doubled for this turn.",
        Ability(("move",), does.voyage),
        hooks=[hooks.SPEED_FACTOR(2)],
    ),
    _kept(
        "industrialist",
        "Lorenzo de' Medici",
        "Start of Turn: gain 1 culture for every 3 of your coins.",
        [hooks.TURN_START(gains_for("lorenzo-de-medici", coins_per(3), culture=1))],
    ),
    _card(
        "industrialist",
        "Marco Polo",
        "Any phase: gain 27 trade, which fills your dial.",
        Ability(PHASES, as_effect(gains("marco-polo", trade=MOST_TRADE))),
    ),
    _card(
        "industrialist",
        "Zheng He",
        "Any phase: look at every hut and village on the map, and at those that your rivals hold.",
        does.SURVEY,
    ),
    _kept(
        "scientist",
        "Alan Turing",
        "Start of Turn: gain 1 culture and 1 trade for every 2 of your armies that are not on the "
        "map.",
        [
            hooks.TURN_START(
                gains_for(
                    "alan-turing", lambda s, seat: _unbuilt_armies(s, seat) // 2, culture=1, trade=1
                )
            )
        ],
    ),
    _card(
        "scientist",
        "Albert Einstein",
        "City Management: turn any amount of your trade into culture, or of your culture into "
        "trade.",
        does.CONVERT,
    ),
    _kept(
        "scientist",
        "Charles Darwin",
        "Once a turn, a city that you devote to the arts may give all its culture as trade.",
        [hooks.DEVOTED(does.may_sell_art)],
    ),
    _card(
        "scientist",
        "Galileo Galilei",
        "City Management: take your figures from a square on the map's outer edge to an empty one "
        "there, where they may stay. They cannot move again this turn.",
        does.ROUND_THE_WORLD,
    ),
    _kept(
        "scientist",
        "Louis Pasteur",
        "Stacking limit +1. If that lapses, figures that share a square may stay there.",
        [hooks.EXTRA_STACKING(1)],
    ),
    _card(
        "scientist",
        "Marie Curie",
        "City Management or Movement: once this turn, you may pay any resource in place of "
        "uranium.",
        Ability(("city", "move"), no_effect),
        hooks=[hooks.SWAP(hooks.Swap(("uranium",), once=True))],
        source="two sources",
    ),
    _card(
        "scientist",
        "Isaac Newton",
        "Research, before you choose: this card becomes a blank tech of level IV or lower, in a "
        "legal place of your pyramid. It stays even if you lose the marker.",
        does.BLANK_TECH,
        stays=True,
    ),
)
