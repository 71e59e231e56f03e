"""The strip under the map: whatever the viewer is choosing from, or else their hand."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from ...classic.abilities import Target
from ...classic.catalog import CARDS, EVENTS, TECHS, UNITS, Tech
from ...classic.cities import ManageCities
from ...classic.components import ERAS, NUMERALS
from ...classic.parts.position import Deal
from ...classic.producing import Market
from ...classic.state import State
from ...core.actions import Action
from ...core.state import Seat
from ...core.steps import Decision
from ..kit import Face
from ..markup import html
from .battle import battle_strip
from .faces import BREAK, about, card_face, card_for, chip, label, name_of, pill, sign

DEALING = ("give", "ask")
_CARD_VERBS = ("research", "learn", "govern", "discard", "give", "save", "use", "play")
_MOST_WIDE, _MOST_CHIPS = 4, 12


def strip(
    state: State,
    knower: Seat,
    deal: Deal | None,
    decision: Decision[State] | None,
    legal: Sequence[Action],
) -> list[Face]:
    """`decision` and `legal` are the viewer's own, if they are choosing."""
    if isinstance(decision, Target):
        return [card_face("aiming", CARDS[decision.play.card], False)._replace(active=True)]
    faces: list[Face] = []
    if state.battle:
        faces = battle_strip(state, knower, any(move.verb == "deploy" for move in legal))
    elif deal:
        return _deal(state, deal, legal)
    elif isinstance(decision, ManageCities):
        faces = _market(state, decision.seat, legal)
    else:
        for verb in ("build", "place"):
            things = dict.fromkeys(move.words[1] for move in legal if move.verb == verb)
            if len(things) > 1 or (things and not {move.verb for move in legal} <= {verb, "done"}):
                faces += [
                    card_face(word, CARDS[word], small=True) for word in things if word in CARDS
                ]

    named = [move for move in legal if move.verb in _CARD_VERBS and len(move.words) > 1]
    if {move for move in named if move.verb == "govern"} == {"govern anarchy"}:
        named.remove(Action("govern anarchy"))  # as a lone card it would look advised
    cards = {move.words[1]: card for move in named if (card := card_for(*move.words[:2]))}
    for face in faces:
        cards.pop(face.word, None)
    if len(cards) > _MOST_CHIPS and (techs := [TECHS[word] for word in cards if word in TECHS]):
        return _tech_rows(techs)
    if not faces and not cards and knower in state.seats:
        cards = {event: EVENTS[event] for event in state.players[knower].hand}
    if isinstance(decision, ManageCities):
        extra = [
            pill(w, c.name, html("{} {}", sign(w), c.name), about(c)) for w, c in cards.items()
        ]
    else:
        small = bool(faces) or len(cards) > _MOST_WIDE
        extra = [card_face(word, card, small) for word, card in cards.items()]
    if state.battle and extra:
        faces += [label("Your cards"), *extra]
    else:
        faces = sorted([*faces, *extra], key=lambda face: "cw-dim" in face.style)
    return faces or [
        label(Markup('<span class="cw-muted">Cards to choose from appear here.</span>'))
    ]


def _tech_rows(techs: list[Tech]) -> list[Face]:
    """Too many for their texts, which the Techs tab and a first click show."""
    faces: list[Face] = []
    for level, row in groupby(sorted(techs, key=lambda t: t.level), lambda tech: tech.level):
        faces.append(label(html("<b>{}</b>", NUMERALS[level]))._replace(style="cw-label cw-low"))
        faces += [pill(tech.id, tech.name, tech.name, about(tech)) for tech in row]
    return faces


def _market(state: State, seat: Seat, legal: Sequence[Action]) -> list[Face]:
    """What can be produced comes first. The rest stays clickable, to learn why it cannot."""
    market = Market(state, seat)
    ways = {verb: {m.words[1] for m in legal if m.verb == verb} for verb in ("build", "rush")}
    faces = []
    for item in sorted(
        market.items(), key=lambda i: (i not in ways["build"], i not in ways["rush"])
    ):
        card = CARDS.get(item) or next(unit for unit in UNITS.values() if unit.type == item)
        rushed = item in ways["rush"] and item not in ways["build"]
        price = html("{}{}", market.cost(item), sign("production"))
        price += html("+{}", sign("trade")) if rushed else ""
        text = about(card) if item in CARDS else f"A random {item} unit for your standing forces."
        face = pill(item, name_of(item), html("<b>{}</b> {}", name_of(item), price), text)
        dim = item not in ways["build"] and not rushed
        faces.append(face._replace(style=f"{face.style} cw-dim") if dim else face)
    return faces


def _deal(state: State, deal: Deal, legal: Sequence[Action]) -> list[Face]:
    """Two rows, each with what one side hands over so far and what could be added."""
    faces: list[Face] = []
    sides = zip(DEALING, (deal.proposer, deal.rival), (deal.gives, deal.asks), strict=True)
    for verb, seat, terms in sides:
        summary = html("<b>{} gives</b><br>{}", state.name(seat), str(terms))
        faces.append(label(summary)._replace(style="cw-label cw-terms"))
        for word in dict.fromkeys(move.words[1] for move in legal if move.verb == verb):
            what = f"{word} event" if word in ERAS else word
            face = chip(f"{verb} {word}", what.capitalize(), "add", picture=sign(word))
            faces.append(
                face._replace(title=f"{verb.capitalize()} {what}", style="cw-chip cw-slim")
            )
        faces.append(BREAK)
    return faces[:-1]
