"""The strip under the map: whatever the viewer is choosing from, or else their hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from civwidgets.classic.content.kinds import Component, Tech, TwoSided
from civwidgets.classic.model.components import ERAS, NUMERALS
from civwidgets.classic.model.position import Deal
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.producing import Market
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.table.controls import Face
from civwidgets.table.markup import html

from .faces import (
    BREAK,
    about,
    card_face,
    card_for,
    card_sign,
    chip,
    has_markers,
    label,
    name_of,
    pill,
    sign,
    standing,
)

DEALING = ("give", "ask")

_LEARNING = ("research", "learn", "target")
_CARD_VERBS = ("govern", "discard", "give", "save", "use", "play", "keep")
_MOST_WIDE, _MOST_CHIPS = 4, 12
_MOST_LETTERS = 400  # with more, the cards would push the tools out of a small window

Named = Mapping[str, Component]  # by the word that a move has for each


def strip(
    state: State,
    knower: Seat,
    deal: Deal | None,
    decision: Decision[State] | None,
    legal: Sequence[Action],
) -> list[Face]:
    """`decision` and `legal` are the viewer's own, if they are choosing."""
    if isinstance(decision, Target):
        return _aiming(state, decision, legal)
    if deal:
        return _deal(state, deal, legal)
    if isinstance(decision, ManageCities):
        faces = [*_market(state, knower, legal), *_pills(state, _usable(state, legal))]
        return sorted(faces, key=lambda face: "cw-dim" in face.style)
    if sides := _two_sided(state, knower, legal):
        return sides
    pieces = _pieces(state, legal, prompted=not isinstance(decision, StartTurn))
    return _choices(state, knower, legal, pieces) or _hand(state, knower)


def _named(state: State, legal: Sequence[Action], verbs: Sequence[str]) -> Named:
    """The cards that are the second words of the moves with these verbs."""
    moves = [move for move in legal if move.verb in verbs and len(move.words) > 1]
    if {move for move in moves if move.verb == "govern"} == {"govern anarchy"}:
        moves.remove(Action("govern anarchy"))  # as a lone card it would look advised
    return {move.words[1]: card for move in moves if (card := card_for(state, *move.words[:2]))}


def _usable(state: State, legal: Sequence[Action]) -> Named:
    added = (verb for verb, gesture in state.box.gestures.items() if gesture.by_card)
    return _named(state, legal, (*_CARD_VERBS, *added))


def _aiming(state: State, decision: Target, legal: Sequence[Action]) -> list[Face]:
    """The card that is being aimed, and the techs that it could teach."""
    card, known = state.box.every_card[decision.play.card], state.players[decision.seat].techs
    targets = _named(state, legal, _LEARNING)
    techs = [
        state.box.techs[word] for word in targets if word in state.box.techs and word not in known
    ]
    if len(techs) == len(targets) > _MOST_WIDE:
        return _tech_rows(techs)
    return [card_face(state.box, "aiming", card, False)._replace(active=True)]


def _choices(state: State, seat: Seat, legal: Sequence[Action], pieces: list[Face]) -> list[Face]:
    techs = _named(state, legal, _LEARNING)
    shown = {face.word for face in pieces}
    cards = {w: card for w, card in _usable(state, legal).items() if w not in shown}
    if len(techs) + len(cards) > _MOST_CHIPS and techs:
        others = [_row_label("Your cards"), *_pills(state, cards)] if cards else []
        return [*_tech_rows([state.box.techs[word] for word in techs]), *others]
    return [*pieces, *_cards(state, seat, {**techs, **cards}, small=bool(pieces))]


def _pieces(state: State, legal: Sequence[Action], prompted: bool = True) -> list[Face]:
    """What could be built or placed, unless there is only one and it is `prompted` by name."""
    faces = []
    for verb in ("build", "place"):
        things = dict.fromkeys(move.words[1] for move in legal if move.verb == verb)
        if len(things) > 1 or not prompted or not {move.verb for move in legal} <= {verb, "done"}:
            faces += [
                card_face(state.box, word, state.box.every_card[word], small=True)
                if word in state.box.every_card
                else chip(word, name_of(state.box, word), "a random unit", _unit_text(word))
                for word in things
            ]
    return faces


def _cards(state: State, seat: Seat, cards: Named, small: bool = False) -> list[Face]:
    """With their texts if there is room. Otherwise a first click shows each."""
    letters = sum(len(card.text) for card in cards.values())
    small = small or len(cards) > _MOST_WIDE or (len(cards) > 2 and letters > _MOST_LETTERS)
    faces = []
    for word, card in cards.items():
        note = standing(state, seat, card)
        if has_markers(state.box, card):
            verb = next(verb for verb, it in state.box.gestures.items() if it.by_card)
            note = f"{verb} · {note}"
        faces.append(card_face(state.box, word, card, small, note))
    return faces


def _hand(state: State, knower: Seat) -> list[Face]:
    if knower not in state.seats:
        return []
    player = state.players[knower]
    held = (*player.hand, *player.face_down, *player.markers)
    cards = {word: state.box.hand_cards[word] for word in held if word in state.box.hand_cards}
    return _cards(state, knower, cards)


def _two_sided(state: State, seat: Seat, legal: Sequence[Action]) -> list[Face]:
    """The seat's own come first. Each names the other side of its card, which it rules out."""
    deck, own = state.box.deck(TwoSided), state.players[seat].cards
    named = {word for move in legal if move.verb in state.box.gestures for word in move.words[1:]}
    faces = []
    for word in sorted((word for word in deck if word in named), key=lambda w: w not in own):
        card = deck[word]
        note = f"Other side: {name_of(state.box, card.other_side)}"
        face = card_face(state.box, word, card, False, f"Yours. {note}" if word in own else note)
        faces.append(face._replace(style=f"{face.style} cw-policy"))
    return faces


def _pills(state: State, cards: Named) -> list[Face]:
    return [
        pill(w, c.name, html("{} {}", card_sign(state.box, w), c.name), about(c))
        for w, c in cards.items()
    ]


def _row_label(text: str) -> Face:
    return label(html("<b>{}</b>", text))._replace(style="cw-label cw-low")


def _tech_rows(techs: list[Tech]) -> list[Face]:
    """Too many for their texts, which the Techs tab and a first click show."""
    faces: list[Face] = []
    for level, row in groupby(sorted(techs, key=lambda t: t.level), lambda tech: tech.level):
        faces.append(_row_label(NUMERALS[level]))
        faces += [pill(tech.id, tech.name, tech.name, about(tech)) for tech in row]
    return faces


def _unit_text(type: str) -> str:
    return f"A random {type} unit for your standing forces."


def _market(state: State, seat: Seat, legal: Sequence[Action]) -> list[Face]:
    """What can be produced comes first. The rest stays clickable, to learn why it cannot."""
    market = Market(state, seat)
    ways = {verb: {m.words[1] for m in legal if m.verb == verb} for verb in ("build", "rush")}
    faces = []
    for item in sorted(
        market.items(), key=lambda i: (i not in ways["build"], i not in ways["rush"])
    ):
        rushed = item in ways["rush"] and item not in ways["build"]
        price = html("{}{}", market.cost(item), sign("production"))
        price += html("+{}", sign("trade")) if rushed else ""
        text = (
            about(state.box.every_card[item]) if item in state.box.every_card else _unit_text(item)
        )
        face = pill(
            item,
            name_of(state.box, item),
            html("<b>{}</b> {}", name_of(state.box, item), price),
            text,
        )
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
