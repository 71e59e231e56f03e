"""Says a panel's new HTML in terms of its old, as a move changes little of most panels."""

from __future__ import annotations

from difflib import SequenceMatcher

Edit = list[str | list[int]]  # each a new piece, or a slice of the old ones

_BREAK = "<div"  # frontend/store.js breaks the old HTML at the same places
_WORTH_IT = 1500  # characters


def edit(old: str, new: str) -> str | Edit:
    """The new HTML itself if it is short. Otherwise, the parts to be joined with `_BREAK`."""
    if min(len(old), len(new)) < _WORTH_IT:
        return new
    before, after = str(old).split(_BREAK), str(new).split(_BREAK)
    parts: Edit = []
    for kind, start, end, first, last in SequenceMatcher(None, before, after).get_opcodes():
        parts += [[start, end]] if kind == "equal" else after[first:last]
    return parts
