"""The live map of a set: it shows progress, opens lessons, and gives the hand-in."""

from __future__ import annotations

import re
from typing import Any

from civwidgets.core.errors import worded
from civwidgets.table.controls import Handler, Intent, carry_out
from civwidgets.table.markup import html
from civwidgets.teach.attempt import withhold
from civwidgets.teach.course import LessonSet
from civwidgets.teach.course_map import CourseMap
from civwidgets.teach.lessons.lesson import Lesson
from civwidgets.teach.progress import learners
from civwidgets.teach.progress import records as progress
from civwidgets.widgets.controls.keeper import keepers
from civwidgets.widgets.controls.maker import show
from civwidgets.widgets.controls.rows import Command
from civwidgets.widgets.controls.transfer import Download, Upload
from civwidgets.widgets.shell import Shell

from .first_game import FirstGame, way_onward
from .lesson_board import LessonBoard, for_practice
from .signing import Signing


class Contents(Shell):
    """`playing` is the lesson or the first game that has taken the map's place, or None."""

    def __init__(self, lessons: LessonSet, leave: Command | None = None) -> None:
        """`leave` is a button back to wherever the map was opened from."""
        super().__init__("cw-contents")
        self._lessons, self._leave, self._error = lessons, leave, ""
        self._way_back = Command("All lessons", self._back)
        self.playing: Any = None
        maker = self._maker
        self._map, self._trouble = maker.html("cw-course"), maker.html("cw-live cw-course-trouble")
        self._signing = Signing(maker)
        self._download = Download(maker, "Download progress", self._hand_in)
        upload = Upload(maker, "Open progress", self._take_up)
        foot = maker.box(
            "cw-contents-foot", self._signing.widget, self._download.widget, upload.widget
        )
        self._list = self._part("cw-boxed", self._map, foot, self._signing.notice, self._trouble)
        self._own = [self._list, *keepers(maker, learners.tell_watchers)]
        self._lay_out(*self._own)
        self._listen(learners.ON_CHANGE, self.progressed)
        self.progressed()

    def _still(self) -> dict[str, str]:
        lessons = self._lessons
        return {"text/plain": repr(lessons), "text/html": lessons._repr_html_()}

    def _carry_out(self, asked: Intent) -> None:
        carry_out(asked, [self])

    def do_open_lesson(self, id: str) -> None:
        """Answer a click on a lesson."""
        self.play(self._lessons[id])

    def do_practise(self, id: str) -> None:
        """Open a lesson on its own, to practise a rule of it."""
        self._open_in_place(for_practice(self._lessons[id], self._way_back))

    def do_first_game(self, name: str) -> None:
        """Open a game's guided game."""
        onward = way_onward(self._lessons, name, self.play)
        self._open_in_place(FirstGame(name, self._way_back, onward=onward))

    def do_leave(self) -> None:
        """Go back to wherever the map was opened from."""
        if self._leave:
            self._leave.run()

    def play(self, lesson: Lesson) -> None:
        """Put a lesson in the map's place, with a button back to it."""
        self._open_in_place(LessonBoard(self._lessons, lesson, self._way_back))

    def _open_in_place(self, opened: Any) -> None:
        last, self.playing = self.playing, opened
        self._lay_out(*self._own, *filter(None, [opened]))
        show(self._list, opened is None)
        if last:
            last.close()

    def _back(self) -> None:
        self._open_in_place(None)
        self.progressed()

    def _hand_in(self) -> tuple[str, str]:
        """All of the learner's work, since this may be the only copy to leave the computer."""
        handed = learners.hand_in(learners.current(), self._lessons.values(), only=False)
        words = re.split(r'[\s\x00-\x1f<>:"/\\|?*.]+', f"{handed.name[:60].lower()} progress")
        return f"{'-'.join(filter(None, words))}.json", handed.dumps()

    def _take_up(self, name: str, data: bytes) -> None:
        self._signing.take_up(progress.loads(data, name))

    def _guard(self, handler: Handler) -> None:
        try:
            self._error = ""
            handler()
        except Exception as error:  # it would show nowhere
            self._error = worded(error)
        self.progressed()

    def progressed(self) -> None:
        """Read the learner's progress again, and show it."""
        if not self._open:
            return
        withhold(self._lessons.values())
        kept, trouble = learners.current().read()
        if self.playing is None:  # or each click in a lesson would send the whole map
            way_back = self._leave.label if self._leave else ""
            self._map.value = CourseMap(self._lessons, kept).html(way_back)
        self._trouble.value = html("{}", self._error or trouble)
        self._signing.refresh()
        self._download.refresh()

    def _nested(self) -> list[Any]:
        return [self.playing] if self.playing else []
