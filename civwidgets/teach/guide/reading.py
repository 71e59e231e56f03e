"""What the guide has said on the way to a position, and what it says there."""

from __future__ import annotations

from typing import NamedTuple

from civwidgets.core.engine.actions import DONE
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import join
from civwidgets.table.hosting.host import Host
from civwidgets.table.hosting.status import view_at

from .advice import Aim, adviser
from .notes import Told, next_note
from .script import LEARNER, script


class Page(NamedTuple):
    """All that the guide shows."""

    told: tuple[Told, ...]  # the latest last
    fresh: bool  # whether the latest is for the choice at hand
    aim: Aim | None  # None once the game is over
    aim_text: str
    progress: str


class Reading:
    """Each of the learner's choices brings at most one note, which is chosen from their view.

    So a game from the shelf goes on with the note that it had, and Undo takes a note back.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._told: dict[Node, tuple[Told, ...]] = {}  # by choice, with that choice's own note
        self._page: tuple[Node, Page] | None = None

    def page(self) -> Page:
        """For the game's current position."""
        node = self._host.game.engine.node
        if self._page is None or self._page[0] is not node:
            self._page = node, self._make_page(node)
        return self._page[1]

    def _make_page(self, now: Node) -> Page:
        told: tuple[Told, ...] = ()
        fresh, choices = False, self._choices(now)
        for node in choices:
            if node not in self._told:
                due = next_note(view_at(self._host, node, LEARNER), told)
                self._told[node] = (*told, due) if due else told
            told, fresh = self._told[node], node is now and self._told[node] != told
        name = self._host.game.name
        view = view_at(self._host, now, LEARNER)
        progress = adviser(name).progress(view)
        if now.state.result:
            return Page(told, False, None, "", progress)
        aim, words = adviser(name).aim(view), script(name).aims
        text = words[aim.id]
        if aim.waits and aim.card:
            text += f" {words['meanwhile']}"
        text = text.format(spaces=join(aim.spaces, "or"), **aim.blanks)
        return Page(told, fresh, aim, text, progress)

    def _choices(self, now: Node) -> list[Node]:
        """The positions on the way here at which the table waited for the learner."""
        path = now.path()
        return [
            node
            for node, following in zip(path, [*path[1:], None], strict=True)
            if node.to_move == LEARNER and (following is None or self._waited(node, following))
        ]

    def _waited(self, node: Node, following: Node) -> bool:
        if node in self._told:
            return True
        passed_over = following.move == DONE and self._host.flow.idle_phase(node)
        return not (following.forced or passed_over)
