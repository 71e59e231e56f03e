"""What a seat does in a turn of A New Dawn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from string import digits

from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import LARGE, NOTABLE, SLIGHT, SMALL, Phrase
from civwidgets.core.engine.actions import DONE
from civwidgets.core.engine.events import Event, Moved, Removed
from civwidgets.core.engine.grid import cells
from civwidgets.core.text.names import count, join
from civwidgets.dawn.events import contest, holdings, pieces, tiles
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.barbarians import Raid
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.focus.culture import PLACING
from civwidgets.dawn.rules.focus.military import REINFORCING
from civwidgets.dawn.rules.map.spaces import barbarians
from civwidgets.dawn.rules.trade import GainTrade
from civwidgets.dawn.rules.turn import RESET

_FARTHEST = 20  # spaces, from which an attack may come


def deeds(replay: Replay[State]) -> list[Phrase]:
    """Those on the map come first."""
    own = replay.own(Event)
    found = list(_payment(replay))
    found += [deed for event in own if (deed := _on_the_map(replay, event))]
    found += _tokens(replay)
    found += _caravans(replay)
    found += [deed for event in own if (deed := _off_the_map(replay.after, event))]
    found += _trade(replay, alone=not found)
    found.sort(key=lambda deed: deed.verb == "attack")  # nothing can be planned after it
    return found or list(_nothing(replay))


def is_built(event: pieces.Occupied) -> bool:
    """Whether the piece took an empty space, or the place of its seat's own token."""
    return not isinstance(event, pieces.TookOver) or event.owner == event.seat


def _payment(replay: Replay[State]) -> Iterator[Phrase]:
    """It is a deed only if it is what is asked."""
    state, move = replay.steps[0]
    if move.verb == "pay" and (paid := paid_for_a_wonder(replay)):
        yield Phrase("pay", paid, NOTABLE, f"paying {paid}", state.steps[-1].rule.id)


def paid_for_a_wonder(replay: Replay[State]) -> str:
    """Such as "oil and 2 trade", or nothing."""
    built = [it for it in replay.own(pieces.WonderBuilt) if it.paid]
    return join(label for it in built for label, _ in it.production.terms[1:]) if built else ""


def target(state: State, attack: contest.Attacked) -> str:
    """Such as "Egypt's city on k8"."""
    if attack.defender is not None:
        return f"{state.name(attack.defender)}'s {attack.target} on {attack.space}"
    what = "the barbarian" if attack.target == "barbarian" else state.title(attack.neutral)
    return f"{what} on {attack.space}"


def _nearest(replay: Replay[State], space: str) -> tuple[str, str] | None:
    """An arrow to the space from the seat's nearest one, since an attack names no origin."""
    board, own = replay.after.map, replay.after.players[replay.seat].spaces
    aim = 1 << board.index[space]
    for distance in range(1, _FARTHEST):
        if near := board.within(aim, distance) & own & ~aim:
            return board.names[cells(near)[0]], space
    return None


def _on_the_map(replay: Replay[State], event: Event) -> Phrase | None:
    state, rule = replay.after, event.rule.id
    at = (space := getattr(event, "space", ""),)
    match event:
        case contest.Attacked():
            name, arrow = f"the attack on {space}", _nearest(replay, space)
            return Phrase("attack", target(state, event), LARGE + 1, name, rule, at, arrow)
        case pieces.Occupied(piece="city") if is_built(event):
            return Phrase("build", f"a city on {space}", LARGE, f"the city on {space}", rule, at)
        case pieces.TookOver() if not isinstance(replay.before.steps[-1], Boost):
            whose = "the" if event.owner is None else f"{state.name(event.owner)}'s"
            thing = f"{whose} {event.replaced} on {space}"
            return Phrase("take", thing, NOTABLE, f"taking {space}", rule, at)
        case pieces.Liberated():
            thing = state.title(event.card)
            return Phrase("liberate", thing, LARGE, f"freeing {thing}", rule, at)
        case pieces.TookOver():
            return None
        case pieces.WonderBuilt():
            name = state.title(event.card)
            return Phrase("build", f"{name} on {space}", LARGE, f"building {name}", rule, at)
        case pieces.WonderCarried(path=(start, *_, end)):
            thing, name = f"{state.title(event.card)} to {end}", f"the wonder carried to {end}"
            return Phrase("carry", thing, NOTABLE, name, rule, (end,), (start, end))
        case pieces.Withdrawn(piece="token"):
            name = f"giving up {space}"
            return Phrase("take", f"back the token on {space}", SLIGHT, name, rule, at)
        case Removed(piece="token", owner=int(owner)):
            thing = f"{state.name(owner)}'s token on {space}"
            return Phrase("destroy", thing, NOTABLE, f"the strike on {space}", rule, at)
        case Moved(piece="token", path=(start, *_, end)):
            thing, name = f"a token from {start} to {end}", f"the token moved to {end}"
            return Phrase("move", thing, SMALL, name, rule, (end,), (start, end))
        case tiles.TileLaid():
            thing = f"tile {event.printed} on {event.centre}"
            return Phrase("lay", thing, LARGE, thing, rule, (event.centre,))
    return None


def _tokens_on(spaces: Sequence[str]) -> str:
    return f"{'a token' if len(spaces) == 1 else 'tokens'} on {join(spaces)}"


