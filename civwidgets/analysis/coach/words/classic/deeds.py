"""What a seat does in its part of a phase of the 2010 game."""

from __future__ import annotations

from civwidgets.analysis.coach.words.replay import Replay, stage
from civwidgets.analysis.coach.words.story import DECISIVE, LARGE, NOTABLE, SLIGHT, SMALL, Phrase
from civwidgets.classic.content.words import noun, one
from civwidgets.classic.model import events
from civwidgets.classic.model.components import ANARCHY, HUT, MARKERS, PHASE_NAMES, RESOURCES
from civwidgets.classic.model.state import State
from civwidgets.classic.rules.abilities.pending import pending
from civwidgets.classic.rules.abilities.using import Respond, Target
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.founding import FIRST_FIGURES, FOUNDING
from civwidgets.classic.rules.city.great_people import PlaceFromReserve
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.military.loot import Loot
from civwidgets.classic.rules.turn.government import CHANGING, government_choice
from civwidgets.classic.rules.turn.research import Research
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Negotiate
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.events import Event
from civwidgets.core.text.names import join

from . import warfare
from .marches import discovers, joined_up

# By the decision: the verb and the thing for doing nothing, and its name.
_NOTHING: dict[type, tuple[str, str, str]] = {
    StartTurn: ("go", f"on to {PHASE_NAMES['trade']}", "nothing at the start of the turn"),
    Negotiate: ("make", "no deal", "no deal"),
    ManageCities: ("take", "no more city actions", "no city action"),
    Move: ("leave", "the figures where they stand", "no move"),
    Research: ("research", "nothing", "no research"),
}


def deeds(replay: Replay[State]) -> list[Phrase]:
    """In the order of play."""
    found: list[Phrase] = []
    for event in joined_up(replay.own(Event)):
        if isinstance(event, events.Won) and found:
            found[-1] = found[-1]._replace(weight=DECISIVE)
        deed = (
            _building(replay, event)
            or _marching(replay, event)
            or _at_home(replay, event)
            or warfare.deed(replay, event)
        )
        if deed is None:
            continue
        arrives = isinstance(event, events.Attacked | events.Taken)
        if arrives and found and found[-1].arrow and found[-1].spaces == deed.spaces:
            deed = deed._replace(arrow=found.pop().arrow)  # it tells of the march too
        elif isinstance(event, events.Advanced):
            found = [it for it in found if it.verb != deed.verb]
        found.append(deed)
    found = [*_answer(replay), *found, *_discoveries(replay), *_government_kept(replay)]
    return found or _without_events(replay)


def _answer(replay: Replay[State]) -> list[Phrase]:
    """To the question in hand, if no event tells of it. What follows it must not hide it."""
    state, move = replay.steps[0]
    asked = state.steps[-1]
    if isinstance(asked, PlaceFromReserve) and move == DONE:
        thing = f"the {state.title(asked.piece)} in reserve"
        return [Phrase("keep", thing, NOTABLE, f"keeping {thing}", asked.rule.id)]
    if move.verb in ("discard", "keep"):
        thing = join(map(state.title, move.words[1:]))
        return [Phrase(move.verb, thing, NOTABLE, f"the choice of {thing}", asked.rule.id)]
    return []


def _discoveries(replay: Replay[State]) -> list[Phrase]:
    """They wait for a tile to be drawn, and so have no event yet."""
    found = []
    for state, move in replay.steps:
        asked, names = state.steps[-1], state.map.names
        if move.verb == "discover":
            origin, to = move.words[1:]
            thing = f"the tile at {to}"
        elif state is replay.before and discovers(state, move):  # it is asked only who goes
            origin, to, who = names[asked.origin], names[asked.to], asked.label(state, move)
            thing = f"the tile at {to} with {who[0].lower()}{who[1:]}"
        else:
            continue
        found.append(Phrase("discover", thing, NOTABLE, thing, asked.rule.id, (to,), (origin, to)))
    return found


def _government_kept(replay: Replay[State]) -> list[Phrase]:
    """If the seat lets a free change go by."""
    state, player = replay.before, replay.before.players[replay.seat]
    if not isinstance(state.steps[-1], StartTurn) or replay.own(events.Adopted):
        return []
    free = any(move.words[1] != ANARCHY for move in government_choice(player).legal)
    if not free or (stage(replay.after) == stage(state) and replay.after.turn == replay.seat):
        return []
    name = state.title(player.government)
    return [Phrase("keep", f"{name} as your government", NOTABLE, f"keeping {name}", CHANGING.id)]


