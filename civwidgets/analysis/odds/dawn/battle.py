"""One attack of A New Dawn, on a small map made for it."""

from __future__ import annotations

from itertools import product
from typing import Any

from civwidgets.analysis.odds.sides import STAGED, begin_with, read_side, two_players
from civwidgets.core.engine.actions import act
from civwidgets.core.engine.runner import answer
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import flag, join, one_of, whole_number
from civwidgets.dawn.model.components import SLOTS, TYPES
from civwidgets.dawn.model.hexmap import DIFFICULTY
from civwidgets.dawn.model.kinds import FOCUS
from civwidgets.dawn.rules.conflict.combat import CITY_STATE_DEFENCE
from civwidgets.dawn.rules.trade import MOST_ON_A_CARD
from civwidgets.dawn.words import VOCABULARY

# The attacker's land touches nothing but the target. The defender's island is out of all range.
_MAP = """
G G . G G . G
 G@0 G {target} G . . {island}
G G . G G . G
"""
_TARGET, _NEIGHBOURS = "c2", ("d2", "d1", "d3")
_TARGETS = ("token", "city", "capital", "barbarian", "city-state")
_TERRAINS = {"grassland": "G", "hills": "H", "forest": "F", "desert": "D", "mountain": "M"}
_CARDS = [card.id for card in FOCUS.values() if card.type == "military"]
# Each wonder's bonus, and the space that holds it.
_ATTACK_WONDERS = {"terracotta-army": (2, "a2"), "pentagon": (2, "a1")}
_DEFENCE_WONDERS = {"petra": (2, "g1"), "ruhr-valley": (5, "g3")}
_DEFENDER_WORDS: dict[str, tuple[str, object]] = {
    **{target: ("target", target) for target in _TARGETS},
    **{terrain: ("terrain", terrain) for terrain in _TERRAINS},
    "reinforced": ("reinforced", True),
}
Plan = dict[str, Any]


def _wonders(bonuses: dict[str, tuple[int, str]]) -> list[tuple[int, dict[str, str]]]:
    """Each choice among these wonders: its bonus, and where they lie."""
    one, other = bonuses
    chosen = [(), (one,), (other,), (one, other)]
    return [(sum(bonuses[w][0] for w in c), {w: bonuses[w][1] for w in c}) for c in chosen]


def _with_bonus(side: Plan, who: str, plans: list[tuple[int, Plan]]) -> Plan:
    """The first plan whose unnamed parts add up to the side's bonus."""
    if "bonus" not in side:
        return plans[0][1]
    bonus = whole_number(side["bonus"], f"The {who}'s bonus")
    for made, plan in plans:
        if made == bonus:
            return plan
    possible = join(sorted({made for made, _ in plans}), "or")
    raise CivError(f"The pieces can give this {who} a bonus of {possible}, not {bonus}.")


def _attack(side: Plan, target: str) -> Plan:
    slots, cards = list(range(1, SLOTS + 1)), _CARDS
    if "slot" in side:
        slots = [whole_number(side["slot"], "The slot", 1, SLOTS)]
    if "card" in side:
        cards = [one_of(side["card"], _CARDS, "military card", VOCABULARY)]
    plans = []
    for (extra, wonders), card, slot in product(_wonders(_ATTACK_WONDERS), cards, slots):
        own = (target == "barbarian" and FOCUS[card].barbarian_bonus) or FOCUS[card].bonus
        made = extra + own * ("card" not in side) + slot * ("slot" not in side)
        plans.append((made, {"slot": slot, "card": card, "wonders": wonders}))
    return _with_bonus(side, "attacker", plans)


def _defence(side: Plan, target: str) -> Plan:
    terrains = list(_TERRAINS)
    if "terrain" in side:
        terrains = [one_of(side["terrain"], _TERRAINS, "terrain")]
    held = target in ("token", "city", "capital")
    if target == "city-state" and (
        side.keys() - {"target", "terrain"} or terrains[0] != "grassland"
    ):
        raise CivError(f"A city-state stands on grassland, and always adds {CITY_STATE_DEFENCE}.")
    if whole_number(side.get("trade", 0), "A side's trade") and not held:
        raise CivError("A barbarian has no trade tokens.")
    if flag(side.get("reinforced", False), "reinforced") and target != "token":
        raise CivError("Only a control token can be reinforced. Give this defender a bonus.")
    plans = []
    for (extra, wonders), helpers, terrain in product(
        _wonders(_DEFENCE_WONDERS) if held else [(0, {})],
        range(len(_NEIGHBOURS) * held + 1),
        terrains,
    ):
        ground = DIFFICULTY[terrain] * (2 if target in ("city", "capital") else 1)
        made = extra + helpers + ground * ("terrain" not in side)
        plans.append((made, {"terrain": terrain, "helpers": helpers, "wonders": wonders}))
    return _with_bonus(side, "defender", plans)


def stage(attacker: object, defender: object, players: object, ask: bool, **options: Any) -> Game:
    cards: dict[str, tuple[str, object]] = {card: ("card", card) for card in _CARDS}
    own = read_side(attacker, "attacker", ("slot", "card", "trade", "bonus"), cards)
    keys = ("target", "terrain", "reinforced", "trade", "bonus")
    theirs = read_side(defender, "defender", keys, _DEFENDER_WORDS)
    target = one_of(theirs.get("target", "token"), _TARGETS, "target", VOCABULARY)
    attack, defence = _attack(own, target), _defence(theirs, target)
    ground = _TERRAINS[defence["terrain"]]
    word = {"capital": f"{ground}@1", "barbarian": f"{ground}!A", "city-state": "C"}
    layout = _MAP.format(target=word.get(target, ground), island="G" + "@1" * (target != "capital"))
    game = Game("dawn", two_players(players, ("Rome", "Egypt")), map=STAGED + layout, **options)
    with game.edit() as position:
        row = [type for type in TYPES if type != "military"]
        row.insert(attack["slot"] - 1, attack["card"])
        position.players[0].row = row
        if target in ("token", "city"):
            position.place(1, "reinforced token" if theirs.get("reinforced") else target, _TARGET)
        for space in _NEIGHBOURS[: defence["helpers"]]:
            position.place(1, "reinforced token", space)
        for seat, (side, plan) in enumerate([(own, attack), (theirs, defence)]):
            trade = whole_number(side.get("trade", 0), "A side's trade", 0, MOST_ON_A_CARD)
            position.players[seat].trade["military"] = trade
            for wonder, space in plan["wonders"].items():
                if position[space].owner is None:
                    position.place(seat, "token", space)
                position[space].wonder = wonder
    state = game.engine.node.state.copy()
    answer(state, act("focus", "military"))
    return begin_with(game, state, ask)


def opening(node: Node) -> str | None:
    """The move that a made-up fight waits for."""
    move = f"attack {_TARGET}"
    return move if move in node.legal else None
