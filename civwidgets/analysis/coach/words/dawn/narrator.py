"""The coach's `Narrator` for A New Dawn."""

from __future__ import annotations

from dataclasses import replace

from civwidgets.analysis.coach.words.replay import Replay, events_in
from civwidgets.analysis.coach.words.story import Account, Fight
from civwidgets.bots.dawn.odds import lead, odds_with
from civwidgets.bots.search.planner import UNROLLED
from civwidgets.core.engine.actions import Action
from civwidgets.core.engine.runner import advance, run
from civwidgets.core.engine.steps import Chance
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict import conquest
from civwidgets.dawn.rules.conflict.barbarians import Raid
from civwidgets.dawn.rules.conflict.combat import ATTACK_VALUE, AttackRoll, Boost
from civwidgets.dawn.rules.trade import GainTrade

from .deeds import deeds
from .effects import aside, costs, gains

_SPOILS = (conquest.ConquerOrLiberate, conquest.Plunder, conquest.CarryOffWonder, GainTrade)


def account(replay: Replay[State]) -> Account:
    """An attack is followed as if it is won."""
    fight, done = fight_in(replay.after), deeds(replay)
    good = gains(replay)
    if fight:
        replay = _won(replay)
        good = [gain for gain in gains(replay) if gain not in good]
    undecided = not replay.after.result and isinstance(replay.after.steps[-1], Boost)
    after = None if undecided else replay.after
    if fight and not fight.chance:
        after = None
    return Account(done, good, costs(replay), fight, aside(replay), after)


def _won(replay: Replay[State]) -> Replay[State]:
    state = replay.after.copy()
    conquest.win_attack(state, state.steps.pop().fight)
    run(replay.rules, state, UNROLLED)
    events = [*replay.events, *events_in(state, replay.seat)]
    if not state.result and isinstance(state.steps[-1], conquest.ConquerOrLiberate):
        state, _ = advance(replay.rules, state, Action("conquer"), UNROLLED)
        events += events_in(state, replay.seat)
    return replace(replay, events=tuple(events), after=state)


def fight_in(state: State) -> Fight | None:
    """Its odds are exact, if both sides spend all the trade that would help them."""
    if state.result or not isinstance(step := state.steps[-1], AttackRoll):
        return None
    chance = odds_with(lead(state, step.fight, step.use))
    return Fight(state.map.names[step.fight.cell], chance, True, ATTACK_VALUE.id)


def is_unsettled(state: State) -> bool:
    """Until the spoils have been taken."""
    return not state.result and isinstance(state.steps[-1], (Chance, Boost, Raid, *_SPOILS))
