"""What a turn of A New Dawn gains and costs, by its events and by the numbers before and after."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from civwidgets.analysis.coach.words.grammar import first_saying, sentences
from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import DECISIVE, LARGE, NOTABLE, SLIGHT, SMALL, Phrase
from civwidgets.core.content.cards import Card
from civwidgets.core.engine.actions import DONE
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.grid import Area, area_of, cells
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join
from civwidgets.dawn.events import contest, holdings, pieces, tiles
from civwidgets.dawn.model.kinds import NUMERALS, Agenda, Focus
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.conflict.combat import OUTCOME, Boost
from civwidgets.dawn.rules.conflict.conquest import CarryOffWonder, Plunder
from civwidgets.dawn.rules.diplomacy import TakeDiplomacy
from civwidgets.dawn.rules.focus.military import targets
from civwidgets.dawn.rules.focus.row import ROW, places_of
from civwidgets.dawn.rules.map.spaces import (
    blocking_maturity,
    cities_without_wonder,
    mature_cities,
    wonder_at,
)
from civwidgets.dawn.rules.measures import Cities, Wonders, as_a_goal
from civwidgets.dawn.rules.turn import RESET

from .deeds import is_built, paid_for_a_wonder

_WEAK_SLOTS = 2
_NEARLY_MATURE = 3  # spaces to fill
_FARTHEST = 12  # spaces, at which a tile's prize is still told
# What a better focus card has more of.
_STRENGTHS = {
    "tokens": "{} tokens",
    "caravans": "{} caravans",
    "bonus": "+{} to an attack",
    "attacks": "{} attacks",
    "distance": "range {}",
}
# What a trade token is good for, by the card that it lies on.
_TRADE_BUYS = {
    "culture": "one more control token",
    "economy": "one more step for your caravans",
    "industry": "+1 production for a wonder",
    "military": "+1 in a fight",
    "science": "one more step on the tech dial",
}


def gains(replay: Replay[State]) -> list[Phrase]:
    """In no order."""
    found = [gain for event in replay.own(Event) if (gain := _gain(replay, event))]
    found += [*_progress(replay), *_setbacks(replay), *_holdings(replay), *_row(replay)]
    return [*found, *_fight(replay, won=True), *_kept(replay), *_prospects(replay)]


def _gain(replay: Replay[State], event: Event) -> Phrase | None:
    state, title = replay.after, replay.after.title
    match event:
        case contest.AgendaCompleted() if event.marked == event.needed:
            thing = f"the {as_a_goal(state, event.agenda)}, the last one for a win"
            return Phrase("complete", thing, DECISIVE + 1)
        case contest.AgendaCompleted():
            thing = f"the {as_a_goal(state, event.agenda)} ({event.marked} of {event.needed} done)"
            return Phrase("complete", thing, LARGE + 2)
        case pieces.TookOver(replaced="city-state"):
            return Phrase("conquer", f"{title(event.card)} as a city of your own", LARGE)
        case pieces.TookOver(owner=int(owner)) if owner != replay.seat:
            weight = LARGE if event.replaced == "city" else SMALL
            return Phrase("take", f"a {event.replaced} from {state.name(owner)}", weight)
        case pieces.BarbarianDefeated():
            return Phrase("clear", f"the barbarian from {event.space}", SMALL)
        case pieces.Matured():
            return Phrase("make", f"your city on {event.space} mature", SMALL + 1)
        case holdings.CardReplaced():
            return _upgrade(state.box.focus[event.old], state.box.focus[event.new])
        case holdings.CardsSwapped(places=places) if not replay.own(holdings.Resolved):
            raised = state.players[replay.seat].row[max(places)].card
            return Phrase("move", f"{_card(state, raised)} up to slot {max(places) + 1}")
        case holdings.Plundered():
            return Phrase("cost", f"{state.name(event.victim)} trade on {title(event.card)}")
        case holdings.DiplomacyTaken() if not _comes_and_goes(replay, event):
            name = title(event.what)
            return Phrase("gain", f"{name}'s diplomacy card" if event.giver is None else name)
    return None


def _comes_and_goes(
    replay: Replay[State], card: holdings.DiplomacyTaken | holdings.DiplomacyReturned
) -> bool:
    """Whether a diplomacy card is both taken and given back, so that nothing changes."""
    taken, returned = replay.own(holdings.DiplomacyTaken), replay.own(holdings.DiplomacyReturned)
    same = card.what, card.giver
    return same in {(it.what, it.giver) for it in taken} & {(it.what, it.giver) for it in returned}


def _strengths(old: Focus, new: Focus) -> list[str]:
    return [
        words.format(getattr(new, name))
        for name, words in _STRENGTHS.items()
        if getattr(new, name) > getattr(old, name)
    ]


def _upgrade(old: Focus, new: Focus) -> Phrase:
    better = _strengths(old, new)
    thing = f"you a level {NUMERALS[new.level]} {new.type} card"
    return Phrase("give", f"{thing} ({', '.join(better)})" if better else thing, NOTABLE)


def aside(replay: Replay[State]) -> str:
    """A sentence from a new card, where no numbers tell what it is good for."""
    box = replay.after.box
    cards: list[tuple[Card, str]] = [
        (box.wonders[it.card], "") for it in replay.own(pieces.WonderBuilt)
    ]
    for replaced in replay.own(holdings.CardReplaced):
        old, new = box.focus[replaced.old], box.focus[replaced.new]
        if not _strengths(old, new):
            cards.append((new, old.text))
    if isinstance(replay.before.steps[-1], TakeDiplomacy):
        cards += [(box.cards[it.what], "") for it in replay.own(holdings.DiplomacyTaken)]
    return first_saying(
        [(card, it) for card, old in cards for it in sentences(card) if it not in old]
    )


def _nearest_agendas(state: State, seat: Seat) -> Iterator[Agenda]:
    """Of each victory card that the seat has not marked, the agendas that it is nearest to."""
    for card in state.victory_cards:
        if card not in state.players[seat].claims:
            agendas = state.box.victory[card].agendas
            shares = [agenda.progress(state, seat) / agenda.needed for agenda in agendas]
            yield from (
                it for it, share in zip(agendas, shares, strict=True) if share == max(shares)
            )


def _progress(replay: Replay[State]) -> Iterator[Phrase]:
    seat = replay.seat
    for agenda in _nearest_agendas(replay.after, seat) if replay.before.round else ():
        old, new = (agenda.progress(state, seat) for state in (replay.before, replay.after))
        if new > old:
            weight = NOTABLE + 2 * new / agenda.needed
            thing = f"the {as_a_goal(replay.after, agenda.name)} to {new} of {agenda.needed}"
            yield Phrase("bring", thing, weight)


def _setbacks(replay: Replay[State]) -> Iterator[Phrase]:
    before = replay.before
    for rival in before.rivals(replay.seat) if before.round else ():
        for agenda in _nearest_agendas(before, rival):
            old, new = (agenda.progress(state, rival) for state in (before, replay.after))
            if new < old:
                goal = as_a_goal(before, agenda.name)
                thing = f"{before.name(rival)}'s {goal} back to {new} of {agenda.needed}"
                yield Phrase("set", thing, SMALL + 4 * old / agenda.needed)


def _holdings(replay: Replay[State]) -> Iterator[Phrase]:
    old, new = (state.players[replay.seat] for state in (replay.before, replay.after))
    measures = [it.measure for it in _nearest_agendas(replay.after, replay.seat)]
    for wonder in sorted({*new.natural_wonders} - {*old.natural_wonders}):
        yield Phrase("gain", replay.after.title(wonder), NOTABLE)
    for wonder in sorted({*new.wonders} - {*old.wonders}):
        card = replay.after.box.wonders[wonder]
        article = "an" if card.type == "economy" else "a"
        if wonder in replay.before.wonders:
            yield Phrase("capture", card.name, LARGE + 1)
        elif Wonders(card.type) not in measures:  # or else its goal tells of it
            yield Phrase("gain", f"{article} {card.type} wonder", NOTABLE)
    for step in replay.after.steps:
        prize = isinstance(step, CarryOffWonder) and wonder_at(replay.after, step.capital)
        if prize and cities_without_wonder(replay.after, replay.seat):
            yield Phrase("capture", replay.after.title(prize), LARGE + 1)
    for name, number in sorted((Counter(new.resources) - Counter(old.resources)).items()):
        yield Phrase("gain", name if number == 1 else f"{number} {name}", SMALL + 1)
    if earned := [it for it in replay.own(holdings.TradeGained) if not it.source]:
        kinds = join(sorted({_card(replay.after, it.card) for it in earned}))
        if len(earned) == 1 and kinds in _TRADE_BUYS:
            kinds += f" (worth {_TRADE_BUYS[kinds]})"
        yield Phrase("earn", f"{len(earned)} trade for {kinds}", SMALL + 1)
    if any(isinstance(it, Plunder) for it in replay.after.steps):
        most = replay.after.box.components.capital_plunder
        yield Phrase("plunder", f"up to {count(most, 'trade token')}", SMALL)
    elif replay.own(contest.Attacked) and replay.after.barbarians != replay.before.barbarians:
        yield Phrase("earn", "a trade token", SMALL)
    built = [it for it in replay.own(pieces.Occupied) if is_built(it)]
    counted = any(isinstance(it, Cities) for it in measures)
    if any(it.piece == "city" for it in built) and not counted:
        yield Phrase("give", f"you {new.cities.bit_count()} cities to spread from", NOTABLE)


def _card(state: State, card: str) -> str:
    return state.box.focus[card].type if card in state.box.focus else state.title(card)


def _row(replay: Replay[State]) -> Iterator[Phrase]:
    for reset in replay.own(holdings.CardReset)[-1:]:
        if reset.place and replay.own(holdings.Resolved):
            kind = _card(replay.after, replay.after.players[replay.seat].row[reset.place].card)
            yield Phrase("move", f"{kind} up to slot {reset.place + 1}", SLIGHT)


def _prospects(replay: Replay[State]) -> Iterator[Phrase]:
    """What is gained on the way to something else."""
    old, new = (state.players[replay.seat] for state in (replay.before, replay.after))
    if (placed := (new.tokens & ~old.tokens).bit_count()) and not replay.own(contest.Attacked):
        yield Phrase("add", f"{count(placed, 'space')} to your land", SLIGHT + 0.5)
        yield from _ripening(replay.after, replay.seat, new.tokens & ~old.tokens)
    if reinforced := len(replay.own(pieces.Reinforced)):
        yield Phrase("guard", f"{count(reinforced, 'token')} against barbarians and attacks", SMALL)
    if new.tech != old.tech and not replay.own(holdings.CardReplaced):
        marks = replay.after.box.components.tech_dial.levels
        if ahead := [mark for mark in marks if mark > new.tech]:
            thing = f"you {min(ahead) - new.tech} short of a new focus card"
            yield Phrase("leave", thing, SMALL)
    if replay.own(pieces.CaravanMoved) and new.caravans:
        yield from _way_to_market(replay.after, replay.seat)
    if replay.own(tiles.TileLaid):
        yield from _prizes(replay)
    if new.spaces & ~old.spaces and replay.before.round:
        yield from _new_in_range(replay)


def _in_range(state: State, seat: Seat) -> Area:
    """What the seat's military card could attack in a later turn."""
    later, player, area = state.copy(), state.players[seat], 0
    later.taken = 0
    for place in places_of(later, player, "military"):
        area |= targets(later, seat, Use(player.row[place].card, place, place + 1)).area
    return area


