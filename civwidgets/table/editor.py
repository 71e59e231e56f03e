"""What a game gives the edit mode: tools for the map, and fields for all that is not on it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.draw.theme import SEATS

from .controls import Face
from .markup import html, icon

Edit = Callable[[Any], object]  # made to a position, inside an edit
Brush = Callable[[Any, str], object]  # the same, for a click on a cell


class Tool(NamedTuple):
    """A card of the palette. With no `use`, it is only a label."""

    face: Face
    use: Brush | None = None
    tile: str | None = None  # if it lays one, which can then be turned


BREAK = Tool(Face("", "", Markup(), style="cw-break"))
_IN_A_ROW = 2  # players whose pieces fit side by side


class Field(NamedTuple):
    """A row of the sheet: a list to choose from and, for a set of cards, those `held`."""

    label: str
    shown: str  # the list's choice now, or a word of invitation
    choices: Mapping[str, Edit]
    held: Sequence[tuple[str, Edit]] = ()  # each with the change that takes it away
    note: str = ""  # shown under the row


class Editor(ABC):
    """Each `position` is what the viewer may know. Changes are made to the whole one."""

    pages: ClassVar[Mapping[str, str]]  # of the palette: each one's label, by its id
    turns: ClassVar[int]  # of a tile, in a full circle
    adjustments: ClassVar[Mapping[str, Edit]] = {}  # by id: those that a button makes during play

    def opening(self, position: Any) -> Edit | None:
        """What it takes before this position can be edited. Raises if it cannot be."""
        return None

    def pages_for(self, position: Any) -> Mapping[str, str]:
        """Those of the `pages` that this position has a use for. The first is always among them."""
        return self.pages

    @abstractmethod
    def tools(self, page: str, position: Any, turn: int) -> Sequence[Tool]:
        """The palette's cards on one page, with each tile turned so many times."""

    def commands(self, page: str) -> Mapping[str, Edit]:
        """A page's buttons."""
        return {}

    @abstractmethod
    def tile(self, position: Any, name: str, turn: int) -> str:
        """A map tile of this position's box, as SVG."""

    @abstractmethod
    def drawn_tile(self, position: Any, step: Chance[Any], word: str) -> str | None:
        """The same for an outcome of a draw, if it is a tile."""

    @abstractmethod
    def game_fields(self, position: Any, viewer: Seat) -> Sequence[Field]:
        """The rows of the sheet for what belongs to no player."""

    @abstractmethod
    def player_fields(self, position: Any, seat: Seat) -> Sequence[Field]:
        """The rows of one player's sheet."""


def editor_of(game: str) -> Editor:
    """The editor of "dawn" or "classic"."""
    return registry.parts(game).editor


def tool(name: str, picture: Markup, use: Brush, text: str = "", colour: str = "") -> Tool:
    """A `colour` is a light one to lie behind it."""
    style = html(' style="background:{};color:#1f2328"', colour) if colour else ""
    body = html('<span class="cw-swatch"{}>{} {}</span>', style, picture, name)
    return Tool(Face(name, name, body, text, style="cw-tool"), use)


def big_tool(name: str, picture: str, use: Brush, text: str) -> Tool:
    """One with the size of a tile, to stand among them. `picture` names an icon."""
    body = html('<span class="cw-tile-tool">{}</span><span>{}</span>', icon(picture), name)
    return Tool(Face(name, name, body, text, style="cw-tile"), use)


def eraser(use: Brush, text: str) -> Tool:
    """The tool that takes things off the map. `text` says which go first."""
    return tool("Eraser", icon("eraser"), use, text)


def piece_tools(
    position: Any, icons: Mapping[str, str], use: Callable[[Seat, str, Any, str], object]
) -> list[Tool]:
    """Each player's name, and then their pieces in their colour."""
    tools, seats = [], len(position.players)
    for player in position.players:
        name = html("<b>{}</b>", player.name)
        tools.append(Tool(Face("", "", name, style="cw-label")))
        for piece, picture in icons.items():
            style = html('style="background:{};color:#fff"', SEATS[player.seat])
            body = html('<span class="cw-swatch" {}>{}</span>', style, icon(picture))
            title = f"{player.name}'s {piece}"
            face = Face(title, title, body, title, style="cw-tool")
            tools.append(Tool(face, partial(use, player.seat, piece)))
        if (player.seat + 1) % _IN_A_ROW == 0 or player.seat + 1 == seats:
            tools.append(BREAK)
    return tools


def civilization_field(position: Any, seat: Seat, sheets: Iterable[Card]) -> Field:
    """Another seat's may be chosen too. A sheet that is only recalled shows its doubts."""
    listed, slot = sorted(sheets, key=lambda sheet: sheet.name), Slot("civilization", seat)
    chosen, names = slot.get(position), {sheet.id: sheet.name for sheet in listed}
    note = next((it.note for it in listed if it.id == chosen and it.source == "recalled"), "")
    return choice("Civilization", chosen, names, slot.set)._replace(note=note)


def choice(
    label: str, value: Any, names: Mapping[Any, str], write: Callable[[Any, Any], object]
) -> Field:
    """`write` takes a position and one of the keys of `names`."""
    choices = {name: partial(_write, write, key) for key, name in names.items()}
    return Field(label, names.get(value, "none"), choices)


def dial(
    label: str, value: int, most: int, write: Callable[[Any, int], object], least: int = 0
) -> Field:
    """A field for a number. A value outside the range stays in the list."""
    return choice(
        label, value, {n: str(n) for n in sorted({*range(least, most + 1), value})}, write
    )


def cards(
    label: str,
    held: Iterable[str],
    offered: Iterable[str],
    name: Callable[[str], str],
    add: Callable[[Any, str], object],
    drop: Callable[[Any, str], object],
) -> Field:
    """A field for a set of cards, where `add` and `drop` take a position and a card."""
    choices = {name(card): partial(_write, add, card) for card in offered}
    return Field(label, "Add…", choices, [(name(c), partial(_write, drop, c)) for c in held])


def _write(write: Callable[[Any, Any], object], value: object, position: Any) -> None:
    write(position, value)


class Slot(NamedTuple):
    """An attribute of the position or, with a `seat`, of a player."""

    name: str
    seat: Seat | None = None

    def _owner(self, position: Any) -> Any:
        return position if self.seat is None else position.players[self.seat]

    def get(self, position: Any) -> Any:
        """Its value in this position."""
        return getattr(self._owner(position), self.name)

    def set(self, position: Any, value: object) -> None:
        """Replace its value, inside an edit."""
        setattr(self._owner(position), self.name, value)

    def set_item(self, key: str, position: Any, value: object) -> None:
        """Replace one entry, where its value is a mapping."""
        self.get(position)[key] = value

    def add(self, position: Any, card: str) -> None:
        """Put a card at the end, where its value is a list."""
        self.set(position, [*self.get(position), card])

    def drop(self, position: Any, card: str) -> None:
        """Take out one copy of a card, which must be there."""
        kept = list(self.get(position))
        kept.remove(card)
        self.set(position, kept)

    def cards(
        self, label: str, position: Any, known: Iterable[str], name: Callable[[str], str]
    ) -> Field:
        """A field for cards that are held once at most."""
        held = self.get(position)
        offered = sorted((card for card in known if card not in held), key=name)
        return cards(label, held, offered, name, self.add, self.drop)
