"""Every card is in the box, and has a test."""

from collections import Counter
from importlib import import_module
from pathlib import Path

import civwidgets as cw


def test_how_many_cards_of_each_kind():
    kinds = Counter(card.kind for card in cw.cards("dawn").values())
    assert kinds == {
        "focus": 20,
        "leader": 8,
        "wonder": 24,
        "city-state": 8,
        "diplomacy": 4,
        "natural wonder": 8,
        "victory": 5,
        "tile": 32,
    }


def test_every_card_has_a_test():
    """A test counts for the card that its name begins with, and those that it `covers`."""
    untested = {id for id, card in cw.cards("dawn").items() if card.kind != "tile"}
    for path in Path(__file__).parent.glob("test_*.py"):
        for name, test in vars(import_module(f"tests.dawn.cards.{path.stem}")).items():
            if name.startswith("test_"):
                untested -= {
                    card for card in untested if name.startswith(f"test_{card.replace('-', '_')}_")
                }
                untested -= set(getattr(test, "cards", ()))
    assert untested == set()
