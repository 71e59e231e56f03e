"""`Board`, the live table."""

from __future__ import annotations

import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from numbers import Real
from typing import Any

import numpy as np
import traitlets
from ipywidgets import Box

from civwidgets.analysis.arrays.overlays import heat_map
from civwidgets.core.engine.actions import read_words
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError, UnknownNameError
from civwidgets.core.game import Game
from civwidgets.core.sharing import finding
from civwidgets.core.text.names import flag, one_of, quote, several, slug, suggest, whole_number
from civwidgets.draw.marks import Marks
from civwidgets.table.frame import Display
from civwidgets.table.hosting.seating import read_bots
from civwidgets.table.markup import html
from civwidgets.table.modes.edit import EditMode
from civwidgets.table.panels.source import PANELS
from civwidgets.table.screen import Screen
from civwidgets.table.shelf.autosave import origin_of
from civwidgets.teach.progress import practice

from . import dock, notebook, replacing
from .controls.maker import WidgetMaker, close_parts, suspend
from .controls.rows import Command
from .table.display import WidgetDisplay

Bots = Mapping[Any, Any] | str | Callable[..., str] | None


class _Unshown(Display):
    """It keeps a board's traits up to date while it has no widgets."""

    def __init__(self, catch_up: Callable[[], None]) -> None:
        self._catch_up = catch_up

    def catch_up(self) -> None:
        self._catch_up()


