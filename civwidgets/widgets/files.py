"""Save, Open, and the offer to resume an autosaved game."""

from __future__ import annotations

import warnings
from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any

from ipywidgets import FileUpload

from ..bots.bot import STRATEGIES
from ..core import saves
from ..core.errors import CivError
from ..core.names import count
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
        self._open(partial(saves.read, game.path), "Resumed.")
        if self._autosave:
            self._autosave.switch(game.path)
        self._go_on()

    def _uploaded(self, files: Any) -> None:
        if not files:
            return
        self.upload.value = ()
        name, data = files[0]["name"], bytes(files[0]["content"])
        self._open(partial(saves.loads, data, name), f"Opened {name}.")
        if self._autosave:
            self._autosave.switch()
        self._go_on()

    def _open(self, read: Callable[[], saves.Opened], message: str) -> None:
        with warnings.catch_warnings(record=True) as doubts:
            warnings.simplefilter("always", UserWarning)
            record, names = read()
        self.flush()  # the game that is being replaced keeps its own autosave
        seats, autosave = self._seats, self._autosave
        before, seats.bots, self._autosave = seats.bots, {}, None
        try:
            seats.game._become(record)
        finally:
            self._autosave = autosave
        # A file names its bots, but cannot hold a user's own function. One saved from a cell
        # names none, so the table's bots keep their seats.
        named = dict(enumerate(names)) or {seat: bot.name for seat, bot in before.items()}
        chosen = {
            seat: before[seat] if seat in before and before[seat].name == name else name
            for seat, name in named.items()
            if name and seat in seats.game._node.state.seats
        }
        known = {
            s: b if not isinstance(b, str) or b in STRATEGIES else "greedy"
            for s, b in chosen.items()
        }
        seats.bots = read_bots(seats.game, known)
        self._tell(message, " ".join(str(doubt.message) for doubt in doubts))

    def _go_on(self) -> None:
        self.withdraw_offer()
        self.changed()
        if not self._seats.game.variations:
            self._seats.start()
