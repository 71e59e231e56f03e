"""The ruleset for some packs. Games with the same packs share one, and so its boxes and caches."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote, slug

from .pack import at, outline, reading


def with_packs(printed: Ruleset[Any], packs: Sequence[Mapping[str, Any]]) -> Ruleset[Any]:
    """`packs` are from `read_packs`."""
    return _made(printed, json.dumps(packs))


@lru_cache(maxsize=32)
def _made(printed: Ruleset[Any], packs: str) -> Ruleset[Any]:
    house = []
    for number, data in enumerate(json.loads(packs), 1):
        with reading(f"Pack {number}"):
            pack = outline(data)
        with pack.reading(), at("game"):
            if pack.game and slug(pack.game) not in (printed.name, slug(printed.title)):
                raise CivError(f"It is for {quote(pack.game)}, and this game is {printed.name!r}.")
        house.append(pack)
    rules = printed.with_house(house)
    rules.house_packs = tuple(house)
    return rules
