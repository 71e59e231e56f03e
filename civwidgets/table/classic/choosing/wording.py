"""The bar's sentence and aside for each decision, and the short labels of its buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from civwidgets.classic.content.kinds import Power
from civwidgets.classic.content.words import noun
from civwidgets.classic.effects.common import Cancels
from civwidgets.classic.model.components import ANARCHY, RESOURCES, UNIT_TYPES, with_article
from civwidgets.classic.model.events import Received, party
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.keeping import Keep
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.plays import ability_of
from civwidgets.classic.rules.abilities.using import Respond, Target, Window
from civwidgets.classic.rules.city.city_actions import ready_cities
from civwidgets.classic.rules.city.culture import ADVANCE, Discard, hand_size
from civwidgets.classic.rules.city.great_people import PlaceFromReserve
from civwidgets.classic.rules.hooks import TIMINGS
from civwidgets.classic.rules.map.movement import Move, MoveOn
from civwidgets.classic.rules.map.paths import groups
from civwidgets.classic.rules.map.pieces import city_of
from civwidgets.classic.rules.turn.research import NOTHING, FreeTech, Research
from civwidgets.classic.rules.turn.setup import PlaceCapital
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Answer, Negotiate, Propose
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.text.names import capitalized, count, join
from civwidgets.table.classic.reading.deeds import Reader
from civwidgets.table.markup import sentence
from civwidgets.table.panels.news import recent_lines

from . import previews
from .city import PRODUCING, CityMenus, Row
from .moment import Moment

if TYPE_CHECKING:
    from civwidgets.table.choosing.choices import Choices

Wording = tuple[str, str]

_AT_START = {
    "found": "build a city",
    "place": "place a great person",
    "gather": "redirect a scout",
    "govern": "change government",
    "play": "play a card",
    "use": "use a card",
}
_MOST_NAMED = 2  # of those, in an aside


def wording(moment: Moment, choices: Choices) -> Wording:
    """It follows the clicks made so far."""
    picked = choices.picker.picked
    return _after_clicks(moment, choices) if picked else _question(moment, choices)


def _question(moment: Moment, choices: Choices) -> Wording:
    state, decision, player = moment.state, moment.decision, moment.state.players[moment.seat]
    assert decision is not None
    if moment.menus:
        return _cities(moment, moment.menus)
    if moment.crops.squares:
        return decision.prompt(state), "Click a ringed resource."
    match decision:
        case PlaceCapital():
            return "Place your capital", "Click a ringed square. If unsure, take the usual one."
        case StartTurn():
            return "Start your turn", _may(moment)
        case Negotiate():
            return "Make a deal, or go on", f"You have {player.trade} trade."
        case Propose():
            return (
                f"Make {state.name(decision.rival)} an offer",
                "Add to either side. You get one offer a turn.",
            )
        case Answer():
            return f"{state.name(decision.proposer)} offers a deal", "Do you take it?"
        case Move():
            return _moving(moment)
        case MoveOn():
            return "Move on", "These figures cannot stay where they are."
        case Research() if moment.techs:
            return "Choose a tech", ""
        case Research():
            return "No tech is in reach", f"You have {player.trade} trade."
        case FreeTech():
            return "Learn a tech free", _giver(state, decision)
        case Discard():
            return "Discard a card", f"You may keep {hand_size(state, moment.seat)}."
        case Keep():
            return "Choose one to keep", f"You drew {len(player.drawn)}."
        case Respond():
            return f"Respond to {pending(state).describe(state)}?", _answers(moment)
        case Window():
            return "Play a card?", f"It is the moment {TIMINGS[decision.when]}."
        case Target():
            aim = ability_of(state, decision.play).aims[len(decision.play.targets)]
            return f"Choose {aim.what}", _for(state, decision)
        case PlaceFromReserve():
            return f"Place your {state.title(decision.piece)}", _great_person(
                moment, decision.piece
            )
    return decision.prompt(state), _how(moment, choices)


def _moving(moment: Moment) -> Wording:
    if waiting := moment.yet_to_move():
        return "Move your figures", _or_else(moment) or f"{waiting} can still move."
    player = moment.state.players[moment.seat]
    spare = f"The last to move may still take {count(player.steps_left, 'step')}."
    return "Your figures have moved", spare if moment.under_way() else "You may still use a card."


def _answers(moment: Moment) -> str:
    """Which cards could respond, and whether they would cancel it."""
    box = moment.state.box
    words = dict.fromkeys(move.words[1] for move in moment.legal if move.verb in ("use", "play"))
    held = [box.every_card[word] for word in words]
    if not held:
        return ""
    cancel = all(isinstance(it, Power) and it.phrase(Cancels) for it in held)
    return f"Click {join((it.name for it in held), 'or')} to {'cancel' if cancel else 'answer'} it."


def _great_person(moment: Moment, piece: str) -> str:
    """Where they came from, as that may have been several steps ago."""
    told = [entry.event for entry in recent_lines(moment.view, moment.seat) if entry.event]
    gains = [it for it in told if isinstance(it, Received) and it.what == piece]
    deed = Reader(moment.state, moment.seat, told).deed(gains[-1]) if gains else None
    source = f"Gained {deed.tail}. " if deed and deed.tail else ""
    return f"{source}Click a ringed square."


def _giver(state: State, decision: FreeTech) -> str:
    card = state.title(decision.cause)
    if decision.cause in state.box.events and state.turn in decision.teachers:
        return sentence(f"{state.name(state.turn)} played {card}")
    return sentence(f"From {card}")


def _for(state: State, decision: Target) -> str:
    return sentence(f"For {state.title(decision.play.card)}")


def _how(moment: Moment, choices: Choices) -> str:
    marks = choices.picker.marks
    if advice := next(filter(None, (moment.gesture(move).advice for move in moment.legal)), ""):
        return advice
    if any(word in choices.cells for word in marks):
        return "Click a ringed square."
    return "Click a card." if marks else ""


def _may(moment: Moment) -> str:
    verbs = {move.verb for move in moment.legal if move != DONE}
    deeds = [deed for verb, deed in _AT_START.items() if verb in verbs]
    deeds += sorted(verbs - _AT_START.keys())
    return f"You may {join(deeds[:_MOST_NAMED], 'or')}." if deeds else ""


def _or_else(moment: Moment) -> str:
    """What can be done besides the phase's own business."""
    verbs = {move.verb for move in moment.legal}
    others = ["spend culture"] if ADVANCE in moment.legal else []
    if verbs & {"use", "play"}:
        others.append("use a card")
    return f"Or {join(others, 'or')}." if others else ""


