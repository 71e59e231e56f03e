"""What some moves of the 2010 game gain and cost, by the numbers before and after."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from civwidgets.analysis.coach.words.replay import Replay, stage
from civwidgets.analysis.coach.words.story import DECISIVE, LARGE, NOTABLE, SLIGHT, SMALL, Phrase
from civwidgets.analysis.forecast.classic import fights
from civwidgets.bots.classic.judging.outlook import Outlook
from civwidgets.bots.classic.plans.research import levels_by_saving
from civwidgets.bots.search.planner import UNROLLED
from civwidgets.classic.content.words import noun
from civwidgets.classic.model import events
from civwidgets.classic.model.components import (
    ANARCHY,
    ANY,
    ARMY,
    NUMERALS,
    SCOUT,
    WALLS,
    with_article,
)
from civwidgets.classic.model.state import State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.abilities.using import Respond
from civwidgets.classic.rules.city import yields
from civwidgets.classic.rules.city.cities import ManageCities
from civwidgets.classic.rules.city.city_actions import ACTIONS, ready_cities
from civwidgets.classic.rules.city.culture import reward
from civwidgets.classic.rules.city.founding import FIRST_FIGURES, FOUNDING, city_limit
from civwidgets.classic.rules.map.movement import Move
from civwidgets.classic.rules.turn.government import CHANGING
from civwidgets.classic.rules.turn.research import COST, NOTHING, has_place, trade_needed
from civwidgets.classic.rules.turn.start import StartTurn
from civwidgets.classic.rules.turn.trade import Negotiate
from civwidgets.classic.rules.turn.victory import ECONOMIC_VICTORY
from civwidgets.core.engine.actions import DONE, PASS
from civwidgets.core.engine.grid import cells
from civwidgets.core.engine.runner import advance
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import count, join

from .marches import aimless, aims

_NEAR = 3, 8  # squares: to a rival's army, and to a prize


def gains(replay: Replay[State]) -> list[Phrase]:
    """In no order."""
    found = [*_victories(replay), *_output(replay), *_holdings(replay), *aims(replay)]
    found += [*_harm(replay), *_deals(replay), *_cards_kept(replay), *_still_to_come(replay)]
    return found or list(_kept(replay))


def _output_of(state: State, seat: Seat) -> Counter[str]:
    """What the seat's cities give in each turn."""
    cities = cells(state.players[seat].cities)
    return Counter(
        trade=yields.income_total(state, seat),
        production=sum(yields.production_icons(state, seat, city) for city in cities),
        culture=sum(yields.culture(state, seat, city) for city in cities),
    )


def _amounts(amounts: Counter[str]) -> str:
    return join(f"{number} {name}" for name, number in amounts.items())


def _output(replay: Replay[State]) -> Iterator[Phrase]:
    before, after, seat = replay.before, replay.after, replay.seat
    if isinstance(before.steps[-1], Move):
        return  # what scouts gather is settled as the next turn starts
    more = _output_of(after, seat) - _output_of(before, seat)
    if any(it.piece == "capital" for it in replay.own(events.Built)):
        more = +_output_of(after, seat)
        more.pop("culture", 0)
        yield Phrase("start", f"you with {_amounts(more)} a turn", LARGE)
        return
    if culture := more.pop("culture", 0):
        yield Phrase("gain", count(culture, "culture icon"), SLIGHT + 0.5)
    if not more["production"]:
        yield from _boosts(replay)
    if more:
        yield Phrase("add", f"{_amounts(more)} a turn", SMALL + 1 + more.total() / 2)
    old, new = (int(yields.combat_bonus(state, seat)) for state in (before, after))
    if new > old:
        yield Phrase("raise", f"your combat bonus to {new}", SMALL + 1)


def _boosts(replay: Replay[State]) -> Iterator[Phrase]:
    """More production that is not on the map, or that has moved from one city to another."""
    raised = []
    for city in cells(replay.before.players[replay.seat].cities):
        states = replay.before, replay.after
        old, new = (yields.production_total(state, replay.seat, city) for state in states)
        if new > old:
            raised.append(f"from {old} to {new} in {replay.after.map.names[city]}")
    if raised:
        yield Phrase("raise", f"production {join(raised)}", SMALL)


