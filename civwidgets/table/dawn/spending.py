"""Whether trade tokens can still change a fight, once its dice are rolled."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from civwidgets.core.engine.state import Seat
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules.conflict.combat import Boost
from civwidgets.dawn.rules.focus.row import places_of
from civwidgets.dawn.rules.trade import lasting_tokens


class Advice(NamedTuple):
    """The bar's words, the label of `done`, and the verb of the button that should stand out."""

    sentence: str
    aside: str
    stop: str
    verb: str | None


def _to_spend(state: State, seat: Seat, places: Iterable[int]) -> int:
    return sum(
        state.players[seat].row[place].trade
        + len(set(lasting_tokens(state, seat, place)).difference(state.used))
        for place in places
    )


def advice(state: State, step: Boost) -> Advice:
    """For the side that may spend now. The defender spends last, from each military card."""
    defender, attacking = step.fight.defender, step.seat == step.fight.attacker
    later = 0  # what the defender can spend after this decision
    if defender is not None:
        places = places_of(state, state.players[defender], "military")
        later = _to_spend(state, defender, (at for at in places if attacking or at > step.place))
    own, other = (step.attack, step.defence) if attacking else (step.defence, step.attack)
    lacking = other - own + 1 if attacking else other - own
    in_hand = _to_spend(state, step.seat, [step.place]) + (0 if attacking else later)
    if lacking > in_hand:
        aside = f"You need {lacking} more, and have {in_hand}"
        return Advice("You cannot win this fight", aside, "Accept defeat", "done")
    if lacking > 0:
        sentence = f"You need {lacking} more to {'win' if attacking else 'hold'}"
        stop = "Use my other card" if later and not attacking else "Accept defeat"
        aside = f"It stands {own} to {other}"
        if attacking and defender is not None and later:
            sentence = f"You need {lacking} more to lead"
            aside += f", and {state.name(defender)} can then add up to {later}"
        return Advice(sentence, aside, stop, "spend")
    if attacking and defender is not None and other + later >= own:
        aside = f"{state.name(defender)} can then add up to {later}, and wins a tie"
        return Advice(f"You lead, {own} to {other}", aside, "Stop spending", None)
    return Advice(f"You win, {own} to {other}", "There is no need to spend", "Take the win", "done")
