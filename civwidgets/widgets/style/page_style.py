"""The table's style sheet and script, as HTML."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from urllib.parse import quote

from civwidgets.draw.icons import outline
from civwidgets.table.markup import html

_SHEETS = ("table.css", "analysis.css")


@cache
def page_style(icons: tuple[str, ...]) -> str:
    """The style sheet and script. Icons are masks defined once, to keep each panel short."""
    rules = [_read(name) for name in _SHEETS]
    for name in dict.fromkeys(icons):
        path, width, height = outline(name)
        image = (
            f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>"
            f"<path d='{path}'/></svg>"
        )
        rules.append(
            f""".cw-icon-{name}{{--icon:url("data:image/svg+xml,{quote(image, " '/=:")}")}}"""
        )
    # A script element would not run in an HTML widget, but an image's handler does.
    script = html('<img hidden alt="" src="data:," onerror="{}">', _read("table.js"))
    return f"<style>{''.join(rules)}</style>{script}"


def _read(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")
