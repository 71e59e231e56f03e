"""A whole game as one HTML page. Every position is drawn here; the page only shows them."""

from __future__ import annotations

import base64
import gzip
import json
import re
from collections.abc import Sequence
from importlib import resources
from typing import Any

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.game import Game, View, earlier_views, game_from
from civwidgets.core.history.position import Fact, facts_of, heading_of
from civwidgets.core.history.seen import Past
from civwidgets.core.history.tree import History, Node, Note
from civwidgets.core.text.names import join

from .icons import outline
from .marks import Marks
from .shapes import Scene
from .svg import transparent
from .theme import seat_colour

_GREY = "#888888"
_CHUNK = re.compile(r"(?=<g[ >]|<path |</defs>)")
_BUTTONS = (
    "backward-fast",
    "angles-left",
    "angle-left",
    "angle-right",
    "angles-right",
    "forward-fast",
)
_ICON = Markup(
    '<svg viewBox="0 0 {0.width} {0.height}" aria-hidden="true"><path d="{0.path}"/></svg>'
)


class _Frames:
    """Positions differ little from move to move, so each text is kept once and then numbered."""

    def __init__(self, name: str) -> None:
        self._scene = registry.parts(name).scene.scene
        self._ground: tuple[object, list[int]] = (None, [])
        self.texts: dict[str, int] = {}

    def _number(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def _picture(self, scene: Scene, named: bool) -> list[int]:
        return [*map(self._number, _CHUNK.split(transparent(scene, named)))]

    def _panel(self, title: str, colour: str, facts: Sequence[Fact]) -> list[Any]:
        # An explanation shows on pointing, so that more players fit on the screen.
        rows = [(fact.label, fact.text, fact.brief or fact.text) for fact in facts]
        return [title, colour, [[*map(self._number, row)] for row in rows]]

    def frame(self, known: Game | View, step: Past, note: Note) -> dict[str, Any]:
        """`known` stands at the position that `step` led to."""
        seat, news = known.seat if isinstance(known, View) else None, step.news
        marks = Marks(recent=news if step.parent else (), arrows=note.arrows)
        scene = self._scene(known.engine.node.state, marks, seat)
        if scene.ground is not self._ground[0]:
            self._ground = (
                scene.ground,
                self._picture(scene._replace(pieces=(), detail={}), named=False),
            )
        position = known.state
        panels = [self._panel(p.name, seat_colour(p.seat), facts_of(p)) for p in position.players]
        panels.append(self._panel("The table", _GREY, facts_of(position)))
        if battle := getattr(position, "battle", None):
            panels.insert(0, self._panel(heading_of(battle).capitalize(), _GREY, facts_of(battle)))
        return {
            "move": step.move,
            "who": "" if step.seat is None else known.players[step.seat].name,
            "colour": seat_colour(step.seat, _GREY),
            "round": step.round,
            "prompt": known.prompt,
            "comment": note.comment,
            "log": [entry.text for entry in news],
            "ground": self._ground[1],
            "pieces": self._picture(scene._replace(ground=()), named=True),
            "panels": panels,
        }


def page(source: Game | View) -> str:
    """One HTML file that replays a game with its variations, or a view's own line."""
    title = f"{source.engine.rules.title}: {join(player.name for player in source.players)}"
    drawn = _Frames(source.name)
    if isinstance(source, View):
        who = "an onlooker" if source.seat == ONLOOKER else source.players[source.seat].name
        title = f"{title}, as {who} saw it"
        # A view has one line, and none of the comments, which might tell more than it knows.
        frames = [
            {"parent": ply - 1 if ply else None, **drawn.frame(view, view.engine.past, Note())}
            for ply, view in enumerate(earlier_views(source))
        ]
        end = len(frames) - 1
    else:
        record = source.engine.record
        history, nodes = record.history, record.history.nodes()
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}
        frames = []
        for node in nodes:
            there = game_from(record._replace(history=History(node)))
            frame = drawn.frame(there, node, history.notes.get(node, Note()))
            frames.append({"parent": numbers.get(node.parent), **frame})
        end = numbers[history.line[-1]]
    head = {"end": end, "roundName": source.engine.rules.round_word.title()}
    data = json.dumps({**head, "frames": frames, "texts": list(drawn.texts)})

    def asset(name: str) -> Markup:
        return Markup((resources.files(__package__) / name).read_text(encoding="utf-8"))

    return str(
        asset("replay.html").format(
            title=title,
            icons={name: _ICON.format(outline(name)) for name in _BUTTONS},
            style=asset("replay.css"),
            script=asset("replay.js"),
            still=Markup(source._repr_svg_()),
            data=base64.b64encode(gzip.compress(data.encode(), mtime=0)).decode(),
        )
    )
