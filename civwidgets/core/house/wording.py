"""A card's text quotes its values by name, so that it follows a correction.

`{heals}` gives "3", `{heals:wound}` gives "3 wounds" or "1 wound", and `{n:army/armies}` has its
own plural. `{icons:or}` and `{icons:and}` join a list, and `{building!t}` is a printed name.
"""

from __future__ import annotations

from collections.abc import Mapping
from string import Formatter
from typing import Any

from civwidgets.core.text.names import count, join


class Wording(Formatter):
    """A game may extend it with styles of its own."""

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        return str(value).replace("-", " ").title() if conversion == "t" else value

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            return join(value, format_spec or "and")
        return count(value, *format_spec.split("/")) if format_spec else str(value)


def filled(wording: str, values: Mapping[str, object]) -> str:
    """The text of a card with these values."""
    return Wording().vformat(wording, (), values)


def literal(text: str) -> str:
    """A user's text as a wording that quotes nothing."""
    return text.replace("{", "{{").replace("}", "}}")
