"""Playing a move again with dice and draws that are picked one at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.steps import Chance
from civwidgets.core.history import luck
from civwidgets.core.history.tree import Node
from civwidgets.core.text.notation import judge
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.hosting.status import Status

from .mode import Mode, Prompt
from .prompts import chance_prompt

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen


class DiceChoice(NamedTuple):
    """A move whose dice are being chosen, and the same move as far as they have been."""

    played: Node
    so_far: Node


class DiceMode(Mode):
    """The game is untouched until the last die is picked."""

    name = "dice"

    def __init__(self, screen: Screen, choice: DiceChoice) -> None:
        super().__init__(screen)
        self._choice = choice

    @property
    def node(self) -> Node:
        return self._choice.so_far

    def goes_on(self) -> bool:
        return False

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        return self.screen.playing.marks(choices, status, notice)

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        usual = self.screen.playing.prompt(choices, status)
        if not choices.chance:  # the curtain is down
            return usual
        asked = chance_prompt(choices, "Click what you want to come up.")
        cancel = Button("Cancel", intent("cancel_dice"))
        return usual._replace(aside=asked.aside, buttons=[*asked.buttons, cancel])

    def click(self, word: str) -> None:
        if word in self.screen.choices.picker.marks:
            self.play(word, self.game.ply)

    def play(self, move: str, ply: int) -> None:
        screen, engine = self.screen, self.game.engine
        if not screen.choices.chance:
            screen.notice = Notice("Not yet.", "Sit as the player who is to move first.")
            return
        verdict = judge(engine.rules, self.node, move)
        if isinstance(verdict, Refusal):
            screen.playing.refuse("Not that.", verdict)
            return
        outcomes = [*(outcome for _, outcome in self.node.outcomes), verdict.words[1]]
        so_far = luck.up_to_next(engine.record, self._choice.played, outcomes, screen.side.viewer)
        if isinstance(so_far.decision, Chance):
            self._choice = self._choice._replace(so_far=so_far)
        else:
            engine.branch(so_far)
            tell_of_luck(screen)

    def do_cancel_dice(self) -> None:
        """Leave the move with the dice that it had."""
        self.screen.mode = self.screen.playing


def choose_dice(screen: Screen) -> None:
    """Begin on the latest move with dice or draws, unless they are a rival's secret."""
    engine = screen.game.engine
    played = luck.last_lucky(engine.record, engine.node)
    assert played.parent is not None
    screen.mode, screen.notice = screen.playing, None
    screen.host.stop()
    if isinstance(played.parent.decision, Chance):  # it was asked for, so ask again
        engine.go(played.parent)
        return
    so_far = luck.up_to_next(engine.record, played, (), screen.side.seat)
    if isinstance(so_far.decision, Chance):
        screen.mode = DiceMode(screen, DiceChoice(played, so_far))
    else:
        text = "The latest draw is a rival's secret. Roll again draws it anew."
        screen.notice = Notice("Not yours to choose.", text, "passing")


def tell_of_luck(screen: Screen) -> None:
    """Say which move has just been played again."""
    move = screen.game.engine.node.move_seen_by(screen.side.seat)
    text = f"Move {screen.game.ply} ({move}) is played again."
    screen.notice = Notice("Other luck.", text, "passing")
