"""Turns our SVG into a PNG."""

from __future__ import annotations

from civwidgets.core.errors import CivError
from civwidgets.core.extras import need

from .theme import FONT, PAPER

_ZOOM = 2
_FAMILIES = ("Liberation Sans", "Arial", "Helvetica", "DejaVu Sans", "Noto Sans", "FreeSans")
_SAMPLE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">'
    f'<text y="16" font-family="{FONT}">{{}}</text></svg>'
)


def png(svg: str) -> bytes:
    """An SVG picture as PNG. It needs the `png` extra."""
    render = need("resvg_py", "resvg-py", "A PNG").svg_to_bytes
    # resvg silently leaves text out unless it is told the name of a font that is installed.
    blank = render(_SAMPLE.format(""), skip_system_fonts=True)
    for family in _FAMILIES:
        if render(_SAMPLE.format("A"), sans_serif_family=family) != blank:
            return bytes(render(svg, sans_serif_family=family, zoom=_ZOOM, background=PAPER))
    raise CivError(
        "A PNG needs a font, and this computer has none of the usual ones. Install Liberation "
        "Sans (fonts-liberation on Debian), or export an .svg instead."
    )
