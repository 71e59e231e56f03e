"""Each value on each card can be corrected, and its text and the rules follow."""

import re
from string import Formatter

import pytest

import civwidgets as cw
from civwidgets.core.house.allowed import ListOf, Whole, YesNo
from civwidgets.core.house.values import corrected
from civwidgets.dawn.ruleset import DAWN
from civwidgets.table.dawn.numbers import reading
from tests.dawn.table import (
    THREE,
    arrange,
    attack,
    bonuses,
    choices,
    focus,
    give,
    offer,
    play,
    price,
    table,
    types,
)

CARDS = DAWN.cards
STRIP = "G@" + " G" * 14


def others(value, now):
    """Some that it could be instead."""
    match value.allowed:
        case Whole(low, high):
            return {low, high} - {now}
        case YesNo():
            return [not now]
        case ListOf(item, least):
            return {tuple(item.words[:least]), tuple(item.words[::-1][:least])} - {now}
    return set(value.allowed.words) - {now}


def changes(card):
    for value in card.correctable():
        for new in others(value, value.of(card)):
            yield value.name, new, corrected(card, card.correctable(), {value.name: new}, {})


def test_every_value_shows_in_its_cards_text_or_facts():
    for card in CARDS.values():
        for name, new, changed in changes(card):
            assert changed.values == {**card.values, name: new}
            assert name == "row" or repr(changed) != repr(card), (card.id, name)
            assert not re.search(r"[{}]|\b1 (\w+ )?(token|step|attack|card|wonder)s", changed.text)


def test_no_wording_has_a_number_of_its_own():
    for card in CARDS.values():
        agendas = [it.wording for it in getattr(card, "agendas", ())]
        for wording in (card.wording, getattr(card, "brief", ""), *agendas):
            words = "".join(literal for literal, *_ in Formatter().parse(wording))
            # These do a thing once, or speak of the last slot.
            words = re.sub(r"then move 1|and 1 by any|production in slot 5", "", words)
            assert not re.search(r"\d|\bI+\b|twice", words), card.id


@pytest.mark.parametrize(
    ("card", "values", "text"),
    [
        (
            "masonry",
            {"attacks": 1, "attack_bonus": 2},
            "1 attack within 2, adding the slot plus 2.",
        ),
        ("flight", {"crosses_water": False}, "through anything but water."),
        ("foreign-trade", {"caravans": 2, "steps": 1}, "each of 2 caravans up to 1 step,"),
        ("mathematics", {"trade": 2}, "Put 2 new trade tokens on"),
        ("nuclear-power", {"from_slot": 3}, "In slot 3, 4 or 5, first"),
        ("machu-picchu", {"lowest_slot": 4}, "in slot 1, 2 or 3 counts as in slot 4."),
        ("pyramids", {"top_level": 3}, "level I or II cards with the next level"),
        ("potala-palace", {"cards_held": 2}, "hold up to 2 diplomacy cards"),
        ("kumasi", {"terrains": ["forest", "hills"]}, "Forest and hills have difficulty 1"),
        ("paranoid", {"wonders": 1, "wonder_type": "science"}, "Paranoid: 1 science wonder."),
        ("Trajan", {"text": "Mine {0} <b>"}, "Mine {0} <b>"),
    ],
)
def test_a_corrected_text_reads_well(card, values, text):
    cards = cw.cards("dawn", packs={"cards": {card: values}})
    (changed,) = (it for it in cards.values() if it.note.startswith("Corrected by the pack"))
    assert text in changed.text


def test_a_brief_follows_its_card():
    fixes = {
        "pottery": {"range": 3},
        "masonry": {"attacks": 3, "range": 4, "attack_bonus": 1},
        "currency": {"steps": 5, "defeats_barbarians": False},
        "urbanization": {"tokens": 1},
    }
    state = table("G@ G", packs={"cards": fixes}).engine.node.state
    assert [reading(state, 0, state.box.focus[card], 2).text for card in fixes] == [
        "Build a wonder, or a city within 3",
        "Reinforce 2, or attack 3 times at +3, range\N{NO-BREAK SPACE}4",
        "2 caravans move 5",
        "A wonder, or a city within 5 with 1 token",
    ]


def test_a_note_keeps_the_printed_value_and_other_games_keep_the_card():
    petra = cw.cards("dawn", packs={"name": "Mine", "cards": {"PETRA": {"Cost": 9}}})["petra"]
    assert petra.note.startswith("Corrected by the pack 'Mine'. As printed, cost is 7. Turning")
    assert (petra.cost, cw.cards("dawn")["petra"].cost) == (9, 7)


def holding(card, rows, edition="standard", **values):
    """A game in which the first seat has the corrected card. A focus card lies in slot 5."""
    kind, packs = CARDS[card].kind, {"cards": {card: values}}
    first = card if kind == "leader" else "Rome"
    rivals = [name for name in ("Aztec", "Sumeria", "America") if name.lower() != card][:2]
    game = table(rows, (first, *rivals), edition=edition, packs=packs)
    if kind == "wonder":
        give(game, 0, card)
    elif kind == "focus":
        arrange(game, card, 5)
    elif kind != "leader":
        give(game, 0, diplomacy=[card if kind == "city-state" else f"{card} {rivals[1]}"])
    return game


