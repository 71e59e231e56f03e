"""The coach's `Narrator` for the 2010 game."""

from __future__ import annotations

from dataclasses import replace
from itertools import takewhile

from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import Account, Fight
from civwidgets.analysis.forecast.classic import fights
from civwidgets.analysis.odds.classic import abilities
from civwidgets.analysis.odds.classic.odds import glance
from civwidgets.classic.model import events
from civwidgets.classic.model.components import VILLAGE
from civwidgets.classic.model.state import ATTACKER, DEFENDER, State
from civwidgets.classic.rules.map.pieces import armies_on
from civwidgets.classic.rules.military.battle import OUTCOME
from civwidgets.classic.rules.military.loot import Loot, Steal
from civwidgets.classic.rules.turn.research import NOTHING, learn
from civwidgets.core.engine.events import Event
from civwidgets.core.engine.steps import Chance
from civwidgets.core.history.tree import EDIT, Node

from . import cards, effects, warfare
from .deeds import deeds


def account(replay: Replay[State]) -> Account:
    """It stops short of whatever turns up a face that the made-up deal supplied."""
    replay = _with_research(replay)
    told = tuple(takewhile(lambda it: not _turns_up_a_face(replay, it), replay.events))
    foreseen = len(told) == len(replay.events) and not replay.before.battle
    replay = replace(replay, events=told)
    done, aside = deeds(replay), cards.aside(replay)
    if not foreseen:
        replay = replace(replay, after=replay.before)
    known = replay.rules.hide(replay.after, replay.seat)
    if replay.own(events.Attacked) and (fight := fight_in(known)):
        return Account(
            done, warfare.spoils(known), warfare.stakes(known), _with_cards(replay, fight)
        )
    gains = [*effects.gains(replay), *cards.gains(replay), *warfare.gains(replay)]
    costs = [*effects.costs(replay), *warfare.costs(replay)]
    if not (gains or aside):
        aside = cards.in_use(replay)
    return Account(done, gains, costs, None, aside, replay.after if foreseen else None)


def _with_cards(replay: Replay[State], fight: Fight) -> Fight:
    """The estimate counts no abilities, so a battle with any is played out, as for the map."""
    if not any(abilities.read(replay.after, side).counted for side in (ATTACKER, DEFENDER)):
        return fight
    ((_, odds),) = glance(replay.rules, Node(None, None, EDIT, (), replay.after, ()), replay.seat)
    return Fight.estimated(fight.space, odds.win, fight.rule)


def _turns_up_a_face(replay: Replay[State], event: Event) -> bool:
    if isinstance(event, events.UnitPlayed):
        return event.seat != replay.seat or event is not replay.own(events.UnitPlayed)[0]
    return isinstance(event, events.Saw | events.Found)


def _with_research(replay: Replay[State]) -> Replay[State]:
    """The seat's tech is learned at once, and the rivals' sealed choices are left out."""
    state, move = replay.steps[-1]
    if move.verb != "research":
        return replay
    after, tech = state.copy(), move.words[1]
    if tech != NOTHING:
        learn(after, replay.seat, tech, "by research")
    sealed = (events.Chose, events.FellShort)
    earlier = takewhile(lambda it: not isinstance(it, sealed), replay.events)
    own = [entry.event for entry in after.news if entry.event]
    after.steps = state.steps.copy()
    return replace(replay, events=(*earlier, *own), after=after)


def fight_in(state: State) -> Fight | None:
    """Its odds are estimated from the two forces."""
    battle = state.battle
    if battle is None or battle.sides[ATTACKER].barbarian:
        return None
    seat, defender = (side.seat for side in battle.sides)
    attack = fights.attackers(state, seat, armies_on(state.players[seat], battle.square))
    wild = battle.target == VILLAGE
    defence = fights.barbarians(state) if wild else fights.defenders(state, defender, battle.square)
    chance = fights.chance(state, attack, defence)
    return Fight.estimated(state.map.names[battle.square], chance, OUTCOME.id)


def is_unsettled(state: State) -> bool:
    """From the responses to a march until the loot has been taken."""
    if state.result:
        return False
    step = state.steps[-1]
    return bool(state.battle or step.response or isinstance(step, Chance | Loot | Steal))