def _new_in_range(replay: Replay[State]) -> Iterator[Phrase]:
    """A rival's wonder that the seat's new spaces bring within reach."""
    state, seat = replay.after, replay.seat
    theirs = {it: at for it, at in state.wonders.items() if state.owner(at) not in (None, seat)}
    if theirs:
        new = _in_range(state, seat) & ~_in_range(replay.before, seat)
        for wonder, cell in theirs.items():
            if new >> cell & 1:
                thing = f"{state.title(wonder)} on {state.map.names[cell]} in range of your attacks"
                yield Phrase("put", thing, NOTABLE + 1)


def _ripening(state: State, seat: Seat, placed: Area) -> Iterator[Phrase]:
    """Of the cities beside the new tokens, the one that is nearest to being mature."""
    board, player = state.map, state.players[seat]
    cities = cells(player.cities & board.beside(placed) & ~mature_cities(state, seat))
    gaps = [((board.around[it] & blocking_maturity(state, seat)).bit_count(), it) for it in cities]
    gap, city = min(gaps, default=(0, 0))
    if 0 < gap <= _NEARLY_MATURE:
        thing = f"{count(gap, 'space')} to fill before your city on {board.names[city]} matures"
        yield Phrase("leave", thing, SMALL)


def _distance(state: State, area: Area, goal: Area) -> int | None:
    return next((n for n in range(1, _FARTHEST) if state.map.within(area, n) & goal), None)


