"""Each game's legend and turn summary, as HTML that needs no widget and no network.

Each function takes a game's name and options, as `cw.Game` does.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from civwidgets.core import registry

from .keys import Key
from .theme import FONT

Options = Mapping[str, Any]
Summary = dict[str, list[str]]  # lines by heading

_TITLE = Markup('<div class="cw-guide-title" role="heading" aria-level="2">{}</div>')
_KEY = Markup('<div><img alt="" src="data:image/svg+xml;base64,{}"><span><b>{}</b> {}</span></div>')
_PAGE = Markup("""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
@page {{ margin: 14mm; }}
body {{ max-width: 185mm; margin: 0 auto; color: #000; font: 10pt/1.3 {font}; }}
h1 {{ margin: 0 0 4pt; font-size: 17pt; }}
@media screen {{ body {{ padding: 16px; }} }}
</style></head>
<body><main><h1>{title}</h1>{summary}</main></body></html>
""")
_LEAD = 32  # the most letters that a colon sets in bold


def legend(name: str = "dawn", **options: object) -> str:
    """What each picture on the table means, as a piece of a page."""
    parts = (
        _TITLE.format(title) + Markup('<div class="cw-keys">{}</div>').format(_keys(keys))
        for title, keys in registry.parts(name).legend(_read(name, options)).items()
    )
    return str(_style() + Markup().join(parts))


def turn_summary(name: str = "dawn", **options: object) -> str:
    """The rules in brief, as a piece of a page.

    >>> "four victory cards" in turn_summary("dawn", epic=True)
    True
    """
    parts = (
        Markup("<div>{}{}</div>").format(_TITLE.format(title), Markup().join(map(_line, lines)))
        for title, lines in registry.parts(name).summary(_read(name, options)).items()
        if lines
    )
    return str(_style() + Markup('<div class="cw-summary">{}</div>').format(Markup().join(parts)))


def summary_page(name: str = "dawn", **options: object) -> str:
    """The turn summary as a whole page, which prints on one sheet of A4 or Letter."""
    summary = Markup(turn_summary(name, **options))
    title = f"{registry.ruleset(name).title}: turn summary"
    return str(_PAGE.format(title=title, font=FONT, summary=summary))


def _read(name: str, options: Mapping[str, object]) -> Options:
    own = {key: value for key, value in options.items() if key not in ("players", "chance")}
    return registry.read_options(name, options.get("players", 2), own)[1]


def _style() -> Markup:
    return Markup(f"<style>{files(__package__).joinpath('guide.css').read_text('utf-8')}</style>")


def _keys(keys: Sequence[Key]) -> Markup:
    return Markup().join(
        _KEY.format(b64encode(key.picture.encode()).decode(), key.name, key.text) for key in keys
    )


def _line(line: str) -> Markup:
    lead, colon, rest = line.partition(": ")
    if colon and len(lead) <= _LEAD:
        return Markup("<div><b>{}:</b> {}</div>").format(lead, rest)
    return Markup("<div>{}</div>").format(line)
