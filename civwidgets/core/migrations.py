"""Brings a save of an older format up to today's."""

from __future__ import annotations

from typing import Any

VERSION = 2


def upgrade(save: dict[str, Any]) -> dict[str, Any]:
    """`save` is parsed JSON with a known version. Nothing else in it has been checked."""
    return save