def _victories(replay: Replay[State]) -> Iterator[Phrase]:
    before, after, seat = replay.before, replay.after, replay.seat
    box, goal = after.box, after.box.numbers.coins_to_win
    old, new = (int(yields.coins(state, seat)) for state in (before, after))
    won = [it.victory for it in replay.events if isinstance(it, events.Won) and seat in it.winners]
    if any(box.techs[it.what].level == box.levels[-1] for it in replay.own(events.Learned)):
        won.append("a tech victory")
    if new >= goal > old and not after.learning:
        won.append("an economic victory")
    if won:
        yield Phrase("win", won[0], DECISIVE + 1)
    elif new > old:
        yield Phrase(
            "raise",
            f"your coins to {new} of {goal}{_by_a_policy(replay)}",
            NOTABLE + 3 * new / goal,
        )
    for step in replay.own(events.Advanced)[-1:]:
        prize = reward(box, step.space)
        if step.space < box.last_space:
            thing = f"culture space {step.space} of {box.last_space}, for {with_article(prize)}"
            yield Phrase("reach", thing, NOTABLE + 3 * step.space / box.last_space)


def _by_a_policy(replay: Replay[State]) -> str:
    """Where a coin comes from, if a card that is adopted on the way brings it."""
    cards = replay.after.box.every_card
    adopted = [cards[it.new] for it in replay.own(events.Adopted) if it.new in cards]
    return next((f" with {it.name}" for it in adopted if hooks.printed_coins(it)), "")


def _still_to_come(replay: Replay[State]) -> Iterator[Phrase]:
    """What the moves leave open in this turn."""
    before, after, seat = replay.before, replay.after, replay.seat
    if not isinstance(before.steps[-1], ManageCities) or after.result:
        return
    if _best_level(after, seat) == after.box.levels[-1]:
        thing = f"the trade for a level {NUMERALS[after.box.levels[-1]]} tech, and so for a win"
        yield Phrase("keep", thing, LARGE)
    ready = ready_cities(after.players[seat])
    if replay.own(events.Advanced) and ready and ready == ready_cities(before.players[seat]):
        yield Phrase("let", f"you choose for {join(after.map.named(ready))} afterwards", SMALL)


def _holdings(replay: Replay[State]) -> Iterator[Phrase]:
    old, new = (state.players[replay.seat] for state in (replay.before, replay.after))
    if resources := Counter(new.resources) - Counter(old.resources):
        names = [name if n == 1 else f"{n} {name}" for name, n in sorted(resources.items())]
        uses = [
            card.name
            for wanted in (ANY, *resources)
            for card in map(new.box.techs.__getitem__, new.techs)
            if any(it.cost and it.cost[1] == wanted for it in card.abilities)
        ]
        yield Phrase("gain", join(names) + (f" to spend on {uses[-1]}" if uses else ""), SMALL)
    if new.culture > old.culture:
        yield Phrase("gain", f"{new.culture - old.culture} culture", SMALL)
    collected = stage(replay.before) != stage(replay.after) and replay.before.phase == "start"
    collected = collected or not replay.before.round
    if new.trade > old.trade and not (collected or replay.own(events.Bargained)):
        yield Phrase("gain", f"{new.trade - old.trade} trade", SMALL + 1)
    if ordered := len(replay.own(events.Ordered)):
        yield _more_units(replay.after, replay.seat, len(old.units) + ordered)
    for built in replay.own(events.Built):
        if built.piece == WALLS:
            yield Phrase("strengthen", f"the defence of {built.space}", SMALL + 1)
        elif built.piece == "city":
            yield Phrase("give", "you another city action in each turn", LARGE)
        elif built.piece == SCOUT and built.rule not in (FOUNDING, FIRST_FIGURES):
            room = new.cities.bit_count() < city_limit(new)
            yield Phrase("give", f"you a scout to {'found a city' if room else 'gather'} with")
        elif built.piece == ARMY and built.rule not in (FOUNDING, FIRST_FIGURES):
            armies = [figure.kind for figure in new.figures].count(ARMY)
            which = "another army" if armies > 1 else "an army"
            work = _work_for_an_army(replay.after, replay.seat, built.space)
            yield Phrase("give", f"you {which} to {work}", SMALL + 1)