def _in_order(spaces: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(spaces, key=lambda name: (name.rstrip(digits), len(name), name)))


def _tokens(replay: Replay[State]) -> Iterator[Phrase]:
    placed = [it for it in replay.own(pieces.Occupied) if not isinstance(it, pieces.TookOver)]
    if spaces := _in_order(it.space for it in placed if it.piece == "token"):
        thing = _tokens_on(spaces)
        yield Phrase("place", thing, NOTABLE, f"the {thing.removeprefix('a ')}", PLACING.id, spaces)
    if spaces := _in_order(it.space for it in replay.own(pieces.Reinforced)):
        yield Phrase("reinforce", join(spaces), NOTABLE, "reinforcing", REINFORCING.id, spaces)


def _caravans(replay: Replay[State]) -> Iterator[Phrase]:
    """A caravan that goes on after defeating a barbarian has made one journey."""
    state, arrivals = replay.after, {it.space: it for it in replay.own(pieces.CaravanArrived)}
    pauses = {state.map.names[cell] for cell in cells(barbarians(replay.before))}
    journeys: list[tuple[str, str, str]] = []
    for moved in replay.own(pieces.CaravanMoved):
        start, end = moved.path[0], moved.path[-1]
        paused = [it for it in journeys if it[1] == start and start in pauses]
        if paused and not moved.from_card:
            journeys.remove(paused[0])
            start = paused[0][0]
        journeys.append((start, end, moved.rule.id))
    ends = [end for _, end, _ in journeys]
    # Those to one space have the same words, which are said once if they are side by side.
    for start, end, rule in sorted(journeys, key=lambda it: ends.index(it[1])):
        if arrival := arrivals.get(end):
            host = arrival.host
            place = state.title(arrival.card) if host is None else f"{state.name(host)} on {end}"
            name = f"the trade with {place}"
            yield Phrase("trade", f"with {place}", NOTABLE + 1, name, rule, (end,), (start, end))
        else:
            number = ends.count(end)
            thing = f"{'a caravan' if number == 1 else count(number, 'caravan')} to {end}"
            yield Phrase("send", thing, SMALL, f"the caravan to {end}", rule, (end,), (start, end))


def _off_the_map(state: State, event: Event) -> Phrase | None:
    rule, title = event.rule.id, state.title
    match event:
        case holdings.DialTurned():
            thing = f"the tech dial to {event.end}"
            if event.end < event.start + event.steps:
                top = state.box.components.tech_dial.end
                thing = f"the tech dial past {top}" if event.end < top else thing
            return Phrase("turn", thing, SMALL + 1, "science", rule)
        case holdings.CardReplaced():
            name = title(event.new)
            return Phrase("learn", name, NOTABLE, f"learning {name}", rule)
        case holdings.CardsSwapped():
            return Phrase("swap", join(map(title, event.cards)), SMALL, "the swap", rule)
        case holdings.DiplomacyTaken():
            name = f"{title(event.what)}'s card" if event.giver is None else title(event.what)
            return Phrase("take", name, SLIGHT, f"taking {name}", rule)
        case holdings.Exchanged():
            thing = f"{event.given} for {event.taken}"
            return Phrase("exchange", thing, SLIGHT, "the exchange", rule)
        case holdings.ResourceGained(space=""):
            return Phrase("take", event.what, SLIGHT, f"taking {event.what}", rule)
    return None


def _trade(replay: Replay[State], alone: bool) -> Iterator[Phrase]:
    """Trade tokens are a deed only if nothing else is done, or if they are what is asked."""
    state, asked = replay.after, replay.before.steps[-1]
    spent, rule = len(replay.own(holdings.Spent)), asked.rule.id
    if isinstance(asked, Boost):
        at = (state.map.names[asked.fight.cell],)
        if spent:
            thing = f"{spent} trade on the fight"
            yield Phrase("spend", thing, NOTABLE, f"the trade spent on {at[0]}", rule, at)
        elif replay.steps[0][1] == DONE:
            yield Phrase("spend", "no trade", NOTABLE, f"no trade spent on {at[0]}", rule, at)
    elif alone or isinstance(asked, GainTrade | Raid):
        if cards := {state.title(it.card) for it in replay.own(holdings.TradeGained)}:
            thing = f"trade on {join(sorted(cards))}"
            yield Phrase("put", thing, SMALL, f"the {thing}", rule)
        if cards := {state.title(it.card) for it in replay.own(holdings.TradeLost)}:
            thing = f"trade from {join(sorted(cards))}"
            yield Phrase("give", f"up {thing}", SMALL, f"the {thing}", rule)
    elif any(move == "trade military" for _, move in replay.steps):  # it may be a defence
        yield Phrase("put", "trade on military", SLIGHT, "the trade on military", rule)


def _nothing(replay: Replay[State]) -> Iterator[Phrase]:
    state, move = replay.steps[0]
    if resolved := replay.own(holdings.Resolved):
        kind = resolved[0].type
        if replay.own(holdings.CardReset):
            thing = f"{kind} for no effect"
            yield Phrase("reset", thing, SMALL, thing, RESET.id)
        else:
            yield Phrase("resolve", f"the {kind} card", SMALL, kind, resolved[0].rule.id)
    elif move == DONE:
        yield Phrase("stop", "there", SMALL, "stopping early", state.steps[-1].rule.id)
