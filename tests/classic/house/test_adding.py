"""Cards that a pack adds, and each of the common effects."""

import pytest

import civwidgets as cw
from civwidgets.bots.classic.hints import hints_for
from civwidgets.classic.rules import hooks
from civwidgets.draw import guide
from tests.classic.table import ME, RIVAL, choices, face_off, march, play, refusal, scene


def adding(*cards):
    return {"packs": {"name": "Mine", "add": list(cards)}}


def tech(*effects):
    return adding({"kind": "tech", "name": "Lore", "level": 1, "effects": list(effects)})


def knowing(phase, effect, **more):
    """A scene whose first seat has a tech with this effect."""
    more["techs"] = f"currency lore {more.get('techs', '')}"
    return scene(phase, options=tech(effect), **more)


def two(name, **more):
    return {"effect": name, "amount": 2, **more}


def test_a_wonder_is_on_offer_built_and_in_force():
    wonder = {"kind": "Wonder", "name": "Pharos of Ys", "cost": 3, "effects": two("combat_bonus")}
    game = scene("city", options=adding(wonder), offer="pharos-of-ys")
    card = cw.cards(game)["pharos of ys"]
    assert repr(card) == "Pharos of Ys (ancient wonder, cost 3, 1 culture): Combat bonus +2."
    assert (card.source, card.note) == ("house rule", "It is from the pack 'Mine'.")
    assert play(game, "build Pharos of Ys a3").players[ME].combat_bonus == 2
    assert "pharos-of-ys" not in cw.cards("classic")


def test_a_civilization_brings_its_tile_its_tech_and_its_setup():
    sheet = {"kind": "civilization", "name": "Ys", "leader": "Gradlon", "tech": "Lore"}
    sheet |= {"home_tile": "D D D D / D F@ D D / D D D D / D D D D", "government": "monarchy"}
    sheet["effects"] = [two("draw_units", unit="mounted", when="setup")]
    game = cw.Game("classic", ["Gradlon", "Rome"], **adding(sheet, tech()["packs"]["add"][0]))
    you = game.players[ME]
    assert (you.name, you.techs, you.government) == ("Ys", ("lore",), "monarchy")
    assert sum(unit.endswith("mounted") for unit in you.units) == 3
    assert game[you.capital].terrain == "forest"
    assert {game[it].terrain for it in game[you.capital].outskirts} == {"desert"}


def test_a_building_needs_its_tech_and_works_once_while_it_is_not_blockaded():
    hall = {"kind": "building", "name": "Guildhall", "cost": 2, "trade": 1, "tech": "Writing"}
    options = adding(hall | {"effects": [two("extra_speed")], "icon": "scale-balanced"})
    game = scene("city", options=options)
    assert refusal(game, "build guildhall a3").reason == "You need Writing for Guildhall."
    assert cw.cards(game)["writing"].text.startswith("Unlocks the Library and the Guildhall.")
    assert "Guildhall" in guide.legend("classic", **options)
    game = scene("city", options=options, techs="currency writing", at={"guildhall": "b3"})
    assert play(game, "build guildhall a3").players[ME].speed == 4
    with game.edit() as position:
        position.place(RIVAL, "army", "a3", "b3")
    assert game.players[ME].speed == 2


def test_a_building_that_no_tech_unlocks_needs_none_and_a_bot_builds_a_good_one():
    options = adding({"kind": "building", "name": "Guildhall", "cost": 2, "trade": 9})
    game = scene("city", options=options)
    assert cw.cards(game)["guildhall"].text.startswith("Needs no tech.")
    assert cw.bot("greedy", 0).choose(game).words[:2] == ("build", "guildhall")


