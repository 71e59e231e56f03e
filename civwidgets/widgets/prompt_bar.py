"""The bar over the map: who is to do what, and the moves that need no pointing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from typing import Any

from ipywidgets import Dropdown, Text

from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.text.names import join
from civwidgets.draw.theme import GOLD, seat_colour
from civwidgets.table.controls import Command
from civwidgets.table.markup import html
from civwidgets.table.sitting import Sitting

from .kit import Buttons, Kit, set_classes, show

_ROOM = 95  # letters of buttons that fit in two rows; the other moves go in a list
_LIST = 20  # the room that the list itself takes
_MOST_MUTES = 2  # more "Stop asking" buttons than this become one


class PromptBar:
    def __init__(
        self, kit: Kit, sitting: Sitting, with_hint: bool, meant: Callable[[], bool]
    ) -> None:
        self._sitting = sitting
        self.said = ""
        self._text = kit.html("cw-grow")
        self._buttons = Buttons(kit, "cw-buttons cw-moves", meant)
        # On the far side from the moves, so that no second click on one can lift the curtain.
        self._curtain = Buttons(kit, "cw-buttons cw-curtain", meant)
        self._distrust = kit.button(
            "Curtain", partial(sitting.trust, False), tooltip="Hide each player's secrets again"
        )
        self._more = kit.named(Dropdown(), "More moves", "cw-more")
        self._more.observe(partial(self._chosen, kit), "value")
        self._hint = kit.button("Hint", sitting.hint, icon="lightbulb", tooltip="Rank a few plans")
        show(self._hint, with_hint)
        self._undo = kit.button(
            "Undo", sitting.undo, icon="undo", tooltip="Back to your last choice"
        )
        self._unmute = kit.button("Ask me again", sitting.unmute, icon="bell-slash")
        # Not continuous, so that the text reaches the kernel ahead of the click that uses it.
        self._note = kit.named(
            Text(placeholder="A promise, if you like", continuous_update=False),
            "Promise",
            "cw-note",
        )
        self._note.observe(lambda change: setattr(sitting, "note", change.new), "value")
        tools = kit.box(
            "cw-buttons", self._more, self._unmute, self._distrust, self._hint, self._undo
        )
        parts = [self._curtain.widget, self._text, self._note, self._buttons.widget, tools]
        self.widget = kit.box("cw-prompt", *parts)

    def _chosen(self, kit: Kit, change: Any) -> None:
        if change.new:
            kit.guard(partial(self._sitting.play, change.new))

    def show(self) -> None:
        sitting = self._sitting
        moment, seats = sitting.moment, sitting.seats
        decision, state, picker = moment.decision, moment.node.state, moment.picker
        commands: list[Command] = []
        curtain: list[Command] = []
        moves: list[Action] = []
        if sitting.arrow is not None:
            who, what = "Arrows", self._arrow_instruction()
            if sitting.game.arrows:
                commands.append(Command("Remove all", partial(setattr, sitting.game, "arrows", ())))
            commands.append(Command("Stop drawing", sitting.toggle_arrows, primary=True))
        elif decision is None:
            who, what = f"{sitting.game.prompt}.", moment.table.ending()
        elif moment.chance:
            asked = "click what you want to come up" if sitting.recast else "click what came up"
            who, what = state.name(decision.seat), f"{decision.prompt(state)} · {asked}"
            tip = "For what you cannot see or do not mind, such as a rival's card"
            commands.append(Command("At random", sitting.leave_to_chance, tip))
            if sitting.recast:
                commands.append(Command("Cancel", partial(setattr, sitting, "recast", None)))
        elif moment.choosing:
            who, what = state.name(decision.seat), self._instruction()
            moves = sorted(picker.buttons, key=lambda move: move in (DONE, PASS))
            if picker.picked:
                commands.append(Command("Cancel", partial(setattr, picker, "picked", ())))
            elif not sitting.in_lesson:
                commands += self._mutes()
        elif moment.curtain and not moment.due:
            who, what = state.name(moment.viewer), "is next. Everyone else, look away."
            lift = partial(sitting.sit, moment.viewer)
            curtain.append(Command(f"I am {who}", lift, primary=True))
            tip = "For one person who plays or enters every side"
            curtain.append(Command("No curtain", sitting.ask_to_trust, tip))
        else:
            who, what = state.name(decision.seat), "is thinking…"
            if moment.due and not seats.thinking:
                what = "is a bot, and waits while you look around"
                if seats.stalled:
                    what = "waits, as the bots have played for a long time with no winner"
                commands.append(Command(f"Let {who} move", seats.start, primary=True))
            elif not moment.due:
                what = "is to move"
                commands.append(Command(f"Sit as {who}", partial(sitting.sit, decision.seat)))

        listed = self._fitting(
            [move for move in moves if move.verb not in sitting.game.engine.rules.idle]
        )
        self._buttons.show([*map(self._command, listed), *commands])
        self._curtain.show(curtain)
        show(self._distrust, sitting.trusting and sitting.shared and decision)
        rest = [(moment.label(move), str(move)) for move in moves if move not in listed]
        self._more.options = [("More…", ""), *rest] if rest else []
        self._more.value = "" if rest else None
        show(self._more, rest)
        colour = seat_colour(decision.seat) if decision else GOLD
        set_classes(self.widget, "cw-prompt" + " cw-over" * (decision is None))
        self.widget.layout.border_left = f"5px solid {colour}"
        self._text.value = html("<b>{}</b> {}", who, what)
        self.said = f"{who} {what}"
        self._note.value = sitting.note
        show(self._note, decision and any(map(decision.takes_note, moves)))
        seat = moment.table.view.seat
        muted = sorted(self._muted_name(word) for who, word in seats.muted if who == seat)
        self._unmute.tooltip = f"You are not asked about {join(muted)}"
        show(self._unmute, muted)
        self._hint.disabled = not sitting.can_hint
        self._undo.disabled = sitting.undo_to() is None

    def _arrow_instruction(self) -> str:
        if start := self._sitting.arrow:
            return f"from {start[0]}: click where it ends"
        return "click where one starts, then where it ends; the same again removes it"

    def _fitting(self, moves: list[Action]) -> list[Action]:
        """The first moves, and the one that ends the step."""
        widths = [len(self._sitting.moment.label(move)) + 5 for move in moves]
        if sum(widths) <= _ROOM + _LIST:
            return moves
        fit = sum(total + widths[-1] <= _ROOM for total in accumulate(widths))
        return [*moves[:fit], *(move for move in moves[fit:] if move in (DONE, PASS))]

    def _mutes(self) -> list[Command]:
        """Offers to stop being asked: about a card out of turn, or where only a chore is left."""
        sitting = self._sitting
        moment, cards = sitting.moment, sitting.game.engine.rules.cards
        legal, chores = moment.node.legal, moment.table.chores
        if moment.decision and moment.decision.response and PASS in legal:
            offered = [word for move in legal for word in move.words[1:2] if word in cards]
        else:
            offered = [move if move in chores else move.verb for move in legal if move != DONE]
            offered = offered if DONE in legal and chores.keys() >= set(offered) else []
        muted = sitting.seats.muted
        names = {w: self._muted_name(w) for w in offered if (moment.viewer, w) not in muted}
        tip = "Go on without me whenever this is all that I could do"
        if len(names) > _MOST_MUTES:
            label, tip = f"Stop asking: these {len(names)}", f"{tip}: {join(names.values(), 'or')}"
            return [Command(label, partial(self._mute_all, list(names)), tip)]
        return [
            Command(f"Stop asking: {name}", partial(sitting.mute, word), tip)
            for word, name in names.items()
        ]

    def _mute_all(self, words: list[str]) -> None:
        for word in words:
            self._sitting.mute(word)

    def _muted_name(self, word: str) -> str:
        cards, chores = self._sitting.game.engine.rules.cards, self._sitting.moment.table.chores
        return cards[word].name if word in cards else chores[word]

    def _instruction(self) -> str:
        moment = self._sitting.moment
        assert moment.decision is not None
        marks = moment.picker.marks
        spaces = any(word in moment.cells for word in marks)
        cards = any(word not in moment.cells for word in marks)
        things = " or ".join(
            [f"a marked {moment.table.cell_word}"] * spaces + ["a card below"] * cards
        )
        if moment.picker.picked:
            titles = {face.word: face.title for face in moment.cards}
            chosen = ", ".join(titles.get(word, word) for word in moment.picker.picked)
            if not things:
                return f"picked {chosen}: choose what to do"
            things = moment.table.next_click(moment.picker.picked) or things
            return f"picked {chosen}: now click {things}"
        advice = moment.table.advice() or (things and f"click {things}")
        return moment.decision.prompt(moment.node.state) + (f" · {advice}" if advice else "")

    def _command(self, move: Action) -> Command:
        sitting = self._sitting
        cards = sitting.game.engine.rules.cards
        about = [cards[word].text for word in move.words if word in cards]
        picker = sitting.moment.picker
        only = not picker.marks and picker.buttons == [move]
        usual = not sitting.in_lesson and move == sitting.moment.table.usual(picker.buttons)
        primary = only or usual
        tooltip = " ".join(about) or move
        return Command(sitting.moment.label(move), partial(sitting.play, move), tooltip, primary)
