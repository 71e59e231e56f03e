"""A New Dawn on one page."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from civwidgets.core import registry
from civwidgets.core.house.wording import filled
from civwidgets.dawn.model.box import Box
from civwidgets.dawn.rules import hooks
from civwidgets.dawn.rules.quoted import in_words, quoted


def summary(options: Mapping[str, Any]) -> dict[str, list[str]]:
    """Lines by heading. What stands before a colon is set in bold."""
    box: Box = registry.ruleset_for("dawn", options).new_state(options).box
    for_everyone = box.effects(None, (), ())
    beaten = "An unreinforced token" if for_everyone[hooks.BEATS_REINFORCED] else "A token"
    numbers, words = box.components, quoted(box)
    dealt, spare = numbers.victory_cards + options["epic"], numbers.spare_victory_cards
    cards = "is one victory card," if dealt == 1 else f"are {in_words(dealt)} victory cards, each"
    enough = f"{in_words(dealt - spare)} of them" if spare else "them all"
    hardest = "mountain {mountain}, natural wonder {natural_wonder}"
    if words["mountain"] == words["natural_wonder"]:
        hardest = "mountain or natural wonder {mountain}"
    wordings = {
        "How to win": [
            f"There {cards} with two agendas. Meet either one to mark the card for good. "
            f"Whoever has marked {enough} when "
            "a new round begins wins. Ties go to the most world wonders, then the most spaces."
        ],
        "Your turn": [
            "1. Choose: pick one of your five focus cards. Its slot, 1 to 5, is its strength.",
            "2. Resolve: do what it says, less, or nothing. You may spend the trade tokens on it.",
            "3. Reset: it goes to slot 1, and the cards that it passes move up.",
        ],
        "Terrain": [
            "Difficulty: grassland {grassland}, hills {hills}, forest {forest}, desert {desert}, "
            f"{hardest}.",
            "Tokens, caravans and new cities go only on terrain up to the card's slot. Water is "
            "closed unless a card opens it.",
        ],
        "The five cards": [
            "Culture: place control tokens on free spaces next to your cities, and take the "
            "resources there.",
            "Science: advance your dial by the slot. Take a level II card at {level_2_at}, level "
            "III at {level_3_at}, and level IV at {level_4_at}. After {dial_end} comes "
            "{dial_restart}.",
            "Economy: move each caravan. New ones set out from your capital or a mature city. One "
            "that stops at a city-state or rival city comes home with {caravan_trade:trade token} "
            "and a diplomacy card.",
            "Industry: build a city within range, not next to a city or city-state. Or build a "
            "wonder under a city that has none, paying with the slot, plus {resource_production} "
            "for each matching resource that you spend.",
            "Military: reinforce as many control tokens as the slot, or attack within range.",
        ],
        "Trade tokens": [
            "A card holds {trade_on_a_card} at most. Each gives one more control token (culture), "
            "step on the dial (science), step for every caravan (economy), production for a wonder "
            "(industry) or point in one combat (military)."
        ],
        "Combat": [
            "Attacker: a die, plus the military card's slot, plus card bonuses.",
            "Defender: a die, plus {city_state_defence} for a city-state, the terrain's difficulty "
            "for a barbarian or token, or twice that for a city. A player adds card bonuses, and 1 "
            "for each of their reinforced tokens on or next to the space.",
            "Then the attacker may spend trade tokens, and after that the defender. The defender "
            "wins a tie.",
            "To attack a rival or a city-state, you first return their diplomacy cards.",
        ],
        "If you beat": [
            "A barbarian: gain a trade token.",
            f"{beaten} or a city: replace it with yours, and take any wonder there.",
            "A city-state: put a city on it. It counts as a trade token once each turn.",
            "A capital: it stays. Take up to {capital_plunder:trade token}, and its wonder if you "
            "have a city with none.",
        ],
        "Between rounds": [
            "The event dial goes round: {events}.",
            "Barbarians move: one die sends them all a step the same way. One that meets "
            "water goes on to the next land, and one that meets the edge of the map turns round. "
            "They destroy caravans, tokens and cities. A reinforced token loses its reinforcement "
            "and turns one back. At a capital, the owner loses {barbarian_plunder:trade token}.",
            "Trade: gain a trade token for each mature city, which is one with only your tokens "
            "and water next to it.",
            "Barbarians spawn: those defeated return to their camps, if these are free.",
        ],
    }
    own = {topic: [filled(line, words) for line in lines] for topic, lines in wordings.items()}
    return own | {pack.name: [*pack.summary] for pack in box.packs}
