"""What cards do in a battle."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.classic.content.kinds import Ability, Cost, Phrase
from civwidgets.classic.content.numbered import WOUNDS, Number, named
from civwidgets.classic.content.printed import printed
from civwidgets.classic.model.components import CARD_EFFECTS
from civwidgets.classic.model.events import Received, UnitsChanged, UnitsHealed, UnitWounded
from civwidgets.classic.model.state import Fighter, Play, State, unique
from civwidgets.classic.model.units import ranked, unit_name
from civwidgets.classic.rules.abilities.using import refund
from civwidgets.classic.rules.military.fronts import (
    BattleTurn,
    change_side,
    fighters,
    losers,
    rank_of,
    side_of,
    wound,
)
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import STOP, Choice, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Decision, step

from .common import caused


def _wounded(state: State, seat: Seat) -> dict[str, Fighter]:
    return {front: f for front, f in fighters(state, side_of(state, seat)).items() if f.wounds}


def _enemies(state: State, seat: Seat) -> dict[str, Fighter]:
    return fighters(state, 1 - side_of(state, seat))


@step("classic.share-wounds")
class ShareWounds(Decision[State]):
    """Deal or heal wounds one at a time. `verb` is wound or heal."""

    verb: str
    left: int
    cause: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"choose a front to {self.verb} ({state.title(self.cause)}, {self.left} left)"

    def _units(self, state: State) -> dict[str, Fighter]:
        return (_wounded if self.verb == "heal" else _enemies)(state, self.seat)

    def offers(self, state: State) -> Sequence[Offer]:
        wrong = CARD_EFFECTS.refuse(f"That front has no unit for you to {self.verb}.")
        return Choice((self.verb,), unique(self._units(state))), Offer((self.verb,), wrong), STOP

    def apply(self, state: State, action: Action) -> None:
        fighter = self._units(state)[action.words[1]]
        victims: tuple[Seat, ...] = ()
        wounds = -1
        says = caused("heals the {name} on front {unit.front} by 1")
        if self.verb == "wound":
            wounds, victims = 1, losers(state.fight.sides[fighter.side])
            says = caused("wounds the {name} on front {unit.front} by 1")
        state.tell(
            UnitWounded(
                self.seat,
                CARD_EFFECTS,
                says,
                fighter,
                rank_of(state, fighter),
                wounds,
                cause=self.cause,
                victims=victims,
            )
        )
        wound(state, fighter, wounds)
        if self.left > 1:
            state.push(ShareWounds(self.seat, self.verb, self.left - 1, self.cause))

    def label(self, state: State, action: Action) -> str:
        return "No more" if action == DONE else f"{self.verb.capitalize()} front {action.words[1]}"


@printed
class Heals(Phrase):
    """Once in each battle, heal up to `most` wounds, or with None all of them."""

    most: int | None = named(Number("heals", "Wounds healed", 1, 20))

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            return None if _wounded(state, play.seat) else "None of your units in play is wounded."

        def effect(state: State, play: Play) -> None:
            hurt = _wounded(state, play.seat).values()
            if self.most and sum(fighter.wounds for fighter in hurt) > self.most:
                state.push(ShareWounds(play.seat, "heal", self.most, play.card))
                return
            for fighter in hurt:
                wound(state, fighter, -fighter.wounds)
            says = caused("heals all its units in play")
            state.tell(UnitsHealed(play.seat, CARD_EFFECTS, says, tuple(hurt), cause=play.card))

        return Ability(("battle",), effect, check=check, once_a="battle")


@printed
class Bombards(Phrase):
    """Share up to `most` wounds among the enemy units in play."""

    most: int = named(WOUNDS)
    cost: Cost = (1, "iron")

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            return None if _enemies(state, play.seat) else "No enemy unit is in play."

        def effect(state: State, play: Play) -> None:
            state.push(ShareWounds(play.seat, "wound", self.most, play.card))

        return Ability(("battle",), effect, cost=self.cost, check=check)


@printed
class Strengthens(Phrase):
    """The unit that is played next has more strength."""

    amount: int = named(Number("strength", "Added to strength", 1, 9))
    cost: Cost = (1, "iron")

    def ability(self) -> Ability:
        def check(state: State, play: Play) -> str | None:
            # This is asked only while the seat's own battle turn is the one in hand.
            turn = next(s for s in reversed(state.steps) if isinstance(s, BattleTurn))
            return "Use it before you play a unit." if turn.played else None

        def effect(state: State, play: Play) -> None:
            change_side(state, side_of(state, play.seat), edge=self.amount)
            says = caused("gives its next unit +{amount} strength")
            state.tell(
                Received(play.seat, CARD_EFFECTS, says, "strength", self.amount, cause=play.card)
            )

        return Ability(("battle",), effect, cost=self.cost, check=check)


@step("classic.save-unit")
class SaveUnit(Decision[State]):
    killed: tuple[str, ...]
    cause: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"return a killed unit to your standing forces ({state.title(self.cause)})"

    def offers(self, state: State) -> Sequence[Offer]:
        return Choice(("save",), unique(u for u in self.killed if u in state.discards)), STOP

    def apply(self, state: State, action: Action) -> None:
        refund(state, self.seat, action.words[1])
        says, unit = caused("saves its {units}"), (ranked(state, self.seat, action.words[1]),)
        state.tell(UnitsChanged(self.seat, CARD_EFFECTS, says, unit, saved=True, cause=self.cause))

    def label(self, state: State, action: Action) -> str:
        if action == DONE:
            return "Save none"
        return f"Save {unit_name(state, self.seat, action.words[1])}"
