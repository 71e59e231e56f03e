"""The bar over the map: who is to do what, and the moves that need no pointing."""

from __future__ import annotations

from functools import partial
from typing import Any

from ipywidgets import Dropdown

from ..core.actions import DONE, PASS, Action
from ..draw.theme import GOLD, seat_colour
from .kit import Buttons, Command, Kit, show
from .markup import html
from .sitting import Sitting

_MOST_BUTTONS = 8


class PromptBar:
    def __init__(self, kit: Kit, sitting: Sitting) -> None:
        self._sitting = sitting
        self._text = kit.html("cw-grow")
        self._buttons = Buttons(kit, "cw-buttons")
        self._more = kit.keep(Dropdown(), "cw-more")
        self._more.observe(partial(self._chosen, kit), "value")
        self._hint = kit.button("Hint", sitting.hint, icon="lightbulb", tooltip="Suggest a move")
        self._undo = kit.button(
            "Undo", sitting.undo, icon="undo", tooltip="Back to your last choice"
        )
        tools = kit.box("cw-buttons", self._more, self._hint, self._undo)
        self.widget = kit.box("cw-prompt", self._text, self._buttons.widget, tools)

    def _chosen(self, kit: Kit, change: Any) -> None:
        if change.new:
            kit.guard(partial(self._sitting.play, change.new))

    def show(self) -> None:
        sitting = self._sitting
        moment, seats = sitting.moment, sitting.seats
        decision, state, picker = moment.decision, moment.node.state, moment.picker
        commands: list[Command] = []
        moves: list[Action] = []
        if decision is None:
            who, what = sitting.game.prompt.split(": ", 1)
        elif moment.choosing:
            who, what = state.name(decision.seat), self._instruction()
            moves = sorted(picker.buttons, key=lambda move: move in (DONE, PASS))
            if picker.picked:
                commands.append(Command("Cancel", partial(setattr, picker, "picked", ())))
        else:
            who, what = state.name(decision.seat), "is thinking…"
            if moment.due and not seats.thinking:
                what = "is a bot, and waits while you look around"
                commands.append(Command(f"Let {who} move", seats.start, primary=True))
            elif not moment.due:
                what = "is to move"
                commands.append(Command(f"Sit as {who}", partial(sitting.sit, decision.seat)))

        listed = moves[: _MOST_BUTTONS - 1] + moves[-1:] if len(moves) > _MOST_BUTTONS else moves
        self._buttons.show([*map(self._command, listed), *commands])
        rest = [(moment.label(move), str(move)) for move in moves if move not in listed]
        self._more.options = [("More…", ""), *rest] if rest else []
        self._more.value = "" if rest else None
        show(self._more, rest)
        colour = seat_colour(decision.seat) if decision else GOLD
        self.widget.layout.border_left = f"5px solid {colour}"
        self._text.value = html('<div role="status"><b>{}</b> {}</div>', who, what)
        self._hint.disabled = not sitting.can_hint
        self._undo.disabled = sitting.undo_to() is None

    def _instruction(self) -> str:
        moment = self._sitting.moment
        assert moment.decision is not None
        marks = moment.picker.marks
        spaces = any(word in moment.cells for word in marks)
        cards = any(word not in moment.cells for word in marks)
        things = " or ".join(["a marked space"] * spaces + ["a card below"] * cards)
        if moment.picker.picked:
            titles = {face.word: face.title for face in moment.cards}
            chosen = ", ".join(titles.get(word, word) for word in moment.picker.picked)
            return f"{chosen}: now " + (f"click {things}" if things else "choose what to do")
        return moment.decision.prompt(moment.node.state) + (f" · click {things}" if things else "")

    def _command(self, move: Action) -> Command:
        sitting = self._sitting
        cards = sitting.game._rules.cards
        about = [cards[word].text for word in move.words if word in cards]
        # Ending a step stands out only once there is nothing left to point at.
        primary = move in (DONE, PASS) and not sitting.moment.picker.marks
        tooltip = " ".join(about) or move
        return Command(sitting.moment.label(move), partial(sitting.play, move), tooltip, primary)
