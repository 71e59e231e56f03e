"""What the options call this expansion and its two optional additions."""

from __future__ import annotations

FAME, DECK, INVESTMENTS = "fame", "great_person_deck", "investments"
