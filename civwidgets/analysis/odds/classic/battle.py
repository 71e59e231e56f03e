"""One battle of the 2010 game, on a small map made for it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.analysis.odds.sides import STAGED, begin_with, items, read_side, two_players
from civwidgets.classic.content.box import Box
from civwidgets.classic.model.changes import set_figures
from civwidgets.classic.model.components import ARMY, BASIC_UNITS, UNIT_TYPES, VILLAGE, WALLS
from civwidgets.classic.model.events import remark
from civwidgets.classic.model.hidden import piles
from civwidgets.classic.model.state import MOVED, Figure, State
from civwidgets.classic.model.unit_words import Wanted, read_units
from civwidgets.classic.rules.military.battle import BONUS, DealHand, arrive, outcome_rule
from civwidgets.classic.rules.military.fronts import change_side
from civwidgets.core.engine.chance import pick
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.history.position import state_of
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import flag, join, one_of, quote, whole_number

_MAP = """
G F   G G G G F G G   D
G G@0 G G {target} G G G {home} G
D G   G G G G M G G   F
"""
_PEACEFUL = ("Germany", "America", "Russia", "Rome")
_START, _SQUARE = "d2", "e2"
_MOST_RANK, _MOST_BONUS, _MOST_UNITS = 4, 999, 20
_KEYS = ("units", "rank", "bonus", "techs", "resources")
_TARGETS = {"army": "army", "city": "city", "capital": "capital", VILLAGE: VILLAGE}
_OTHER_NAMES = {"figures": "army", "barbarians": VILLAGE, "barbarian": VILLAGE}
_DEFENDER_WORDS: dict[str, tuple[str, object]] = {
    **{word: ("target", target) for word, target in (_TARGETS | _OTHER_NAMES).items()},
    **dict.fromkeys(("walls", "wall", "walled", WALLS), ("walls", True)),
}


def _ranks(
    box: Box, given: object, wanted: list[Wanted], decks: Mapping[str, list[str]]
) -> dict[str, int]:
    """Those given, and for each other type the lowest that has all the units asked for."""
    if not isinstance(given, Mapping):
        given = {} if given is None else dict.fromkeys(BASIC_UNITS, given)
    fixed = {
        one_of(type, BASIC_UNITS, "type with ranks"): whole_number(rank, "A rank", 1, _MOST_RANK)
        for type, rank in given.items()
    }
    ranks = dict(fixed)
    for type in {unit.type for unit in wanted}:
        units = [unit for unit in wanted if unit.type == type]
        cards = list(dict.fromkeys(decks[type]))
        tried = [fixed[type]] if type in fixed else range(1, len(box.units[cards[0]].strengths) + 1)
        able = [r for r in tried if all(any(u.fits(box.units[c], r) for c in cards) for u in units)]
        if not able:
            spans = (
                f"{join(sorted(box.units[card].strengths[rank - 1] for card in cards), 'or')} "
                f"at rank {rank}"
                for rank in tried
            )
            asked = join(dict.fromkeys(quote(unit.text) for unit in units))
            raise CivError(
                f"A side's {type} units share one rank, and none fits {asked}. "
                f"Their strengths are {'; '.join(spans)}."
            )
        ranks[type] = able[0]
    return ranks


def _rank_techs(box: Box, ranks: Mapping[str, int], known: list[object]) -> list[object]:
    needed = []
    for type, rank in sorted(ranks.items()):
        if rank > 1 or type not in BASIC_UNITS:
            techs = [tech.id for tech in box.techs.values() if tech.ranks.get(type) == rank]
            if not techs:
                raise CivError(f"No tech in this game gives {type} units rank {rank}.")
            needed.append(techs[0])
    return [*known, *needed]


def _draw(
    box: Box,
    sides: list[tuple[list[Wanted], Mapping[str, int]]],
    decks: dict[str, list[str]],
    seed: int,
) -> list[list[str]]:
    """Each side's cards. Those named go first, so that chance cannot take them away."""
    hands: list[list[str]] = [[] for _ in sides]
    asked = [(seat, unit) for seat, (wanted, _) in enumerate(sides) for unit in wanted]
    for number, (seat, unit) in enumerate(sorted(asked, key=lambda pair: pair[1].is_open)):
        rank = max(1, sides[seat][1][unit.type])
        left = [card for card in decks[unit.type] if unit.fits(box.units[card], rank)]
        if not left:
            raise CivError(f"The {unit.type} deck has no card left for {quote(unit.text)}.")
        card = left[pick(seed, "made-up hand", number, len(left))]
        decks[unit.type].remove(card)
        hands[seat].append(card)
    return hands


