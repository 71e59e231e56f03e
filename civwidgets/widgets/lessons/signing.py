"""The row of controls that says who is learning, and lets someone else take over."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import Dropdown, Text

from civwidgets.table.markup import html
from civwidgets.teach.progress import learners
from civwidgets.teach.progress.learners import Learner
from civwidgets.teach.progress.records import Progress
from civwidgets.widgets.controls.maker import WidgetMaker, show
from civwidgets.widgets.controls.rows import Command, Commands


class Signing:
    """Its owner calls `refresh` whenever progress has changed."""

    def __init__(self, maker: WidgetMaker) -> None:
        self._maker, self._refreshing = maker, False
        self._left: tuple[Learner, Learner] | None = None  # by typing a name: who, and for whom
        box = Text(placeholder="Your name, for a hand-in", continuous_update=False)
        self._name = maker.named(box, "Your name", "cw-name")
        self._name.observe(partial(self._changed, self._sign), "value")
        self._others = maker.named(Dropdown(), "Switch to another learner", "cw-learners")
        self._others.observe(partial(self._changed, self._switch), "value")
        self._new = maker.button(
            "Someone new", learners.switch, tooltip="Start with nothing solved. No work is lost."
        )
        self._opening: Progress | None = None  # a file that waits for an answer
        self._answers = Commands(maker, "cw-buttons")
        self.widget = maker.box("cw-signing", self._name, self._new, self._others)
        # It goes under the other controls, so that it never appears where one was just clicked.
        self._told = maker.html("cw-grow cw-live")
        self.notice = maker.box("cw-signing-notice", self._told, self._answers.widget)

    def _changed(self, handler: Any, change: Any) -> None:
        if not self._refreshing:
            self._maker.guard(partial(handler, change.new))

    def _sign(self, name: str) -> None:
        before, known = learners.current(), learners.named(name)
        learners.sign(name)
        after = learners.current()
        self._left = (before, after) if after != before and not known else None

    def _switch(self, id: str | None) -> None:
        if id:
            learners.switch_to(Learner(id))

    def _correct(self) -> None:
        if self._left and self._left[1] == learners.current():
            learners.correct_name(self._left[0])
        self._left = None

    def refresh(self) -> None:
        """Show the current learner, and the others to whom one can switch."""
        learner = learners.current()
        others = [(it.label, it.id) for it in learners.present() if it != learner]
        if self._left and (self._left[1] != learner or learner.progress.works):
            self._left = None
        self._refreshing = True
        try:
            self._name.value = learner.name
            self._others.options = [("Switch to…", ""), *others]
            self._others.value = ""
        finally:
            self._refreshing = False
        show(self._others, others)
        self._show_notice(learner)

    def take_up(self, theirs: Progress) -> None:
        """Open a file of progress. If it is not clear whose the work here is, ask first."""
        if learners.is_in_doubt(theirs):
            self._opening = theirs
        else:
            learners.take_up(theirs)

    def _settle(self, theirs: Progress, apart: bool) -> None:
        self._opening = None
        learners.take_up(theirs, apart)

    def _show_notice(self, learner: Learner) -> None:
        show(self.notice, self._opening or self._left)
        if theirs := self._opening:
            self._told.value = html("<b>Is the work already here {}'s too?</b>", theirs.name)
            answers = {"Yes, put them together": False, "No, keep them apart": True}
            self._answers.show(
                [Command(say, partial(self._settle, theirs, it)) for say, it in answers.items()]
            )
        elif self._left:
            before = self._left[0].label
            self._told.value = html(
                "<b>{} starts with nothing solved.</b> What was done here so far stays {}'s.",
                *(learner.label, before),
            )
            self._answers.show([Command(f"I am {before}: only change my name", self._correct)])