def _more_units(state: State, seat: Seat, units: int) -> Phrase:
    """What they are for: to fill the hand that defends a city, or to match a rival."""
    thing = f"your forces to {count(units, 'unit')}"
    hand = fights.hand_of_a_city(state, seat)
    if units <= hand:
        return Phrase("bring", f"{thing}, of the {hand} that can defend a city", SMALL)
    rival = max(state.rivals(seat), key=lambda it: len(state.players[it].units))
    theirs = len(state.players[rival].units)
    return Phrase("bring", f"{thing}, against {state.name(rival)}'s {theirs}", SMALL)


def _work_for_an_army(state: State, seat: Seat, space: str) -> str:
    """By what lies near the square on which it is raised."""
    board = state.map
    beside, near = (board.within(1 << board.index[space], n, board.spaces) for n in _NEAR)
    if any(state.players[rival].armies & beside for rival in state.rivals(seat)):
        return "defend with"
    if state.huts & near:
        return "take huts with"
    if board.hidden & near:
        return "explore with"
    return "take villages with" if state.villages & near else "guard or attack with"


def _harm(replay: Replay[State]) -> Iterator[Phrase]:
    before, after = replay.before, replay.after
    for rival in before.rivals(replay.seat) if before.round else ():
        name, less = before.name(rival), _output_of(before, rival) - _output_of(after, rival)
        less.pop("culture", 0)
        if less and stage(before) == stage(after):
            yield Phrase("cost", f"{name} {_amounts(less)} a turn", SMALL + less.total() / 2)
        old, new = (int(yields.coins(state, rival)) for state in (before, after))
        if new < old:
            yield Phrase("set", f"{name} back to {count(new, 'coin')}", NOTABLE + old / 3)
    for lost in replay.own(events.Destroyed):
        if lost.owner is not None and lost.owner != replay.seat:
            thing = f"{before.name(lost.owner)}'s {noun(before.box, lost.piece)} on {lost.space}"
            yield Phrase("destroy", thing, NOTABLE)
    for cancelled in replay.own(events.Cancelled):
        yield Phrase("stop", cancelled.stopped.describe(before), NOTABLE)
        if isinstance(before.steps[-1], Respond):
            allowed, _ = advance(replay.rules, before, PASS, UNROLLED)
            saved = _output_of(before, replay.seat) - _output_of(allowed, replay.seat)
            if saved:
                yield Phrase("save", f"{_amounts(saved)} a turn", SMALL + saved.total() / 2)


def _cards_kept(replay: Replay[State]) -> Iterator[Phrase]:
    """The cards with which the seat could have responded, or that it did not discard."""
    state, move = replay.steps[0]
    hand = state.players[replay.seat].hand
    if move.verb == "discard" and move.words[1] in hand and len(hand) > 1:
        others = Counter(hand) - Counter(move.words[1:2])
        yield Phrase("keep", join(map(state.title, others)), SMALL)
    if move == PASS and isinstance(asked := state.steps[-1], Respond):
        answers = [it for it in asked.actions(state) if it != PASS]
        spent = [it.words[1:2] if it.verb == "play" else it.words[2:] for it in answers]
        if kept := dict.fromkeys(state.title(word) for words in spent for word in words):
            yield Phrase("keep", f"{join(kept)} for a worse blow", NOTABLE)


def _deals(replay: Replay[State]) -> Iterator[Phrase]:
    for deal in replay.own(events.Bargained):
        if deal.accepted is None:
            thing = f"you {deal.gets}, if {replay.before.name(deal.rival)} agrees"
            yield Phrase("get", thing, NOTABLE)
        elif deal.accepted:
            yield Phrase("get", f"you {deal.gets} for {deal.gives}", NOTABLE)
        else:
            yield Phrase("keep", f"{deal.gives} out of {replay.before.name(deal.rival)}'s hands")


