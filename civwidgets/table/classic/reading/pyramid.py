"""A seat's tech pyramid, with the places that it has yet to fill."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.classic.model.state import Player, State
from civwidgets.classic.rules.turn.research import has_place, pyramid, trade_needed
from civwidgets.core.engine.state import Seat
from civwidgets.table.markup import concat, html, tip


def smallest_rows(player: Player) -> range:
    """How many techs each row of a winning pyramid needs, from the bottom up."""
    return range(len(player.box.levels), 0, -1)


def lacking(player: Player) -> int:
    """The fewest techs that would win. A wide bottom row brings that no nearer."""
    rows = zip(smallest_rows(player), pyramid(player), strict=True)
    return sum(max(0, needed - len(row)) for needed, row in rows)


def pyramid_of(state: State, seat: Seat, new: str | None = None, priced: bool = True) -> Markup:
    """`new` is a tech to pick out. If `priced`, each open place says what trade it needs."""
    player, box = state.players[seat], state.box
    rows = []
    for level, known, needed in zip(
        box.levels, pyramid(player), smallest_rows(player), strict=True
    ):
        bricks = [
            _brick(state, tech, tech == new) for tech in sorted(known, key=lambda t: t == new)
        ]
        if has_place(player, level) and not new:
            price = f"{trade_needed(state, seat, level)} trade" if priced else ""
            bricks.append(html('<span class="cw-open">{}</span>', price))
        top = [tech.name for tech in box.techs.values() if tech.level == level == box.levels[-1]]
        while len(bricks) < needed:
            bricks.append(html("<span>{}</span>", top[0] if top else ""))
        rows.append(html("<div>{}</div>", concat(bricks)))
    return html('<div class="cw-pyramid">{}</div>', concat(rows[::-1]))


def _brick(state: State, tech: str, new: bool) -> Markup:
    card = state.box.every_card[tech]
    explained = tip(html("<b>{}</b><br>{}", card.name, card.text))
    return html(
        '<span class="{}"{}>{}</span>', "cw-chosen" if new else "cw-known", explained, card.name
    )
