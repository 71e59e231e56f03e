"""`cw.export`: a position, a log or a whole game, as a file that needs no civwidgets."""

from __future__ import annotations

import os
from collections.abc import Callable

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, View
from civwidgets.core.history.seen import from_start
from civwidgets.core.history.sight import in_sight
from civwidgets.core.saves import files
from civwidgets.core.text.csv_export import as_csv
from civwidgets.core.text.log import COLUMNS, as_row
from civwidgets.core.text.names import join, quote

from .raster import png
from .replay_page import page


def export(game: object, path: str | os.PathLike[str]) -> None:
    """Write a game, a board or a seat's view to a file, in the format that its suffix names.

    ``.svg`` and ``.png`` give the position, ``.txt`` and ``.csv`` the log, and ``.html`` a page
    that replays the whole game with no kernel and no network. A view gives only what its seat
    knows, and so does a board or a lesson while its game goes on; ``board.game`` gives everything.
    A failure leaves an old file whole.
    """
    source = in_sight(game, "export()")
    file = files.as_path(path)
    write = _FORMATS.get(file.suffix.lower())
    if write is None:
        raise CivError(
            f"The name {quote(file.name)} must end in {join(_FORMATS, 'or')}. "
            "For a file that cw.load opens, use game.save()."
        )
    # A copy stands still while a table's bots play on.
    files.write(path, write(source.copy() if isinstance(source, Game) else source))


def _svg(game: Game | View) -> str:
    return game._repr_svg_() + "\n"


def _png(game: Game | View) -> bytes:
    return png(game._repr_svg_())


def _text(game: Game | View) -> str:
    return "".join(f"{entry.text}\n" for entry in game.log)


def _csv(game: Game | View) -> str:
    rows: list[tuple[object, ...]] = [("ply", "round", *COLUMNS)]
    last = game.engine.past if isinstance(game, View) else game.engine.node
    for ply, step in enumerate(from_start(last)):
        rows += [(ply, (step.parent or step).round, *as_row(entry)) for entry in step.news]
    return as_csv(rows)


_FORMATS: dict[str, Callable[[Game | View], str | bytes]] = {
    ".svg": _svg,
    ".png": _png,
    ".txt": _text,
    ".csv": _csv,
    ".html": page,
}
