"""What the host tells one seat: its view, and the few facts that are no part of a position."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import View, game_from
from civwidgets.core.history import luck
from civwidgets.core.history.tree import History, Node

from .host import Host
from .variations import Row, rows


class DraftStatus(NamedTuple):
    changes: int
    problems: tuple[str, ...]


class Status(NamedTuple):
    """It holds nothing that its seat may not know."""

    ply: int
    last_ply: int  # of the current line
    to_move: Seat | None
    bots: Mapping[Seat, str]  # their names
    thinking: bool
    stalled: bool
    can_undo: bool
    muted: frozenset[str]  # the cards and chores that this seat is not asked about
    stops: Mapping[str, bool]  # each phase that may be passed over: whether to stop there
    curtained: bool  # whether people at this screen hide their hands from each other
    comment: str
    arrows: tuple[tuple[str, str], ...]
    asks_for_dice: bool  # as when following a real table
    draft: DraftStatus | None


class Variations(NamedTuple):
    """The tree as one seat may know it."""

    rows: list[Row]
    here: int  # the current position's number
    on_main_line: bool
    has_luck: bool  # whether a die or a draw so far could have been another


def view_at(host: Host, node: Node, seat: Seat) -> View:
    """`node` may be one that is not in the game: a draft, or a move that awaits its dice."""
    game = host.game
    if node is not game.engine.node:
        game = game_from(game.engine.record._replace(history=History(node)))
    return View(game, seat)


def status_for(host: Host, seat: Seat) -> Status:
    """Where play stands now. `seat` may be the onlooker."""
    game, draft = host.game, host.game.engine.draft
    return Status(
        ply=game.ply,
        last_ply=len(game.engine.record.history.line) - 1,
        to_move=game.to_move,
        bots={bots_seat: bot.name for bots_seat, bot in host.bots.items()},
        thinking=host.thinking,
        stalled=host.stalled,
        can_undo=host.undo_to(seat) is not None,
        muted=frozenset(word for who, word in host.muted if who == seat),
        stops={phase: phase in host.stops for phase in host.flow.stops if host.passes_over},
        curtained=host.curtained,
        comment=game.comment,
        arrows=game.arrows,
        asks_for_dice=game.engine.record.ask,
        draft=DraftStatus(draft.changes, draft.problems) if draft else None,
    )


def variations_for(host: Host, seat: Seat) -> Variations:
    """It walks the whole tree, so ask only while it is shown."""
    record, node = host.game.engine.record, host.game.engine.node
    try:
        luck.last_lucky(record, node)
        has_luck = True
    except CivError:
        has_luck = False
    listed = rows(record.history, seat, host.positions)
    return Variations(listed, host.positions.number(node), record.history.on_main_line(), has_luck)
