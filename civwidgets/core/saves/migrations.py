"""Brings a save of an older format up to today's."""

from __future__ import annotations

from typing import Any

from civwidgets.core.text.names import slug

from .old_maps import upgrade_map
from .replay import checksum

VERSION = 2

_CORE_STEPS = ("dawn.roll-core-side", "dawn.draw-core-tile")


def upgrade(save: dict[str, Any]) -> dict[str, Any]:
    """`save` is parsed JSON with a known version. Nothing else in it has been checked."""
    if save["version"] == 1 and isinstance(save.get("options"), dict):
        save["options"] = options = options_of_version_1(save.get("game"), save["options"])
        if _is_one_of(save.get("game"), "classic"):
            # Its reported draws may name, and have exchanged, cards that a seat had seen.
            options["memory"] = False
        if options.get("core") == "block" and isinstance(save.get("nodes"), list):
            save["nodes"] = [_with_block_core(node) for node in save["nodes"]]
    return save


def options_of_version_1(game: object, options: dict[str, Any]) -> dict[str, Any]:
    """Today's options for the game that these began in a save or a lesson set of version 1.

    A New Dawn's maps were then built round a block of four tiles, not the rulebook's strip.
    """
    options = dict(options)
    upgrade_map(game, options)
    if _is_one_of(game, "dawn") and _is_one_of(options.get("map"), "random", "build"):
        return {"core": "block", **options}
    return options


def _is_one_of(name: object, *names: str) -> bool:
    return isinstance(name, str) and slug(name).removeprefix("the-") in names


def _with_block_core(node: Any) -> Any:
    """Where the core's die and tiles are asked for, a stored position can precede them."""
    position = node.get("position") if isinstance(node, dict) else None
    if not (isinstance(position, dict) and isinstance(position.get("steps"), list)):
        return node
    steps = [
        {"core": "block", **step}
        if isinstance(step, dict) and step.get("step") in _CORE_STEPS
        else step
        for step in position["steps"]
    ]
    if steps == position["steps"]:
        return node
    upgraded = {**node, "position": {**position, "steps": steps}}
    if node.get("check") == checksum(position):  # one that did not fit must still be refused
        upgraded["check"] = checksum(upgraded["position"])
    return upgraded
