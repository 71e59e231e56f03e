"""Every number and icon on a card can be corrected, and its text follows."""

import re
from string import Formatter

import pytest

import civwidgets as cw
from civwidgets.classic.content.library import library
from civwidgets.core.house.allowed import ListOf, OneOf, Whole
from civwidgets.core.house.values import corrected
from tests.classic.table import BOTH, PEOPLE, reloaded

CARDS = library().cards
EVERYTHING = {**PEOPLE, **BOTH}
_NUMBER = re.compile(
    r"\d+|\b(I|II|III|IV|V)\b|(?i:\b(one|two|three|four|five|six|seven\w*|third|twice|doubl\w+"
    r"|incense|iron|silk|wheat|spy|uranium)\b)"
)
# Words that name no amount on the card.
_NO_AMOUNT = re.compile(
    r"one (city|square|army or scout|of (the|their|yours|your cities|that rival)|that|printed)"
    r"|(keep|not|an empty|a free|a locked|gathers for) one|One that|five-player|Iron Mine"
)
UNQUOTED = {
    "china": ("one", "It saves a unit or none."),
    "india": ("incense iron silk wheat", "These are the market's resources."),
    "wealth": ("one", "It counts villages, which is not printed on one."),
    "endowment-for-the-arts": ("1", "An investment is in play from its first marker."),
    "nikola-tesla": ("II III IV one", "These are the rows between the first and the last."),
    "rationalism": ("I II", "They name its two prices."),
    "roaming-horde": ("one", "The horde is drawn as a village's barbarians are."),
    "monarchy-wisdom": ("two", "The rule that they differ is for a second action."),
    "building-program": ("doubled", "A rule, as the marker shows no number."),
    "communism-wisdom": ("doubles", "It tells of the building program."),
}


def ends(allowed):
    """The first and the last of what a value can be."""
    if isinstance(allowed, Whole):
        return allowed.low, allowed.high
    if isinstance(allowed, ListOf):
        low, high = ends(allowed.item)
        if allowed.distinct:
            return [low], list(allowed.item.words)
        return [low] * allowed.least, [high] * allowed.most
    if isinstance(allowed, OneOf):
        words = allowed.words or [it for it in allowed.choices(CARDS) if not CARDS[it].needs]
        words = [word for word in words if word != "space-flight"]
        return words[0], None if allowed.optional else words[-1]
    return False, True


def correction(card, value, new):
    """With whatever else must change for the card to make sense."""
    given = {value.name: new}
    if value.name == "discount_cost":
        given |= {"cost": 60, "discount_tech": "pottery"}
    if value.name == "discount_tech" and new in CARDS:
        given["discount_cost"] = card.cost - 1
    if "each" in card.values.values() and value.name == "resource_count":
        given["resource"] = "any"
    return given


@pytest.mark.parametrize("kind", sorted({card.kind for card in CARDS.values()}))
def test_a_value_at_either_end_of_its_bounds_shows_on_its_card(kind):
    for card in [card for card in CARDS.values() if card.kind == kind]:
        values = card.correctable()
        for value in values:
            news = ends(value.allowed)
            low, high = (corrected(card, values, correction(card, value, n), CARDS) for n in news)
            assert repr(low) != repr(high), f"{card.name} does not show its {value.name}"
            for new, made in zip(news, (low, high), strict=True):
                assert made.values[value.name] == (tuple(new) if type(new) is list else new)
                assert made.values.keys() == card.values.keys()
                assert not re.search(r"[{}]|None|  | \.", repr(made))


def test_each_printed_value_is_within_its_bounds_and_changes_nothing():
    for card in CARDS.values():
        assert repr(corrected(card, card.correctable(), card.values, CARDS)) == repr(card)


def test_no_wording_has_a_number_or_a_resource_of_its_own():
    found = {}
    for card in CARDS.values():
        own = "_".join(literal for literal, *_ in Formatter().parse(card.wording))
        if words := [it.group() for it in _NUMBER.finditer(_NO_AMOUNT.sub("", own))]:
            found[card.id] = " ".join(words)
    assert sorted(found.items()) == sorted((id, words) for id, (words, _) in UNQUOTED.items())


def every_card_at(end):
    """A pack with the values at one end of their bounds. Cards keep their piles and rows."""
    kept = ("era", "type", "level", "trumps", "discount_cost", "discount_tech")
    cards = {
        card.id: {
            it.name: ends(it.allowed)[end] for it in card.correctable() if it.name not in kept
        }
        for card in CARDS.values()
    }
    cards["education"]["resource"] = "any"
    return {"cards": cards}


@pytest.mark.parametrize("end", [0, 1])
def test_a_game_goes_on_with_every_card_at_one_end_of_its_bounds(end):
    game = cw.Game("classic", 3, seed=end, packs=[every_card_at(end)], **EVERYTHING)
    bot = cw.bot("greedy", seed=1)
    while game.result is None and game.state.round < 4:
        game.play(bot.choose(game))
    assert reloaded(game).legal_actions() == game.legal_actions()
