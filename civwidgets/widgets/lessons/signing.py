"""The row of controls that says who is learning, and lets someone else take over."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import Dropdown, Text

from civwidgets.teach.progress import learners
from civwidgets.teach.progress.learners import Learner
from civwidgets.widgets.kit import Kit, show


class Signing:
    """Its owner calls `refresh` whenever progress has changed."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._refreshing = kit, False
        self._left: tuple[Learner, Learner] | None = None  # by typing a name: who, and for whom
        box = Text(placeholder="Your name, for a hand-in", continuous_update=False)
        self._name = kit.named(box, "Your name", "cw-name")
        self._name.observe(partial(self._changed, self._sign), "value")
        self._others = kit.named(Dropdown(), "Switch to another learner", "cw-learners")
        self._others.observe(partial(self._changed, self._switch), "value")
        self._new = kit.button(
            "Someone new", learners.switch, tooltip="Start with nothing solved. No work is lost."
        )
        self._same = kit.button("", self._correct)
        self.widget = kit.box("cw-signing", self._name, self._new, self._others, self._same)

    def _changed(self, handler: Any, change: Any) -> None:
        if not self._refreshing:
            self._kit.guard(partial(handler, change.new))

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
        show(self._same, self._left)
        if self._left:
            self._same.description = f"I am {self._left[0].label}: only change my name"