def test_the_bots_weigh_a_card_by_its_effects():
    strong = scene("research", options=tech({"effect": "gain_trade", "amount": 20}), trade=6)
    plain = scene("research", options=tech(), trade=6)
    assert cw.bot("greedy", 0).choose(strong) == "research lore"
    assert cw.bot("greedy", 0).choose(plain) != "research lore"
    sheet = {"kind": "civilization", "name": "Ys", "tech": "writing", "effects": two("strength")}
    box = cw.Game("classic", **adding(sheet)).engine.node.state.box
    assert hints_for(box).leanings["ys"] == "military"


def test_an_added_cards_text_follows_a_later_correction():
    packs = [tech(two("gain_culture"))["packs"], {"cards": {"lore": {"gain_culture": 5}}}]
    assert cw.cards("classic", packs)["lore"].text == "Start of Turn: gain 5 culture."


def test_a_users_text_stays_text():
    card = {"kind": "wonder", "name": "<b>Ur & Co", "cost": 3, "text": "{cost} {0} <i>"}
    game = scene("city", options=adding(card), offer="b-ur-co")
    assert cw.cards(game)["b-ur-co"].text == "{cost} {0} <i>"
    assert "<b>Ur" not in play(game, "build b-ur-co a3").log._repr_html_() + game._repr_svg_()


# Each effect of 2: how to read what it changes, and what that then is.
SEEN_ON_THE_SHEET = {
    "extra_trade": (lambda you: you.income, 2 + 2),
    "coins": (lambda you: you.coins, 2),
    "hand_size": (lambda you: you.hand_size, 2 + 2),
    "extra_speed": (lambda you: you.speed, 2 + 2),
    "extra_stacking": (lambda you: you.stacking_limit, 2 + 2),
    "combat_bonus": (lambda you: you.combat_bonus, 2),
}


@pytest.mark.parametrize("name", SEEN_ON_THE_SHEET)
def test_an_amount_is_added(name):
    read, wanted = SEEN_ON_THE_SHEET[name]
    assert read(knowing("city", two(name)).players[ME]) == wanted


def test_the_effects_on_a_city():
    assert knowing("city", two("city_production"))["b2"].production == 3 + 2
    assert play(knowing("city", two("city_culture")), "devote b2").players[ME].culture == 1 + 2
    game = knowing("city", two("culture_discount"), culture=1)
    assert play(game, "advance").players[ME].culture_level == 1
    game = knowing("city", two("buy_culture", resource="silk"), holds="silk")
    assert play(game, "use lore").players[ME].culture == 2
    game = knowing("city", two("buy_production"), holds="wheat")
    assert play(game, "use lore")["b2"].production == 3 + 2
    you = play(knowing("city", {"effect": "buy_coin", "trade": 2}, trade=3), "use lore").players[ME]
    assert (you.trade, you.coins) == (1, 1)
    assert "writing" in choices(knowing("research", two("research_discount"), trade=4), "research")


def test_what_the_start_of_a_turn_gives():
    def after(effect, *moves):
        game = knowing("research", effect, trade=6)
        return play(game, "research nothing", *moves).players[ME]

    assert after(two("gain_culture")).culture == 2
    assert after(two("free_advance")).culture_level == 2
    assert len(after(two("draw_units", unit="infantry")).units) == 2
    assert after(two("take_resources"), "take iron", "take iron").resources["iron"] == 2
    assert len(after("gain_great_person").reserve) == 1


def test_an_effect_happens_at_its_own_moment():
    game = knowing("move", two("gain_trade", when="hut_explored"), at={"army": "e5"}, trade=0)
    assert "America gains 2 trade (Lore)." in str(march(game, "move e5 e6").log)
    game = knowing("research", two("gain_culture", when="tech_learned"), trade=6)
    assert play(game, "research writing").players[ME].culture == 2


def test_the_effects_in_a_battle():
    def fight(effect, **more):
        options, known = tech(effect), "currency lore"
        units = "weak-infantry " * 3 + "average-infantry " * 3
        game = face_off(units, "strong-infantry", options=options, techs=known, **more)
        return march(game, "move d3 d4")

    assert len(fight(two("battle_hand")).state.battle.attacker.hand) == 3 + 2
    assert "lore iron" in choices(fight(two("bombard"), holds="iron"), "use")
    assert "lore silk" in choices(fight(two("strengthen", resource="silk"), holds="silk"), "use")