def _way_to_market(state: State, seat: Seat) -> Iterator[Phrase]:
    player, board = state.players[seat], state.map
    markets = {cell: state.title(card) for cell, card in board.city_states.items()}
    markets = {cell: name for cell, name in markets.items() if state.owner(cell) is None}
    for rival in state.rivals(seat):
        cities = cells(state.players[rival].cities)
        markets |= dict.fromkeys(cities, f"{state.name(rival)}'s city")
    caravans = area_of(player.caravans)
    near = [(n, name) for at, name in markets.items() if (n := _distance(state, caravans, 1 << at))]
    if near:
        steps, name = min(near)
        yield Phrase("bring", f"a caravan within {count(steps, 'space')} of {name}", SMALL)


def _prizes(replay: Replay[State]) -> Iterator[Phrase]:
    """What a tile puts on the map, and how far from the seat's capital."""
    state, laid = replay.after, replay.own(tiles.TileLaid)[0]
    if any(isinstance(it, tiles.MapCompleted) for it in replay.events):
        return  # its spaces have new names
    board, capital = state.map, state.players[replay.seat].capital
    for cell in [board.index[name] for name in laid.covered]:
        printed = board.prints[cell]
        card = printed.natural_wonder or printed.city_state
        prize = state.title(card) if card else printed.resource
        if prize and (steps := _distance(state, capital, 1 << cell)):
            thing = f"{prize} {count(steps, 'space')} from your capital"
            yield Phrase("put", thing, SMALL + (1 if card else 0) + 1 / steps)


