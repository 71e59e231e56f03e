"""The study panel: the tree of variations, a comment, arrows, and other dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypedDict

from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count
from civwidgets.table.controls import Button, Notice, button, intent
from civwidgets.table.modes.arrows import ArrowsMode
from civwidgets.table.modes.dice import choose_dice, tell_of_luck

from .source import Source

if TYPE_CHECKING:
    from civwidgets.table.screen import Screen

_GONE = "That position is no longer in the game."


class StudyPart(TypedDict):
    rows: list[Button]  # the current position's is the primary one
    position: int  # its number, for the comment's intents
    comment: str
    drawing: bool
    can_promote: bool
    can_delete: bool
    has_luck: bool


class Study:
    """Play goes on while it is open, so it is no mode of its own."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._host, self._game = screen, screen.host, screen.game
        self.open = False
        self._paused_at: Node | None = None  # where the bots wait for a comment to be typed

    def part(self, source: Source) -> StudyPart:
        """The tree as the viewer may know it."""
        tree = source.variations()
        return StudyPart(
            rows=[
                button(text, intent("go", position=position), primary=position == tree.here)
                for text, position in tree.rows
            ],
            position=tree.here,
            comment=source.status.comment,
            drawing=source.mode == ArrowsMode.name,
            can_promote=not tree.on_main_line,
            can_delete=source.status.ply > 0,
            has_luck=tree.has_luck,
        )

    def _find(self, position: int) -> Node | None:
        return self._host.positions.find(position, self._game.engine.record.history)

    def do_toggle_study(self) -> None:
        """Open the panel, or give its place back to the tabs and the inspector."""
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
            button(f"Delete {moves}", intent("delete_line"), primary=True),
            button("Keep", intent("dismiss")),
        ]
        text = f"Move {game.ply} and all after it go for good."
        self._screen.notice = Notice("Delete this line?", text, "wrong", buttons=buttons)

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
        self._paused_at = self._game.engine.node if self._host.thinking else None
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
