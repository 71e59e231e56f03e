"""The 20 focus cards."""

from __future__ import annotations

from civwidgets.core.engine.state import Seat
from civwidgets.core.engine.steps import Step
from civwidgets.dawn.model.kinds import Focus
from civwidgets.dawn.model.state import State, Use
from civwidgets.dawn.rules.focus.culture import Culture
from civwidgets.dawn.rules.focus.economy import Economy
from civwidgets.dawn.rules.focus.industry import Build
from civwidgets.dawn.rules.focus.military import Military
from civwidgets.dawn.rules.focus.science import AdvanceDial
from civwidgets.dawn.rules.trade import GainResource, GainTrade

from . import focus_effects as extra
from . import focus_phrases as phrases

_PLACE = "Place {tokens:control token} next to your cities, on terrain up to the slot."
_DIAL = "advance your tech dial by the slot."
_CARAVANS = (
    "Move {each_caravan} up to {steps:step}, over terrain up to the slot{and_water}.{defeating}"
)
_BUILD = (
    "Build a wonder with production equal to the slot, or a city within {range} of your spaces."
    "{in_the_last_slot}{counting_from}{counting_through}"
)
_ATTACKS = "up to {attacks:attack} within {range}, adding the slot{plus}.{counting_through}"
_FIGHT = "Reinforce as many tokens as the slot, or make " + _ATTACKS
_FIGHT_IN_BRIEF = "Reinforce {X}, or attack {so_often} at +{attack}, {reach}"


def _nuclear_power(card: Focus, seat: Seat, use: Use) -> list[Step[State]]:
    if use.slot >= card.numbers["from_slot"]:
        return [extra.NuclearPower(seat), AdvanceDial(seat, use)]
    return [AdvanceDial(seat, use)]


