"""`AuthorScreen`: a table with the form for a lesson, and the list of its set."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from civwidgets.core.errors import CivError
from civwidgets.core.game import Game, game_from, load
from civwidgets.core.saves.format import Opened
from civwidgets.table.controls import Button, Handler, Notice, intent
from civwidgets.table.screen import Screen
from civwidgets.table.side import Side
from civwidgets.teach.lessons import sets, workbench
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.teach.lessons.start import set_up

from .filling import Filling
from .form import Form
from .panels import AuthorPanels

# A teacher may go back to the table to mend the position, and return.
_UNFINISHED: WeakKeyDictionary[Game, Form] = WeakKeyDictionary()


class Remark(NamedTuple):
    text: str = ""
    undo: Handler | None = None


class _LearnersSide(Side):
    """It lets no curtain down."""

    def follow(self) -> None:
        pass


class AuthorScreen(Screen):
    """Its game is a copy, which it swaps for the position of a lesson that is edited."""

    side_type, panels_type = _LearnersSide, AuthorPanels
    playing: Filling

    def __init__(
        self, game: Game, try_out: Callable[[Lesson], None], back: Handler, public: bool
    ) -> None:
        """`try_out` is to open a lesson in its place, and `back` to bring back the game's table.

        With `public`, its lessons have none of the game's secrets and none of its dice.
        """
        self._table = game
        self._origin = load(game.share(public=True)) if public else game.copy()
        if public:
            self._origin.comment = ""  # which would be the lesson's text
        self._try_out, self._back = try_out, back
        self.set_name = workbench.in_hand()
        self.tab, self.remark = "lesson", Remark()
        self.editing: Lesson | None = None  # as the set has it
        self._then: Handler | None = None  # what waits for the answer to a question
        super().__init__(self._origin.copy(), {}, ())
        self._begin(_UNFINISHED.get(self._table))

    def _let_bots_open(self) -> None:
        pass

    def _begin(self, unfinished: Form | None = None) -> None:
        self._saved = Form(
            title=f"Lesson {len(self.listed()[0].lessons) + 1}", text=self._origin.comment
        )
        form = _UNFINISHED[self._table] = unfinished or deepcopy(self._saved)
        self._fill(self._origin.copy(), form, None)

    def _fill(self, game: Game, form: Form, editing: Lesson | None) -> None:
        self.game.engine.become(Opened(game.engine.record, [], []))
        self.playing, self.editing, self.tab = Filling(self, form), editing, "lesson"
        self.side.do_sit(self.playing.phrases.you)

    def listed(self) -> tuple[sets.Set, str]:
        """The set as it is now, and any trouble with its file."""
        try:
            return workbench.read(self.set_name), workbench.trouble()
        except CivError as error:
            return sets.Set(sets.FORMAT, sets.VERSION, workbench.TITLE, []), str(error)

    def say(self, text: str, undo: Handler | None = None) -> None:
        """Show a line at the foot of the column."""
        self.remark = Remark(text, undo)

    def do_undo_remark(self) -> None:
        """Take back what that line tells of."""
        undo, self.remark = self.remark.undo, Remark()
        if undo:
            undo()

    def do_open_tab(self, tab: str) -> None:
        """Show the "lesson" or the "set"."""
        self.tab = tab

    # The lesson in hand

    def _lesson(self) -> Lesson:
        filling, self.notice = self.playing, None
        lesson = filling.form.lesson(self.game, filling.phrases, self.editing)
        return replace(lesson, point=filling.form.point and bool(lesson.solution))

    def do_try(self) -> None:
        """Open it as a learner would see it."""
        self._try_out(self._lesson())
        self.say("")

    def solved_by(self, moves: list[str]) -> None:
        """Hear that it was tried and solved."""
        if not self.playing.form.asks:
            self.playing.form.solution = tuple(moves)
            self.say("Your moves are its solution now.")

    def do_keep(self) -> None:
        """Put it in the set. From then on the form edits that lesson."""
        lesson, form, old = self._lesson(), self.playing.form, self.editing
        self.editing = kept = workbench.put(self.set_name, lesson, old)
        self._saved, self.tab = deepcopy(form), "set"
        if _UNFINISHED.get(self._table) is form:
            del _UNFINISHED[self._table]
        if old and kept.id != old.id:
            self.say("It was changed in another notebook too, so the set has both.")
        elif lesson.question or lesson.solution:
            self.say("Saved." if old else "Added.")
        else:
            pointing = ", so it cannot point" if form.point else ""
            self.say(f"It is in the set with no solution{pointing}. Try it, solve it and save.")

    def _once_safe(self, then: Handler) -> None:
        """Leave the form, but first ask if that would lose work."""
        if self.playing.form == self._saved:
            then()
            return
        self._then = then
        buttons = [
            Button("Discard them", intent("discard_changes")),
            Button("Keep editing", intent("dismiss"), primary=True),
        ]
        text = f"“{self.playing.form.title}” has changes that are not in the set."
        self.notice = Notice("Discard your changes?", text, "question", buttons=buttons)

    def do_discard_changes(self) -> None:
        """Answer that question with yes."""
        then, self._then, self.notice = self._then, None, None
        if then:
            _UNFINISHED.pop(self._table, None)
            then()

    def do_leave(self) -> None:
        """Go back to the table. A new lesson's form waits for the teacher's return."""
        if self.editing:
            self._once_safe(self._back)
            return
        if self.playing.form == self._saved:
            _UNFINISHED.pop(self._table, None)
        self._back()

    def do_new_lesson(self) -> None:
        """Begin an empty form, at the table's position."""
        self.say("")
        self._once_safe(self._begin)

    # The set

    def do_edit_lesson(self, id: str) -> None:
        """Put a lesson of the set in the form, with its position on the map."""
        lesson = next((it for it in self.listed()[0].lessons if it.id == id), None)
        if lesson is None:
            raise CivError("That lesson has been removed in another notebook.")
        self.say("")
        if lesson == self.editing:
            self.tab = "lesson"
        else:
            self._once_safe(lambda: self._edit(lesson))

    def _edit(self, lesson: Lesson) -> None:
        _UNFINISHED.pop(self._table, None)
        game = game_from(set_up(lesson))
        game.arrows = lesson.arrows
        self._fill(game, Form(you=lesson.you), lesson)
        self._saved = Form.of(lesson, self.playing.phrases)
        self.playing.form = deepcopy(self._saved)

    def do_move_lesson(self, id: str, by: int) -> None:
        """Move it up or down the list."""
        workbench.move(self.set_name, id, by)

    def do_remove_lesson(self, id: str) -> None:
        """Take it out of the set. Undo brings back each that was removed, the last first."""
        name, before = self.set_name, self.remark
        if removed := workbench.remove(name, id):
            lesson, at = removed

            def undo() -> None:
                workbench.put(name, lesson, at=at)
                self.remark = before if before.undo else Remark()

            self.say(f"Removed “{lesson.title}”.", undo)

    def do_rename_set(self, text: str) -> None:
        """Give the set another title."""
        workbench.rename(self.set_name, text)

    def do_new_set(self) -> None:
        """Begin an empty set. The last stays among the other sets."""
        self.set_name = workbench.begin_anew()
        self.say("")

    def do_open_set(self, name: str) -> None:
        """Go on with another set."""
        if name in workbench.names():
            workbench.take_up(name)
            self.set_name = name
            self.say("")
