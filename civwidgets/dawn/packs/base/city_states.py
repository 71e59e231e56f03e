"""The 8 city-states. A card's text is its diplomacy card's effect."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.content.rules import Refusal
from civwidgets.core.engine.actions import DONE, Action
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import capitalized, join
from civwidgets.dawn.events.pieces import BarbarianMoved
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.kinds import CityState, Wonder
from civwidgets.dawn.model.state import Diplomacy, State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.diplomacy import CardDecision, TakeDiplomacy, give_back, holders
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.map.control import target
from civwidgets.dawn.rules.modifiers import CombatBonus, Discount, EasierTerrain, either_way
from civwidgets.dawn.rules.optional import Skippable

from .common import one_step_moves


@step("dawn.seoul")
class Seoul(Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "move a barbarian a step to empty land", "Seoul"

    def offers(self, state: State) -> Sequence[Offer]:
        return *one_step_moves(state, spaces.barbarians(state), "a barbarian"), STOP

    def can_act(self, state: State) -> bool:
        return bool(
            state.map.touching(spaces.barbarians(state)) & state.map.land & spaces.empty(state)
        )

    def apply(self, state: State, action: Action) -> None:
        trip = action.words[1:]
        letter = spaces.barbarian_at(state, state.map.index[trip[0]]) or ""
        state.barbarians = {**state.barbarians, letter: target(state, action)}
        says = "{who} moves barbarian {letter} from {path[0]} to {path[1]} (Seoul)."
        state.tell(BarbarianMoved(self.seat, CARD_EFFECTS, says, "barbarian", trip, letter))


@step("dawn.geneva")
class Geneva(CardDecision, Skippable):
    def instruction(self, state: State) -> tuple[str, str]:
        return "return a rival's diplomacy card, to take another of theirs", "Geneva"

    def offers(self, state: State) -> Sequence[Offer]:
        return self.offer(state, "return", state.rivals(self.seat)), STOP

    def can_act(self, state: State) -> bool:
        held = state.players[self.seat].diplomacy
        return any(card.giver is not None and not self.check(state, card) for card in held)

    def check(self, state: State, card: Diplomacy) -> Refusal | None:
        if all(holders(state, Diplomacy(other, card.giver)) for other in state.box.diplomacy):
            return CARD_EFFECTS.refuse("That rival has no other card left to take.")
        return super().check(state, card)

    def apply(self, state: State, action: Action) -> None:
        card = self.chosen(state, action)
        give_back(state, self.seat, card)
        state.push(TakeDiplomacy(self.seat, card.giver, instead_of=card.card))

    def label(self, state: State, action: Action) -> str:
        return "Skip" if action == DONE else super().label(state, action)


def _cities_nearby(state: State, seat: Seat, fight: Fight) -> int:
    near = state.map.within(1 << fight.cell, state.box.city_states["carthage"].numbers["range"])
    return (near & (spaces.free_city_states(state) | state.players[seat].cities)).bit_count()


def _mature_cities(state: State, seat: Seat, wonder: Wonder) -> int:
    return spaces.mature_cities(state, seat).bit_count()


def _first_of_its_type(state: State, seat: Seat, wonder: Wonder) -> bool:
    return all(state.box.wonders[own].type != wonder.type for own in state.players[seat].wonders)


def _easier(card: CityState) -> dict[str, str]:
    terrains = card.values["terrains"]
    verb = "have" if len(terrains) > 1 or terrains == ("hills",) else "has"
    return {"easier": f"{capitalized(join(terrains))} {verb}"}


# Carthage and Kabul need no exception for themselves: an attack returns their card first.
CARDS = (
    CityState(
        "Carthage",
        "+{combat_bonus} in combat for each free city-state and each city of yours within {range} "
        "of the defending space, that space included. It does not help against Carthage.",
        type="military",
        source="one source",
        numbers={"range": 2},
        hooks=either_way(CombatBonus(1, times=_cities_nearby)),
        note="Our ruling: only free city-states count, and so does the defending space.",
    ),
    CityState(
        "Kumasi",
        "{easier} difficulty {difficulty} while you resolve your {card_types:or} card.",
        phrases=_easier,
        type="culture",
        hooks=[hooks.DIFFICULTY(EasierTerrain(1, ("forest",), for_types=("culture", "industry")))],
    ),
    CityState(
        "Brussels",
        "Wonders cost you {discount} less for each of your mature cities.",
        type="industry",
        hooks=[hooks.DISCOUNT(Discount(1, times=_mature_cities))],
    ),
    CityState(
        "Seoul",
        "At the start of your turn, you may move a barbarian one step, to empty land.",
        type="science",
        hooks=[hooks.TURN_START(Seoul)],
    ),
    CityState(
        "Geneva",
        "At the start of your turn, you may return a rival's diplomacy card and take a different "
        "one from that rival.",
        type="science",
        hooks=[hooks.TURN_START(Geneva)],
    ),
    CityState(
        "Mohenjo Daro",
        "When you place tokens, all land is {easier_by} less difficult.",
        type="culture",
        hooks=[hooks.PLACING_EASE(1)],
    ),
    CityState(
        "Buenos Aires",
        "A wonder costs you {discount} less if you control none of its type.",
        type="industry",
        source="rulebook",
        hooks=[hooks.DISCOUNT(Discount(2, times=_first_of_its_type))],
    ),
    CityState(
        "Kabul",
        "+{attack_bonus} when attacking a city, or a city-state other than Kabul.",
        type="military",
        source="one source",
        hooks=[hooks.ATTACK(CombatBonus(3, against=("city", "capital", "city-state")))],
    ),
)
