"""The priority edition: an unofficial rewording of the game, with two rules of its own."""

from __future__ import annotations

from civwidgets.core.content.rules import Rule
from civwidgets.core.engine.grid import Cell
from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.box import Pack
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.map.control import give_natural_wonder, weaken

PRIORITY = Rule(
    "edition.priority",
    "The priority edition",
    "In this edition, a defeated reinforced token only loses its reinforcement, though a "
    "natural wonder under it still goes to the attacker; by our ruling an unreinforced one is "
    "replaced as usual. Players keep the diplomacy cards of a city-state that is conquered. The "
    "edition says priority for focus and for difficulty, pawn for control token, box for trade "
    "token, wheel for dial, antiquity for marble and stone for mercury. Those words always work.",
)


def _only_unreinforce(state: State, seat: Seat, cell: Cell) -> None:
    weaken(state, seat, PRIORITY, "The token on {space} is no longer reinforced.", cell)
    if cell in state.map.natural_wonders:
        give_natural_wonder(state, seat, state.map.natural_wonders[cell])


PACK = Pack(
    id="priority",
    name="The priority edition",
    is_edition=True,
    rules=[PRIORITY],
    hooks=[hooks.BEATS_REINFORCED(_only_unreinforce), hooks.KEEPS_CONQUERED_CARDS(True)],
    spellings={
        "priority": "focus",
        "box": "trade",
        "boxes": "trade",
        "antiquity": "marble",
        "stone": "mercury",
        "pawn": "",
        "pawns": "",
    },
    synonyms={
        "priority": "focus",
        "pawn": "token",
        "pawns": "tokens",
        "box": "trade",
        "boxes": "trade",
        "wheel": "dial",
        "antiquity": "marble",
        "stone": "mercury",
    },
    summary=[
        "Reinforced tokens: one that is beaten only loses its reinforcement, though a natural "
        "wonder under it goes to the attacker.",
        "City-states: players keep the diplomacy cards of one that is conquered.",
    ],
)
