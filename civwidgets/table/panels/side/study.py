"""The study panel: the tree of variations, a comment, arrows, and other dice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, Notice, intent
from civwidgets.table.markup import button, buttons, concat, html, section, sends
from civwidgets.table.modes.arrows import ArrowsMode
from civwidgets.table.modes.dice import choose_dice, tell_of_luck
from civwidgets.table.panels.source import Source

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_GONE = "That position is no longer in the game."


class Study:
    """Play goes on while it is open, so it is no mode of its own."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._host, self._game = screen, screen.host, screen.game
        self.open = False
        self._paused_at: Node | None = None  # where the bots wait for a comment to be typed

    def part(self, source: Source) -> Markup:
        """The tree as the viewer may know it, or nothing while the panel is closed."""
        if not self.open:
            return Markup()
        tree, drawing = source.variations(), source.mode == ArrowsMode.name
        rows = (
            button(
                Button(text, intent("go", position=position)),
                "cw-item cw-repeats cw-active" if position == tree.here else "cw-item cw-repeats",
            )
            for text, position in tree.rows
        )
        tools = [
            Button(
                "Promote",
                intent("promote"),
                "Make this line the main line",
                enabled=not tree.on_main_line,
            ),
            Button(
                "Delete",
                intent("ask_to_delete_line"),
                "Delete this move and all after it",
                enabled=source.status.ply > 0,
            ),
            Button(
                "Arrows",
                intent("toggle_arrows"),
                "Draw or remove arrows on the map",
                primary=drawing,
            ),
            Button(
                "Roll again",
                intent("roll_again"),
                "Other luck for the latest dice or draws",
                enabled=tree.has_luck,
            ),
            Button(
                "Choose the dice",
                intent("choose_dice"),
                "Pick the latest dice or draws",
                enabled=tree.has_luck,
            ),
        ]
        body = html(
            '<div class="cw-group cw-tree" role="group" aria-label="Moves and variations">{}</div>'
            '<textarea name="text" rows="3" aria-label="Comment" '
            'placeholder="Comment on this position"{}{}{}>\n{}</textarea>{}',
            concat(rows),
            sends("on-focus", intent("begin_comment")),
            sends("on-input", intent("write_comment", position=tree.here)),
            sends("on-blur", intent("end_comment")),
            source.status.comment,
            buttons(tools),
        )
        close = button(
            Button("Close the study", intent("toggle_study")), "cw-bare cw-close", "xmark"
        )
        return html('<div class="cw-study">{}{}</div>', close, section("Study", body))

    def _find(self, position: int) -> Node | None:
        return self._host.positions.find(position, self._game.engine.record.history)

    def do_toggle_study(self) -> None:
        """Open the panel, or give its place back."""
        self.open = not self.open

    def do_go(self, position: int) -> None:
        """Go to a row's position, on whichever line it is."""
        node = self._find(position)
        if node is None:
            raise CivError(_GONE)
        self._game.engine.go(node)

    def do_promote(self) -> None:
        """Make the line that leads here the main line."""
        self._game.promote()

    def do_ask_to_delete_line(self) -> None:
        """Say how many moves would go, and ask."""
        game = self._game
        moves = count(len(game.engine.record.history.nodes(game.engine.node)), "move")
        buttons = [
            Button(f"Delete {moves}", intent("delete_line"), primary=True),
            Button("Keep", intent("dismiss")),
        ]
        text = f"Move {game.ply} and all after it go for good."
        self._screen.notice = Notice("Delete this line?", text, "question", buttons=buttons)

    def do_delete_line(self) -> None:
        """Delete the last move and all after it, with no question."""
        self._game.delete_line()

    def do_toggle_arrows(self) -> None:
        """Begin or stop drawing arrows. Either way, the bots stop."""
        screen = self._screen
        screen.mode = screen.playing if isinstance(screen.mode, ArrowsMode) else ArrowsMode(screen)
        screen.notice = None
        self._host.stop()

    def do_roll_again(self) -> None:
        """Start a variation in which the latest dice or draws fall otherwise."""
        self._game.roll_again()
        tell_of_luck(self._screen)

    def do_choose_dice(self) -> None:
        """Start a variation in which the latest dice or draws are picked by hand."""
        choose_dice(self._screen)

    def do_begin_comment(self) -> None:
        """Have the bots wait while a comment is typed."""
        self._paused_at = self._game.engine.node if self._host.going else None
        self._host.stop()

    def do_write_comment(self, position: int, text: str) -> None:
        """Set the comment of the position on which typing began, though play may have moved on."""
        node = self._find(position)
        if node is None:
            raise CivError(f"{_GONE} Your comment was: {text}")
        self._game.engine.annotate(node, comment=text)

    def do_end_comment(self) -> None:
        """Let the bots go on, if they were waiting here."""
        if self._paused_at is self._game.engine.node:
            self._paused_at = None
            self._host.start()
