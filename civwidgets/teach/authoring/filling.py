"""The mode in which clicks and typing fill in the form."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING

from civwidgets.analysis.odds.attack import odds
from civwidgets.core.engine.state import Seat
from civwidgets.core.errors import CivError
from civwidgets.core.text.names import one_of, quote
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Notice
from civwidgets.table.hosting.status import Status
from civwidgets.table.modes.mode import Prompt
from civwidgets.table.modes.play import PlayMode
from civwidgets.teach.lessons.checking import MAX_STEPS
from civwidgets.teach.lessons.framing import spaces_in
from civwidgets.teach.lessons.lesson import OPPONENTS, Step
from civwidgets.teach.questions.answers import KINDS

from .form import TEXTS, Form, lines
from .phrases import SIGNS, Phrases

if TYPE_CHECKING:
    from .screen import AuthorScreen

GOAL, STEPS = "goal", "steps"
WITHIN = {
    "turn": "this turn",
    "round": "this round",
    "2 rounds": "2 rounds",
    "3 rounds": "3 rounds",
}


class Filling(PlayMode):
    """A test's place is its `part`, `GOAL` or `STEPS`, and its `row` in that."""

    name = "author"
    screen: AuthorScreen

    def __init__(self, screen: AuthorScreen, form: Form) -> None:
        super().__init__(screen)
        self.form, self.part = form, GOAL  # `part` is the one that a click writes to
        self.phrases = Phrases(self.game, self._learner())
        self.tray: Seat | None = self.phrases.you  # whose numbers are under the map; None for moves
        self._suggested = {"question": "", "answer": ""}  # what clicks last wrote there

    def _learner(self) -> Seat:
        game, form = self.game, self.form
        if form.you not in [player.name for player in game.players]:
            form.you = None
        return game.players[form.you].seat if form.you else game.to_move or 0

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        form = self.form
        named = [form.question, form.answer] if form.asks else self._tests(self.part)
        return Marks(picked=spaces_in(" ".join(named), choices.cells), arrows=status.arrows)

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        what = "the answer" if self.form.asks else "the goal" if self.part == GOAL else "a step"
        return Prompt(None, f"Click a {choices.table.cell_word} or a number to write {what}")

    def play(self, move: str, ply: int) -> None:
        self.screen.notice = Notice("Not here.", "Press Try it to play the lesson.")

    # Clicks

    def click(self, word: str) -> None:
        if word not in self.game.state.map:
            return
        self.screen.tab = "lesson"
        if self.form.asks:
            self._answer_with_space(word)
        else:
            family = [it.test for it in self.phrases.about_space(word)]
            unused = [test for test in family if test not in self._tests(self.part)]
            self.do_add_test(next(iter(unused), family[0]))

    def do_click_number(self, seat: Seat, field: str) -> None:
        """Write a test of a player's number, or ask what it is."""
        it = next(it for it in self.phrases.counts(seat) if it.field == field)
        self.screen.tab = "lesson"
        if not self.form.asks:
            self.do_add_test(self.phrases.about_count(it))
        elif self.form.answer_kind == "number":
            many = "much" if it.one == it.many else "many"
            question = f"How {many} {it.many} does {self.game.players[seat].name} have?"
            self._suggest(question=question, answer=str(it.now))
        else:
            self.screen.notice = Notice("Not this kind.", "Choose “a number” as the answer first.")

    def _answer_with_space(self, name: str) -> None:
        form = self.form
        if form.answer_kind == "choice":
            form.choices = "\n".join(dict.fromkeys([*lines(form.choices), name]))
        elif form.answer_kind == "space":
            right = spaces_in(form.answer, self.game.state.map)
            toggled = [it for it in right if it != name] if name in right else [*right, name]
            form.answer = " or ".join(toggled)
        elif chance := self._chance_of_attack(name):
            question = f"What is the chance that an attack on {name} wins?"
            self._suggest(question=question, answer=chance)
        elif self._suggest(answer=name):
            form.answer_kind = "space"
            self._suggest(question="")

    def _chance_of_attack(self, name: str) -> str:
        """Only an exact one can be an answer."""
        if not self.screen.choices.table.sampled_odds:
            with suppress(CivError):
                win = odds(self.game, f"attack {name}", seat=self.phrases.you).win
                return str(Fraction(win).limit_denominator(10_000))
        return ""

    def _suggest(self, **texts: str) -> bool:
        """Write these, but never over what the teacher typed. Gives whether the answer was."""
        free = {name for name in texts if getattr(self.form, name) in ("", self._suggested[name])}
        if "answer" in texts.keys() - free:
            text = f"That would make it {texts['answer']}. Clear the answer first."
            self.screen.notice = Notice("You have typed an answer.", text)
            return False
        for name in free:
            setattr(self.form, name, texts[name])
            self._suggested[name] = texts[name]
        return True

    def do_open_tray(self, seat: Seat | None) -> None:
        """Show this player's numbers under the map, or with None the moves."""
        self.tray = seat

    # Tests

    def _tests(self, part: str) -> list[str]:
        return self.form.goal if part == GOAL else [step.done for step in self.form.steps]

    def do_write_to(self, part: str) -> None:
        """Have clicks write the goal, or steps."""
        self.part = part

    def do_add_test(self, test: str) -> None:
        """Add a row to the goal or the steps. An empty one is for typing in."""
        self.screen.tab = "lesson"
        if test and test in self._tests(self.part):
            return
        if self.part == GOAL:
            self.form.goal.append(test)
        elif len(self.form.steps) < MAX_STEPS:
            self.form.steps.append(Step("", test))
        else:
            raise CivError(f"A lesson may have {MAX_STEPS} steps.")

    def do_type_test(self, part: str, row: int, text: str) -> None:
        """Put a test in a row."""
        if part == GOAL:
            self.form.goal[row] = text.strip()
        else:
            self.form.steps[row] = replace(self.form.steps[row], done=text.strip())

    def do_choose_test(self, part: str, row: int, choice: int) -> None:
        """Put another of its family in a test's place, or for a number another sign."""
        test = self._tests(part)[row]
        if counting := self.phrases.counting(test):
            test = self.phrases.test_of(counting._replace(sign=[*SIGNS][choice]))
        else:
            test = self.phrases.family(test)[choice].test
        self.do_type_test(part, row, test)

    def do_type_number(self, part: str, row: int, text: str) -> None:
        """Change the number in a test."""
        if not (text.strip().isdecimal() and len(text.strip()) <= 4):
            raise CivError(f"{quote(text)} is not a whole number from 0 to 9999.")
        if counting := self.phrases.counting(self._tests(part)[row]):
            self.do_type_test(part, row, self.phrases.test_of(counting._replace(number=int(text))))

    def do_drop_test(self, part: str, row: int) -> None:
        """Take a row away, with Undo."""
        rows: list = self.form.goal if part == GOAL else self.form.steps  # type: ignore[type-arg]
        dropped = rows.pop(row)
        self.screen.say("Removed.", undo=lambda: rows.insert(row, dropped))

    def do_raise_step(self, row: int) -> None:
        """Put a step before the one above it."""
        self.form.steps.insert(max(row - 1, 0), self.form.steps.pop(row))

    def do_word_step(self, row: int, field: str, text: str) -> None:
        """Set a step's "do" or "say"."""
        name = one_of(field, ("do", "say"), "part of a step")
        self.form.steps[row] = replace(self.form.steps[row], **{name: text})

    # The other fields

    def do_type(self, field: str, text: str) -> None:
        """Set one of the form's texts."""
        setattr(self.form, one_of(field, TEXTS, "field"), text)

    def do_set_asks(self, asks: bool) -> None:
        """Make it a question, or a task."""
        self.form.asks = asks

    def options(self, field: str) -> dict[object, str]:
        """The values of a field that is chosen from a list, each with its words."""
        names = [player.name for player in self.game.players]
        lists: dict[str, dict] = {  # type: ignore[type-arg]
            "within": {**WITHIN, self.form.within: WITHIN.get(self.form.within, self.form.within)},
            "opponent": dict(
                zip(OPPONENTS, ("pass", "play as a bot", "play perfectly"), strict=True)
            ),
            "you": {None: "whoever is to move", **dict(zip(names, names, strict=True))},
            "point": {False: "no", True: "at each click"},
            "answer_kind": {kind: f"a {kind}" for kind in KINDS},
            "answer": {"": "choose…", **{choice: choice for choice in lines(self.form.choices)}},
        }
        return lists[field]

    def do_choose(self, field: str, choice: int) -> None:
        """Set such a field."""
        setattr(self.form, field, [*self.options(field)][choice])
        if field == "you":
            self.phrases = Phrases(self.game, self._learner())
            self.screen.side.do_sit(self.phrases.you)
