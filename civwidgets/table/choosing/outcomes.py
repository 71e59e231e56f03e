"""The dice and draws that a person is asked for, as cards to click."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from civwidgets.core.content.rules import Refusal
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action, act
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Chance, Roll
from civwidgets.core.game import View
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import slug
from civwidgets.core.text.notation import judge
from civwidgets.draw.theme import NEUTRAL
from civwidgets.table.controls import Face
from civwidgets.table.editor import editor_of
from civwidgets.table.markup import card_body, die, html, tile_face

_MOST_WIDE = 5  # more cards than this have no room for their texts


def outcome_moves(node: Node, viewer: Seat) -> tuple[Action, ...]:
    """What the viewer cannot rule out. The legal moves would tell what the drawing seat holds."""
    step = node.state.steps[-1]
    return tuple(act(step.verb, word) for word in step.options(node.state, viewer))


def judge_outcome(rules: Ruleset[Any], node: Node, viewer: Seat, move: str) -> Action | Refusal:
    """The move for the viewer's report of a die or a draw, or why there is none."""
    signed = " ".join([move, *node.state.steps[-1].signature(node.state, viewer)])
    return judge(rules, replace(node, legal=outcome_moves(node, viewer)), signed)


def outcome_faces(view: View, step: Chance[Any], moves: Sequence[Action]) -> list[Face]:
    """Each face's word is its whole move, as a tile's name may be a square's too."""
    faces = []
    for move in moves:
        word, name = move.words[1], step.label(view.engine.node.state, move)
        card = view.engine.rules.cards_in(view.engine.node.state).get(word)
        if card and slug(name) == slug(word):  # the step has no better name for it
            name = card.name
        if isinstance(step, Roll):
            faces.append(Face(move, f"Roll {word}", die(int(word)), style="cw-roll"))
        elif step.stream == "tile" and (
            picture := editor_of(view.name).drawn_tile(view.state, step, word)
        ):
            faces.append(tile_face(move, f"Tile {word}", word, picture))
        elif card and len(moves) <= _MOST_WIDE:
            faces.append(Face(move, name, card_body(NEUTRAL, name, card.text), card.text))
        else:
            text = card.text if card else ""
            faces.append(Face(move, name, html("{}", name), text, style="cw-chip"))
    return faces
