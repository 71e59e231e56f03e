"""The one anywidget of a table, which has all but the canvas. It is told only what changes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import quote

import traitlets
from anywidget import AnyWidget

from civwidgets.draw.icons import outline
from civwidgets.widgets.frontend import script, style_sheet

from .edits import edit

_ICON = re.compile(r"cw-icon-([a-z0-9-]+)")
# Those that the page's own code uses.
_OWN_ICONS = (
    "plus",
    "minus",
    "expand",
    "up-right-and-down-left-from-center",
    "lightbulb",
    "xmark",
    "hand-pointer",
    "triangle-exclamation",
)
# These parts are tables, of which only the rows that change are sent.
_TABLES = (
    "panels",
    "tips",
    "detail",
    "previews",
    "marks",
    "sprites",
    "icons",
    "spare",
    "spare_pieces",
)


def _naming_nulls(change: dict[str, Any], _: object) -> dict[str, Any]:
    """JupyterLite's kernel leaves out each key whose value is None, so those go as a list too."""
    nulls = [[name] for name, part in change.get("whole", {}).items() if part is None]
    for name, rows in change.get("rows", {}).items():
        nulls += [[name, key] for key, row in rows.items() if row is None]
    return {**change, "nulls": nulls} if nulls else change


class Page(AnyWidget):
    """`parts` is changed in place, and so goes whole only to a page that opens or is reloaded."""

    _esm = script("table")
    _css = style_sheet(
        *("colours", "base", "layout", "map", "cards", "side", "pages", "house", "coach"),
        *("dawn", "classic", "battle", "stars", "lesson", "teaching", "guide"),
    )
    parts = traitlets.Dict().tag(sync=True)
    change = traitlets.Dict().tag(sync=True, to_json=_naming_nulls)

    def __init__(self, parts: Mapping[str, Any]) -> None:
        icons = {name: icon_url(name) for name in _OWN_ICONS}
        tables: dict[str, Any] = {name: {} for name in _TABLES}
        super().__init__(parts={**tables, **parts, "icons": icons, "number": 0})
        self._published = False
        # A page sees only the last change that came while its code was loading. So until one has
        # been heard from, each change includes those before it.
        self._heard_from = False
        self._unheard: dict[str, Any] = {}

    def publish(self) -> None:
        """Send the parts so far. From now on each change is sent."""
        self._published = True
        self.send_state("parts")

    def show(self, **parts: Any) -> None:
        """Replace some parts, in one message. With nothing new, none is sent."""
        shown = self.parts
        new = {name: part for name, part in parts.items() if shown.get(name, ...) != part}
        rows = {name: _rows(shown[name], new[name]) for name in _TABLES if name in new}
        whole = {name: part for name, part in new.items() if name not in rows}
        if icons := self._new_icons(rows, whole):
            new["icons"], rows["icons"] = shown["icons"] | icons, icons
        if self._heard_from:  # so the page has the last change, or will ask for everything
            for place, panel in rows.get("panels", {}).items():
                rows["panels"][place] = panel and edit(shown["panels"].get(place, ""), panel)
        if new:
            shown.update(new, number=shown["number"] + 1)
            if self._published:
                self._send_change(whole, rows)

    def _send_change(self, whole: dict[str, Any], rows: dict[str, Any]) -> None:
        number = self.parts["number"]
        before = self._unheard or {"since": number - 1, "whole": {}, "rows": {}}
        old = before["rows"]
        self.change = {
            "number": number,
            "since": before["since"],
            "whole": before["whole"] | whole,
            "rows": old | {name: old.get(name, {}) | it for name, it in rows.items()},
        }
        self._unheard = {} if self._heard_from else self.change

    def listen(self, missed: bool) -> None:
        """A page is listening now. If it has `missed` a change, send it all the parts again."""
        self._heard_from, self._unheard = True, {}
        if missed:
            self.parts["number"] += 1
            self.change = {
                "number": self.parts["number"],
                "since": 0,
                "whole": dict(self.parts),
                "rows": {},
            }

    def _new_icons(self, rows: Mapping[str, Any], whole: Mapping[str, Any]) -> dict[str, str]:
        markup = [rows.get(name) for name in ("panels", "tips", "previews")]
        markup += [whole.get(name) for name in ("notice", "effects")]
        names = set(_ICON.findall(str(markup))) - self.parts["icons"].keys()
        return {name: url for name in sorted(names) if (url := icon_url(name))}


def _rows(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    """None stands for a row that has gone."""
    changed = {key: row for key, row in new.items() if old.get(key, ...) != row}
    return dict.fromkeys(old.keys() - new.keys()) | changed


@cache
def icon_url(name: str) -> str:
    """An icon as an address that holds it, or nothing if a user's text only looked like one."""
    try:
        path, width, height = outline(name)
    except KeyError:
        return ""
    image = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>"
        f"<path d='{path}'/></svg>"
    )
    return "data:image/svg+xml," + quote(image, " '/=:")
