"""The flow of a 2010 turn: its clock, the phases to pass over, and what can be done in public."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from markupsafe import Markup

from civwidgets.classic.content.box import Box
from civwidgets.classic.content.kinds import TwoSided
from civwidgets.classic.model.components import ANARCHY, GREAT_PERSON, PHASE_NAMES, PHASES
from civwidgets.classic.model.state import State, unique
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.plays import is_open, usable
from civwidgets.classic.rules.abilities.using import Acting, Interlude, Respond
from civwidgets.classic.rules.city.yields import coins
from civwidgets.classic.rules.military.fronts import BattleTurn
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Negotiate, Propose
from civwidgets.core.engine.actions import DONE, Action, Words
from civwidgets.core.engine.state import Seat
from civwidgets.core.game import View
from civwidgets.core.history.tree import Node
from civwidgets.table.controls import Button, intent
from civwidgets.table.hosting.flow import Flow
from civwidgets.table.markup import attributes, buttons, concat, html, sends, sentence, tip
from civwidgets.table.presenter import Table

from .battle import stand_in

_SHORT_NAMES = {"start": "Start", "city": "Cities", "move": "Move"}
_SWITCH_NAMES = {"start": "govern", "trade": "deal"}
_ANARCHY = Action("govern anarchy")


def chores(box: Box) -> dict[str, str]:
    """The moves that are on offer turn after turn, by their first words, with their names."""
    held = {word: card for word, card in box.hand_cards.items() if word not in box.events}
    return {
        "deal": "deals",
        _ANARCHY: "Anarchy",
        **{verb: gesture.chore for verb, gesture in box.gestures.items() if gesture.chore},
        **{f"play {word}": card.name for word, card in held.items()},
        **{f"use {w}": card.name for w, card in box.deck(TwoSided).items() if card.abilities},
    }


class ClassicFlow(Flow):
    stops = {"start": "change government", "trade": "offer a deal"}  # noqa: RUF012
    carried = frozenset({"deploy"})
    confirmed = frozenset({"use", "play"})

    def idle_phase(self, node: Node) -> str | None:
        decision = node.decision
        if isinstance(decision, Negotiate):
            # Whoever has opened one deal may want another.
            dealing = any(key.startswith("deal/") for key in node.state.players[decision.seat].used)
            only_deals = all(move.verb == "deal" for move in node.legal if move != DONE)
            return "trade" if only_deals and not dealing else None
        if isinstance(decision, StartTurn):
            return "start" if _nothing_new(node, decision.seat) else None
        return None

    def is_tentative(self, node: Node) -> bool:
        building = node.parent is not None and isinstance(node.parent.decision, Propose)
        return building and isinstance(node.decision, Propose)

    def is_aftermath(self, state: State) -> bool:
        return any(isinstance(step, Loot) for step in state.steps)

    def stand_in_offer(self, state: State) -> Button | None:
        return stand_in.offer(state)

    def stand_in_move(self, view: View) -> Action | None:
        return stand_in.move(view)

    def keeps_stand_in(self, state: State) -> bool:
        return state.battle is not None

    def public_moves(self, dealt: State) -> Sequence[Action]:
        decision = dealt.steps[-1]
        moves = decision.actions(dealt)
        if isinstance(decision, BattleTurn) and dealt.fight.sides[decision.side].face_up:
            units = ("deploy", "attack")
            return [it for it in moves if it.verb in units or not _names_secret(dealt, it.words)]
        if not isinstance(decision, Acting) and decision.guards_secret(dealt):
            return ()  # it chooses among things that only it has seen
        own = decision.own_actions(dealt) if isinstance(decision, Acting) else moves
        if (decision.sealed and len(own) > 1) or any(_names_secret(dealt, m.words) for m in own):
            return ()
        return [move for move in moves if not _names_secret(dealt, move.words)]

    def turns_on_secrets(self, state: State, words: Words) -> bool:
        return words[:1] == ("use",) or _names_secret(state, words)

    def could_use(self, state: State) -> Sequence[str]:
        decision = state.steps[-1]
        when = decision.timing(state) if isinstance(decision, Acting) else None
        if when is None:
            return ()
        possible = usable(state.players[decision.seat], decision.seat, when).possible
        return tuple(unique(use.play.card for use in possible if is_open(state, use)))

    def responders(self, state: State) -> Sequence[Seat]:
        first = state.steps[-1] if state.steps else None
        if not isinstance(first, Interlude):
            return ()
        window = takewhile(
            lambda step: type(step) is type(first) and step.when == first.when,
            reversed(state.steps),
        )
        return [step.seat for step in window if step.guards_secret(state)]

    def occasion(self, state: State) -> str:
        window = state.steps[-1]
        if isinstance(window, Respond):
            return sentence(f"{pending(state).describe(state)} is about to take effect")
        if window.when == "phase":
            return f"{PHASE_NAMES[state.phase]} is about to begin."
        return f"A card could be played {hooks.TIMINGS[window.when]}."

    def moment(self, state: State) -> object:
        return state.round, state.phase, state.battle is None


def _names_secret(state: State, words: Words) -> bool:
    """Whether it plays a card from the hand, or names a face that is held face down."""
    backs = state.box.backs
    # A great person's marker is drawn from a pile too, but in the open.
    faces = (backs.get(word, word) not in (word, GREAT_PERSON) for word in words[1:])
    return words[:1] == ("play",) or any(faces)


def _nothing_new(node: Node, seat: Seat) -> bool:
    """Whether a Start of Turn offers only Anarchy, and standing offers that it had a turn ago."""
    state: State = node.state
    moves = set(node.legal) - {DONE, _ANARCHY}
    if not moves:
        return True
    standing = {"gather", "govern", *(verb for verb, it in state.box.gestures.items() if it.chore)}
    verbs, player = {move.verb for move in moves}, state.players[seat]
    unlocked = "govern" in verbs and (player.new_governments or player.government == ANARCHY)
    if unlocked or not verbs <= standing or not (before := _last_start(node, seat)):
        return False
    # Scouts gather by default wherever they wander, so only a new city to send to is news.
    if "gather" in verbs and player.cities & ~before.state.players[seat].cities:
        return False
    # A new coin is a new chance to invest.
    if verbs - {"gather", "govern"} and coins(state, seat) > coins(before.state, seat):
        return False
    return all(move.verb == "gather" or move in before.legal for move in moves)


def _last_start(node: Node, seat: Seat) -> Node | None:
    """Where the seat ended its Start of Turn in the turn before."""
    at, turn = node, node.round - 1
    while at.parent and at.round >= turn:
        ended = at.seat == seat and at.move == DONE and at.parent.round == turn
        if ended and isinstance(at.parent.decision, StartTurn):
            return at.parent
        at = at.parent
    return None


def clock(table: Table) -> Markup:
    """The turn's number and its five phases. One that may be passed over is a switch."""
    state = table.view.engine.node.state
    if not state.round:
        return Markup("<b>Setup</b>")
    now = None if state.result else state.phase
    phases = concat(_phase(table, phase, phase == now) for phase in PHASES)
    return html('<b>Turn {}</b><div class="cw-phases">{}</div>', state.round, phases)


