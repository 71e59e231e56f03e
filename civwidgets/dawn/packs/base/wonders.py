"""The 24 world wonders. Two sources agree on each one's type, era, cost and resources;
`source` is for its effect."""

from __future__ import annotations

from civwidgets.core.engine.grid import Area
from civwidgets.core.engine.state import Seat
from civwidgets.core.text.names import join
from civwidgets.dawn.model.kinds import NUMERALS, Wonder
from civwidgets.dawn.model.state import State
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.diplomacy import TakeDiplomacy
from civwidgets.dawn.rules.hooks import Fight
from civwidgets.dawn.rules.map import spaces
from civwidgets.dawn.rules.modifiers import CombatBonus, either_way

from . import wonder_effects as extra
from .common import SwapCards

_NO_LIMIT = 10_000


def _caravans_beside(state: State, seat: Seat, fight: Fight) -> int:
    around = state.map.around[fight.cell]
    return sum(around >> cell & 1 for cell in state.players[seat].caravans)


def _petra(state: State, seat: Seat) -> Area:
    player = state.players[seat]
    return player.cities | player.tokens & state.reinforced


def _more_reinforced(state: State, seat: Seat, fight: Fight) -> bool:
    if fight.defender is None:
        return False
    mine, theirs = (state.players[s].tokens & state.reinforced for s in (seat, fight.defender))
    return mine.bit_count() > theirs.bit_count()


def _raise_cards(card: Wonder, seat: Seat) -> extra.RaiseCards:
    top = card.numbers.get("top_level", len(NUMERALS) - 1)
    return extra.RaiseCards(seat, card.id, card.numbers["cards"], top)


def _levels(card: Wonder) -> dict[str, str]:
    top = card.numbers["top_level"]
    new = "level II cards" if top == 2 else "the next level"
    return {"old_levels": join(NUMERALS[1:top], "or"), "new_cards": new}


def _lower_slots(card: Wonder) -> dict[str, str]:
    return {"lower_slots": join(range(1, card.values["lowest_slot"]), "or")}


def _share(card: Wonder) -> dict[str, str]:
    most, cards = card.values["cards_held"], card.counts["diplomacy_cards"]
    share = f"all {cards}" if most >= cards else f"up to {most}"
    return {"share": f"{share} diplomacy cards" if cards > 1 else "the diplomacy card"}


