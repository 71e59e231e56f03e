"""One attack of A New Dawn, on a small map made for it."""

from __future__ import annotations

from itertools import combinations, product
from typing import Any

from civwidgets.analysis.odds.sides import STAGED, begin_with, read_side, two_players
from civwidgets.core.content.cards import Hook
from civwidgets.core.engine.actions import act
from civwidgets.core.engine.runner import answer
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import flag, join, one_of, whole_number
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.model.components import SLOTS, TYPES
from civwidgets.dawn.model.hexmap import by_terrain
from civwidgets.dawn.model.kinds import Leader
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.conflict.combat import AttackRoll, Boost, DefenceRoll
from civwidgets.dawn.rules.modifiers import CombatBonus

# The attacker's land touches nothing but the target. The defender's island is out of all range.
_MAP = """
G G . G G . G
 G@0 G {target} G . . {island}
G G . G G . G
"""
_APPROACH, _TARGET, _NEIGHBOURS = "b2", "c2", ("d2", "d1", "d3")
_TARGETS = ("token", "city", "capital", "barbarian", "city-state")
_TERRAINS = {"grassland": "G", "hills": "H", "forest": "F", "desert": "D", "mountain": "M"}
# Where each side's wonders lie.
_ATTACKERS_SPACES, _DEFENDERS_SPACES = ("a2", "a1"), ("g1", "g3")
_DEFENDER_WORDS: dict[str, tuple[str, object]] = {
    **{target: ("target", target) for target in _TARGETS},
    **{terrain: ("terrain", terrain) for terrain in _TERRAINS},
    "reinforced": ("reinforced", True),
}
_USUAL = ("Rome", "Egypt")
_FIGHTING = (hooks.ATTACK, hooks.DEFENCE, hooks.DIFFICULTY, hooks.LOWEST_SLOT)
Side = dict[str, Any]


def _wonders(
    box: Box, hook: Hook[Any], spaces: tuple[str, ...]
) -> list[tuple[int, dict[str, str]]]:
    """Each choice among the wonders that always add to this side alone: its bonus, and places."""
    bonuses = {}
    for wonder in box.wonders.values():
        fighting = [bound for bound in wonder.hooks if bound[0] in _FIGHTING]
        for _, bonus in fighting:
            if isinstance(bonus, CombatBonus) and fighting == [hook(CombatBonus(bonus.amount))]:
                bonuses[wonder.id] = bonus.amount
    places = dict(zip(bonuses, spaces, strict=False))
    choices = [each for size in range(len(places) + 1) for each in combinations(places, size)]
    return [(sum(bonuses[w] for w in each), {w: places[w] for w in each}) for each in choices]


def _military_cards(box: Box) -> list[str]:
    return [card.id for card in box.focus.values() if card.type == "military"]


def _with_bonus(side: Side, who: str, plans: list[tuple[int, Side]]) -> Side:
    """The first plan whose unnamed parts add up to the side's bonus."""
    if "bonus" not in side:
        return plans[0][1]
    bonus = whole_number(side["bonus"], f"The {who}'s bonus")
    for made, plan in plans:
        if made == bonus:
            return plan
    possible = join(sorted({made for made, _ in plans}), "or")
    raise CivError(f"The pieces can give this {who} a bonus of {possible}, not {bonus}.")


def _attack(box: Box, side: Side, target: str) -> Side:
    slots, cards = list(range(1, SLOTS + 1)), _military_cards(box)
    if "slot" in side:
        slots = [whole_number(side["slot"], "The slot", 1, SLOTS)]
    if "card" in side:
        cards = [one_of(side["card"], _military_cards(box), "military card", box.vocabulary)]
    helping = _wonders(box, hooks.ATTACK, _ATTACKERS_SPACES)
    plans = []
    for (extra, wonders), card, slot in product(helping, cards, slots):
        own = (target == "barbarian" and box.focus[card].barbarian_bonus) or box.focus[card].bonus
        made = extra + (0 if "card" in side else own) + (0 if "slot" in side else slot)
        plans.append((made, {"slot": slot, "card": card, "wonders": wonders}))
    return _with_bonus(side, "attacker", plans)