def _fight(replay: Replay[State], won: bool) -> Iterator[Phrase]:
    """How a fight whose dice have fallen stands in the end, if that is as `won` says."""
    if not isinstance(asked := replay.before.steps[-1], Boost):
        return
    spent, attacking = len(replay.own(holdings.Spent)), asked.fight.attacker == replay.seat
    own, other = (asked.attack, asked.defence) if attacking else (asked.defence, asked.attack)
    own += spent
    if (own > other if attacking else own >= other) != won:
        return
    space, score = replay.before.map.names[asked.fight.cell], f"{own} to {other}"
    if not won:
        yield Phrase("lose", f"the fight for {space}, {score}", LARGE, rule=OUTCOME.id)
    elif any(isinstance(it, contest.AttackDecided) for it in replay.events):
        yield Phrase("win", f"the fight for {space}, {score}", LARGE + 1)
    else:
        yield Phrase("put", f"you ahead in the fight for {space}, {score}", LARGE + 1)


def _kept(replay: Replay[State]) -> Iterator[Phrase]:
    """What there is to be said for giving up a fight, or for one way to pay."""
    state, move = replay.steps[0]
    asked = state.steps[-1]
    if isinstance(asked, Boost) and move == DONE:
        yield Phrase("keep", "your trade for a later fight", SLIGHT)
    elif move.verb == "pay":
        means = {word for other in asked.actions(state) for word in other.words[1:]}
        used_up = {"trade", *state.players[replay.seat].resources}  # a natural wonder is not
        if spared := sorted((means & used_up) - {*move.words}):
            yield Phrase("keep", f"your {join(spared)}", SMALL)


def costs(replay: Replay[State]) -> list[Phrase]:
    """In no order."""
    found = list(_fight(replay, won=False))
    if spent := [it for it in replay.own(holdings.Spent) if it.what == "trade"]:
        verb = "waste" if found else "spend"  # on a fight that is lost all the same
        found.append(Phrase(verb, count(len(spent), "trade token"), SLIGHT))
    if paid := paid_for_a_wonder(replay):
        found.append(Phrase("spend", paid, SLIGHT))
    for returned in replay.own(holdings.DiplomacyReturned):
        if _comes_and_goes(replay, returned):
            continue
        name = replay.after.title(returned.what)
        card = f"{name}'s diplomacy card" if returned.giver is None else name
        found.append(Phrase("give", f"back {card}", SMALL))
    return [*found, *_use_of_the_card(replay)]


def _use_of_the_card(replay: Replay[State]) -> Iterator[Phrase]:
    own = replay.own(Event)
    for card in replay.own(holdings.Resolved)[:1]:
        idle = all(isinstance(it, holdings.Resolved | holdings.CardReset) for it in own)
        if idle and replay.own(holdings.CardReset):
            yield Phrase("waste", "the turn", LARGE, f"{card.type} for no effect", RESET.id)
        elif card.slot and card.slot <= _WEAK_SLOTS and not card.causes:
            waiting = _card(replay.before, replay.before.players[replay.seat].row[-1].card)
            thing = f"{card.type} from slot {card.slot}, with {waiting} waiting in slot 5"
            yield Phrase("use", thing, 0, f"{card.type} from slot {card.slot}", ROW.id)
