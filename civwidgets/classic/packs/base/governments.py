"""The 8 governments."""

from __future__ import annotations

from civwidgets.classic.content.kinds import Government
from civwidgets.classic.rules import hooks

_UNSEEN = "No transcription of the original card was found."

CARDS = (
    Government(
        "Despotism",
        "No effect.",
        source="recalled",
        note=_UNSEEN,
    ),
    Government(
        "Anarchy",
        "Your capital takes no action. It still collects trade.",
        hooks=[hooks.IDLE_CITIES(lambda player: player.capital)],
        source="rulebook",
    ),
    Government(
        "Republic",
        "Your armies may build cities as scouts do. Your scouts may enter and explore huts.",
        hooks=[hooks.ARMIES_FOUND(True), hooks.SCOUTS_EXPLORE(True)],
        source="recalled",
        note=_UNSEEN,
    ),
    Government(
        "Monarchy",
        "Culture hand size +{hand_size}. Your capital gives {capital_culture:more} culture when "
        "devoted to the arts.",
        suffix="government",
        hooks=[hooks.HAND_SIZE(1), hooks.CAPITAL_CULTURE(1)],
        source="recalled",
        note=_UNSEEN,
    ),
    Government(
        "Democracy",
        "Collect {extra_trade:more} trade each turn. Your armies cannot attack cities.",
        suffix="government",
        hooks=[hooks.TRADE(2), hooks.NO_SIEGES(True)],
        source="recalled",
        note=f"{_UNSEEN} The ban rests on one source.",
    ),
    Government(
        "Feudalism",
        "{coins:coin}. Each of your cities may harvest a resource icon of any of them.",
        hooks=[hooks.COINS(1), hooks.SHARED_HARVEST(True)],
        source="recalled",
        note=f"{_UNSEEN} The coin is in the rulebook.",
    ),
    Government(
        "Communism",
        "Each of your cities has +{city_production} production. Your capital gives "
        "{capital_culture:more} culture when devoted to the arts.",
        suffix="government",
        hooks=[hooks.PRODUCTION(2), hooks.CAPITAL_CULTURE(-1)],
        source="one source",
        note=_UNSEEN,
    ),
    Government(
        "Fundamentalism",
        "Battle hand size +{battle_hand}. Collect {extra_trade:more} trade each turn.",
        hooks=[hooks.BATTLE_HAND(1), hooks.TRADE(-2)],
        source="recalled",
        note=f"{_UNSEEN} The battle hand is in the rulebook.",
    ),
)
