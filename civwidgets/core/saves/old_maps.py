"""Text maps in files of format 1, in which no empty cell or indentation meant a gap."""

from __future__ import annotations

import re
from typing import Any

from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import plain
from civwidgets.core.text.text_map import MAX_LENGTH, stored


def upgrade_map(game: object, options: object) -> None:
    """If today's reader would take the map in `options` otherwise, rewrite it as it was read.

    Both are parsed JSON that nothing has checked yet.
    """
    if not isinstance(game, str) or not isinstance(options, dict):
        return
    text = options.get("map")
    if not isinstance(text, str) or len(text) > MAX_LENGTH:
        return
    spaced = "\n".join(_spaced(game, line) for line in text.splitlines())
    if spaced != text and _start(game, options, spaced) not in (None, _start(game, options, text)):
        options["map"] = spaced


def _spaced(game: str, line: str) -> str:
    words, mark, comment = plain(line).partition("#")
    if game == "classic":
        words = words.replace(",", " ")
    else:  # punctuation could only be part of a site's name, which ignores it
        before, equals, after = words.partition("=")
        words = before + equals + re.sub('[,;/|"]', "-", after)
    return " ".join(words.replace('"', "").split()) + mark + comment


def _start(game: str, options: dict[str, Any], text: str) -> dict[str, Any] | None:
    """The table before setup, or None if these options are refused."""
    given = stored({**options, "map": text})
    given.pop("seed", None)
    try:
        rules = registry.ruleset(game)
        return rules.to_data(rules.new_state(rules.read_options(given.pop("players", 2), given)))
    except CivError:
        return None