def way_to_deal(table: Table, seat: Seat) -> Markup:
    """For a rival's sheet, while the Trade phase is being passed over."""
    if seat == table.seat or table.stops.get("trade", True):
        return Markup()
    why = "Deals are made in the Trade phase. The table will stop there."
    return buttons([Button("Offer a deal…", intent("toggle_stop", phase="trade"), why)])


def _phase(table: Table, phase: str, now: bool) -> Markup:
    name, short = PHASE_NAMES[phase], _SHORT_NAMES.get(phase, PHASE_NAMES[phase])
    classes = attributes(class_="cw-phase cw-now" if now else "cw-phase")
    if phase not in table.stops:
        return html("<span{}{}>{}</span>", classes, tip(name), short)
    stops, label = table.stops[phase], f"Stop here to {ClassicFlow.stops[phase]}"
    purpose = ClassicFlow.stops[phase]
    heading = f"You can {purpose} every turn" if stops else f"Want to {purpose}? Switch this on"
    how = (
        f"The game waits for you in the {name} phase. Switch this off to skip the wait."
        if stops
        else f"The game will then wait for you in the {name} phase, which it now skips unless "
        "you have something new to do there."
    )
    also = " Scouts are given their cities here too." if phase == "start" else ""
    return html(
        '<button role="switch" aria-checked="{}" aria-label="{}: {}"{}{}{}>'
        "{}<small>{}</small></button>",
        *("true" if stops else "false", name, label, classes),
        sends("do", intent("toggle_stop", phase=phase)),
        tip(html("<b>{}</b><div>{}{}</div>", heading, how, also)),
        *(short, _SWITCH_NAMES[phase]),
    )
