"""The part of a goal that a position does not meet, in a player's words.

It tells only of what the learner can see, so of a rival's cards it gives no more than the number.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from civwidgets.core.engine.actions import CELL
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.position import Scope, state_of
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count, slug

from . import fields
from .goals import Goals

if TYPE_CHECKING:
    from .referee import Referee

_TEST = re.compile(r"(.+?)(?:\s*(>=|<=|==|!=|[≥≤<>=])\s*| (is not|is|has|lacks) )(.+)")
_SAME_SIGNS = {"≥": ">=", "≤": "<=", "=": "is", "==": "is", "!=": "is not"}
_BOUNDS = {">=": "", "is": "", ">": "more than ", "<": "fewer than ", "<=": "at most "}
# What a player's field counts, where its name and that without an "s" would not do.
_NOUNS = {
    "armies": ("army", "armies"),
    "cities": ("city", "cities"),
    "claims": ("agenda", "agendas"),
    "combat-bonus": ("point of combat bonus", "points of combat bonus"),
    "culture": ("culture", "culture"),
    "culture-level": ("space on the culture track", "spaces on the culture track"),
    "diplomacy": ("diplomacy card", "diplomacy cards"),
    "hand": ("culture event", "culture events"),
    "markers": ("hut or village marker", "hut or village markers"),
    "mature-cities": ("mature city", "mature cities"),
    "policies": ("policy", "policies"),
    "tech": ("point on the tech dial", "points on the tech dial"),
    "trade": ("trade", "trade"),
    **{
        f"{one}s": (one, f"{one}s")
        for one in ("caravan", "coin", "resource", "scout", "tech", "token", "unit", "wonder")
    },
}
_SECRET = ("hand", "markers", "units")
_ON_A_SPACE = ("barbarian", "building", "caravan", "fortification", "marker", "relic", "wonder")
_STATES = {"mature": "mature", "reinforced": "reinforced", "metropolis": "a metropolis"}


def shortfall(referee: Referee, node: Node) -> str:
    """A sentence on the first unmet test that can be put into words, or else nothing."""
    rules = referee.record.rules
    goals, position = Goals(rules, referee.root, referee.you), rules.position(Scope(node.state))
    for goal in referee.lesson.goal:
        if goals.read(goal)(node, position):
            continue
        for test in re.split(" and | or ", " ".join(goal.casefold().split())):
            unmet = not goals.read(test)(node, position)
            if unmet and (words := _in_words(test, position, referee.you)):
                return words
    return ""


def _in_words(test: str, position: Any, you: Seat) -> str:
    if not (found := _TEST.fullmatch(test)) or "." in found[4]:
        return ""
    path, sign, wanted = fields.read_path(found[1]), found[2] or found[3], slug(found[4])
    sign = _SAME_SIGNS.get(sign, sign)
    if path == ("result", "winners"):
        return "You have not won the game." if (sign, wanted) == ("has", "you") else ""
    if len(path) == 2 and CELL.fullmatch(path[0]):
        return _of_space(position, path, sign, wanted, you)
    if path[1:] and (path[0] == "you" or path[0] in position.players):
        return _of_player(position, path, sign, wanted, you)
    return ""


def _of_player(position: Any, path: fields.Path, sign: str, wanted: str, you: Seat) -> str:
    player, field = fields.read(position, path[:1], you), path[1]
    have, own = fields.read(position, path, you), player.seat == you
    who = "You have" if own else f"{player.name} has"
    if wanted.isdecimal() and sign in _BOUNDS and field in _NOUNS:
        if len(path) == 2:
            return _too_few(who, _size(have), _NOUNS[field], sign, wanted)
        if own and field == "resources":
            return _too_few(who, _size(have), (path[2], path[2]), sign, wanted)
        if own and field == "trade":
            nouns = f"trade token on {path[2]}", f"trade tokens on {path[2]}"
            return _too_few(who, _size(have), nouns, sign, wanted)
    if len(path) > 2 or (field in _SECRET and not own) or field == "research":
        return ""
    if CELL.fullmatch(wanted) and field in _NOUNS and sign in ("has", "lacks"):
        return f"{who} {'no' if sign == 'has' else 'the'} {_NOUNS[field][0]} on {wanted}."
    name = state_of(position).title(wanted)
    if sign == "has" and own:
        if field == "claims":
            return f"You have not met the agenda {name.replace('-', ' ').title()}."
        return f"You have no {wanted}." if field == "resources" else f"You do not have {name}."
    if (field, sign) == ("government", "is") and own:
        return f"Your government is not {name}."
    return f"{who} {name} still." if sign == "lacks" else ""


def _too_few(who: str, have: int, nouns: tuple[str, str], sign: str, wanted: str) -> str:
    if (sign, wanted) == ("is", "0"):
        return f"{who} {count(have, *nouns)} left."
    if (have, sign, wanted) == (0, ">=", "1"):
        return f"{who} no {nouns[0]}."
    return f"{who} {count(have, *nouns)}, and the goal is {_BOUNDS[sign]}{wanted}."


def _of_space(position: Any, path: fields.Path, sign: str, wanted: str, you: Seat) -> str:
    (space, field), have = path, fields.read(position, path, you)
    if field == "owner" and wanted != "none":
        own = wanted == "you" or (
            wanted in position.players and position.players[wanted].seat == you
        )
        if sign == "is":
            return f"You do not hold {space}." if own else ""
        return f"{position.players[have].name} still holds {space}." if have is not None else ""
    if wanted.isdecimal() and sign in _BOUNDS and field in ("production", "trade", "culture"):
        return _too_few(f"The city on {space} has", _size(have), (field, field), sign, wanted)
    if sign != "is":
        return ""
    if field in _STATES and wanted == "true":
        return f"What stands on {space} is not {_STATES[field]}."
    if field in _ON_A_SPACE and wanted in ("none", "false"):
        thing = have if have in ("hut", "village") else field
        return f"The {thing} is still on {space}."
    if field in _ON_A_SPACE and field not in ("barbarian", "marker"):
        name = field if wanted == "true" else state_of(position).title(wanted)
        return f"There is no {name} on {space}."
    return ""


def _size(value: object) -> int:
    if isinstance(value, Mapping):
        return sum(n if isinstance(n, int) else n is not None for n in value.values())
    if isinstance(value, Collection):
        return len(value)
    return int(value) if isinstance(value, int) else 0