def _cities(moment: Moment, menus: CityMenus) -> Wording:
    player, names = moment.state.players[moment.seat], moment.state.map.names
    ready = ready_cities(player).bit_count()
    if ready > 1:
        return "Choose a city", _or_else(moment) or f"{ready} have yet to act."
    if ready:
        (name,) = moment.state.map.named(ready_cities(player))
        return f"Click your city on {name}", _or_else(moment) or "It has yet to act."
    if player.spare and any(move.verb in PRODUCING for move in moment.legal):
        left = f"{player.spare.amount} production is left."
        return f"Click {names[player.spare.city]} for a second item", left
    can = "spend culture" if ADVANCE in moment.legal else "use a card"
    return "Your cities have acted", f"You may still {can}."


def _after_clicks(moment: Moment, choices: Choices) -> Wording:
    state, picker = moment.state, choices.picker
    first, last = picker.picked[0], picker.picked[-1]
    moves = [*picker.buttons, *(move for some in picker.following.values() for move in some)]
    move = next(it for it in moves if it != DONE)
    titles = {face.word: face.title for face in choices.cards}
    name, gesture = titles.get(last, last), moment.gesture(move)
    if moment.menus and picker.picked == (first,) and first in choices.cells:
        return f"Choose what {first} does", ""
    if move.verb in (*PRODUCING, "place"):
        return _placing(moment, move, bool(picker.marks))
    if move.verb in ("move", "discover") or (gesture.destination and picker.marks):
        return _walking(moment, first, [it for it in moves if choices.paths[it][:1] == (first,)])
    if move in moment.crops.squares:
        return "Choose what to harvest", "Click a ringed resource." if picker.marks else ""
    if gesture.destination:
        return f"{capitalized(move.verb)} a figure in {last}?", "It leaves the map."
    if any(it.verb == "found" for it in moves):
        return f"Build a city on {first}?", "Or click a city to gather for." if picker.marks else ""
    if move.verb == "gather":
        return "Choose the city that it gathers for", ""
    if moment.deal:
        return (f"How much {move.words[1]}?" if move.words[2:] else f"{name}?"), ""
    if last in moment.techs:
        return "Choose a tech", f"{name} is picked."
    if isinstance(moment.decision, Target):
        if last in choices.cells:
            return f"Use {state.title(moment.decision.play.card).rstrip('!')} on {last}?", ""
        return f"Choose {name}?", _for(state, moment.decision)
    if picker.marks:
        return f"Choose {gesture.next_click or 'a card'}", f"You picked {name}."
    if move.verb == "govern":
        idle = "Next turn you may choose a government." if last == ANARCHY else ""
        return f"Change to {name}?", idle
    if last in choices.cells:
        return f"{choices.label(move)}?" if len(moves) == 1 else f"Choose what to do on {last}", ""
    names = " to ".join(titles.get(word, word) for word in picker.picked).rstrip("!")
    return f"{gesture.deed or capitalized(move.verb)} {names}?", _price(state, moves)


