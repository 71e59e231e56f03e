"""Save, Open, the shelf, and the offer to resume a game from it."""

from __future__ import annotations

import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from civwidgets.bots.bot import Bot
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from
from civwidgets.core.history.record import Record
from civwidgets.core.saves import format as saves
from civwidgets.core.sharing import games
from civwidgets.table.controls import Button, Handler, Notice, intent
from civwidgets.table.hosting.seating import read_bots
from civwidgets.table.markup import buttons, html
from civwidgets.table.shelf import listing
from civwidgets.table.shelf.listing import ShelvedGame
from civwidgets.table.shelf.slot import Slot

from .pages.shelf import ShelfList

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

File = tuple[str, str]  # a name and a text


class Files:
    """A save holds every seat's secrets, so it goes to the page apart from any frame."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._autosave = screen, screen.host.autosave
        self.shelf = ShelfList(self._resume, self._autosave.holds, self._autosave.catch_up)
        self.spare: File | None = None  # the latest save, for a page whose kernel may die
        self.spare_file: Path | None = None  # where the shelf has that very text
        self.on_saved: Callable[[], None] = lambda: None  # after each attempt to write one
        self._origin: str | None = None
        self._offered: dict[str, ShelvedGame] = {}  # by the name of the file
        self._trouble = ""
        self._replace: Handler | None = None  # while it waits to be confirmed

    def begin(self, origin: str | None) -> None:
        """With no `origin`, this table keeps nothing on the shelf and offers nothing from it."""
        self._origin = origin
        self._offer_earlier()
        self._autosave.origin = self._autosave.origin or origin
        self._autosave.listeners.append(self._saved)
        self._autosave.flush()

    def close(self) -> None:
        """Write what is waiting, and stop listening."""
        self._autosave.catch_up()
        self._autosave.listeners.remove(self._saved)

    def banner(self) -> Markup:
        """Why the game is not on the shelf, and the offer to resume one, if either applies."""
        offer = [
            Button(
                f"Resume {listing.length(game)} ({game.when:%d %b %H:%M})",
                intent("resume", file=file),
                repr(game),
                primary=number == 0,
            )
            for number, (file, game) in enumerate(self._offered.items())
        ]
        if not offer:
            return Markup(self._trouble)
        offer.append(Button("All games", intent("toggle_shelf")))
        offer.append(Button("New game", intent("withdraw_offer")))
        return html(
            '{}<div class="cw-offer"><div><b>Resume?</b> '
            "This cell's earlier games are on the shelf.</div>{}</div>",
            *(self._trouble, buttons(offer)),
        )

    def to_download(self) -> File:
        """The whole game as a save, with its bots' names."""
        return self._named(self._autosave.text())

    def _named(self, text: str) -> File:
        game = self._screen.game
        return f"{game.name}-move-{game.ply}.civ.json", text

    def _saved(self, text: str | None) -> None:
        trouble = self._autosave.trouble
        advice = "The table keeps trying. Until then, use Save." if text else ""
        self._trouble = trouble and html(
            '<div class="cw-trouble" role="alert"><b>This game is not on the shelf.</b> '
            "{} {}</div>",
            trouble,
            advice,
        )
        if text:
            self.spare, self.spare_file = self._named(text), self._autosave.written
        self.on_saved()

    # The offer

    def _offer_earlier(self) -> None:
        kept = []
        with suppress(CivError):  # the first write will tell of a folder that cannot be read
            kept = listing.to_resume(self._origin) if self._origin else []
        self._offered = {it.path.name: it for it in kept if not self._autosave.holds(it.path)}

    def do_change_folder(self) -> None:
        """Look at the shelf again, now that the browser has said who is here, and what it kept."""
        self._offer_earlier()
        self._autosave.move_house()

    def do_withdraw_offer(self) -> None:
        """Take away the offer to resume. Its games stay on the shelf."""
        self._offered = {}

    def do_resume(self, file: str) -> None:
        """Go on with one of the games on offer."""
        if file in self._offered:
            self._resume(self._offered[file])

    # Putting another game on the table

    def open_upload(self, name: str, data: bytes) -> None:
        """Put a save from the user's computer on the table. It asks before it would lose work."""
        self._open(lambda: (games.loads(data, name), None), f"Opened {name}.")

    def open_pasted(self, read: Callable[[], saves.Opened]) -> None:
        """The same for a code. Nothing moves unasked, so that its position can be seen."""
        self._open(lambda: (read(), None), "Opened the code.", starts=False)

    def do_rematch(self) -> None:
        """Put a new game with the same players and options on the table."""
        self.rematch()

    def rematch(self, **changes: Any) -> None:
        """The same, with some other options."""
        game, bots = self._screen.game, self._screen.host.bots
        options = {**game.options, "players": [player.name for player in game.players], **changes}
        new = Game(game.name, **options)
        # What the bots do before a person moves is nobody's work, so it stays off the shelf.
        opens = bool(self._screen.host.people) and not new.engine.record.ask
        while opens and new.to_move is not None and new.to_move in bots:
            new.play(bots[new.to_move].choose(new))
        self.put(new.engine.record, "A new game.", Slot())

    def put(self, record: Record, title: str, slot: Slot | None = None) -> None:
        """Put a game for the same seats on the table. With no `slot`, it is work to be shelved."""
        bots, seats = self._screen.host.bots, range(len(self._screen.game.players))
        names = [bots[seat].name if seat in bots else None for seat in seats]
        # A position that was being played waits for its person, even where a turn has nothing new.
        starts = slot is not None or record.history.line[0].to_move in bots
        self._open(lambda: (saves.Opened(record, names, []), slot), title, starts)

    def reopen(self, save: str, slot: Slot, title: str) -> None:
        """Put back a game of which this table has kept the save, in its place if it has one."""
        place = slot if slot.is_filled else None
        self._open(lambda: (saves.loads(save.encode(), "The game"), place), title)

    def _resume(self, game: ShelvedGame) -> None:
        self._open(partial(listing.read, game), "Resumed.")

    def _open(
        self, read: Callable[[], tuple[saves.Opened, Slot | None]], title: str, starts: bool = True
    ) -> None:
        self._autosave.catch_up()
        with warnings.catch_warnings(record=True) as doubts:
            warnings.simplefilter("always", UserWarning)
            opened, slot = read()
        text = " ".join(str(doubt.message) for doubt in doubts)
        notice = Notice(title, text, "error" if doubts else "info")  # a doubt stays to be read
        self._replace = partial(self._put_on_table, opened, slot, notice, starts)
        self.shelf.do_close_shelf()
        if self._autosave.at_risk:
            choices = [
                Button("Keep it", intent("dismiss"), primary=True),
                Button("Replace it", intent("replace_game")),
            ]
            text = "It is not on the shelf."
            self._screen.notice = Notice("Replace this game?", text, "question", buttons=choices)
        else:
            self.do_replace_game()

    def do_replace_game(self) -> None:
        """Put the game that was read last on the table, though the present one may be lost."""
        replace, self._replace = self._replace, None
        if replace:
            replace()

    def _put_on_table(
        self, opened: saves.Opened, slot: Slot | None, notice: Notice, starts: bool
    ) -> None:
        host = self._screen.host
        bots = self._bots_for(game_from(opened.record), opened.bots, slot is not None)
        host.bots, host.muted = bots, set()
        self._autosave.replace(opened, slot)
        self.do_withdraw_offer()
        self._screen.notice = notice
        if starts and not host.game.variations and not opened.draft:
            host.start()

    def _bots_for(self, game: Game, names: list[str | None], shelved: bool) -> dict[Seat, Bot]:
        """A file from a cell names no bots, so the table's own keep their seats."""
        bots: dict[Seat, Bot | str] = {**listing.known_bots(names)}
        for seat, bot in self._screen.host.bots.items():
            if bot.name in names[seat : seat + 1] or not (names or shelved):
                bots[seat] = bot
        seats = game.engine.node.state.seats
        return read_bots(game, {seat: bots[seat] for seat in seats if seat in bots})
