"""The table in words, for those who cannot see it."""

from __future__ import annotations

from markupsafe import Markup

from civwidgets.core.history.position import Fact, Facts, facts_of, heading_of
from civwidgets.core.text.names import join
from civwidgets.table.choosing.choices import Choices
from civwidgets.table.markup import concat, html, sentence
from civwidgets.table.panels.news import moves_since
from civwidgets.table.panels.source import Source

_SCENERY = {"shows", "outskirts of", "camp"}  # facts that put nothing on a cell


class Announcer:
    """What a screen reader should say: what happened since it last spoke, and then the prompt."""

    def __init__(self) -> None:
        self._told: tuple[int, str, int] | None = None  # the position, the prompt and the seat
        self._text = ""

    def part(self, source: Source) -> str:
        """It stays the same until there is something new to say, or secrets are covered."""
        prompt = "" if source.prompt.closed else _spoken(source)
        now = source.line[0], prompt, source.choices.known.seat
        if now != self._told:
            lines = (
                entry
                for move in moves_since(source, self._told and self._told[0])
                for entry in move.news
            )
            news = [entry.text for entry in lines if entry.rule not in source.table.quiet_rules]
            # Between a bot's moves, its news is enough.
            self._text = " ".join(news if news and source.choices.bot_due else [*news, prompt])
            self._told = now
        return html("{}", self._text)


def _spoken(source: Source) -> str:
    prompt = source.prompt
    who = "" if prompt.seat is None else f"{source.choices.state.name(prompt.seat)}: "
    return f"{who}{sentence(prompt.what)} {prompt.aside}".strip()


def board_as_text(choices: Choices) -> Markup:
    """The game, each player, and then each cell, with those that have a piece on them first."""
    table, position = choices.table, choices.view.state
    marked, word = choices.picker.marks, table.cell_word
    busy: list[Markup] = []
    empty: list[Markup] = []
    unknown: list[str] = []
    for name in choices.cells:
        cell = position.map.get(name)
        if cell is None or cell.terrain is None:
            unknown.append(name)
            continue
        facts = list(facts_of(cell))
        line = _line(heading_of(cell), [*facts, *table.bearings(name)])
        (busy if any(fact.kind not in _SCENERY for fact in facts) else empty).append(line)
    if unknown:
        empty.append(_line("No tile face up", [("", join(unknown))]))
    targets = [name for name in marked if name in choices.cells]
    overview: list[Fact | tuple[str, str]] = [*facts_of(position)]
    if targets:
        overview.append((f"marked {word}s", join(targets)))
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
