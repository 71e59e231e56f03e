"""A rule is declared beside the code that enforces it. Refusals and the log cite it."""

from __future__ import annotations

from dataclasses import dataclass, field

from civwidgets.core.text import html


@dataclass(frozen=True, slots=True, repr=False)
class Rule:
    id: str
    title: str
    text: str

    def refuse(self, reason: str) -> Refusal:
        """A refusal that cites this rule."""
        return Refusal(reason, self.id, self.title)

    def __repr__(self) -> str:
        return f"{self.title} ({self.id}): {self.text}"

    def _repr_html_(self) -> str:
        return html.passage(self.title, self.id, self.text)


@dataclass(slots=True, repr=False)
class Refusal:
    """Why a move is not legal: a `reason` in words, and the id of the `rule` behind it."""

    reason: str
    rule: str
    _title: str = field(compare=False)

    def __repr__(self) -> str:
        return f"{self.reason} (Rule: {self._title})"


class RuleBook(dict[str, Rule]):
    """One game's rules, by id."""

    def declare(self, id: str, title: str, text: str) -> Rule:
        """Make a rule and add it. Its id must be new."""
        if id in self:
            raise TypeError(f"two rules are called {id}")
        self[id] = Rule(id, title, text)
        return self[id]


NOTATION = Rule(
    "game.notation",
    "Writing a move",
    "A move is a verb and a few words, such as a space or a card. Case, spacing and accents do "
    "not matter, and a card may go by its printed name. A step with only one possible move plays "
    "itself.",
)
GAME_OVER = Rule(
    "game.over",
    "The end of the game",
    "Nobody moves once the game is decided. Go back to an earlier move to try another line.",
)
EDITING = Rule(
    "game.edit",
    "Editing a position",
    "An edit may set up any position that the components allow. Play goes on from it by the "
    "usual rules, and undo takes it back.",
)
SHARED_RULES = (NOTATION, GAME_OVER, EDITING)
