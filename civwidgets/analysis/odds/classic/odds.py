"""Odds for the 2010 game: deal the unseen units and cards many times, and play each deal well."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from civwidgets.analysis.odds.chances import Odds
from civwidgets.classic.model.components import ARMY
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.rules import hooks
from civwidgets.classic.rules.military.battle import OpenBattle, battle_hand_size
from civwidgets.classic.rules.military.fronts import side_name
from civwidgets.core.content.cards import Hook
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.runner import answer
from civwidgets.core.engine.state import ONLOOKER, Seat
from civwidgets.core.engine.steps import Chance
from civwidgets.core.engine.sums import Sum
from civwidgets.core.errors import CivError
from civwidgets.core.history.tree import Node
from civwidgets.core.text.names import count, join

from .abilities import cancellers, read
from .card_play import SEARCHED, CardSolver, Position
from .deals import Dealer
from .interval import Tally
from .opening import begin
from .tactics import Solver

DEPTH = 13  # units in hand that minimax plays to the end: three armies against a city
WIDTH = 3  # plays tried each turn in a larger battle
_RETRIED, _FEWEST_RETRIED = 5, 24  # one deal in so many is played again, to see if it was close

# For a table: the work that all targets share, where a deal of a small battle counts as 1.
_GLANCE, _FEWEST, _MOST = 150, 12, 100
_FEWEST_WITH_ABILITIES = 8
_GLANCE_SEARCH = 9, 2
_ROUGH = "rough", "too many units to try every play, so a close battle may go the other way"
_ALWAYS_ON: tuple[Hook[Any], ...] = (
    hooks.BATTLE_BEGUN,
    hooks.BATTLE_HAND,
    hooks.NEVER_TRUMPED,
    hooks.STRENGTH,
    *hooks.TYPE_STRENGTH.values(),
)


class _Effort(NamedTuple):
    """How many deals to play if none has an ability, or if all have, and how well."""

    deals: int
    with_abilities: int
    depth: int = DEPTH
    width: int = WIDTH
    thorough: bool = False  # in the search with abilities


def _usual_effort(size: int) -> _Effort:
    if size <= 8:
        return _Effort(1000, 120, thorough=size <= 6)
    return _Effort(400, 64) if size <= 10 else _Effort(200, 60)


def _opening(rules: Ruleset[State], state: State, seat: Seat, move: Action | None) -> State | None:
    """The battle that a move starts, as the seat knows it before anyone has drawn a hand."""
    state = state.copy()
    if move:
        answer(state, move)
    return rules.hide(state, seat) if begin(state) else None


def _in_hand(state: State) -> int:
    return sum([len(side.hand) for side in state.fight.sides])


def _is_one_deal(dealer: Dealer, deal: Position) -> bool:
    """A large battle with abilities is played in many styles, even if its hands are known."""
    return dealer.is_certain and not (deal.has_abilities and _in_hand(dealer.plain) > SEARCHED)


def _deals(dealer: Dealer, samples: int | None, effort: _Effort, rng: Random) -> list[Position]:
    deals = [dealer.deal(rng)]
    if _is_one_deal(dealer, deals[0]):
        return deals
    if samples:
        return deals + [dealer.deal(rng) for _ in range(samples - 1)]
    work = effort.deals * effort.with_abilities
    while (work := work - (effort.deals if deals[-1].has_abilities else effort.with_abilities)) > 0:
        deals.append(dealer.deal(rng))
    return deals


def _sampled(
    dealer: Dealer, seat: Seat, samples: int | None, rng: Random, effort: _Effort | None = None
) -> Odds:
    """With no number of `samples`, there are as many as the `effort` allows."""
    known = dealer.plain
    battle, size = known.fight, _in_hand(known)
    effort = effort or _usual_effort(size)
    deals = _deals(dealer, samples, effort, rng)
    abilities = any(deal.has_abilities for deal in deals)
    plain = Solver(effort.depth, effort.width)
    solver = CardSolver(plain, effort.thorough, rng)
    by_thumb = size > effort.depth or (abilities and size > SEARCHED + 1)
    sampled = not _is_one_deal(dealer, deals[0])
    tally = Tally(size, by_thumb, sampled)
    retried = max(1, len(deals) // _RETRIED, min(len(deals) // 3, _FEWEST_RETRIED))
    for number, deal in enumerate(deals):
        won = solver.attacker_wins(deal)
        tally.add(won)
        if number < retried and (sampled or not plain.exact):
            handicap = tally.close_points if won else -tally.close_points
            tally.add_retry(won, turned=solver.wins_again(deal, handicap) != won)
    low, high = tally.interval()
    unknown = {side for side, _ in dealer.left_out}  # such a card may be worth any amount
    whose = "the" if battle.sides[DEFENDER].barbarian else f"{side_name(known, DEFENDER)}'s"
    return Odds(
        win=tally.win,
        interval=(0.0 if DEFENDER in unknown else low, 1.0 if ATTACKER in unknown else high),
        samples=tally.samples,
        how=_how(known, seat, tally.samples, plain.exact and not abilities),
        attacker=side_name(known, ATTACKER),
        defender=f"{whose} {battle.target}",
        target=known.map.names[battle.square],
        _details=(*_details(dealer), *([_ROUGH] if by_thumb or not plain.exact else [])),
    )


def _how(known: State, seat: Seat, samples: int, exact: bool) -> str:
    asker = "an onlooker" if seat == ONLOOKER else known.name(seat)
    play = "by minimax" if exact else "by minimax over the likeliest plays"
    dealt = (
        f"{count(samples, 'deal')} of what {asker} cannot see, each"
        if samples
        else f"{asker[0].upper()}{asker[1:]} knows both hands, so there is one deal,"
    )
    allowance = " The interval allows for hidden hands." if samples else ""
    return f"{dealt} played {play}, with both hands face up.{allowance}"


def _details(dealer: Dealer) -> Iterator[tuple[str, str]]:
    """A card is named only if the asking seat knows of it."""
    state = dealer.holding()
    counted, left_out = dealer.played_early(state), []
    for number, side in enumerate(state.fight.sides):
        label = "defence" if number == DEFENDER else "attack"
        yield label, f"{count(len(side.hand), 'unit')} in hand, bonus {Sum(side.bonus)!r}"
        reading, rival = read(state, number), state.fight.sides[1 - number].seat
        powers = state.players[side.seat].powers
        always = [] if side.barbarian else [it.id for hook in _ALWAYS_ON for it, _ in powers[hook]]
        counted += [(side.seat, card) for card in (*always, *reading.counted)]
        counted += [(rival, card) for card in cancellers(state, rival) if reading.pays]
        left_out += [(side.seat, card) for card in reading.left_out]
    names = _names(state, counted)
    names += [f"what {state.name(seat)} may hold face down" for seat in dealer.guessed]
    if names:
        yield "counted", join(names)
    if left_out:
        yield "left out", f"what {join(_names(state, left_out))} could still do in the battle"


def _names(state: State, cards: Iterable[tuple[Seat, str]]) -> list[str]:
    return [
        f"{state.name(seat)}'s {'own ability' if card == state.word(seat) else state.title(card)}"
        for seat, card in sorted(set(cards))
    ]


def odds(
    rules: Ruleset[State],
    state: State,
    seat: Seat,
    action: Action | None,
    samples: int | None,
    rng: Random,
) -> Odds | None:
    """The chances in the battle in hand, or in the one that a move starts, if there is one."""
    if state.battle:
        return _sampled(Dealer(rules, rules.hide(state, seat), seat, action), seat, samples, rng)
    known = _opening(rules, state, seat, action)
    return _sampled(Dealer(rules, known, seat, None), seat, samples, rng) if known else None


def ready(rules: Ruleset[State], node: Node, seat: Seat, move: object) -> Node:
    """The position in which to judge a move."""
    mover = node.state.steps[-1].seat
    if isinstance(node.decision, Chance):
        raise CivError("A draw is due. Report it first, or ask with no move.")
    if node.state.battle and mover != seat:
        raise CivError(
            f"Only {node.state.name(mover)} knows which moves it has in this battle. "
            "Ask as that seat, or with no move."
        )
    return node


def _openings(rules: Ruleset[State], node: Node, seat: Seat) -> Iterator[tuple[Action, State]]:
    state = node.state
    mover = state.steps[-1].seat
    rivals = state.enemies(mover) | state.cities & ~state.players[mover].centres
    hostile = set(state.map.named(rivals | state.villages))
    for move in node.legal:
        marching = move.verb in ("move", "target") or ARMY in move.words
        if marching and move.words[-1] in hostile and (known := _opening(rules, state, seat, move)):
            yield move, known


def attacks(rules: Ruleset[State], node: Node) -> list[str]:
    """The legal moves that start a battle."""
    return [str(move) for move, _ in _openings(rules, node, node.state.steps[-1].seat)]


def glance(rules: Ruleset[State], node: Node, seat: Seat) -> Iterator[tuple[Action | None, Odds]]:
    """Rough odds, quick enough for a table: of the battle in hand, or else of each attack."""
    state = node.state
    at_hand = rules.hide(state, seat) if state.battle else _opening(rules, state, seat, None)
    battles: list[tuple[Action | None, State]] = [(None, at_hand)] if at_hand else []
    battles = battles or [*_openings(rules, node, seat)]
    # Battles that differ only in where they are fought share their deals.
    alike = {_likeness(known): known for _, known in battles}
    found = {}
    for key, known in alike.items():
        dealer = Dealer(rules, known, seat, None)
        size = _in_hand(dealer.plain)
        cost = 1 if size <= 6 else 3 if size <= 8 else 8
        deals = max(_FEWEST, min(_GLANCE // cost // len(alike), _MOST))
        effort = _Effort(deals, max(_FEWEST_WITH_ABILITIES, deals // 5), *_GLANCE_SEARCH)
        found[key] = _sampled(dealer, seat, None, Random(0), effort)
    for move, known in battles:
        yield move, replace(found[_likeness(known)], target=known.map.names[known.fight.square])


def _likeness(known: State) -> object:
    battle = known.fight
    hands = tuple([int(battle_hand_size(known, side)) for side in (ATTACKER, DEFENDER)])
    first = tuple([step.first for step in known.steps if isinstance(step, OpenBattle)])
    # A blockade can silence a wonder, or a great person.
    powers = tuple([player.powers for player in known.players])
    blockades = known.built & 1 << battle.square
    return battle.target, battle.sides, hands, first, powers, blockades
