"""The cases of all the expansions, as one table of each kind."""

from __future__ import annotations

from civwidgets.bots.classic import free

from . import fame, notables, wisdom

_ALL = (fame.CASES, notables.CASES, wisdom.CASES)

USES = {card: case for cases in _ALL for card, case in cases.uses.items()}
AIMS = {card: case for cases in _ALL for card, case in cases.aims.items()}
VERBS = {verb: case for cases in _ALL for verb, case in cases.verbs.items()}
DECISIONS = free.DECISIONS | {
    kind: case for cases in _ALL for kind, case in cases.decisions.items()
}
