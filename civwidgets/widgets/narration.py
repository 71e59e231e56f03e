"""The table in words, for those who cannot see it. It reads only the viewer's view."""

from __future__ import annotations

from markupsafe import Markup, escape

from civwidgets.core.history.position import Fact, Facts, facts_of, heading_of
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import join
from civwidgets.table.markup import concat, html
from civwidgets.table.moment import Moment

from .kit import Kit

_MOST_MOVES = 30  # further than this, the game has jumped, and only its last move is told
_SCENERY = {"shows", "outskirts of", "camp"}  # facts that put nothing on a cell


class Announcer:
    """A hidden live region: what happened since it last spoke, and then the prompt."""

    def __init__(self, kit: Kit) -> None:
        self.widget = kit.html("cw-live cw-unseen")
        self._told: Node | None = None
        self._prompt = ""

    def show(self, moment: Moment, prompt: str) -> None:
        if (moment.node, prompt) == (self._told, self._prompt):
            return
        seat, quiet = moment.table.view.seat, moment.table.quiet_rules
        entries = (entry.seen_by(seat) for node in self._since(moment.node) for entry in node.news)
        news = [entry.text for entry in entries if entry.rule not in quiet]
        self._told, self._prompt = moment.node, prompt
        # Between a bot's moves, its news is enough.
        self.widget.value = escape(" ".join(news if news and moment.due else [*news, prompt]))

    def _since(self, node: Node) -> list[Node]:
        nodes: list[Node] = []
        while self._told and node is not self._told:
            if node.parent is None or len(nodes) > _MOST_MOVES:
                return []
            nodes.append(node)
            node = node.parent
        return nodes[::-1]


def board_as_text(moment: Moment) -> Markup:
    table, position = moment.table, moment.table.view.state
    marked, word = moment.picker.marks, table.cell_word
    busy: list[Markup] = []
    empty: list[Markup] = []
    unknown: list[str] = []
    for name in moment.cells:
        cell = position.map.get(name)
        if cell is None or cell.terrain is None:
            unknown.append(name)
            continue
        facts = list(facts_of(cell))
        line = _line(heading_of(cell), [*facts, *table.bearings(name)])
        (busy if any(fact.kind not in _SCENERY for fact in facts) else empty).append(line)
    if unknown:
        empty.append(_line("No tile face up", [("", join(unknown))]))
    targets = [name for name in marked if name in moment.cells]
    overview: list[Fact | tuple[str, str]] = [
        *facts_of(position),
        *[(f"marked {word}s", join(targets))] * bool(targets),
    ]
    if battle := getattr(position, "battle", None):
        overview += facts_of(battle)
    sections = {
        "The game": [
            html("<li><b>{}:</b> {}</li>", k.capitalize(), text) for k, text, *_ in overview
        ],
        "Players": [_line(player.name, facts_of(player)) for player in position.players],
        f"{word.capitalize()}s with something on them": busy,
        f"Other {word}s": empty,
    }
    return concat(
        html('<div class="cw-section" role="heading" aria-level="2">{}</div><ul>{}</ul>', *part)
        for part in ((title, concat(lines)) for title, lines in sections.items() if lines)
    )


def _line(heading: str, facts: Facts) -> Markup:
    sentences = (f"{label.capitalize()}: {text}" if label else text for label, text, *_ in facts)
    return html("<li><b>{}.</b> {}</li>", heading, " ".join(f"{s.rstrip('.')}." for s in sentences))
