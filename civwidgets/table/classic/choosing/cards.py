"""The hand at the foot of the map, and the choice among cards that takes the stage."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from markupsafe import Markup

from civwidgets.classic.content.kinds import (
    Civilization,
    Component,
    FigureKind,
    HandCard,
    Power,
    TwoSided,
)
from civwidgets.classic.model.components import ANARCHY, PHASE_NAMES, PHASES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.using import Interlude, PhasePart, Respond, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.turn.research import Research
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.core.engine.actions import DONE, PASS, Action
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision
from civwidgets.core.text.names import capitalized
from civwidgets.table.classic.faces import (
    card_face,
    card_for,
    card_sign,
    colour_of,
    has_markers,
    name_of,
    standing,
)
from civwidgets.table.controls import Face
from civwidgets.table.markup import card, card_body, concat, html

_CARD_VERBS = ("govern", "discard", "give", "use", "play", "keep", "target")
_PIECE_VERBS = ("build", "place")
_MOST_RAISED = 4  # more cards than this have no room to be read side by side
_IN_BATTLE = ("muster", "opening", "battle", "aftermath")
_TIMINGS = {
    **{phase: f"In {PHASE_NAMES[phase]}" for phase in PHASES},
    **dict.fromkeys(_IN_BATTLE, "In a battle"),
    "start": "At Start of Turn",
    "phase": "As a phase begins",
    "pay": "As a payment",
}
_READY = {"play": "Can be played now", "use": "Can be used now"}

Offered = dict[str, tuple[str, Component]]  # by a move's word for it: the move's verb, and the card


def faces(
    state: State, seat: Seat, decision: Decision[State] | None, legal: Sequence[Action]
) -> list[Face]:
    """`decision` and `legal` are the viewer's own, if they are choosing."""
    if seat not in state.seats:
        return []
    offered = _offered(state, legal)
    if _only_cards(decision, legal, offered):
        return [face._replace(place="stage") for face in _faces(state, seat, offered)]
    pieces = [] if isinstance(decision, ManageCities) else _pieces(state, seat, decision, legal)
    on_offer = _faces(state, seat, offered)
    if isinstance(decision, Respond):
        on_offer = [face._replace(style="cw-raised") for face in on_offer]
    shown = [*_aimed(state, decision), *pieces, *on_offer]
    if sum("cw-raised" in face.style for face in shown) > _MOST_RAISED:
        shown = [face._replace(style="") for face in shown]
    words = {face.word for face in shown}
    return [*shown, *(face for face in _hand(state, seat, decision) if face.word not in words)]


def _offered(state: State, legal: Sequence[Action]) -> Offered:
    found: Offered = {}
    for move in legal:
        gesture = state.box.gestures.get(move.verb)
        by_card = move.verb in _CARD_VERBS or (gesture and gesture.by_card)
        for word in move.words[1:2] if by_card else move.words[1:] if gesture else ():
            named = card_for(state, move.verb, word)
            if named and _is_chosen_as_a_card(state, move.verb, named, bool(by_card)):
                found[word] = move.verb, named
    return found


def _is_chosen_as_a_card(state: State, verb: str, named: Component, by_card: bool) -> bool:
    """A target such as a rival or a figure has a card too, but that is not what is meant."""
    if verb == "target":
        is_piece = isinstance(named, FigureKind) or named.id in state.box.great_people
        return not (is_piece or isinstance(named, Civilization))
    return by_card or isinstance(named, TwoSided)


def _only_cards(decision: Decision[State] | None, legal: Sequence[Action], cards: Offered) -> bool:
    """Whether the map has no part in the choice."""
    if not cards or isinstance(decision, PhasePart | Interlude | Research):
        return False
    return all(move.words[1] in cards for move in legal if move not in (DONE, PASS))


def _faces(state: State, seat: Seat, offered: Offered) -> list[Face]:
    player = state.players[seat]
    copies = Counter(player.drawn or (*player.hand, *player.face_down, *player.markers))
    faces = []
    for word in sorted(offered, key=lambda word: _is_new_side(state, seat, offered[word][1])):
        verb, named = offered[word]
        note = _note(state, seat, verb, named)
        purpose = "a step to other governments" if (verb, word) == ("govern", ANARCHY) else ""
        face = card_face(state.box, word, named, note, copies[word], purpose)
        due = word in player.new_governments or player.government == ANARCHY
        raised = verb == "target" or (verb == "govern" and due)
        if verb == "govern" and not due:
            face = face._replace(style="cw-standing-offer")
        faces.append(face._replace(style="cw-raised") if raised else face)
    return faces