def having(*names):
    return [card.id for card in CARDS.values() if card.values.keys() & set(names)]


def of_type(type):
    return [card.id for card in CARDS.values() if card.kind == "focus" and card.type == type]


@pytest.mark.parametrize("card", having("attack_bonus", "defence_bonus", "combat_bonus"))
def test_a_bonus_counts_in_a_fight(card):
    (name,) = (it for it in CARDS[card].values if it.endswith("bonus") and "barbarian" not in it)
    game = holding(card, "G@ G G@ / . / G", edition="priority", **{name: 9})
    give(game, 0, caravans="b1", reinforced="a3")
    assert bonuses(game, "c1")[0] == 1 + (0 if name == "defence_bonus" else 9)
    assert bonuses(game, "a1", who=1)[1] == 2 + (0 if name == "attack_bonus" else 9)


@pytest.mark.parametrize("card", of_type("military"))
def test_a_military_card(card):
    values = {"attacks": 4, "range": 6, "barbarian_bonus": 7, "crosses_water": True}
    game = holding(card, "G@ W G!A G G G G!B G!C", crosses_pieces=True, **values)
    game.play("focus military")
    assert choices(game, "attack") == {"c1", "g1"}
    assert attack(game, "c1")[0] == 5 + 7
    game.play("trade science")
    assert "attack (3 left)" in game.prompt


@pytest.mark.parametrize("card", of_type("economy"))
def test_an_economy_card(card):
    values = {"caravans": 4, "steps": 2, "crosses_water": True, "defeats_barbarians": True}
    game = holding(card, "G@ W G!A G", **values)
    game.play("focus economy")
    assert choices(game, "send") == {"b1", "c1"}
    assert "(4 caravans left)" in game.prompt


@pytest.mark.parametrize("card", of_type("industry"))
def test_an_industry_card(card):
    values = {"range": 1, "top_production": 8, "counts_from_caravans": True}
    game = holding(card, STRIP, **values)
    give(game, 0, caravans="f1")
    offer(game, "oracle")  # which costs 8
    game.play("focus industry")
    assert {"e1", "f1", "g1"} == {it for it in choices(game, "build") if " " not in it}
    assert "oracle a1" in choices(game, "build")


@pytest.mark.parametrize("card", of_type("culture"))
def test_a_culture_card(card):
    game = holding(card, "G@ G", tokens=6)
    game.play("focus culture")
    assert "(6 left)" in game.prompt


def sites(game, slot, move="focus culture"):
    arrange(game, "culture", slot)
    game.play(move)
    return {game[space].terrain for space in choices(game, "place")}


RING = ". G H / F G@ D / . M W"


def test_the_cards_that_ease_terrain():
    assert sites(holding("mohenjo-daro", RING, easier_by=2), 1) == {"grassland", "hills", "forest"}
    assert sites(holding("kumasi", RING, terrains="desert"), 1) == {"grassland", "desert"}
    assert sites(holding("kumasi", RING, difficulty=2), 1) == {"grassland"}
    assert sites(holding("kumasi", RING, card_types="economy"), 1) == {"grassland"}
    assert sites(holding("japan", RING, difficulty=1), 1) == {"grassland", "desert", "mountain"}
    assert sites(holding("machu-picchu", RING, lowest_slot=2), 1) == {"grassland", "hills"}
    gardens = holding("hanging-gardens", RING, difficulty=1)
    assert sites(gardens, 1, "use hanging-gardens") == {"grassland"}


@pytest.mark.parametrize("card", having("discount"))
def test_a_discount(card):
    game = holding(card, "G@ W . G G / . / G G G", discount=3)  # the capital is mature
    give(game, 0, tokens="d1")  # and there is a site for a city
    assert price(game, "pentagon") == 12 - 3


def built(card, **values):
    game = table("G@ G", THREE, packs={"cards": {card: {"cost": 0, **values}}})
    offer(game, card)
    focus(game, "industry", 1)
    game.play(f"build {card} a1")
    return game


def test_what_a_wonder_gives_when_built():
    assert "(5 left" in built("porcelain-tower", cards=5).prompt
    assert "(1 left" in built("pyramids", cards=1).prompt
    game = built("potala-palace", cards=4, cards_held=2)
    for card in ("embassy", "joint-war", "open-borders"):
        game.play(f"take {card} egypt")
    assert (len(game.players[0].diplomacy), "(1 left)" in game.prompt) == (2, True)


