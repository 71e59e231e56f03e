"""Brings a save of an older format up to today's."""

from __future__ import annotations

from typing import Any

from .old_maps import upgrade_map

VERSION = 2


def upgrade(save: dict[str, Any]) -> dict[str, Any]:
    """`save` is parsed JSON with a known version. Nothing else in it has been checked."""
    if save["version"] == 1:
        upgrade_map(save.get("game"), save.get("options"))
    return save