def _is_new_side(state: State, seat: Seat, named: Component) -> bool:
    return isinstance(named, TwoSided) and named.id not in state.players[seat].cards


def _note(state: State, seat: Seat, verb: str, named: Component) -> str:
    player = state.players[seat]
    if verb == "govern" and named is state.box.governments[ANARCHY]:
        return "Next turn, choose any that you have unlocked"
    if verb == "govern":
        new = [state.box.governments[word].id for word in player.new_governments]
        return "Free only this turn" if named.id in new else "You may change to it"
    if verb == "play" and _is_idle(named):
        return "Does nothing until played. Click to play it."
    if verb in _READY:
        return _READY[verb]
    if has_markers(state.box, named):
        return f"{capitalized(verb)} · {standing(state, seat, named)}"
    if isinstance(named, TwoSided) and named.id in player.cards:
        return "Yours"
    return "" if verb == "target" else capitalized(standing(state, seat, named))


def _is_idle(held: Component) -> bool:
    """Whether its text reads as if it always held, though it must be turned face up first."""
    return isinstance(held, HandCard) and held.stays


def _aimed(state: State, decision: Decision[State] | None) -> list[Face]:
    if not isinstance(decision, Target):
        return []
    aimed = state.box.every_card[decision.play.card]
    return [card_face(state.box, "aiming", aimed, "Waiting for your choice")._replace(active=True)]


def _pieces(
    state: State, seat: Seat, decision: Decision[State] | None, legal: Sequence[Action]
) -> list[Face]:
    """What could be built or placed. A lone one that the bar names is there only to be read."""
    box, reserve = state.box, Counter(state.players[seat].reserve)
    things = dict.fromkeys(move.words[1] for move in legal if move.verb in _PIECE_VERBS)
    at_start = isinstance(decision, StartTurn)
    faces = []
    for word in things:
        if word in box.every_card:
            note = "In reserve" if at_start else ""
            face = card_face(box, word, box.every_card[word], note, reserve[word])
        else:
            heading = html("{}<span>{}</span>", card_sign(box, word), name_of(box, word))
            text = "A random unit of this type."
            face = Face(word, name_of(box, word), card_body(colour_of("unit"), heading, text))
        faces.append(face._replace(style="cw-raised"))
    if len(faces) == 1 and not at_start and {m.verb for m in legal} <= {*_PIECE_VERBS, "done"}:
        return [face._replace(word="", style="") for face in faces if face.word in box.sites]
    return faces


def _hand(state: State, seat: Seat, decision: Decision[State] | None) -> list[Face]:
    player, cards = state.players[seat], state.box.hand_cards
    held = Counter(it for it in (*player.hand, *player.face_down, *player.markers) if it in cards)
    return [
        card_face(state.box, word, cards[word], _when(state, seat, cards[word], decision), copies)
        for word, copies in held.items()
    ]


def _when(state: State, seat: Seat, held: Power, decision: Decision[State] | None) -> str:
    """For a card that is not on offer."""
    if held.works and not held.works(state, seat):
        return "No effect now"
    if _is_idle(held):
        return "Does nothing until played. Click to see when."
    if any(state.phase in ability.when for ability in held.abilities):
        return "Not now. Click to see why." if isinstance(decision, PhasePart) else "Not just now"
    when = held.abilities[0].when[0] if held.abilities else ""
    return _TIMINGS.get(when, "As a response")


def hand(cards: Iterable[Face]) -> Markup:
    """Each card lies in a pocket, from which only its head shows until it rises."""
    pockets = concat(html('<div class="cw-pocket">{}</div>', card(it)) for it in cards)
    return html('<div class="cw-peeking">{}</div>', pockets) if pockets else Markup()


def gallery(cards: Iterable[Face]) -> Markup:
    """Cards side by side on the stage, each with all its text."""
    return html('<div class="cw-gallery">{}</div>', concat(map(card, cards)))