CARDS = (
    Wonder(
        "Stonehenge",
        "Whenever you place a token on hills, you may place more on any hills next to it, and so "
        "on. Those need no city beside them and ignore the slot.",
        type="culture",
        era="ancient",
        cost=7,
        resources=("marble", "mercury"),
        source="rulebook",
        hooks=[hooks.TOKEN_PLACED(extra.spread_stonehenge)],
        note="Our ruling: the extra tokens need no city and ignore the slot.",
    ),
    Wonder(
        "Hanging Gardens",
        "At the start of your turn, you may place a token next to one of your cities, on "
        "difficulty {difficulty} or less.",
        type="culture",
        era="ancient",
        cost=8,
        resources=("marble", "diamond"),
        source="rulebook",
        numbers={"difficulty": 4},
        hooks=[hooks.TURN_START(extra.HangingGardens)],
    ),
    Wonder(
        "Forbidden City",
        "At the start of your turn, you may destroy a rival's token next to a space of yours.",
        type="culture",
        era="medieval",
        cost=9,
        resources=("marble", "oil"),
        source="rulebook",
        hooks=[hooks.TURN_START(extra.ForbiddenCity)],
    ),
    Wonder(
        "Chichen Itza",
        "A token that you place may go on any empty forest, however far from your cities, if the "
        "slot reaches it.",
        type="culture",
        era="medieval",
        cost=10,
        resources=("marble", "mercury"),
        source="rulebook",
        hooks=[hooks.TOKEN_SITES(lambda state: state.map.terrain["forest"] & spaces.empty(state))],
        note="Our ruling: the slot must still reach the forest.",
    ),
    Wonder(
        "Sydney Opera House",
        "Rivals' tokens count as yours for making your cities mature.",
        type="culture",
        era="modern",
        cost=10,
        resources=("marble", "diamond"),
        source="rulebook",
        hooks=[hooks.MATURITY(spaces.all_tokens)],
    ),
    Wonder(
        "Eiffel Tower",
        "At the start of your turn, you may name two tokens of one rival, anywhere. That rival "
        "picks one, and yours replaces it.",
        type="culture",
        era="modern",
        cost=12,
        resources=("marble", "oil"),
        source="rulebook",
        hooks=[hooks.TURN_START(extra.EiffelTower)],
    ),
    Wonder(
        "Colossus",
        "Each time you resolve your economy card, your caravans share {extra_steps:extra step}.",
        type="economy",
        era="ancient",
        cost=7,
        resources=("diamond", "oil"),
        hooks=[hooks.SHARED_STEPS(6)],
    ),
    Wonder(
        "Great Lighthouse",
        "Every empty space on the edge of the map is in range for your new cities. The other "
        "rules for a city's site still hold.",
        type="economy",
        era="ancient",
        cost=8,
        resources=("diamond", "mercury"),
        source="rulebook",
        hooks=[hooks.CITY_SITES(lambda state: state.map.edge & spaces.empty(state))],
        note="Our ruling: the other rules for a site still hold.",
    ),
    Wonder(
        "Great Zimbabwe",
        "Trade tokens that you gain may go here instead, up to {stored_trade}. At the start of "
        "your turn, you may move them to your focus cards. Here they cannot be spent or taken, and "
        "they are lost with the wonder.",
        type="economy",
        era="medieval",
        cost=9,
        resources=("diamond", "oil"),
        hooks=[hooks.TRADE_STORE(4), hooks.TURN_START(extra.GreatZimbabwe)],
        note="Our ruling: the tokens here cannot be spent or taken, and are lost with the wonder.",
    ),
    Wonder(
        "Machu Picchu",
        "A card that you resolve in slot {lower_slots} counts as in slot {lowest_slot}.",
        phrases=_lower_slots,
        type="economy",
        era="medieval",
        cost=10,
        resources=("diamond", "mercury"),
        source="one source",
        hooks=[hooks.LOWEST_SLOT(3)],
    ),
    Wonder(
        "Big Ben",
        "+{combat_bonus} in combat, attacking or defending, for each of your caravans next to the "
        "defending space.",
        type="economy",
        era="modern",
        cost=10,
        resources=("diamond", "mercury"),
        hooks=either_way(CombatBonus(2, times=_caravans_beside)),
    ),
    Wonder(
        "Estádio do Maracanã",
        "Once a turn, you may resolve and reset your economy card, and then choose a card of "
        "another type as usual.",
        type="economy",
        era="modern",
        cost=10,
        resources=("diamond", "marble"),
        source="one source",
        note="This follows a reported correction: the printed card puts economy second. Our "
        "ruling: it works once a turn, and the other card is chosen afterwards.",
        hooks=[hooks.LEAD_IN("economy")],
    ),
    Wonder(
        "Petra",
        "+{defence_bonus} when defending. A barbarian that would enter your city or reinforced "
        "token goes the opposite way instead.",
        type="military",
        era="ancient",
        cost=7,
        resources=("oil", "diamond"),
        note="Turning the barbarian round follows a correction that one source reports.",
        hooks=[hooks.DEFENCE(CombatBonus(2)), hooks.BARBARIAN_PROOF(_petra)],
    ),
    Wonder(
        "Terracotta Army",
        "+{attack_bonus} when attacking.",
        type="military",
        era="ancient",
        cost=8,
        resources=("oil", "marble"),
        hooks=[hooks.ATTACK(CombatBonus(2))],
    ),
    Wonder(
        "Alhambra",
        "+{combat_bonus} in combat, attacking or defending.",
        type="military",
        era="medieval",
        cost=10,
        resources=("oil", "marble"),
        hooks=either_way(CombatBonus(2)),
    ),
    Wonder(
        "Venetian Arsenal",
        "Once a turn, after you resolve the card in slot {from_slot}, you may resolve it again as "
        "if in slot {slot}.",
        type="military",
        era="medieval",
        cost=10,
        resources=("oil", "diamond"),
        numbers={"from_slot": 5, "slot": 1},
        hooks=[hooks.AFTER_RESOLVING(extra.offer_arsenal)],
    ),
    Wonder(
        "Ruhr Valley",
        "+{defence_bonus} when defending.",
        type="military",
        era="modern",
        cost=11,
        resources=("oil", "mercury"),
        hooks=[hooks.DEFENCE(CombatBonus(5))],
    ),
    Wonder(
        "Pentagon",
        "+{attack_bonus} when attacking. Your attacks have no limit of range, but still need an "
        "open way.",
        type="military",
        era="modern",
        cost=12,
        resources=("oil", "diamond"),
        source="one source",
        hooks=[hooks.ATTACK(CombatBonus(2)), hooks.ATTACK_RANGE(_NO_LIMIT)],
        note="Our ruling: an open way is still needed.",
    ),
    Wonder(
        "Oracle",
        "At the start of your turn, you may swap two neighbouring cards of your row.",
        type="science",
        era="ancient",
        cost=8,
        resources=("mercury", "marble"),
        hooks=[hooks.TURN_START(lambda seat: SwapCards(seat, "oracle", neighbours=True))],
    ),
    Wonder(
        "Pyramids",
        "When built, replace up to {cards} of your level {old_levels} cards with {new_cards} of "
        "the same types.",
        phrases=_levels,
        type="science",
        era="ancient",
        cost=9,
        resources=("mercury", "oil"),
        numbers={"cards": 3, "top_level": 2},
        when_built=_raise_cards,
        note="Our ruling: capturing the wonder does not count as building it.",
    ),
    Wonder(
        "Porcelain Tower",
        "When built, replace up to {cards:card/different cards} of your row with the next level of "
        "the same types.",
        type="science",
        era="medieval",
        cost=9,
        resources=("mercury", "diamond"),
        numbers={"cards": 2},
        when_built=_raise_cards,
        note="Our ruling: the 2 cards must differ, and capturing the wonder does not count as "
        "building it.",
    ),
    Wonder(
        "Potala Palace",
        "You may hold {share} of each rival. When built, take up to {cards} in all "
        "from your rivals. If you lose this, go back to one from each.",
        counts={"diplomacy_cards": 4},
        phrases=_share,
        type="science",
        era="medieval",
        cost=10,
        resources=("mercury", "marble"),
        hooks=[hooks.DIPLOMACY_LIMIT(4)],
        numbers={"cards": 3},
        when_built=lambda card, seat: TakeDiplomacy(seat, None, card.numbers["cards"]),
        note="Our ruling: what happens when you lose it, and that capturing it does not count "
        "as building it.",
    ),
    Wonder(
        "Oxford University",
        "A card that your tech dial gives may replace any card but science, whatever its type. "
        "Trade for a type that your row lacks is lost.",
        type="science",
        era="modern",
        cost=10,
        resources=("mercury", "marble"),
        hooks=[hooks.ANY_TYPE(lambda old: old.type != "science")],
        note="Our ruling: trade for a type that your row lacks is lost.",
    ),
    Wonder(
        "Kremlin",
        "+{attack_bonus} when attacking a rival's space, if you have more reinforced tokens than "
        "that rival. A free city-state is no rival.",
        type="science",
        era="modern",
        cost=11,
        resources=("mercury", "oil"),
        hooks=[hooks.ATTACK(CombatBonus(4, times=_more_reinforced))],
        note="That a free city-state is no rival rests on one player's note.",
    ),
)
