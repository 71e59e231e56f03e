"""Save, Open, and the offer to resume an autosaved game."""

from __future__ import annotations

import warnings
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ipywidgets import FileUpload

from ..bots.bot import STRATEGIES, Bot
from ..core import saves
from ..core.errors import CivError
from ..core.game import Game
from ..core.names import count
from ..core.state import Seat
from .autosave import Autosave, Earlier
from .kit import Buttons, Command, Kit, show
from .markup import html
from .seats import Seats, read_bots
from .timing import Later

_IDLE = 0.25  # seconds without a change before the file is written again


class Files:
    def __init__(
        self, kit: Kit, seats: Seats, autosave: Autosave | None, tell: Callable[[str, str], None]
    ) -> None:
        self._seats, self._autosave, self._tell = seats, autosave, tell
        self._unsaved = False
        self._soon = Later(partial(kit.guard, self._write))
        # A plain link to the file's bytes still works once the kernel has gone.
        self.link = kit.html("cw-save")
        self.upload = kit.keep(
            FileUpload(accept=".json", description="Open", icon="folder-open"), "cw-open"
        )
        self.upload.tooltip = "Open a saved game"
        self.upload.observe(lambda change: kit.guard(partial(self._uploaded, change.new)), "value")
        self._choices = Buttons(kit, "cw-buttons")
        question = "<b>Resume?</b> This cell has an unfinished game, which was saved automatically."
        self.offer = kit.box("cw-offer", kit.html("cw-grow", question), self._choices.widget)
        self._offer(autosave.earlier() if autosave else [])
        self._write()

    def changed(self) -> None:
        self._unsaved = True
        self._soon.set(_IDLE)

    def flush(self) -> None:
        self._soon.flush()

    def _write(self) -> None:
        game, bots = self._seats.game, self._seats.bots
        names = [bots[seat].name if seat in bots else None for seat in game._node.state.seats]
        text = saves.dumps(game._record, names if bots else None)
        self.link.value = html(
            '<a download="{}-move-{}.civ.json" href="data:application/json;base64,{}" '
            'title="Download this game"><i class="fa fa-save"></i> Save</a>',
            game.name,
            game.ply,
            b64encode(text.encode()).decode(),
        )
        if self._autosave and self._unsaved:
            self._unsaved = False
            try:
                self._autosave.write(text)
            except CivError as error:
                self._autosave = None
                self._tell("Autosave is off.", f"{error} Use Save to keep this game.")

    def _offer(self, games: list[Earlier]) -> None:
        commands = [
            Command(
                f"Resume {count(game.moves, 'move')} ({game.when:%d %b %H:%M})",
                partial(self._resume, game),
                primary=game is games[0],
            )
            for game in games
        ]
        self._choices.show([*commands, Command("New game", self.withdraw_offer)] if games else [])
        show(self.offer, games)

    def withdraw_offer(self) -> None:
        self._offer([])

    def _resume(self, game: Earlier) -> None:
        self._open(partial(saves.read, game.path), "Resumed.", game.path)

    def _uploaded(self, files: Any) -> None:
        if files:
            self.upload.value = ()
            name, data = files[0]["name"], bytes(files[0]["content"])
            self._open(partial(saves.loads, data, name), f"Opened {name}.", None)

    def _open(self, read: Callable[[], saves.Opened], message: str, autosave: Path | None) -> None:
        with warnings.catch_warnings(record=True) as doubts:
            warnings.simplefilter("always", UserWarning)
            record, names = read()
        seats = self._seats
        bots = self._bots_for(Game._of(record), names)
        self.flush()  # the game that is being replaced keeps its own autosave
        if self._autosave:
            self._autosave.switch(autosave)
        seats.bots, seats.muted = bots, set()
        seats.game._become(record)
        self.withdraw_offer()
        self._tell(message, " ".join(str(doubt.message) for doubt in doubts))
        if not seats.game.variations:
            seats.start()

    def _bots_for(self, game: Game, names: list[str | None]) -> dict[Seat, Bot]:
        """A file from a cell names no bots, so the table's own keep their seats."""
        seated = self._seats.bots
        wanted = dict(enumerate(names)) or {seat: bot.name for seat, bot in seated.items()}
        bots: dict[Seat, Bot | str] = {}
        for seat, name in wanted.items():
            if not name or seat not in game._node.state.seats:
                continue
            if seat in seated and seated[seat].name == name:
                bots[seat] = seated[seat]
            else:  # a file cannot hold a user's own function
                bots[seat] = name if name in STRATEGIES else "greedy"
        return read_bots(game, bots)
