"""The strip of cards under the map."""

from __future__ import annotations

from civwidgets.table.controls import Card, card, intent

from .map import MarksPart
from .source import Source


def cards_part(source: Source, marks: MarksPart) -> list[Card]:
    """Each card is ringed as a cell with its word would be."""
    return [
        card(face, intent("click", word=face.word), _states(face.word, marks))
        for face in source.choices.cards
    ]


def _states(word: str, marks: MarksPart) -> list[str]:
    states = {
        "cw-target": word in marks["targets"],
        "cw-lit": word in marks["picked"] or word in marks["hinted"],
        "cw-refused": word == marks["refused"],
    }
    return [state for state, holds in states.items() if holds]