def _building(replay: Replay[State], event: Event) -> Phrase | None:
    box, rule = replay.before.box, event.rule.id
    if isinstance(event, events.Ordered):
        return Phrase("train", event.one, SMALL + 1, f"the {event.type} unit", rule, event.spaces)
    if not isinstance(event, events.Built):
        return None
    piece, at = event.piece, (event.space,)
    thing = f"{one(box, piece)} on {event.space}"
    name = f"the {thing.partition(' ')[2]}" if thing.startswith(("a ", "an ")) else thing
    if piece in ("city", "capital"):
        return Phrase("found", thing, LARGE + 1, name, rule, at)
    if piece in box.figures and event.rule in (FOUNDING, FIRST_FIGURES):
        return Phrase("put", thing, SLIGHT, name, rule, at)
    if piece in box.figures:
        return Phrase("raise", thing, SMALL + 1, name, rule, at)
    if piece in box.wonders:
        return Phrase("build", thing, LARGE, f"building {box.title(piece)}", rule, at)
    if piece in box.buildings:
        return Phrase("build", thing, NOTABLE, name, rule, at)
    if piece in box.great_people or piece in box.city_markers or piece == box.annex:
        return Phrase("place", thing, NOTABLE, name, rule, at)
    return Phrase("turn", f"{event.space} into {piece}", SMALL, f"changing {event.space}", rule, at)


def _marching(replay: Replay[State], event: Event) -> Phrase | None:
    rule = event.rule.id
    match event:
        case events.Marched(end=end):
            state, lone = replay.before, event.armies + event.scouts == 1
            party = one(state.box, event.piece) if lone else event.party
            if event.owner is not None and event.owner != event.seat:
                party = f"{state.name(event.owner)}'s {event.piece if lone else event.party}"
            name, arrow = f"the move to {end}", (event.path[0], end)
            if event.cause:
                use = _use(state, event.cause, rule)
                thing = f"{use.thing} to move {party} {event.route}"
                return use._replace(thing=thing, weight=NOTABLE, spaces=(end,), arrow=arrow)
            if end == event.path[0]:
                return Phrase("move", f"{party} off {end} and back", SMALL, name, rule, (end,))
            return Phrase("move", f"{party} to {end}", SMALL, name, rule, (end,), arrow)
        case events.Taken(owner=None):
            name = event.piece if event.piece in MARKERS else replay.before.title(event.piece)
            thing = f"the {name} on {event.space}"
            verb = "explore" if event.piece == HUT else "take"
            return Phrase(verb, thing, NOTABLE, thing, rule, (event.space,))
        case events.Taken():
            thing = f"{one(replay.before.box, event.piece)} on {event.space}"
            if event.piece in replay.before.box.figures:
                return Phrase("disband", thing, SMALL, f"disbanding {thing}", rule, (event.space,))
            return Phrase("use", f"up {thing}", SMALL, f"using up {thing}", rule, (event.space,))
        case events.Directed(at=(square, city)):
            thing, name = f"{square} for the city on {city}", f"gathering for {city}"
            return Phrase("gather", thing, SMALL, name, rule, (square,), (square, city))
    return None