def _read_target(side: Mapping[str, Any]) -> tuple[str, bool]:
    walls = flag(side.get("walls", False), "walls")
    target = one_of(side.get("target", "city" if walls else ARMY), _TARGETS, "target", _OTHER_NAMES)
    if walls and target not in ("city", "capital"):
        raise CivError("Only a city or a capital has walls.")
    if target == VILLAGE and side.keys() - {"target", "walls"}:
        raise CivError("A village's barbarians are drawn from the decks, and have no bonus.")
    return target, walls


def _usual(layout: str, options: Mapping[str, Any]) -> tuple[str, str]:
    """Two civilizations whose sheets do not bear on a fight, as far as the packs leave any."""
    if not options.get("packs"):
        return _PEACEFUL[:2]
    box: Box = Game("classic", map=STAGED + layout, **options).engine.node.state.box
    names = [sheet.name for sheet in box.civilizations.values()]
    first, second, *_ = sorted(names, key=lambda name: (*_PEACEFUL, name).index(name))
    return first, second


def stage(attacker: object, defender: object, players: object, ask: bool, **options: Any) -> Game:
    """A game that begins in a battle between these two sides."""
    sides = (
        read_side(attacker, "attacker", _KEYS, {}),
        read_side(defender, "defender", (*_KEYS, "target", "walls"), _DEFENDER_WORDS),
    )
    target, walls = _read_target(sides[1])
    layout = _MAP.format(
        target={"capital": "G@1", VILLAGE: "Gv"}.get(target, "G"),
        home="G" if target == "capital" else "G@1",
    )
    seated = two_players(players, _usual(layout, options))
    game = Game("classic", seated, map=STAGED + layout, **options)
    with game.edit() as position:
        position.begin("start")
        for player in position.players:
            player.units, player.reserve = [], []
        decks = {type: piles.pile(state_of(position), type) for type in UNIT_TYPES}
        box, forces = state_of(position).box, []
        for player, side in zip(position.players, sides, strict=True):
            named = items(side.get("units", ()), "The units")
            wanted = read_units(box, named, "The number of a side's units", _MOST_UNITS)
            ranks = _ranks(box, side.get("rank"), wanted, decks)
            player.techs = _rank_techs(box, ranks, items(side.get("techs", ()), "techs"))
            player.resources = side.get("resources", {})
            forces.append((wanted, player.ranks))
        for player, hand in zip(
            position.players, _draw(box, forces, decks, game.seed), strict=True
        ):
            player.units = hand
        position.place(0, ARMY, _START)
        if target in (ARMY, "city"):
            position.place(1, target, _SQUARE)
        if walls:
            position.place(1, WALLS, _SQUARE)
        elif position[_SQUARE].walls:
            position.remove(WALLS, _SQUARE)
    with game.edit() as position:
        position.begin("move", 0)
    state = game.engine.node.state.copy()
    _open_battle(state, sides, [not any(it.is_open for it in wanted) for wanted, _ in forces])
    fight = begin_with(game, state, ask)
    if fight.state.battle is None:
        ending = next(entry.text for entry in fight.log if entry.rule == outcome_rule(state).id)
        raise CivError(f"Nobody has a choice in that battle, so it is over at once. {ending}")
    return fight


def _open_battle(state: State, sides: tuple[dict[str, Any], ...], named: list[bool]) -> None:
    """No edit sets a battle's hands or bonuses, so this works on the state itself."""
    square = state.map.index[_SQUARE]
    set_figures(state, 0, [Figure(square, ARMY, MOVED)])
    arrive(state, 0, square)
    if state.battle is None:
        raise CivError(f"{state.name(0)} takes that square without a battle.")
    state.steps[:] = [step for step in state.steps if not isinstance(step, DealHand)]
    for number, side in enumerate(state.fight.sides):
        if not side.barbarian:
            bonus = whole_number(sides[number].get("bonus", 0), "A combat bonus", 0, _MOST_BONUS)
            change_side(
                state,
                number,
                hand=state.players[side.seat].units,
                bonus=(*side.bonus, ("given", bonus)) if bonus else side.bonus,
                face_up=side.face_up or named[number],
            )
            if bonus:
                remark(state, side.seat, f"is given {bonus} more combat bonus", BONUS)


def opening(node: Node) -> None:
    """A made-up battle has begun, and waits for no move."""


def is_fighting(state: State) -> bool:
    """Whether a battle is going on."""
    return state.battle is not None