class Board(replacing.Replaceable):
    """A clickable table for a `Game`. Moves from cells and from clicks go to the same game.

    >>> import civwidgets as cw
    >>> board = cw.Board(cw.Game("dawn", ["Rome", "Egypt"], seed=1), autosave=False)
    >>> board.click("culture")
    >>> board.game.prompt
    'Rome: place a control token (2 left)'
    >>> board.close()

    It is an ipywidgets widget, and ``cw.play?`` describes the keywords. All boards of one game
    share its bots. Each trait can be set, and watched with ``board.observe(callback, "selected")``.

    selected
        The name of the space in the inspector, or None.
    ply
        The game's `ply`. Setting it is `goto`.
    overlay
        None, a name such as "reach", or an array of the map's shape for a heat map. It becomes
        None if it does not fit a game that is opened.
    viewer
        The seat whose side of the table is shown.
    """

    selected = traitlets.Any(None)
    ply: Any = traitlets.TraitType(0)  # unlike `Any`, it does not let None past the checks
    overlay = traitlets.Any(None)
    viewer: Any = traitlets.TraitType(0)

    children: Any
    screen: Screen  # all of its logic, for the package's own layers
    _maker: WidgetMaker
    _display: WidgetDisplay
    _height: int | None
    _open = False
    _starts = True  # whether a bot that is to move does so at once
    _in_place: Box | None = None

    def __init__(
        self,
        game: Game,
        bots: Bots = None,
        *,
        height: int | None = None,
        panels: Iterable[str] = PANELS,
        pace: float = 0.7,
        autosave: bool = True,
    ) -> None:
        if not isinstance(game, Game):
            call = "cw.play(code)" if finding.is_code(game) else "cw.play('dawn')"
            raise CivError(f"Board takes a Game, not {quote(game)}. {call} makes both.")
        seated = None if bots is None else read_bots(game, bots)
        wanted = [one_of(name, PANELS, "panel") for name in several(panels, "panels")]
        height = None if height is None else whole_number(height, "height", 150, 3000)
        if not isinstance(pace, Real) or not 0 <= float(pace) <= 60:
            raise CivError(f"pace must be from 0 to 60 seconds, not {quote(pace)}.")
        flag(autosave, "autosave")

        with game.engine.lock:
            origin = origin_of(notebook.cell_id(), game) if autosave else None
            self._open_on(Screen(game, seated, wanted, pace, origin, self._starts), height)

    def _open_on(self, screen: Screen, height: int | None) -> None:
        super().__init__(_dom_classes=("cw-table",))
        self.screen = screen
        screen.name_of_game = partial(notebook.name_of_game, screen.game, self)
        screen.on_broken_rule = lambda rule: practice.note_broken(screen.game.name, rule)
        self._height, self._open = height, True
        self._click_callbacks: list[Callable[[str], object]] = []
        self._make_widgets()

    def _make_widgets(self) -> None:
        screen = self.screen
        self._maker = WidgetMaker(screen.guard)
        self._display = shown = WidgetDisplay(
            self._maker, screen.send, screen.panels.files, self._height
        )
        shown.on_catch_up, shown.on_step_aside = self._catch_up, self._step_aside
        shown.on_click = self._tell_of_click
        screen.display = shown
        screen.paint()
        shown.page.publish()
        self.children = shown.children

    def _sleep(self) -> None:
        """Free the widgets of a table that no cell shows. It still works from cells."""
        if not self._open or dock.is_docked(self):
            return
        with self.game.engine.lock:
            self._come_back()
            self.screen.leave_unwatched(_Unshown(self._catch_up))
            self._maker.close()
            suspend(self)
            self._asleep = True

    def _wake(self) -> None:
        if self._asleep:
            with self.game.engine.lock:
                self._asleep = False
                self.layout.open()
                self._make_widgets()
                self.open()

    @property
    def _side(self) -> Seat:
        """Whose secrets the table shows."""
        return self.screen.side.seat

    @property
    def game(self) -> Game:
        """The game on the table. Open and Resume change this object; they do not replace it."""
        return self.screen.game

    def click(self, name: str) -> None:
        """Click a space, a card, an editor's tool or a move's button. Bots reply at once."""
        screen = self.screen
        with self.game.engine.lock, screen.host.handled(by_hand=False):
            screen.check_open()
            if screen.side.unclaimed:  # a cell that clicks on a new table plays the seat to move
                screen.side.do_sit(screen.side.viewer)
            mode, choices, ply, word = screen.mode, screen.choices, self.game.ply, ""
            move = " ".join(read_words(str(name), self.game.engine.vocabulary))
            if isinstance(mode, EditMode) and mode.palette.pick(str(name), choices.view.state):
                screen.notice = None
            elif move in choices.paths:
                screen.do_play(move)
            else:
                word = self._word(name)
                screen.do_click(word)
            if self.game.ply != ply:
                screen.host.finish()
            screen.paint()
            if word in choices.cells:
                self._tell_of_click(word)

    def on_click(self, callback: Callable[[str], object], remove: bool = False) -> None:
        """Call ``callback(space)`` after each click on the map, or with `remove` stop doing so.

        The table has answered the click by then. An error in the callback shows on the table.
        """
        if not callable(callback):
            raise CivError(f"on_click takes a function of a space's name, not {quote(callback)}.")
        others = [other for other in self._click_callbacks if other != callback]
        self._click_callbacks = others if flag(remove, "remove") else [*others, callback]

    def _tell_of_click(self, space: str) -> None:
        for callback in self._click_callbacks:
            callback(space)

    def locate(self, name: str) -> tuple[float, float]:
        """The centre of a space, as fractions of the canvas's width and height."""
        with self.game.engine.lock:
            scene = self.screen.choices.table.scene(Marks())
            x, y = scene.centres[self._space(name)]
        return x / scene.width, y / scene.height

    def share(self, *, public: bool = False) -> str:
        """The line of text that Copy gives. While a game has secrets, it is the viewer's side.

        With `public` it has nobody's secrets and none of the dice to come, so a rival may see it.
        """
        with self.game.engine.lock:
            if flag(public, "public"):
                return self.game.share(public=True)
            return self.screen.panels.sharing.copies()[0].make()

    def dock(self) -> None:
        """Show the table in its own JupyterLab tab, beside the cells. It needs the `lab` extra."""
        self.screen.check_open()
        dock.open_beside(self, self.game.engine.rules.title, notebook.cell_id())

    def close(self) -> None:
        """Stop the bots and free all of the table's widgets. The game goes on without it."""
        if self._open and not sys.is_finalizing():  # by then nothing can be imported or painted
            with self.game.engine.lock:
                self._open = self._asleep = False
                replacing.forget(self)
                self.screen.close()
                self._come_back()
                dock.close(self)
                self._maker.close()
                close_parts(self)
        super().close()

    def _step_aside(self, role: str, *about: str) -> None:
        opened = None if role == "table" else self._stand_in(role, *about)
        self._come_back()
        if opened:
            self._in_place, self.children = opened, [*self._display.children, opened]
            self.add_class("cw-aside")

    def _stand_in(self, role: str, *about: str) -> Any:
        """What takes the table's place: a review, a lesson, or the form for a lesson."""
        from .lessons.author import Author  # all of these are made of boards
        from .lessons.lesson_board import from_code, on_rule
        from .review import ReviewShell

        if role == "review" and (review := self.screen.panels.review.opened):
            return ReviewShell(review, self._height)
        if role == "shared":
            return from_code(about[0], Command("Back to your game", self._come_back))
        if role == "lesson":
            return on_rule(self.game, self._come_back, *about)
        return Author(self.game, self._come_back, public=role == "public author")

    def _come_back(self) -> None:
        if opened := self._in_place:
            self._in_place, self.children = None, self._display.children
            self.remove_class("cw-aside")
            opened.close()

    def _space(self, name: object) -> str:
        word = slug(str(name)).replace("-", "")
        return word if word in self.screen.choices.cells else str(self.game[name].name)  # type: ignore[index]

    def _word(self, name: object) -> str:
        choices = self.screen.choices
        for face in () if isinstance(self.screen.mode, EditMode) else choices.cards:
            if slug(str(name)) in (slug(face.word), slug(face.title)) and face.word:
                return face.word
        try:
            return self._space(name)
        except UnknownNameError:
            known = [*(face.word for face in choices.cards), *choices.picker.buttons]
            raise UnknownNameError(
                f"There is no space, card or button {quote(name)} to click.{suggest(name, known)}"
            ) from None

    def _catch_up(self) -> None:
        """Bring the traits into line with the screen. Their observers may change it in turn."""
        screen = self.screen
        if self.overlay is not screen.panels.overlay.chosen:
            self.overlay = screen.panels.overlay.chosen
        if self.viewer != screen.side.viewer:
            self.viewer = screen.side.viewer
        self.ply = self.game.ply
        self.selected = screen.panels.inspector.selected

    @traitlets.validate("selected", "ply", "overlay", "viewer")
    def _check_trait(self, proposal: Any) -> object:
        name, value = proposal.trait.name, proposal.value
        if name == "viewer":
            seat = self.game.engine.seat_of(value)
            if seat == self.viewer and self.screen.side.curtain:  # no observer hears of this
                self.screen.side.do_sit(seat)
                self.screen.paint_soon()
            return seat
        if name == "ply":
            return whole_number(value, "ply", 0, len(self.game.engine.record.history.line) - 1)
        if value is None:
            return None
        if name == "selected":
            return self._space(value)
        with self.game.engine.lock:
            choices = self.screen.choices
            if isinstance(value, str):
                return one_of(value, choices.table.overlays, "overlay")
            heat_map(choices.view, value)
        # A frozen copy, so that the trait always holds what the map shows.
        array = np.array(value, subok=np.ma.isMaskedArray(value))
        array.flags.writeable = False
        return array

    @traitlets.observe("selected", "ply", "overlay", "viewer")
    def _trait_set(self, change: Any) -> None:
        screen = self.screen
        with self.game.engine.lock:
            if change.name == "ply":
                if change.new != self.game.ply:
                    self.game.goto(change.new)
                return
            if change.name == "selected":
                if change.new != screen.panels.inspector.selected:
                    screen.panels.inspector.selected, screen.panels.inspector.open = (
                        change.new,
                        True,
                    )
            elif change.name == "overlay":
                screen.panels.overlay.chosen = change.new
            elif change.new != screen.side.viewer:
                screen.side.do_sit(change.new)
            screen.paint_soon()

    def __repr__(self) -> str:
        return f"<Board: {repr(self.game)[1:]}" if hasattr(self, "screen") else "<Board>"

    def _still(self) -> dict[str, str]:
        picture = self.game._repr_svg_()
        # JupyterLab skips the SVG in an untrusted notebook, but shows an image in HTML.
        image = html(
            '<img alt="{}" style="max-width:100%" src="data:image/svg+xml;base64,{}">',
            self.game.prompt,
            b64encode(picture.encode()).decode(),
        )
        return {
            "text/plain": repr(self),
            "image/svg+xml": picture,
            "text/html": str(image),
        }
