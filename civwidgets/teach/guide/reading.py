"""What the guide has said on the way to a position, and what it says there."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.game import View
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import join
from civwidgets.table.hosting.host import Host
from civwidgets.table.hosting.status import view_at

from .advice import Aim, adviser
from .following import Choice, advised
from .notes import Told, new_terms, next_note
from .script import LEARNER, Term, script


class Page(NamedTuple):
    """All that the guide shows."""

    told: tuple[Told, ...]  # the latest last
    fresh: bool  # whether the latest is for the choice at hand
    aim: Aim | None  # None once the game is over
    aim_text: str
    progress: str
    terms: tuple[Term, ...] = ()  # all that have been explained
    new_terms: tuple[Term, ...] = ()  # those first met at the choice at hand
    absorbed: bool = False  # whether a fight is going on
    stale: bool = False  # whether the latest note is from before that fight


class Reading:
    """Each of the learner's choices brings at most one note, which is chosen from their view.

    So a game from the shelf goes on with the note that it had, and Undo takes a note back.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._pages: dict[Node, Page] = {}  # by choice
        self._page: tuple[Node, Page] | None = None

    def page(self) -> Page:
        """For the game's current position."""
        node = self._host.game.engine.node
        if self._page is None or self._page[0] is not node:
            self._page = node, self._make_page(node)
        return self._page[1]

    def advised(self, line: Sequence[Node]) -> set[int]:
        """If the learner has won by the end of this line, the plies at which they took advice."""
        result = line[-1].state.result
        if not (result and LEARNER in result.winners):
            return set()
        self._make_page(line[-1])
        choices = []
        for ply, node in enumerate(line[:-1]):
            if (
                node in self._pages
                and (aim := self._pages[node].aim)
                and line[ply + 1].seat == LEARNER
            ):
                view, move = view_at(self._host, node, LEARNER), Action(line[ply + 1].move)
                faulty = adviser(view.name).fault(view, move) is not None
                choices.append(Choice(ply, node.round, aim, move, faulty))
        return advised(choices)

    def _make_page(self, now: Node) -> Page:
        last = Page((), False, None, "", "")
        for node in self._choices(now):
            if node not in self._pages:
                self._pages[node] = _at_a_choice(view_at(self._host, node, LEARNER), last)
            last = self._pages[node]
        if now in self._pages:
            return last
        return _with_aim(
            view_at(self._host, now, LEARNER), last._replace(fresh=False, new_terms=())
        )

    def _choices(self, now: Node) -> list[Node]:
        """The positions on the way here at which the table waited for the learner."""
        path = now.path()
        return [
            node
            for node, following in zip(path, [*path[1:], None], strict=True)
            if node.to_move == LEARNER and (following is None or self._waited(node, following))
        ]

    def _waited(self, node: Node, following: Node) -> bool:
        if node in self._pages:
            return True
        passed_over = following.move == DONE and self._host.flow.idle_phase(node)
        return not (following.forced or passed_over)


def _at_a_choice(view: View, last: Page) -> Page:
    due = next_note(view, last.told)
    page = _with_aim(view, last._replace(told=(*last.told, due) if due else last.told))
    known = {name for it in page.told for name in it.note.explains}
    known.update(term.name for term in last.terms)
    new = new_terms(view, f"{due.note.say if due else ''} {page.aim_text}", known)
    page = page._replace(fresh=due is not None, stale=page.stale and due is None)
    return page._replace(terms=(*last.terms, *new), new_terms=new)


def _with_aim(view: View, page: Page) -> Page:
    game, words = adviser(view.name), script(view.name).aims
    page = page._replace(aim=None, aim_text="", progress=game.progress(view))
    absorbed = game.is_absorbed(view)
    page = page._replace(absorbed=absorbed, stale=absorbed and (page.stale or not page.absorbed))
    if view.result:
        return page
    aim = game.aim(view)
    text = words[aim.id]
    if aim.waits and aim.card:
        text += f" {words['meanwhile']}"
    return page._replace(aim=aim, aim_text=text.format(spaces=join(aim.spaces, "or"), **aim.blanks))
