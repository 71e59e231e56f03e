"""Building the map. Until it is completed, spaces go by their names in the frame."""

from __future__ import annotations

from civwidgets.core.engine.events import Event, event


@event
class TileDealt(Event):
    """A tile such as "4" went into its seat's hand."""

    tile: str


@event
class TileLaid(Event):
    """A side such as "4a" came to cover some spaces, with a piece on each of its icons."""

    side: str
    turns: int
    centre: str
    covered: tuple[str, ...]

    @property
    def printed(self) -> str:
        """The side as it is printed, such as "4A"."""
        return self.side.upper()


@event
class HoleFilled(Event):
    """Water came to cover the spaces that tiles had enclosed."""

    covered: tuple[str, ...]


@event
class MapCompleted(Event):
    """The empty frame round the tiles went, so every space has a new name."""
