"""The words of the focus cards that depend on their values."""

from __future__ import annotations

from civwidgets.core.text.names import join
from civwidgets.dawn.model.components import SLOTS
from civwidgets.dawn.model.kinds import Focus

from .common import some

_DEFEATING = " One that enters a barbarian's space defeats it, for no trade token, and may go on."
_FROM_CARAVANS = " You may also count from your caravans on the map."
_THROUGH = {  # by whether it crosses water, and whether it crosses pieces
    (False, False): "",
    (True, False): " You may count through water.",
    (False, True): " You may count through anything but water.",
    (True, True): " You may count through anything.",
}


def mathematics(card: Focus) -> dict[str, str]:
    """The trade that it gives."""
    return {"new_trade": some(card.numbers["trade"], "new trade token")}


def nuclear_power(card: Focus) -> dict[str, str]:
    """The slots from which it strikes."""
    return {"slots": join(range(card.numbers["from_slot"], SLOTS + 1), "or")}


def economy(card: Focus) -> dict[str, str]:
    """For the text and the brief of any economy card."""
    several = f"each of {card.caravans} caravans"
    return {
        "each_caravan": "your caravan" if card.caravans == 1 else several,
        "and_water": " and water" if card.crosses_water else "",
        "water_too": ", over water too" if card.crosses_water else "",
        "defeating": _DEFEATING if card.defeats_barbarians else "",
        "and_beat": " and beat barbarians" if card.defeats_barbarians else "",
    }


def industry(card: Focus) -> dict[str, str]:
    """For the text and the brief of any industry card."""
    top = f" In slot {SLOTS} the production is {card.top_production}."
    return {
        "in_the_last_slot": "" if card.top_production == SLOTS else top,
        "counting_from": _FROM_CARAVANS if card.counts_from_caravans else "",
        "caravans_too": ", from caravans too" if card.counts_from_caravans else "",
        "counting_through": _THROUGH[card.crosses_water, False],
    }


def military(card: Focus) -> dict[str, str]:
    """For the text and the brief of any military card."""
    plus = f" plus {card.bonus}" if card.bonus else ""
    if card.barbarian_bonus:
        plus += f", or plus {card.barbarian_bonus} against a barbarian"
    return {
        "plus": plus,
        "so_often": {1: "once", 2: "twice"}.get(card.attacks, f"{card.attacks} times"),
        "counting_through": _THROUGH[card.crosses_water, card.crosses_pieces],
    }
