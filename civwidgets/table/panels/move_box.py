"""The box for typing a move."""

from __future__ import annotations

from typing import TypedDict

from .source import Source


class MoveBoxPart(TypedDict):
    example: str | None
    changes: int  # the box is emptied when this grows, so a refused move stays to be mended


def move_box_part(source: Source) -> MoveBoxPart:
    """There is no example unless the viewer is choosing."""
    return MoveBoxPart(example=source.prompt.example, changes=source.changes)