def test_the_effects_on_units_and_on_a_siege():
    for effect in two("strength"), two("unit_strength", unit="infantry"):
        more = {"options": tech(effect), "techs": "currency lore"}
        game = march(face_off("weak-infantry " * 2, "strong-infantry", **more), "move d3 d4")
        assert play(game, "deploy weak-infantry").state.battle.attacker.fronts[0].strength == 1 + 2
    rival = {"techs": "metalworking lore", "units": "weak-infantry weak-mounted"}
    game = scene("move", options=tech(two("city_defence")), at={"army": "k3"}, rival=rival)
    assert march(game, "move k3 k2").state.battle.defender.bonus == 12 + 2


@pytest.mark.parametrize(
    ("effect", "hook"),
    [
        ("cross_water", hooks.CROSS_WATER),
        ("stop_on_water", hooks.STOP_ON_WATER),
        ("armies_build_cities", hooks.ARMIES_FOUND),
        ("scouts_explore", hooks.SCOUTS_EXPLORE),
        ("immune_to_anarchy", hooks.NO_ANARCHY),
        ("see_battle_hand", hooks.SEES_BATTLE_HAND),
        (two("city_limit"), hooks.CITY_LIMIT),
    ],
)
def test_the_rest_use_the_hooks_that_printed_cards_use(effect, hook):
    assert [it for it, _ in cw.cards("classic", **tech(effect))["lore"].hooks] == [hook]


WONDER = {"kind": "wonder", "name": "Pharos", "cost": 8}


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ({"name": "Pharos"}, r"at add\[0\]: An added card needs its kind"),
        (WONDER | {"kind": "wunder"}, r"add\[0\].kind: .*Did you mean 'wonder'"),
        ({"kind": "wonder", "name": "Pharos"}, "A wonder needs its cost"),
        ({"kind": "civilization", "name": "Ys"}, "A civilization needs its tech"),
        (
            {"kind": "civilization", "name": "Ys", "tech": "Navy"},
            "Ys starts with Navy. Navy is not",
        ),
        ({"kind": "civilization", "name": "Ys", "leader": "Temple"}, "leader: 'Temple' is already"),
        (WONDER | {"name": "The Oracle"}, "other words of a move"),
        (WONDER | {"name": "build"}, "already the name"),
        (WONDER | {"name": "Iron Silk"}, "other words of a move"),
        (WONDER | {"name": "K2"}, "other words of a move"),
        (WONDER | {"name": "A {cell}"}, "cannot have { or }"),
        (WONDER | {"name": "42"}, "needs a letter"),
        (WONDER | {"icon": "lighthouses"}, r"add\[0\].icon: There is no icon"),
        (WONDER | {"efects": []}, "Did you mean 'effects'"),
        (WONDER | {"effects": [two("combat bonuses")]}, r"effects\[0\].effect: .*'combat_bonus'"),
        (WONDER | {"effects": ["combat_bonus"]}, "combat_bonus needs its amount"),
        (WONDER | {"effects": [two("combat_bonus", amont=1)]}, "Did you mean 'amount'"),
        (WONDER | {"effects": [two("coins")]}, "Only a civilization or tech"),
        (WONDER | {"effects": [two("gain_trade", when="setup")]}, "Only a civilization can"),
        (WONDER | {"effects": [two("heal"), two("bombard")]}, "used at the same time"),
        (WONDER | {"effects": ["cross_water"] * 7}, "at most 6 effects"),
    ],
)
def test_what_is_wrong_is_named_with_its_place(added, message):
    with pytest.raises(cw.CivError, match=f"The pack 'Mine'.*{message}"):
        cw.Game("classic", **adding(added))
