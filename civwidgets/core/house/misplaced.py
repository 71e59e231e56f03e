"""House rules that were given somewhere other than `packs=`, which the message points to."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, slug

from . import files
from .pack import outline

_CHANGES = ("numbers", "cards", "tiles", "remove", "add")


def refuse_as_options(rules: Ruleset[Any], options: Mapping[str, object]) -> None:
    """Raise if one of a game's `options` belongs in a pack."""
    for name, given in options.items():
        if name in rules.number_names():
            pack = f'{{"numbers": {{"{name}": {quote(given)}}}}}'
        elif name in _CHANGES:
            pack = f'{{"{name}": ...}}'
        elif slug(name) in rules.named_packs:
            pack = f'"{slug(name)}"'
        else:
            continue
        raise CivError(f"{name} is a house rule, not an option. Write packs={pack}.") from None


def refuse_as_save(data: bytes) -> None:
    """Raise, with a clause to follow its name, if a file that did not open as a game is a pack."""
    try:
        pack = outline(files.loads(data, ""))
    except CivError:
        return
    if any(getattr(pack, part) for part in _CHANGES):
        raise CivError(
            "it is a pack of house rules, not a saved game. Give its name to a new game as packs=, "
            "or press Open house rules on the welcome page"
        )
