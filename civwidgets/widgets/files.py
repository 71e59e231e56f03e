"""Save, Open, the shelf, and the offer to resume a game from it."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from civwidgets.bots.bot import Bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from
from civwidgets.core.saves import format as saves
from civwidgets.table.controls import Command
from civwidgets.table.markup import html
from civwidgets.table.seats import read_bots
from civwidgets.table.shelf import listing as shelf
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.table.shelf.slot import Slot
from civwidgets.table.sitting import Notice, Sitting

from .kit import Buttons, Kit, show
from .shelf_list import ShelfList
from .transfer import Download, Upload
from .visitor import greeters

_Read = Callable[[], tuple[saves.Opened, Slot | None]]


class Files:
    def __init__(self, kit: Kit, sitting: Sitting, origin: str | None) -> None:
        """With no `origin`, this table keeps nothing on the shelf and offers nothing from it."""
        self._kit, self._sitting, self._origin = kit, sitting, origin
        self._autosave = autosave = sitting.seats.autosave
        self._save = Download(kit, "Save", lambda: self._named(autosave.text()), "save")
        self._shelf: ShelfList | None = None
        tip = "Every game that has been played here"
        self.buttons = [
            self._save.widget,
            Upload(kit, "Open", self._uploaded).widget,
            kit.button("Shelf", self._toggle_shelf, tooltip=tip),
        ]
        self._choices = Buttons(kit, "cw-buttons")
        question = "<b>Resume?</b> This cell's earlier games are on the shelf."
        self._offer = kit.box("cw-offer", kit.html("cw-grow", question), self._choices.widget)
        self._trouble = kit.html("cw-offer cw-trouble")
        greeting = greeters(kit, self._greeted)
        self.widget = kit.box("cw-files", *greeting, self._trouble, self._offer)
        self._offer_earlier()
        autosave.origin = autosave.origin or origin
        autosave.listeners.append(self._saved)
        autosave.flush()

    def close(self) -> None:
        self._autosave.catch_up()
        self._autosave.listeners.remove(self._saved)

    def _named(self, text: str) -> tuple[str, str]:
        game = self._sitting.game
        return f"{game.name}-move-{game.ply}.civ.json", text

    def _saved(self, text: str | None) -> None:
        if text:
            self._save.refresh(self._named(text))
        trouble = self._autosave.trouble
        advice = "The table keeps trying. Until then, use Save." if text else ""
        self._trouble.value = trouble and html(
            '<div role="alert"><b>This game is not on the shelf.</b> {} {}</div>', trouble, advice
        )
        show(self._trouble, trouble)

    def _greeted(self) -> None:
        self._offer_earlier()
        self._autosave.move_house()

    # The offer and the shelf

    def _offer_earlier(self) -> None:
        games = []
        with suppress(CivError):  # the first write will tell of a folder that cannot be read
            games = shelf.to_resume(self._origin) if self._origin else []
        self._show_offer([game for game in games if not self._autosave.holds(game.path)])

    def _show_offer(self, games: list[ShelvedGame]) -> None:
        commands = [
            Command(
                f"Resume {shelf.length(game)} ({game.when:%d %b %H:%M})",
                partial(self.resume, game),
                repr(game),
                primary=game is games[0],
            )
            for game in games
        ]
        others = [Command("All games", self._toggle_shelf), Command("New game", self.withdraw)]
        self._choices.show([*commands, *others] if games else [])
        show(self._offer, games)

    def withdraw(self) -> None:
        """Take away the offer to resume."""
        self._show_offer([])

    def _toggle_shelf(self) -> None:
        if self._shelf is None:
            self._shelf = ShelfList(self._kit, self.resume, self._autosave.holds)
            self.widget.children += (self._shelf.widget,)
        self._autosave.catch_up()
        self._shelf.toggle()

    # Putting another game on the table

    def resume(self, game: ShelvedGame) -> None:
        """Go on with a game from the shelf."""
        self._open(partial(shelf.read, game), "Resumed.")

    def _uploaded(self, name: str, data: bytes) -> None:
        self._open(lambda: (saves.loads(data, name), None), f"Opened {name}.")

    def _open(self, read: _Read, title: str) -> None:
        sitting = self._sitting
        self._autosave.catch_up()
        with warnings.catch_warnings(record=True) as doubts:
            warnings.simplefilter("always", UserWarning)
            opened, slot = read()
        notice = Notice(title, " ".join(str(doubt.message) for doubt in doubts))
        replace = partial(self._replace, opened, slot, notice)
        if self._shelf:
            self._shelf.hide()
        if self._autosave.at_risk:
            commands = [
                Command("Keep it", partial(setattr, sitting, "notice", None), primary=True),
                Command("Replace it", replace),
            ]
            text = "It is not on the shelf."
            sitting.notice = Notice("Replace this game?", text, "wrong", None, commands)
        else:
            replace()

    def _replace(self, opened: saves.Opened, slot: Slot | None, notice: Notice) -> None:
        seats = self._sitting.seats
        bots = self._bots_for(game_from(opened.record), opened.bots, slot is not None)
        seats.bots, seats.muted = bots, set()
        self._autosave.replace(opened, slot)
        self.withdraw()
        self._sitting.notice = notice
        if not seats.game.variations and not opened.draft:
            seats.start()

    def _bots_for(self, game: Game, names: list[str | None], shelved: bool) -> dict[Seat, Bot]:
        """A file from a cell names no bots, so the table's own keep their seats."""
        seated = self._sitting.seats.bots
        bots: dict[Seat, Bot | str] = {**shelf.known_bots(names)}
        for seat, bot in seated.items():
            if bot.name in names[seat : seat + 1] or not (names or shelved):
                bots[seat] = bot
        return read_bots(
            game, {seat: bots[seat] for seat in game.engine.node.state.seats if seat in bots}
        )
