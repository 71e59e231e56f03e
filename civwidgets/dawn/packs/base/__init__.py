"""One file for each kind of card. Importing this package fills the decks in `catalog`."""

from . import city_states, diplomacy, focus, leaders, natural_wonders, victory, wonders

__all__ = ["city_states", "diplomacy", "focus", "leaders", "natural_wonders", "victory", "wonders"]
