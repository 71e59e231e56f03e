"""Attacks, and the play of a unit in a battle."""

from __future__ import annotations

from collections.abc import Iterator

from civwidgets.analysis.coach.words.replay import Replay
from civwidgets.analysis.coach.words.story import DECISIVE, LARGE, NOTABLE, SMALL, Phrase
from civwidgets.classic.model import events
from civwidgets.classic.model.components import VILLAGE
from civwidgets.classic.model.state import Fighter, State
from civwidgets.classic.model.units import Ranked
from civwidgets.classic.rules.map.pieces import armies_on
from civwidgets.classic.rules.military.fronts import TRUMPS
from civwidgets.core.engine.events import Event
from civwidgets.core.text.names import count


def _name(state: State, unit: Fighter, rank: int) -> str:
    return Ranked(unit.unit, rank, unit.strength, unit.health).name(state.box)


def _for_barbarians(replay: Replay[State]) -> bool:
    """Whether the seat plays a village's units against a rival."""
    battle = replay.before.battle
    return bool(battle and any(it.barbarian and it.seat == replay.seat for it in battle.sides))


def _own_unit(replay: Replay[State], played: events.UnitPlayed) -> str:
    name = _name(replay.before, played.unit, played.rank)
    return f"the barbarians' {name}" if _for_barbarians(replay) else name


def deed(replay: Replay[State], event: Event) -> Phrase | None:
    """An attack, or the play of a unit."""
    state, rule = replay.before, event.rule.id
    match event:
        case events.Attacked(at=(space, *_)):
            whose = "the" if event.defender is None else f"{state.name(event.defender)}'s"
            thing = f"{whose} {'army' if event.target == 'figures' else event.target} on {space}"
            return Phrase("attack", thing, LARGE + 1, f"the attack on {space}", rule, (space,))
        case events.UnitPlayed(enemy=None):
            unit = _own_unit(replay, event)
            return Phrase("start", f"a front with {unit}", NOTABLE, f"the front of {unit}", rule)
        case events.UnitPlayed(enemy=Fighter() as enemy):
            unit, foe = _own_unit(replay, event), _name(state, enemy, event.enemy_rank)
            thing = f"{foe} on front {enemy.front} with {unit}"
            return Phrase("attack", thing, NOTABLE, f"the attack with {unit}", rule)
    return None


def gains(replay: Replay[State]) -> Iterator[Phrase]:
    """Of a unit that is played."""
    for played in replay.own(events.UnitPlayed):
        unit = _name(replay.before, played.unit, played.rank)
        if played.enemy:
            foe = _name(replay.before, played.enemy, played.enemy_rank)
            if played.trumped and played.trump == played.unit:
                yield Phrase("trump", f"{foe}, which dies before it can strike back", NOTABLE)
            elif played.enemy in played.kills:
                yield Phrase("kill", f"their {foe}", NOTABLE)
            elif played.dealt:
                yield Phrase("deal", f"{played.wounds} to {foe}", SMALL)
        if played.unit not in played.kills:
            side = "the barbarians'" if _for_barbarians(replay) else "your side's"
            yield Phrase("add", f"{unit} to {side} total", SMALL)


def costs(replay: Replay[State]) -> Iterator[Phrase]:
    """Of a unit that is played."""
    for played in replay.own(events.UnitPlayed):
        if played.unit in played.kills:
            unit = _name(replay.before, played.unit, played.rank)
            thing = f"the barbarians their {unit}" if _for_barbarians(replay) else f"you {unit}"
            yield Phrase("cost", thing, NOTABLE, rule=TRUMPS.id if played.trumped else "")


def spoils(state: State) -> list[Phrase]:
    """What the attacker gets by winning the battle that has just begun."""
    battle = state.fight
    rival = battle.sides[1].seat
    if battle.target == VILLAGE:
        return [Phrase("gain", "the village's hidden prize", NOTABLE)]
    if battle.target == "capital" and not state.learning:
        return [Phrase("end", "the game in your favour", DECISIVE + 1)]
    if battle.target != "figures":
        return [Phrase("destroy", "the city", LARGE + 1), Phrase("bring", "loot")]
    number = armies_on(state.players[rival], battle.square)
    armies = "army" if number == 1 else f"{number} armies"
    return [Phrase("kill", f"{state.name(rival)}'s {armies}", NOTABLE), Phrase("bring", "loot")]


def stakes(state: State) -> list[Phrase]:
    """What the attacker stands to lose in it."""
    number = armies_on(state.players[state.fight.sides[0].seat], state.fight.square)
    armies = "an army" if number == 1 else count(number, "army", "armies")
    return [Phrase("risk", f"{armies} and some units", SMALL)]