def test_the_numbers_of_single_cards():
    def prompt(card, move, rows="G@ G G", **values):
        game = holding(card, rows, **values)
        game.play(move)
        return game.prompt

    assert "(4 left)" in prompt("mathematics", "focus science", trade=4)
    assert "and 2 more to share" in prompt("colossus", "focus economy", extra_steps=2)
    assert "as if in slot 3" in prompt("capitalism", "reset economy", slot=3)
    arsenal = prompt("venetian-arsenal", "reset science", from_slot=1, slot=4)
    assert "Astrology again, as if in slot 4" in arsenal

    game = holding("nuclear-power", "G@ G", from_slot=2)
    focus(game, "science", 2)
    assert "strike" in game.prompt

    game = holding("france", "G@ G", ancient_tokens=4)
    give(game, 0, "oracle")
    game.play("focus culture")
    assert f"({2 + 4} left)" in game.prompt

    game = holding("great-zimbabwe", "G@ G", stored_trade=7)
    give(game, 0, stored_trade=7)
    with pytest.raises(cw.CivError, match="room for 7"):
        give(game, 0, stored_trade=8)

    assert bonuses(holding("scythia", "G@ D!A", terrains="desert"), "b1")[0] == 1 + 3


def test_a_starting_row_and_a_focus_cards_level():
    row = ["military", "industry", "economy", "science", "culture"]
    fixes = {"rome": {"row": row}, "flight": {"level": 1}, "masonry": {"level": 4}}
    game = table("G@ G", packs={"cards": fixes})
    assert (types(game), game.players[0].row[0]) == (row, "flight")


def test_the_icons_of_wonders_and_sites():
    fixes = {
        "kremlin": {
            "type": "culture",
            "era": "ancient",
            "cost": 3,
            "resources": ["oil", "diamond"],
        },
        "pantanal": {"resource": "diamond"},
        "seoul": {"type": "military"},
    }
    packs = {"cards": fixes, "remove": ["stonehenge", "hanging-gardens"]}
    game = table("G@ N=pantanal / C=seoul", (*THREE, "Japan"), packs=packs, tokens="b1")
    assert game.state.wonders_on_offer["culture"] == "kremlin"
    visit = game.copy()
    focus(visit, "economy", 1)
    visit.play("send a2")
    assert visit.players[0].trade["military"] == 2
    focus(game, "industry", 1)
    game.play("build kremlin a1")
    assert "production 3" in repr(game.log[-12:])


@pytest.mark.parametrize(
    ("agenda", "values", "holdings"),
    [
        ("Civilized", {"cities": 2}, {"cities": "c1"}),
        ("Explorer", {"spaces": 2}, {"tokens": "b1"}),
        ("Technophile", {"tech": 5}, {"tech": 5}),
        ("Populous", {"mature_cities": 2}, {"cities": "c1", "tokens": "b1 d1"}),
        ("Preservationist", {"natural_wonders": 1}, {"tokens": "d1"}),
        ("Warmonger", {"city_states": 1}, {"cities": "e1"}),
        ("Paranoid", {"wonders": 1, "wonder_type": "science"}, {"wonder": "oracle"}),
    ],
)
def test_an_agendas_threshold(agenda, values, holdings):
    game = table("G@ G G N C", packs={"cards": {agenda: values}})
    with game.edit() as position:
        position.victory_cards = [agenda]
    assert game.players[0].completed == ()
    give(game, 0, **holdings)
    assert game.players[0].completed == (agenda,)


def test_the_dial_meets_an_agenda_short_of_its_end():
    game = table("G@ G", packs={"cards": {"technophile": {"tech": 2}}})
    focus(game, "science", 2)
    assert game.players[0].completed == ("Technophile",)


def test_the_reach_and_the_gifts_of_other_cards():
    game = holding("mass-media", "G@ W G G G", range=3)
    give(game, 1, tokens="d1 e1")
    game.play("focus culture")
    assert choices(game, "sway") == {"d1"}

    assert bonuses(holding("carthage", "G@ G!A G G C=seoul", range=3), "b1")[0] == 1 + 2

    game = holding("urbanization", "G@ G G G", tokens=5)
    play(game, "focus industry", "build c1")
    assert "(5 left" in game.prompt

    game = holding("embassy", "G@0 G@2 . G@1", trade=3)
    focus(game, "economy", 1)
    play(game, "send b1", "trade science", "trade science", "done")
    assert "Sumeria's focus cards (3 left)" in game.prompt

    game = table("G@ G", packs={"cards": {"pyramids": {"cost": 0, "top_level": 3}}})
    arrange(game, "currency", 5)
    offer(game, "pyramids")
    focus(game, "industry", 1)
    game.play("build pyramids a1")
    assert "steam-power" in choices(game, "upgrade")


def test_a_beaten_capital_meets_warmonger_however_many_city_states_it_asks_for():
    game = table("G@ G@", packs={"cards": {"warmonger": {"city_states": 4}}})
    with game.edit() as position:
        position.victory_cards = ["warmonger", "civilized"]
    focus(game, "military", 5)
    attack(game, "b1")
    assert game.players[0].completed == ("Warmonger",)