def _kept(replay: Replay[State]) -> Iterator[Phrase]:
    """What doing nothing has to be said for it."""
    state, move = replay.steps[0]
    asked, player = state.steps[-1], state.players[replay.seat]
    if move.words == ("research", NOTHING) and (level := _saved_for(state, replay.seat)):
        thing = f"your {player.trade} trade for a level {NUMERALS[level]} tech next turn"
        yield Phrase("save", thing, SLIGHT)
    elif move.words == ("research", NOTHING) or (move == DONE and isinstance(asked, Negotiate)):
        yield Phrase("keep", f"your {player.trade} trade", SLIGHT)
    elif move == DONE and isinstance(asked, StartTurn):
        yield Phrase(
            "keep", f"{state.title(player.government)} and your figures as they are", SLIGHT
        )
    elif move == DONE and isinstance(asked, Move):
        yield Phrase("keep", "the squares that you hold", SLIGHT)
    elif move in (DONE, PASS) and not (isinstance(asked, ManageCities) and ready_cities(player)):
        yield Phrase("keep", "your cards and resources for later", SLIGHT)
    elif move.verb == "deal":
        yield Phrase("let", "you make an offer, which binds you only if it is accepted", SLIGHT)


def _saved_for(state: State, seat: Seat) -> int:
    """The level that only declining a tech now would bring in reach next turn, or 0."""
    return max(levels_by_saving(Outlook(state, seat)), default=0)


def _best_level(state: State, seat: Seat) -> int:
    """Of a tech that the seat could research with its trade now. It is 0 if there is none."""
    player = state.players[seat]
    levels = [n for n in state.box.levels if trade_needed(state, seat, n) <= player.trade]
    return max([n for n in levels if has_place(player, n)], default=0)


def costs(replay: Replay[State]) -> list[Phrase]:
    """In no order."""
    before, after, seat = replay.before, replay.after, replay.seat
    old, new = before.players[seat], after.players[seat]
    found = [*_left_undone(replay), *aimless(replay), *_gifts(replay)]
    if new.trade < old.trade:
        thing, level = f"{old.trade - new.trade} trade", _best_level(before, seat)
        if _best_level(after, seat) < level:
            thing += f", leaving too little for a level {NUMERALS[level]} tech"
            found.append(Phrase("spend", thing, NOTABLE, rule=COST.id))
        else:
            found.append(Phrase("spend", thing, SLIGHT))
    if new.government == ANARCHY != old.government:
        found.append(Phrase("cost", "your capital its action", LARGE, "Anarchy", CHANGING.id))
    less = _output_of(before, seat) - _output_of(after, seat)
    less.pop("culture", 0)
    if less and before.round and not isinstance(before.steps[-1], Move):
        found.append(Phrase("give", f"up {_amounts(less)} a turn", SLIGHT + less.total() / 2))
    if (lost := yields.coins(before, seat) - yields.coins(after, seat)) > 0:
        found.append(Phrase("give", f"up {count(lost, 'coin')}", NOTABLE, rule=yields.COINS.id))
    return found


def _gifts(replay: Replay[State]) -> Iterator[Phrase]:
    """The coins that the moves bring a rival, as a card's price or by ending a blockade."""
    before, after, goal = replay.before, replay.after, replay.after.box.numbers.coins_to_win
    if isinstance(before.steps[-1], Respond) or after.round != before.round:
        return
    for rival in before.rivals(replay.seat):
        old, new = (int(yields.coins(state, rival)) for state in (before, after))
        name = before.name(rival)
        if new >= goal > old and not after.learning:
            thing, rule = f"{name} its last coin and the game", ECONOMIC_VICTORY.id
            yield Phrase("give", thing, DECISIVE + 1, f"giving {name} the game", rule)
        elif new > old:
            coins = "a coin" if new == old + 1 else count(new - old, "coin")
            thing = f"{name} {coins} ({new} of {goal})"
            yield Phrase("give", thing, SMALL + 3 * new / goal, rule=yields.COINS.id)


def _left_undone(replay: Replay[State]) -> Iterator[Phrase]:
    for state, move in replay.steps:
        player = state.players[replay.seat]
        if move == DONE and isinstance(state.steps[-1], ManageCities):
            if idle := state.map.named(ready_cities(player)):
                thing = f"your {'city' if len(idle) == 1 else 'cities'} on {join(idle)} idle"
                name = f"leaving {join(idle)} idle" if player.acted else "no city action"
                yield Phrase("leave", thing, LARGE, name, ACTIONS.id)
        elif move.words == ("research", NOTHING) and (level := _best_level(state, replay.seat)):
            thing = f"a turn's research, with trade enough for a level {NUMERALS[level]} tech"
            verb = "skip" if _saved_for(state, replay.seat) else "waste"
            yield Phrase(verb, thing, LARGE, "no research", COST.id)