def _walking(moment: Moment, square: str, moves: Sequence[Action]) -> Wording:
    state, origin = moment.state, moment.state.map.index[square]
    able = groups(state.players[moment.seat], origin)
    if len(able) > 1 and (going := able[-1]).moving:
        fresh = able[0]
        return f"Move on with {party(going.armies, going.scouts)}", (
            f"{count(going.steps, 'step')} left. "
            f"{party(fresh.armies, fresh.scouts)} here can still take {count(fresh.steps, 'step')}."
        )
    asides = [f"{count(max(it.steps for it in able), 'step')} left."]
    if len(able) > 1:
        asides.append("They may split up.")
    asides += {moment.gesture(move).destination for move in moves} - {""}
    return f"Move {previews.movers(state, moment.seat, origin)}", " ".join(asides)


def _price(state: State, moves: Sequence[Action]) -> str:
    if len(moves) > 1:
        ways = {word for move in moves for word in move.words[2:]}
        if ways.intersection(state.box.every_marker) and ways.intersection(RESOURCES):
            return "Choose how to pay. Tokens can be harvested again; finds are gone for good."
        return "Choose how to pay."
    paid = moves[0].words[2:] if moves[0].verb == "use" else ()
    return sentence(f"You spend {_payment(state, paid)}") if paid else ""


def _payment(state: State, words: Sequence[str]) -> str:
    """Such as "a wheat token and a hut's spy"."""

    def name(word: str) -> str:
        if word in state.box.every_marker:
            back, _, face = word.partition("-")
            return f"a {back}'s {face.replace('-', ' ')}"
        return f"{with_article(word)} token" if word in RESOURCES else state.title(word)

    return join(map(name, words))


def _row(moment: Moment, move: Action) -> Row | None:
    if moment.menus is None or move.verb not in PRODUCING:
        return None
    city = city_of(moment.state, moment.state.map.index[move.words[2]])
    return moment.menus.rows[moment.menus.word(city, move.words[1])]


def _placing(moment: Moment, move: Action, squares: bool) -> Wording:
    state: State = moment.state
    item, row = move.words[1], _row(moment, move)
    have, name = state.players[moment.seat].trade, noun(state.box, item)
    aside = f"It takes {row.trade} of your {have} trade." if row and row.trade else ""
    if not squares and item in UNIT_TYPES:
        return f"{'Rush' if aside else 'Train'} {with_article(item)}?", aside
    if not squares:
        return f"{'Rush' if aside else capitalized(move.verb)} the {name}?", aside
    if row and item in state.box.figures:
        afar = Action(f"{move.verb} {item} {state.map.names[row.city]}") in moment.legal
        aside += " The city's centre places it afar." if afar else ""
    if row and moment.menus and (old := moment.menus.must_replace(row)):
        aside = f"It can only replace {old}. {aside}"
    card = state.box.buildings.get(item)
    ground = _GROUNDS.get(card.terrain or "", "a square") if card else "a square"
    return f"Choose {ground} for the {name}", aside.strip()


_GROUNDS = {
    "desert": "a desert",
    "forest": "a forest",
    "mountain": "a mountain",
    "grassland": "grassland",
    "water": "water",
}


def label(moment: Moment, move: Action) -> str | None:
    """Where the bar's sentence already says the rest."""
    state = moment.state
    if move == DONE:
        if isinstance(moment.decision, StartTurn):
            return "Go on"
        return "End City Management" if moment.menus else None
    if move.verb == "use" and move.words[2:]:
        if sum(it.words[:2] == move.words[:2] for it in moment.legal) == 1:
            return f"Use {state.title(move.words[1])}"
        return f"Spend {_payment(state, move.words[2:])}"
    if move.words == ("research", NOTHING):
        return "Skip research"
    if (row := _row(moment, move)) and row.trade:
        return f"Rush for {row.trade} trade"
    if move.verb == "build" and move.words[1] in UNIT_TYPES and not moment.menus:
        return f"Train {move.words[1]}, free"
    if move.verb == "govern":
        return f"Change to {state.box.governments[move.words[1]].name}"
    if move.verb == "target":
        word = move.words[1]
        if word in moment.techs:
            return f"Learn {state.title(word)}"
        return f"Choose {word}" if word in state.map.index else capitalized(state.title(word))
    if move.verb == "send" and moment.decision:
        return f"Send {moment.decision.label(state, move)}"
    return capitalized(move.verb) if moment.gesture(move).next_click else None
