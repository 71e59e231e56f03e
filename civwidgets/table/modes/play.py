"""The usual mode: clicks add up to moves, and a stray one is told why it made none."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import Action, read_words
from civwidgets.core.engine.offers import guess
from civwidgets.core.engine.state import Seat
from civwidgets.core.history.sight import judge_in_view
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import capitalized
from civwidgets.draw.marks import Marks
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.controls import Button, Notice, NotYet, intent
from civwidgets.table.editor import editor_of
from civwidgets.table.hosting.seating import bot_title
from civwidgets.table.hosting.status import Status

from .mode import Mode, Prompt
from .prompts import play_prompt, stop_asking

_UNCONFIRMED = "First choose one of the buttons."
_MOST_ANSWERS = 2  # ways to use a card that a notice has room for


class MadeMove(NamedTuple):
    """A move made at the screen, and whose secrets were shown then."""

    viewer: Seat
    move: Action
    note: str


class PlayMode(Mode):
    name = "play"
    _last_broken: tuple[Node, str] | None = None

    def marks(self, choices: Choices, status: Status, notice: Notice | None) -> Marks:
        wrong = notice.words if notice and notice.tone == "wrong" else ()
        return Marks(
            targets=choices.picker.marks,
            picked=choices.picker.picked,
            refused=wrong[0] if wrong else None,
            arrows=status.arrows,
        )

    def prompt(self, choices: Choices, status: Status) -> Prompt:
        side, stage = self.screen.side, self.screen.panels.stage
        prompt = play_prompt(choices, status, stop_asking(choices, status), side.wants_to_look)
        if choices.decision and stage.is_reporting(choices.table):
            return Prompt(None, "The battle is over", "Press Continue to play on.")
        if offer := self._stand_in_offer(choices):
            asked = offer._replace(intent={**offer.intent, "ply": status.ply})
            return prompt._replace(buttons=[*prompt.buttons, asked])
        return prompt

    def _stand_in_offer(self, choices: Choices) -> Button | None:
        """In a lesson or a review, the moves are the exercise."""
        if self.name != PlayMode.name or not choices.choosing or choices.picker.picked:
            return None
        return choices.table.flow.stand_in_offer(choices.state)

    def do_call_stand_in(self, ply: int) -> None:
        """Leave the rest of the viewer's battle to a bot."""
        screen, choices = self.screen, self.screen.choices
        if ply == self.game.ply and screen.mode is self and self._stand_in_offer(choices):
            assert choices.decision is not None
            screen.notice = screen.last_move = None
            self.host.call_stand_in(choices.decision.seat)

    def play(self, move: str, ply: int) -> None:
        screen, choices = self.screen, self.screen.choices
        if ply == self.game.ply and (reason := self._reason_to_wait()):
            screen.notice = reason
            return
        # In a game with no secrets, a move may be typed for whoever is to move.
        seat = choices.viewer if choices.chance or not choices.decision else choices.decision.seat
        note, screen.notice = screen.note.strip(), None
        if ply == self.game.ply and choices.in_public and (refusal := self._why_not(move)):
            self.refuse("Not that move.", refusal)
            return
        if ply == self.game.ply:
            screen.panels.stage.put_report_away(choices.table)
        verdict = self.host.play(seat, ply, move, note)
        if isinstance(verdict, Refusal):
            self.refuse("Not that move.", verdict)
        elif verdict:
            if note and choices.decision and choices.decision.takes_note(verdict):
                screen.note = ""
            else:
                note = ""
            screen.last_move = MadeMove(choices.known.seat, verdict, note)
            self._keep_picked(verdict, choices)

    def _why_not(self, move: str) -> Refusal | None:
        """In public, the answer rests on no secret."""
        choices = self.screen.choices
        if not choices.in_public:
            return self.game.why_not(move)
        verdict = judge_in_view(choices.view, move)
        if isinstance(verdict, Action) and verdict in choices.paths:
            return None
        assert choices.decision is not None
        words = read_words(move, self.game.engine.vocabulary)
        if isinstance(verdict, Action) or choices.table.flow.turns_on_secrets(choices.state, words):
            return choices.decision.rule.refuse(
                "That may depend on your secrets. Look at them first."
            )
        return verdict

    def _keep_picked(self, move: Action, before: Choices) -> None:
        now = self.screen.choices
        if self.host.by_hand and now.choosing and now.viewer == before.viewer:
            word = now.table.stays_picked(move)
            if word and word in now.picker.marks:
                now.picker.picked = (word,)

    def choose(self, move: str, ply: int) -> None:
        """Play a move that was clicked together, but ask first if it harms the viewer."""
        choices = self.screen.choices
        asks = self.host.by_hand and ply == self.game.ply and move in choices.paths
        if asks and not choices.chance and (harm := choices.table.warning(Action(move))):
            buttons = [
                Button("Go ahead", intent("confirm", move=str(move), ply=ply)),
                Button("Cancel", intent("dismiss"), primary=True),
            ]
            where = [word for word in choices.paths[Action(move)][::-1] if word in choices.cells]
            self.screen.notice = Notice("Are you sure?", harm, "question", None, buttons, where)
        else:
            self.play(move, ply)

    def do_confirm(self, move: str, ply: int) -> None:
        """Play a move that was asked about."""
        self.play(move, ply)

    def _reason_to_wait(self) -> Notice | None:
        choices = self.screen.choices
        if choices.decision is None:
            return None
        if due := self.host.due:
            who = choices.state.name(choices.decision.seat)
            player = "computer" if self.host.teaching else bot_title(due.name)
            text = f"{who} is played by the {player}."
            return Notice("Not your move.", text, "passing")
        if choices.table.secrets and not choices.choosing:  # a refusal would tell what they hold
            return Notice("Not yet.", "Sit as the player who is to move first.")
        return None

    def click(self, word: str) -> None:
        choices = self.screen.choices
        if not choices.choosing or (choices.chance and word in choices.cells):
            return
        word = choices.table.snap(word, choices.picker.marks)
        if self.host.by_hand and _would_drop_a_card(choices, word):
            self._ask_about_the_card(choices, word)
            return
        found = choices.picker.click(word)
        if isinstance(found, Action) and self._is_still_in_hand(found, word):
            choices.picker.picked = (word,)
        elif isinstance(found, Action):
            self.choose(found, self.game.ply)
        elif not found and not any(face.active and face.word == word for face in choices.cards):
            self._explain_stray_click(choices, word)

    def _ask_about_the_card(self, choices: Choices, word: str) -> None:
        """Whoever picks a card and clicks on may believe that they have used it."""
        moves, (card,) = choices.picker.buttons, choices.picker.picked
        name = next(face.title for face in choices.cards if face.word == card)
        text, buttons = "It does nothing until you confirm it.", []
        if len(moves) > _MOST_ANSWERS:
            text = "It does nothing until you choose one of its buttons."
        else:
            for move in moves:
                label = choices.table.label(move) or choices.label(move)
                asked = intent("use_first", move=str(move), ply=self.game.ply, word=word)
                buttons.append(Button(label, asked, primary=len(moves) == 1))
        buttons.append(Button("Go on without it", intent("go_on_without", word=word)))
        title = f"{capitalized(moves[0].verb)} {name.rstrip('!')} first?"
        self.screen.notice = Notice(title, text, "question", None, buttons, [word])

    def do_use_first(self, move: str, ply: int, word: str) -> None:
        """Use the card that was asked about, and then pick what was clicked after it."""
        viewer = self.screen.choices.viewer
        self.choose(move, ply)
        now = self.screen.choices
        still_to_move = now.choosing and now.viewer == viewer and not now.picker.picked
        if still_to_move and word in now.picker.marks and now.picker.leads_on(word):
            now.picker.picked = (word,)

    def do_go_on_without(self, word: str) -> None:
        """Put back the card that was asked about, and answer the click that came after it."""
        self.do_unpick()
        self.screen.do_click(word)

    def _is_still_in_hand(self, move: Action, word: str) -> bool:
        """A card that has only one place to go is still dragged there, or clicked there."""
        choices = self.screen.choices
        carried = self.host.by_hand and move.verb in choices.table.flow.carried
        return carried and word != choices.paths[move][-1]

    def _explain_stray_click(self, choices: Choices, word: str) -> None:
        """Guess the move that was meant, and say why that one is refused."""
        decision, picker = choices.decision, choices.picker
        assert decision is not None
        regret = choices.table.needs_undo(word)
        if regret and self.host.undo_to(self.screen.side.seat) is not None:
            undo = [Button("Undo", intent("undo"), primary=True)]
            self.screen.notice = Notice(
                "Changed your mind?", regret.reason, "wrong", regret.rule, undo, [word]
            )
            return
        node = choices.view.engine.dealt(Random(0)) if choices.in_public else self.node
        offers, picked = decision.offers(node.state), picker.picked
        meant = choices.table.guess(word, picked) or (
            guess(offers, picked, word) if picked else None
        )
        title = "Not there." if word in choices.cells else "Not that one."
        if isinstance(meant, NotYet):
            self._advise(meant.advice, word)
            return
        if isinstance(meant, Refusal):
            self.refuse(title, meant, word)
            return
        if not meant and picked and picked[0] not in choices.cells and picker.buttons:
            self._advise(_UNCONFIRMED, word)
            return
        meant = meant or guess(offers, (), word) or _same_move_on(word, choices)
        refusal = self._why_not(meant) if meant else None
        on_map = any(mark in choices.cells for mark in picker.marks)
        if refusal:
            self.refuse(title, refusal, word)
        elif on_map or word not in choices.cells:
            reason = f"You are to {decision.prompt(choices.state)}."
            hint = f" Click a ringed {choices.table.cell_word}." if on_map else ""
            comes_later = any(word in path for path in choices.paths.values())
            self._advise(reason + hint, word, "Not yet." if comes_later else title)
        elif picked and picker.buttons:
            self._advise(_UNCONFIRMED, word)
        else:
            self._look_at(word)

    def _advise(self, advice: str, word: str, title: str = "Not yet.") -> None:
        """Say how to click. No rule was broken, so none is cited or counted."""
        self.screen.notice = Notice(title, advice, "passing", words=[word])

    def _look_at(self, cell: str) -> None:
        """A click on the map, while the choice lies elsewhere, is left to the inspector."""

    def refuse(self, title: str, refusal: Refusal, *words: str) -> None:
        """Show why a move was not made. `words` are the cells and cards to ring."""
        self._note_broken(refusal.rule)
        ways_on = self._ways_on(refusal)
        title = self.screen.choices.table.refusal_title(refusal) or title
        self.screen.notice = Notice(title, refusal.reason, "wrong", refusal.rule, ways_on, words)

    def _note_broken(self, rule: str) -> None:
        """Several tries at one thing in one position are one slip."""
        if self.host.by_hand and self._last_broken != (self.node, rule):
            self._last_broken = self.node, rule
            self.screen.on_broken_rule(rule)

    def _ways_on(self, refusal: Refusal) -> list[Button]:
        tip = "A short lesson opens here. Your game waits."
        learn = Button("Learn this rule", intent("learn", rule=refusal.rule), tip)
        return [*self._offer_of_edit(), learn]

    def _offer_of_edit(self) -> list[Button]:
        if not self.game.engine.record.ask or self.screen.choices.chance:
            return []
        tip = "If the real table played it so, set the position by hand and go on"
        return [Button("Enter it as an edit", intent("edit"), tip)]

    def do_learn(self, rule: str) -> None:
        """Give the table's place to the lesson on a rule."""
        self.screen.display.step_aside("lesson", rule)

    def do_unpick(self) -> None:
        """Forget the clicks made so far towards a move."""
        self.screen.choices.picker.picked = ()

    def do_leave_to_chance(self) -> None:
        """Answer a die or draw that nobody can report, such as a rival's secret card."""
        mode, game = self.screen.mode, self.game
        if step := self.screen.choices.chance:
            rng = Random(f"{game.seed}/{game.ply}/{mode.node.outcomes}")
            mode.play(f"{step.verb} {rng.choice(step.outcomes(mode.node.state))}", game.ply)
            self.screen.last_move = None  # its line of code would show the card

    def do_adjust(self, change: str) -> None:
        """Make one of the editor's `adjustments` at once, with no draft."""
        if self.screen.mode is self:
            with self.game.edit() as position:
                editor_of(self.game.name).adjustments[change](position)
            self.host.start()

    def do_undo(self) -> None:
        """Go back to the last choice that a person made, or to a phase that was passed over."""
        ply = self.host.undo_to(self.screen.side.seat)
        if ply is not None:
            self.do_go_back(ply)

    def do_take_back(self, move: str, pick: str = "") -> None:
        """Take something out of the viewer's proposal, and perhaps `pick` a card to replace it."""
        screen = self.screen
        if self.host.take_back(screen.side.viewer, move):
            screen.notice = screen.last_move = None
            if pick in screen.choices.picker.marks:
                screen.choices.picker.picked = (pick,)

    def do_start_bots(self) -> None:
        """Set the bots going again, after a look at the history or a stall."""
        self.host.start()

    def do_hurry(self) -> None:
        """Have the bots move with no pauses, until a person is to choose."""
        self.host.hurry()

    def do_mute(self, words: list[str]) -> None:
        """Go on without the viewer whenever these cards or chores are all that they could do."""
        self.host.muted |= {(self.screen.side.viewer, word) for word in words}
        self.host.start()

    def do_toggle_stop(self, phase: str) -> None:
        """Stop in this phase every turn, or again only when it offers something new."""
        purpose, ply = self.host.flow.stops[phase], self.host.last_passed_over(phase)
        self.host.stops ^= {phase}
        if phase not in self.host.stops:
            text = f"The table stops to let you {purpose} only if something else is new."
            self.screen.notice = Notice("Off.", text, "passing")
            return
        back = [] if ply is None else [Button("Go back to it now", intent("go_back", ply=ply))]
        text = f"The table stops every turn to let you {purpose}."
        self.screen.notice = Notice("On.", text, "passing", buttons=back)

    def do_go_back(self, ply: int) -> None:
        """Undo as far as this ply, and own up to any dice on the way."""
        undone = self.game.engine.record.history.line[ply + 1 : self.game.ply + 1]
        self.game.goto(ply)
        self.screen.notice = None
        if any(node.outcomes for node in undone):
            text = "That went back past a die or a draw. The same move will meet the same luck."
            self.screen.notice = Notice("Undone.", text)

    def do_unmute(self) -> None:
        """Ask the viewer about everything again. Other seats keep what they have muted."""
        viewer = self.screen.side.viewer
        self.host.muted = {(seat, word) for seat, word in self.host.muted if seat != viewer}


def _would_drop_a_card(choices: Choices, word: str) -> bool:
    """Whether a card waits to be confirmed, and this click is on neither it nor another such."""
    picker, verbs = choices.picker, choices.table.flow.confirmed
    cards = {path[0] for move, path in choices.paths.items() if path and move.verb in verbs}
    waits = len(picker.picked) == 1 and picker.picked[0] in cards and not picker.marks
    return waits and word not in cards


def _same_move_on(cell: str, choices: Choices) -> str | None:
    """Where all the clickable moves differ only in their cell: the same move on this one."""
    on_map = (move for move, path in choices.paths.items() if path == move.words[-1:])
    starts = {move.words[:-1] for move in on_map if move.words[-1] in choices.cells}
    only = len(starts) == 1 and cell in choices.cells and not choices.picker.picked
    return " ".join((*starts.pop(), cell)) if only else None
