"""`Board`, the live table."""

from __future__ import annotations

import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np
import traitlets
from ipywidgets import Box

from civwidgets.analysis.arrays.overlays import heat_map
from civwidgets.core import registry
from civwidgets.core.engine.actions import read_words
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.errors import CivError, UnknownNameError
from civwidgets.core.game import Game
from civwidgets.core.history.session import Change
from civwidgets.core.text.names import flag, one_of, quote, several, slug, suggest, whole_number
from civwidgets.draw.marks import Marks
from civwidgets.table.controls import Handler
from civwidgets.table.markup import html
from civwidgets.table.seats import Seats, read_bots
from civwidgets.table.shelf.autosave import origin_of
from civwidgets.table.sitting import Sitting
from civwidgets.table.timing import Later

from . import dock, notebook
from .files import Files
from .kit import Kit, close_parts
from .panels import PANELS, Panels

Bots = Mapping[Any, Any] | str | Callable[..., str] | None


class Board(Box):  # type: ignore[misc]
    """A clickable table for a `Game`. Moves from cells and from clicks go to the same game.

    >>> import civwidgets as cw
    >>> board = cw.Board(cw.Game("dawn", ["Rome", "Egypt"], seed=1), autosave=False)
    >>> board.click("culture")
    >>> board.game.prompt
    'Rome: place a control token (2 left)'
    >>> board.close()

    ``cw.play?`` describes the keywords. Four traits can be set and observed: `selected` (a
    space's name), `ply`, `overlay` (a name such as "reach", or any array of the map's shape), and
    `viewer` (the seat whose side of the table is shown).
    """

    selected = traitlets.Any(None)
    ply: Any = traitlets.TraitType(0)  # unlike `Any`, it does not let None past the checks
    overlay = traitlets.Any(None)
    viewer: Any = traitlets.TraitType(0)

    children: Any
    _sitting: Sitting
    _kit: Kit
    _files: Files
    _panels: Panels
    _paint: Later
    _open = False
    _in_place: Box | None = None
    _known_as: object = None  # what the user's cells hold, if that is not this board
    _depth = 0  # how many handlers are running; the outermost repaints

    def __init__(
        self,
        game: Game,
        bots: Bots = None,
        *,
        height: int | None = None,
        panels: Iterable[str] = PANELS,
        pace: float = 0.4,
        autosave: bool = True,
    ) -> None:
        if not isinstance(game, Game):
            raise CivError(f"Board takes a Game, not {quote(game)}. cw.play('dawn') makes both.")
        seated = None if bots is None else read_bots(game, bots)
        wanted = [one_of(name, PANELS, "panel") for name in several(panels, "panels")]
        height = None if height is None else whole_number(height, "height", 150, 3000)
        if not isinstance(pace, Real) or not 0 <= float(pace) <= 60:
            raise CivError(f"pace must be from 0 to 60 seconds, not {quote(pace)}.")
        flag(autosave, "autosave")
        super().__init__(_dom_classes=("cw-table",))

        with game.engine.lock:
            seats = Seats.join(game, self._failed)
            if seated is not None:
                seats.bots = seated
            seats.pace = pace
            self._sitting = Sitting(seats, 0)
            self._kit = Kit(self._guard)
            self._paint = Later(lambda: self._guard(lambda: None))
            self._let_bots_open()
            origin = origin_of(notebook.cell_id(), game) if autosave else None
            self._files = Files(self._kit, self._sitting, origin)
            self._panels = Panels(self._kit, self, self._sitting, self._files, wanted, height)
            self.children = self._panels.children
            self._sitting.step_aside = self._step_aside
            self._open = True
            game.engine.watchers.append(self._changed)
            self._sitting.follow()
            self._refresh()

    def _let_bots_open(self) -> None:
        seats, game = self._sitting.seats, self.game
        untouched = not seats.autosave.at_risk
        try:
            if not game.variations and not game.engine.draft:
                (seats.finish if seats.people else seats.start)()
        except Exception as error:
            self._sitting.fail(error)
        if untouched and seats.people and not seats.autosave.origin:
            seats.autosave.disregard()

    @property
    def _side(self) -> Seat:
        """Whose secrets the table shows."""
        return ONLOOKER if self._sitting.curtain else self._sitting.viewer

    @property
    def game(self) -> Game:
        """The game on the table. Open and Resume change this object; they do not replace it."""
        return self._sitting.game

    def click(self, name: str) -> None:
        """Click a space, a card, an editor's tool or a move's button. Bots reply at once."""
        with self.game.engine.lock:
            self._check_open()
            if self._sitting.unclaimed:  # a cell that clicks on a new table plays the seat to move
                self._sitting.sit(self._sitting.viewer)
            moment, ply = self._sitting.moment, self.game.ply
            move = " ".join(read_words(str(name), self.game.engine.rules.vocabulary))
            editing = self._sitting.editing
            if editing and editing.pick(str(name), moment.table.view.state):
                self._sitting.notice = None
            elif move in moment.picker.buttons:
                self._sitting.play(move)
            else:
                self._click(self._word(name))
            if self.game.ply != ply:
                self._sitting.seats.finish()
            self._refresh()

    def locate(self, name: str) -> tuple[float, float]:
        """The centre of a space, as fractions of the canvas's width and height."""
        with self.game.engine.lock:
            scene = self._sitting.moment.table.scene(Marks())
            x, y = scene.centres[self._space(name)]
        return x / scene.width, y / scene.height

    def dock(self) -> None:
        """Show the table in its own JupyterLab tab, beside the cells."""
        self._check_open()
        dock.open_beside(self, self.game.engine.rules.title, notebook.cell_id())

    def close(self) -> None:
        """Stop the bots and free all of the table's widgets. The game goes on without it."""
        if self._open and not sys.is_finalizing():  # by then nothing can be imported or painted
            with self.game.engine.lock:
                self._files.close()
                self._open = False
                self._come_back()
                self._paint.cancel()
                self._panels.close()
                self._sitting.seats.leave(self._failed)
                self.game.engine.watchers.remove(self._changed)
                dock.close(self)
                self._kit.close()
                close_parts(self)
        super().close()

    def _serve(
        self, lesson: object, decided: Callable[[], bool], refused: Callable[[str], None]
    ) -> None:
        """Be the table of a lesson."""
        sitting, self._known_as = self._sitting, lesson
        sitting.in_lesson, sitting.on_refusal = True, refused
        sitting.seats.halted = decided

    def _step_aside(self, role: str, *about: str) -> None:
        """Give the table's place to a rule's lesson, or to the form that makes a lesson."""
        opened = registry.part(self.game.name, role)(self.game, self._come_back, *about)
        self._come_back()
        self._in_place, self.children = opened, [*self._panels.children, opened]
        self.add_class("cw-aside")

    def _come_back(self) -> None:
        if opened := self._in_place:
            self._in_place, self.children = None, self._panels.children
            self.remove_class("cw-aside")
            opened.close()

    def _check_open(self) -> None:
        if not self._open:
            raise CivError("This board is closed. cw.Board(board.game) opens a new one.")

    def _space(self, name: object) -> str:
        word = slug(str(name)).replace("-", "")
        return word if word in self._sitting.moment.cells else str(self.game[name].name)  # type: ignore[index]

    def _word(self, name: object) -> str:
        moment = self._sitting.moment
        for face in () if self._sitting.editing else moment.cards:
            if slug(str(name)) in (slug(face.word), slug(face.title)) and face.word:
                return face.word
        try:
            return self._space(name)
        except UnknownNameError:
            known = [*(face.word for face in moment.cards), *moment.picker.buttons]
            raise UnknownNameError(
                f"There is no space, card or button {quote(name)} to click.{suggest(name, known)}"
            ) from None

    def _click(self, word: str | None, acting: bool = True) -> None:
        if word and acting:
            self._sitting.click(word)
        if self._sitting.editing or self._sitting.arrow is not None:
            word = None
        self._panels.inspected = word
        self.selected = word if word in self._sitting.moment.cells else None

    def _guard(self, handler: Handler) -> None:
        """Run something for the page and repaint. An error would otherwise vanish, so show it."""
        with self.game.engine.lock:
            if not self._open:
                return
            self._depth += 1
            seats = self._sitting.seats
            outer, seats.by_hand = seats.by_hand, True
            clicked = self._sitting.last_click
            try:
                handler()
                if self._sitting.last_click is not clicked:
                    self._files.withdraw()
                if self._depth == 1:
                    self._refresh()
            except Exception as error:
                self._failed(error)
            finally:
                self._depth -= 1
                seats.by_hand = outer

    def _failed(self, error: Exception) -> None:
        self._sitting.fail(error)
        self._panels.show_notice()  # on its own first, in case it was the painting that failed
        self._panels.show(self._name_of_game)

    def _changed(self, change: Change) -> None:
        sitting = self._sitting
        if sitting.notice and (sitting.notice.tone != "info" or sitting.notice.commands):
            sitting.notice = None
        self._panels.moved_on()
        sitting.follow()
        if self._depth and sitting.editing:
            self._files.withdraw()
        # A cell may play hundreds of moves. The traits follow each; the paint waits for the last.
        if not self._depth:
            self._paint.set(0)
        self._sync_traits()

    def _sync_traits(self) -> None:
        if self.selected and self.selected not in self._sitting.moment.cells:
            self.selected = None
        if self.overlay is not None and not self._sitting.editing and not self._overlay_fits():
            self.overlay = None
        if self.viewer != self._sitting.viewer:
            self.viewer = self._sitting.viewer
        self.ply = self.game.ply

    def _overlay_fits(self) -> bool:
        """Open or an edit may bring another game, or a map of another shape."""
        moment = self._sitting.moment
        if isinstance(self.overlay, str):
            return self.overlay in moment.table.overlays
        try:
            moment.overlay(self.overlay)
        except CivError:
            return False
        return True

    def _refresh(self) -> None:
        self._sync_traits()
        self._paint.cancel()
        self._panels.show(self._name_of_game)

    def _name_of_game(self) -> str:
        return notebook.name_of_game(self.game, self._known_as or self)

    @traitlets.validate("selected", "ply", "overlay", "viewer")
    def _check_trait(self, proposal: Any) -> object:
        name, value = proposal.trait.name, proposal.value
        if name == "viewer":
            seat = self.game.engine.seat_of(value)
            if seat == self.viewer and self._sitting.curtain:  # no observer hears of this
                self._sitting.sit(seat)
                self._paint.set(0)
            return seat
        if name == "ply":
            return whole_number(value, "ply", 0, len(self.game.engine.record.history.line) - 1)
        if value is None:
            return None
        if name == "selected":
            return self._space(value)
        with self.game.engine.lock:
            moment = self._sitting.moment
            if isinstance(value, str):
                return one_of(value, moment.table.overlays, "overlay")
            heat_map(moment.table.view, value)
        # A frozen copy, so that the trait always holds what the map shows.
        array = np.array(value, subok=np.ma.isMaskedArray(value))
        array.flags.writeable = False
        return array

    @traitlets.observe("selected", "ply", "overlay", "viewer")
    def _trait_set(self, change: Any) -> None:
        with self.game.engine.lock:
            if change.name == "ply" and change.new != self.game.ply:
                self.game.goto(change.new)
            elif change.name == "viewer" and change.new != self._sitting.viewer:
                self._sitting.sit(change.new)
            if self._open and not self._depth and change.name != "ply":
                self._paint.set(0)

    def __repr__(self) -> str:
        return f"<Board: {repr(self.game)[1:]}" if hasattr(self, "_sitting") else "<Board>"

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, Any]:
        """The live widget, and a picture for readers with no kernel."""
        picture = self.game._repr_svg_()  # which shows no secret
        # JupyterLab skips the SVG in an untrusted notebook, but shows an image in HTML.
        image = html(
            '<img alt="{}" style="max-width:100%" src="data:image/svg+xml;base64,{}">',
            self.game.prompt,
            b64encode(picture.encode()).decode(),
        )
        bundle: dict[str, Any] = super()._repr_mimebundle_(**kwargs)
        return bundle | {
            "text/plain": repr(self),
            "image/svg+xml": picture,
            "text/html": str(image),
        }
