"""The 8 leaders."""

from __future__ import annotations

from collections.abc import Sequence

from civwidgets.core.engine.actions import Action, Words
from civwidgets.core.engine.offers import STOP, Offer
from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import step
from civwidgets.core.text.names import join
from civwidgets.dawn.events.holdings import NaturalWonderPut
from civwidgets.dawn.model.components import CARD_EFFECTS
from civwidgets.dawn.model.kinds import Focus, Leader
from civwidgets.dawn.model.state import State, with_item, without
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.focus.row import RowDecision, row_choice
from civwidgets.dawn.rules.modifiers import (
    CombatBonus,
    Discount,
    EasierTerrain,
    TokensByEra,
    either_way,
)
from civwidgets.dawn.rules.trade import GainResource

from .common import SwapCards


@step("dawn.put-natural-wonder")
class PutNaturalWonder(RowDecision):
    name: str
    rule = CARD_EFFECTS

    def prompt(self, state: State) -> str:
        return f"put {state.title(self.name)} on a focus card, to serve as a trade token there"

    def offers(self, state: State) -> Sequence[Offer]:
        player = state.players[self.seat]
        return [
            row_choice(state, player, ("put",)) if self.name in player.natural_wonders else STOP
        ]

    def tidy(self, state: State, words: Words) -> Words:
        return tuple(word for word in super().tidy(state, words) if word != self.name)

    def apply(self, state: State, action: Action) -> None:
        player, chosen = state.players[self.seat], self.place(state, action)
        for place, card in enumerate(player.row):
            change = with_item if place == chosen else without
            lying = change(card.natural_wonders, self.name)
            player.set_card(place, card._replace(natural_wonders=lying))
        says, onto = "{who} puts {natural_wonder:title} on {card:title}.", player.row[chosen].card
        state.tell(NaturalWonderPut(self.seat, CARD_EFFECTS, says, self.name, onto))


def _five_suns(state: State, seat: Seat, card: Focus) -> None:
    if card.type == "military" and state.won_attack:
        state.push(SwapCards(seat, "aztec"))


def _easier(card: Leader) -> dict[str, str]:
    return {"easier": join(f"{it.removesuffix('s')}s" for it in card.values["terrains"])}


_ROW_IN_DOUBT = "The starting row rests on one source; the ability on two."

CARDS = (
    Leader(
        "America",
        "Whenever you gain or spend a natural wonder, put it on a focus card. It can be spent from "
        "there as a trade token or as its resource, once a turn, and does not count towards "
        "the {trade_on_a_card}.",
        counts={"trade_on_a_card": 3},
        leader="Teddy Roosevelt",
        row=("military", "science", "industry", "culture", "economy"),
        hooks=[hooks.NATURAL_WONDER_MOVED(PutNaturalWonder)],
        note="Our ruling: on a card it is still spent once a turn, and does not count towards "
        "the 3.",
    ),
    Leader(
        "Aztec",
        "After your military card is reset, if you won an attack this turn, you may swap any two "
        "cards of your row.",
        leader="Montezuma",
        row=("science", "culture", "economy", "military", "industry"),
        hooks=[hooks.AFTER_RESET(_five_suns)],
    ),
    Leader(
        "Egypt",
        "Wonders cost you {discount} less.",
        leader="Cleopatra",
        row=("science", "economy", "industry", "military", "culture"),
        hooks=[hooks.DISCOUNT(Discount(1))],
    ),
    Leader(
        "France",
        "Your culture card places extra tokens for the latest era among your wonders: "
        "{ancient_tokens} for ancient, {medieval_tokens} for medieval, {modern_tokens} for modern.",
        leader="Catherine de Medici",
        row=("military", "science", "economy", "industry", "culture"),
        source="one source",
        note=_ROW_IN_DOUBT,
        hooks=[hooks.EXTRA_TOKENS(TokensByEra(ancient=1, medieval=2, modern=3))],
    ),
    Leader(
        "Japan",
        "On your turn, {easier} next to water or on the edge of the map have difficulty "
        "{difficulty}, even as the defence of a space that you attack.",
        phrases=_easier,
        leader="Hojo Tokimune",
        row=("industry", "economy", "military", "science", "culture"),
        hooks=[hooks.DIFFICULTY(EasierTerrain(3, ("desert", "mountain"), on_coast_only=True))],
        note="Our ruling: it lowers the defence of a space that you attack.",
    ),
    Leader(
        "Rome",
        "A caravan on your economy card may set out from any of your cities, mature or not.",
        leader="Trajan",
        row=("science", "economy", "military", "culture", "industry"),
        source="rulebook",
        hooks=[hooks.CARAVAN_STARTS(lambda player: player.cities)],
    ),
    Leader(
        "Scythia",
        "+{combat_bonus} in any combat over {terrains:or}, attacking or defending. A city-state "
        "stands on grassland.",
        leader="Tomyris",
        row=("culture", "military", "science", "economy", "industry"),
        source="one source",
        note=f"{_ROW_IN_DOUBT} Our ruling: a city-state stands on grassland.",
        hooks=either_way(CombatBonus(3, on=("grassland", "hills"))),
    ),
    Leader(
        "Sumeria",
        "Whenever you defeat a barbarian, by attack or by caravan, also take any resource from the "
        "supply.",
        leader="Gilgamesh",
        row=("economy", "culture", "science", "military", "industry"),
        hooks=[hooks.BARBARIAN_DEFEATED(lambda seat: GainResource(seat, "sumeria"))],
        note="Our ruling: a barbarian defeated by a caravan counts.",
    ),
)
