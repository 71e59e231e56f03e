"""Plain HTML for a cell's output. Every value is escaped."""

from __future__ import annotations

from collections.abc import Iterable

from markupsafe import Markup

_CELL = Markup('<{0} style="text-align:left;vertical-align:top">{1}</{0}>')
# Without these classes, Jupyter would set what stands between two dollar signs as a formula.
_PLAIN = 'class="mathjax_ignore tex2jax_ignore"'
_TABLE = Markup(
    f'{{}}<table style="margin-left:0" {_PLAIN}><thead>{{}}</thead><tbody>{{}}</tbody></table>'
)
_HEADING = Markup(f"<b {_PLAIN}>{{}}</b>")
_PASSAGE = Markup(f"<p {_PLAIN}><b>{{}}</b> <small>{{}}</small><br>{{}}</p>")


def heading(title: str) -> str:
    """A line in bold."""
    return str(_HEADING.format(title))


def table(rows: Iterable[Iterable[object]], head: Iterable[str] = (), title: str = "") -> str:
    """A table, with a row of headings and a title if they are given."""

    def row(tag: str, cells: Iterable[object]) -> Markup:
        return Markup("<tr>{}</tr>").format(Markup().join(_CELL.format(tag, c) for c in cells))

    return str(
        _TABLE.format(
            _HEADING.format(title) if title else "",
            row("th", head) if head else "",
            Markup().join(row("td", cells) for cells in rows),
        )
    )


def scrolling(table: str) -> str:
    """A table whose columns are as wide as their words. Jupyter would make them all alike."""
    sized = table.replace(
        '<table style="', '<table style="table-layout:auto;overflow-wrap:normal;', 1
    )
    return f'<div style="overflow-x:auto;margin-bottom:8px">{sized}</div>'


def passage(title: str, aside: str, text: str) -> str:
    """A paragraph with a bold title, and an aside in small print."""
    return str(_PASSAGE.format(title, aside, text))
