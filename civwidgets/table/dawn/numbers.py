"""A focus card's numbers as they are for one seat, and the cards that change them."""

from __future__ import annotations

from typing import Any, NamedTuple

from civwidgets.core.content.cards import Card, Hook
from civwidgets.core.engine.state import Seat
from civwidgets.core.house.wording import filled
from civwidgets.core.text.names import count
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.economy import usable_caravans
from civwidgets.dawn.rules.modifiers import CombatBonus

_HOOKS: dict[str, tuple[Hook[Any], ...]] = {  # those that bear on each type of focus card
    "culture": (hooks.EXTRA_TOKENS, hooks.PLACING_EASE, hooks.TOKEN_SITES),
    "economy": (hooks.SHARED_STEPS, hooks.CARAVAN_STARTS),
    "industry": (hooks.DISCOUNT, hooks.CITY_SITES),
    "military": (hooks.ATTACK, hooks.ATTACK_RANGE),
}


class Reading(NamedTuple):
    """A card's `brief` filled in, the slot that it counts as, and changes such as "France +1"."""

    text: str
    slot: int
    changes: list[str]


def reading(state: State, seat: Seat, it: Focus, slot: int) -> Reading:
    """What the card does for this seat from a slot, before any trade is spent."""
    player = state.players[seat]
    powers, changes = state.effects(player), []
    for power, lowest in powers[hooks.LOWEST_SLOT]:
        if slot < lowest:
            slot = lowest
            changes.append(f"{power.name}: slot {slot}")
    tokens, attack, distance = it.tokens, slot + it.bonus, it.distance
    caravans, reach = max(it.caravans, usable_caravans(state, player)), f"range {distance}"
    if it.type == "culture":
        for power, more in powers[hooks.EXTRA_TOKENS]:
            if extra := more(state, player):
                tokens += extra
                changes.append(f"{power.name} +{extra}")
    elif it.type == "economy":
        for power, steps in powers[hooks.SHARED_STEPS]:
            if caravans == 1:
                distance += steps
            changes.append(f"{power.name} +{steps}{'' if caravans == 1 else ' shared'}")
    elif it.type == "military":
        for power, bonus in powers[hooks.ATTACK]:
            if power.id in state.box.diplomacy:
                continue  # it does not count against its giver
            if isinstance(bonus, CombatBonus) and bonus == CombatBonus(bonus.amount):
                attack += bonus.amount  # it has no condition, so it counts in every attack
                changes.append(f"{power.name} +{bonus.amount}")
        for _, far in powers[hooks.ATTACK_RANGE]:
            distance = max(distance, far)
            reach = "any range" if distance >= len(state.map.names) else f"range {distance}"
    now = {
        "X": slot,
        "caravans": count(caravans, "caravan"),
        "steps": distance,
        "attack": attack,
        "reach": reach.replace(" ", "\N{NO-BREAK SPACE}"),
        **({"tokens": tokens} if it.type == "culture" else {}),
    }
    return Reading(filled(it.brief, {**it.quotable, **now}), slot, changes)


def helping_cards(state: State, seat: Seat, it: Focus) -> list[Card]:
    """The seat's other cards that bear on this one, always or only at times."""
    powers = state.effects(state.players[seat])
    return list(
        {card.id: card for hook in _HOOKS.get(it.type, ()) for card, _ in powers[hook]}.values()
    )