def _at_home(replay: Replay[State], event: Event) -> Phrase | None:
    state, rule, title = replay.before, event.rule.id, replay.before.title
    match event:
        case events.Learned():
            verb = "learn" if event.cause or event.victim is not None else "research"
            return Phrase(verb, title(event.what), LARGE, f"{verb}ing {title(event.what)}", rule)
        case events.Adopted(new=new) if new:
            return Phrase("change", f"to {title(new)}", NOTABLE, f"changing to {title(new)}", rule)
        case events.Advanced():
            thing = f"to culture space {event.space}"
            return Phrase("advance", thing, NOTABLE, "the advance in culture", rule)
        case events.Used() if replay.own(events.Cancelled):
            return None
        case events.Used() if any(it.cause == event.card for it in replay.own(events.Marched)):
            return None  # the march tells of the card
        case events.Used() if event.card == state.word(replay.seat):
            return _use(state, event.card, rule)
        case events.Used():
            use = _use(state, event.card, rule)._replace(spaces=event.at)
            had, has = (it.players[replay.seat].coin_tokens for it in (state, replay.after))
            if has.get(event.card, 0) > had.get(event.card, 0):
                return use._replace(weight=NOTABLE + 1)
            aims = _aims(replay, event.card)
            return use._replace(thing=f"{use.thing} on {_targets(state, aims)}") if aims else use
        case events.Cancelled():
            name = f"using {title(event.card)}"
            return Phrase("respond", f"with {title(event.card)}", NOTABLE, name, rule)
        case events.Received(what="culture", at=(city, *_)):
            name = f"the arts in {city}"
            return Phrase("devote", f"{city} to the arts", SMALL + 0.5, name, rule, (city,))
        case events.Received(at=(square, *_)) if event.what in RESOURCES:
            name = f"the harvest of {event.what}"
            return Phrase("harvest", event.what, SMALL + 0.5, name, rule, (square,))
        case events.Received(source=card) if card in state.box.every_card and event.what != "coin":
            return Phrase("invest", f"in {title(event.what)}", NOTABLE, "the investment", rule)
        case events.Bargained(accepted=None):
            thing = f"{state.name(event.rival)} {event.gives} for {event.gets}"
            return Phrase("offer", thing, NOTABLE, f"the offer to {state.name(event.rival)}", rule)
        case events.Bargained():
            verb, thing = "accept" if event.accepted else "decline", state.name(event.rival)
            name = f"{verb.removesuffix('e')}ing {thing}'s deal"
            return Phrase(verb, f"{thing}'s deal", NOTABLE, name, rule)
    return None


def _use(state: State, card: str, rule: str) -> Phrase:
    if card in map(state.word, state.seats):
        return Phrase("use", "the civilization's ability", SMALL, "the ability", rule)
    verb, doing = ("play", "playing") if card in state.box.hand_cards else ("use", "using")
    return Phrase(verb, state.title(card), SMALL, f"{doing} {state.title(card)}", rule)


def _aims(replay: Replay[State], card: str) -> tuple[str, ...]:
    """A card's targets. No event names them unless a rival may respond."""
    found = [it.targets for it in replay.own(events.Used) if it.card == card]
    for state, move in replay.steps:
        if isinstance(asked := state.steps[-1], Target) and asked.play.card == card:
            found.append((*asked.play.targets, *move.words[1:]))
    return max(found, key=len)


def _targets(state: State, words: tuple[str, ...]) -> str:
    """What follows a rival is that rival's, and what follows a square stands on it."""
    found, owner, square = list[str](), "", ""
    for before, word in zip(("", *words), words, strict=False):
        if word in map(state.word, state.seats):
            owner, square = state.title(word), ""
            found.append(owner)
        elif word in state.map.index:
            owner, square = "", word
            found.append(word)
        elif owner or square:
            if state.title(before) == owner or before == square:
                found.pop()
            name = noun(state.box, word)
            found.append(f"{owner}'s {name}" if owner else f"the {name} on {square}")
        else:
            found.append(state.title(word))
    return join(found)


def _without_events(replay: Replay[State]) -> list[Phrase]:
    """Doing nothing, and moves that wait for a draw before anything happens."""
    state, move = replay.steps[0]
    asked, words = state.steps[-1], move.words
    rule = asked.rule.id
    if type(asked) in _NOTHING and (move == DONE or move.verb == "research"):
        verb, thing, name = _NOTHING[type(asked)]
        if isinstance(asked, ManageCities) and not state.players[replay.seat].acted:
            thing = "no city action"
        return [Phrase(verb, thing, SMALL, name, rule)]
    if move == PASS and isinstance(asked, Respond):
        what = pending(state).describe(state)
        return [Phrase("let", f"{what} go ahead", SMALL, f"allowing {what}", rule)]
    if move in (DONE, PASS):
        return [Phrase("do", "nothing", SMALL, "doing nothing", rule)]
    if move.verb == "deal":
        rival = state.name(state.seat_of(words[1]))
        return [Phrase("open", f"a deal with {rival}", SMALL, f"the deal with {rival}", rule)]
    if move.verb == "take" or isinstance(asked, Loot):
        thing = join(map(state.title, words[1:]))
        return [Phrase(move.verb, thing, SMALL, f"the choice of {thing}", rule)]
    return []