CARDS = (
    Focus(
        "Early Empire",
        _PLACE,
        brief="Place {tokens:token} by your cities",
        type="culture",
        level=1,
        source="rulebook",
        tokens=2,
        steps=lambda card, seat, use: [Culture(seat, use, card.tokens)],
    ),
    Focus(
        "Drama and Poetry",
        _PLACE + " Then you may move one of your tokens a step, to any empty land. It "
        "stays reinforced if it was.",
        brief="Place {tokens:token}, then move 1",
        type="culture",
        level=2,
        tokens=2,
        steps=lambda card, seat, use: [Culture(seat, use, card.tokens), extra.DramaAndPoetry(seat)],
        note="Our ruling: the token stays reinforced.",
    ),
    Focus(
        "Civil Service",
        _PLACE + " Then place one more on such terrain, next to any space of yours.",
        brief="Place {tokens:token}, and 1 by any space of yours",
        type="culture",
        level=3,
        tokens=2,
        steps=lambda card, seat, use: [
            Culture(seat, use, card.tokens),
            extra.CivilService(seat, use.slot),
        ],
    ),
    Focus(
        "Mass Media",
        _PLACE + " Then choose a rival's token within {range} of a space of yours, "
        "whatever lies between. If reinforced it loses that; if not, one of yours replaces it.",
        brief="Place {tokens:token}, then sway a rival's",
        type="culture",
        level=4,
        tokens=3,
        distance=2,
        steps=lambda card, seat, use: [Culture(seat, use, card.tokens), extra.MassMedia(seat)],
        note="Our ruling: nothing that lies between blocks the way.",
    ),
    Focus(
        "Astrology",
        _DIAL.capitalize(),
        brief="Tech dial +{X}",
        type="science",
        level=1,
        source="rulebook",
        steps=lambda card, seat, use: [AdvanceDial(seat, use)],
    ),
    Focus(
        "Mathematics",
        "Put {new_trade} on any of your focus cards, even this one. Then " + _DIAL,
        brief="Gain {trade} trade; tech dial +{X}",
        phrases=phrases.mathematics,
        type="science",
        level=2,
        numbers={"trade": 1},
        steps=lambda card, seat, use: [
            GainTrade(seat, seat, card.numbers["trade"]),
            AdvanceDial(seat, use),
        ],
        note="Our ruling: a token put on this card can be spent at once.",
    ),
    Focus(
        "Replaceable Parts",
        "Take a resource token of a type that you have none of. Then " + _DIAL,
        brief="Gain a new resource; tech dial +{X}",
        type="science",
        level=3,
        source="rulebook",
        steps=lambda card, seat, use: [GainResource(seat, use.card, True), AdvanceDial(seat, use)],
    ),
    Focus(
        "Nuclear Power",
        "In slot {slots}, first choose any space. On it and next to it, everyone's unreinforced "
        "tokens are destroyed and reinforced ones lose that. In any slot, " + _DIAL,
        brief="In slot {slots}, strike an area; tech dial +{X}",
        phrases=phrases.nuclear_power,
        type="science",
        level=4,
        numbers={"from_slot": 5},
        steps=_nuclear_power,
    ),
    Focus(
        "Foreign Trade",
        _CARAVANS,
        brief="Move {caravans} up to {steps:step}",
        type="economy",
        phrases=phrases.economy,
        level=1,
        source="rulebook",
        caravans=1,
        distance=3,
        steps=lambda card, seat, use: [Economy(seat, use)],
    ),
    Focus(
        "Currency",
        _CARAVANS,
        brief="{caravans} move {steps}{and_beat}",
        type="economy",
        phrases=phrases.economy,
        level=2,
        source="rulebook",
        note="The number of caravans is from two other sources. Our ruling: the caravan may go on.",
        caravans=2,
        distance=4,
        defeats_barbarians=True,
        steps=lambda card, seat, use: [Economy(seat, use)],
    ),
    Focus(
        "Steam Power",
        _CARAVANS + " Then you may exchange one of your resource tokens for one from the supply.",
        brief="{caravans} move {steps}{water_too}",
        type="economy",
        phrases=phrases.economy,
        level=3,
        source="rulebook",
        note="The number of caravans is from two other sources.",
        caravans=2,
        distance=6,
        crosses_water=True,
        steps=lambda card, seat, use: [Economy(seat, use), extra.SteamPower(seat)],
    ),
    Focus(
        "Capitalism",
        _CARAVANS + " Once a turn, after this card is "
        "reset, you may resolve another card as if in slot {slot}. That card is not reset.",
        brief="{caravans} move {steps}; then another card",
        type="economy",
        phrases=phrases.economy,
        level=4,
        caravans=3,
        distance=6,
        crosses_water=True,
        steps=lambda card, seat, use: [Economy(seat, use)],
        numbers={"slot": 1},
        after_reset=extra.offer_capitalism,
    ),
    Focus(
        "Pottery",
        _BUILD,
        brief="Build a wonder, or a city within {range}",
        type="industry",
        phrases=phrases.industry,
        level=1,
        source="rulebook",
        distance=2,
        steps=lambda card, seat, use: [Build(seat, use)],
    ),
    Focus(
        "Animal Husbandry",
        _BUILD,
        brief="A wonder, or a city within {range}{caravans_too}",
        type="industry",
        phrases=phrases.industry,
        level=2,
        source="one source",
        note="Counting from a caravan rests on one source; the rest on two.",
        distance=3,
        counts_from_caravans=True,
        steps=lambda card, seat, use: [Build(seat, use)],
    ),
    Focus(
        "Nationalism",
        _BUILD,
        brief="City within {range}, or wonder: {top_production} production in slot 5",
        type="industry",
        phrases=phrases.industry,
        level=3,
        distance=4,
        crosses_water=True,
        top_production=7,
        steps=lambda card, seat, use: [Build(seat, use)],
    ),
    Focus(
        "Urbanization",
        _BUILD + " After building a city, place up to {tokens:control token} "
        "next to it, on terrain up to the slot.",
        brief="A wonder, or a city within {range} with {tokens:token}",
        type="industry",
        phrases=phrases.industry,
        level=4,
        distance=5,
        crosses_water=True,
        steps=lambda card, seat, use: [Build(seat, use)],
        numbers={"tokens": 2},
        after_city=lambda card, seat, use, city: extra.Urbanization(
            seat, use.slot, city, card.numbers["tokens"]
        ),
    ),
    Focus(
        "Masonry",
        _FIGHT,
        brief=_FIGHT_IN_BRIEF,
        type="military",
        phrases=phrases.military,
        level=1,
        source="rulebook",
        attacks=2,
        distance=2,
        steps=lambda card, seat, use: [Military(seat, use)],
    ),
    Focus(
        "Iron Working",
        _FIGHT,
        brief=_FIGHT_IN_BRIEF,
        type="military",
        phrases=phrases.military,
        level=2,
        source="rulebook",
        attacks=2,
        distance=3,
        bonus=1,
        barbarian_bonus=3,
        steps=lambda card, seat, use: [Military(seat, use)],
    ),
    Focus(
        "Mass Production",
        f"Make {_ATTACKS} Then reinforce as many tokens as the slot, less the attacks that you "
        "made.",
        brief="Attack {so_often} at +{attack}, {reach}; then reinforce",
        type="military",
        phrases=phrases.military,
        level=3,
        source="one source",
        note="The least certain card: its range may be 4.",
        attacks=2,
        distance=3,
        bonus=2,
        crosses_water=True,
        reinforces_too=True,
        steps=lambda card, seat, use: [Military(seat, use)],
    ),
    Focus(
        "Flight",
        _FIGHT,
        brief=_FIGHT_IN_BRIEF,
        type="military",
        phrases=phrases.military,
        level=4,
        source="rulebook",
        attacks=3,
        distance=5,
        bonus=3,
        crosses_water=True,
        crosses_pieces=True,
        steps=lambda card, seat, use: [Military(seat, use)],
    ),
)