def _defence(box: Box, side: Side, target: str) -> Side:
    terrains = list(_TERRAINS)
    if "terrain" in side:
        terrains = [one_of(side["terrain"], _TERRAINS, "terrain")]
    held = target in ("token", "city", "capital")
    if target == "city-state" and (
        side.keys() - {"target", "terrain"} or terrains[0] != "grassland"
    ):
        adds = box.components.city_state_defence
        raise CivError(f"A city-state stands on grassland, and always adds {adds}.")
    if whole_number(side.get("trade", 0), "A side's trade") and not held:
        raise CivError("A barbarian has no trade tokens.")
    if flag(side.get("reinforced", False), "reinforced") and target != "token":
        raise CivError("Only a control token can be reinforced. Give this defender a bonus.")
    plans, hard = [], by_terrain(box.components.difficulties)
    for (extra, wonders), helpers, terrain in product(
        _wonders(box, hooks.DEFENCE, _DEFENDERS_SPACES) if held else [(0, {})],
        range(len(_NEIGHBOURS) + 1) if held else [0],
        terrains,
    ):
        ground = hard[terrain] * (2 if target in ("city", "capital") else 1)
        made = extra + helpers + (0 if "terrain" in side else ground)
        plans.append((made, {"terrain": terrain, "helpers": helpers, "wonders": wonders}))
    return _with_bonus(side, "defender", plans)


def _peaceful(box: Box) -> tuple[str, str]:
    """Two civilizations whose leaders do not bear on a fight, as far as the box has them."""

    def unfit(leader: Leader) -> tuple[bool, int]:
        fights = any(hook in _FIGHTING for hook, _ in leader.hooks)
        return fights, (*_USUAL, leader.name).index(leader.name)

    first, second, *_ = sorted(box.leaders.values(), key=unfit)
    return first.name, second.name


def _box(options: dict[str, Any]) -> Box:
    """The box of a game with these options. The fight's own map depends on it, so comes later."""
    game = Game("dawn", map=_MAP.format(target="G", island="G@1"), **options)
    box: Box = game.engine.node.state.box
    return box


def stage(attacker: object, defender: object, players: object, ask: bool, **options: Any) -> Game:
    """A game with seat 0 about to make this attack. A bonus that no pieces give is refused."""
    box = _box(options)
    cards: dict[str, tuple[str, object]] = {card: ("card", card) for card in _military_cards(box)}
    own = read_side(attacker, "attacker", ("slot", "card", "trade", "bonus"), cards)
    keys = ("target", "terrain", "reinforced", "trade", "bonus")
    theirs = read_side(defender, "defender", keys, _DEFENDER_WORDS)
    target = one_of(theirs.get("target", "token"), _TARGETS, "target", box.vocabulary)
    attack, defence = _attack(box, own, target), _defence(box, theirs, target)
    ground = _TERRAINS[defence["terrain"]]
    word = {"capital": f"{ground}@1", "barbarian": f"{ground}!A", "city-state": "C"}
    layout = _MAP.format(
        target=word.get(target, ground), island="G" if target == "capital" else "G@1"
    )
    game = Game("dawn", two_players(players, _peaceful(box)), map=STAGED + layout, **options)
    with game.edit() as position:
        row = [type for type in TYPES if type != "military"]
        row.insert(attack["slot"] - 1, attack["card"])
        position.players[0].row = row
        if box.focus[attack["card"]].distance == 1:  # too short for an attack from the capital
            position.place(0, "token", _APPROACH)
        if target in ("token", "city"):
            position.place(1, "reinforced token" if theirs.get("reinforced") else target, _TARGET)
        for space in _NEIGHBOURS[: defence["helpers"]]:
            position.place(1, "reinforced token", space)
        for seat, (side, plan) in enumerate([(own, attack), (theirs, defence)]):
            most = box.components.trade_on_a_card
            trade = whole_number(side.get("trade", 0), "A side's trade", 0, most)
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


def is_fighting(state: State) -> bool:
    """Whether an attack has been made, and is not yet decided."""
    return any(isinstance(step, AttackRoll | DefenceRoll | Boost) for step in state.steps)
