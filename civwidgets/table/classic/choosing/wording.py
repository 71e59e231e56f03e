"""The bar's sentence and aside for each decision, and the short labels of its buttons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from civwidgets.classic.content.words import noun
from civwidgets.classic.model.components import ANARCHY
from civwidgets.classic.model.state import MOVED, State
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
from civwidgets.table.markup import sentence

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
            return "Place your capital", "Click a ringed square."
        case StartTurn():
            return "Start your turn", _may(moment)
        case Negotiate():
            return "Make a deal, or go on", f"You have {player.trade} trade."
        case Propose():
            return f"Make {state.name(decision.rival)} an offer", "Add to either side."
        case Answer():
            return f"{state.name(decision.proposer)} offers a deal", "Do you take it?"
        case Move() if any(word in choices.cells for word in choices.picker.marks):
            return "Move your figures", f"{_still_to_move(moment)} can still move."
        case Move():
            return "Your figures have moved", "You may still use a card."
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
            return f"Respond to {pending(state).describe(state)}?", ""
        case Window():
            return "Play a card?", f"It is the moment {TIMINGS[decision.when]}."
        case Target():
            aim = ability_of(state, decision.play).aims[len(decision.play.targets)]
            return f"Choose {aim.what}", _for(state, decision)
        case PlaceFromReserve():
            return f"Place your {state.title(decision.piece)}", "Click a ringed square."
    return decision.prompt(state), _how(moment, choices)


def _still_to_move(moment: Moment) -> int:
    names, origins = moment.state.map.names, moment.origins()
    figures = moment.state.players[moment.seat].figures
    return sum(it.status != MOVED and names[it.square] in origins for it in figures)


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


def _cities(moment: Moment, menus: CityMenus) -> Wording:
    player, names = moment.state.players[moment.seat], moment.state.map.names
    ready = ready_cities(player).bit_count()
    if ready > 1:
        return "Choose a city", f"{ready} have yet to act."
    if ready:
        (name,) = moment.state.map.named(ready_cities(player))
        return f"Click your city on {name}", "It has yet to act."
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
    asides = [f"{count(max(it.steps for it in able), 'step')} left."]
    if len(able) > 1:
        asides.append("They may split up.")
    asides += {moment.gesture(move).destination for move in moves} - {""}
    return f"Move {previews.movers(state, moment.seat, origin)}", " ".join(asides)


def _price(state: State, moves: Sequence[Action]) -> str:
    if len(moves) > 1:
        return "Choose how to pay."
    paid = moves[0].words[2:] if moves[0].verb == "use" else ()
    return sentence(f"You spend {join(map(state.title, paid))}") if paid else ""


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
    if not squares:
        return f"{'Rush' if aside else capitalized(move.verb)} the {name}?", aside
    if row and item in state.box.figures:
        afar = Action(f"{move.verb} {item} {state.map.names[row.city]}") in moment.legal
        aside += " The city's centre places it afar." if afar else ""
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
        return f"Spend {join(map(state.title, move.words[2:]))}"
    if move.words == ("research", NOTHING):
        return "Skip research"
    if (row := _row(moment, move)) and row.trade:
        return f"Rush for {row.trade} trade"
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
