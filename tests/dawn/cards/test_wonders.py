"""The 24 world wonders."""

import pytest

import civwidgets as cw
from tests.dawn.table import (
    THREE,
    arrange,
    attack,
    bonuses,
    choices,
    covers,
    focus,
    give,
    held,
    march,
    next_up,
    offer,
    play,
    refused,
    table,
    turn,
    types,
)

FACTS = """
stonehenge culture ancient 7 marble mercury
hanging-gardens culture ancient 8 marble diamond
forbidden-city culture medieval 9 marble oil
chichen-itza culture medieval 10 marble mercury
sydney-opera-house culture modern 10 marble diamond
eiffel-tower culture modern 12 marble oil
colossus economy ancient 7 diamond oil
great-lighthouse economy ancient 8 diamond mercury
great-zimbabwe economy medieval 9 diamond oil
machu-picchu economy medieval 10 diamond mercury
big-ben economy modern 10 diamond mercury
estadio-do-maracana economy modern 10 diamond marble
petra military ancient 7 oil diamond
terracotta-army military ancient 8 oil marble
alhambra military medieval 10 oil marble
venetian-arsenal military medieval 10 oil diamond
ruhr-valley military modern 11 oil mercury
pentagon military modern 12 oil diamond
oracle science ancient 8 mercury marble
pyramids science ancient 9 mercury oil
porcelain-tower science medieval 9 mercury diamond
potala-palace science medieval 10 mercury marble
oxford-university science modern 10 mercury marble
kremlin science modern 11 mercury oil
"""


@pytest.mark.parametrize("line", FACTS.strip().splitlines())
def test_type_era_cost_and_resources(line):
    wonder, kind, era, cost, *resources = line.split()
    card = cw.cards("dawn")[wonder]
    assert (card.type, card.era, card.cost) == (kind, era, int(cost))
    game = table("G@ G", resources=dict.fromkeys(["marble", "mercury", "oil", "diamond"], 4))
    offer(game, wonder)
    play(game, "focus industry", f"build {wonder} a1")
    payments = [payment.split() for payment in choices(game, "pay")]
    assert {word for payment in payments for word in payment} == set(resources)
    assert {len(payment) for payment in payments} == {(int(cost) - 4) // 2}


def build(game, wonder):
    give(game, 0, resources={cw.cards("dawn")[wonder].resources[0]: 4})
    offer(game, wonder)
    focus(game, "industry", 5)
    game.play(f"build {wonder} a1")


def test_stonehenge_spreads_along_free_hills():
    game = table("G G@ H H Hm H!A H", wonder="stonehenge")
    focus(game, "culture", 2)
    game.play("place c1")
    assert refused(game, "place a1") == refused(game, "place e1") == "components.cards"
    play(game, "place d1", "place e1", "place a1")
    assert game.players["Rome"].tokens == ("a1", "c1", "d1", "e1")
    assert held(game.players["Rome"].resources) == {"marble": 1}


def test_stonehenge_branches_and_follows_any_card_that_places():
    game = table(
        "G@ H H . G / . H", cities="e1", wonders={"a1": "stonehenge", "e1": "hanging-gardens"}
    )
    play(game, "use hanging-gardens", "place b1", "place c1", "place b2")
    assert game.players["Rome"].tokens == ("b1", "c1", "b2")
    assert next_up(game, "Rome")


@pytest.mark.parametrize(
    ("card", "moves", "dice"),
    [
        ("early-empire", ["place b1"], None),
        ("drama-and-poetry", ["done", "move f1 e1"], None),
        ("mass-media", ["done", "sway c1"], None),
        ("masonry", ["attack c1"], [6, 1]),
    ],
)
def test_stonehenge_ignores_other_terrain_and_tokens_moved_or_swapped(card, moves, dice):
    game = table("G@ G H H H G", wonder="stonehenge", tokens="f1")
    give(game, "Egypt", tokens="c1")
    focus(game, card, 2)
    play(game, *moves[:-1])
    game.play(moves[-1], chance=dice)
    assert next_up(game)


def test_hanging_gardens_places_one_up_to_desert():
    game = table(". G D / M G@ N / . W F G", wonder="hanging-gardens")
    game.play("use hanging-gardens")
    assert choices(game, "place") == {"b1", "c1", "c3"}
    game.play("place c1")
    assert next_up(game, "Rome")


def test_forbidden_city_destroys_an_adjacent_rival_token():
    game = table("G@ G N G / G@", wonder="forbidden-city", tokens="b1", diplomacy=["embassy egypt"])
    give(game, "Egypt", reinforced="c1 d1")
    game.play("use forbidden-city")
    assert choices(game, "destroy") == {"c1"}
    game.play("destroy c1")
    assert (game["c1"].owner, game.players["Egypt"].natural_wonders) == (None, ())
    assert game.players["Rome"].diplomacy == ("embassy egypt",)


@pytest.mark.parametrize(("slot", "sites"), [(3, {"b1", "c1"}), (2, {"b1"})])
def test_chichen_itza_opens_empty_forest_within_the_slot(slot, sites):
    game = table("G@ G F Fm F G", wonder="chichen-itza", caravans="e1")
    focus(game, "culture", slot)
    assert choices(game, "place") == sites


def test_sydney_opera_house_counts_every_rivals_tokens_for_its_owner_only():
    game = table("G G@ G G@", THREE, wonder="sydney-opera-house")
    give(game, "France", tokens="c1")
    assert not game["b1"].mature
    give(game, "Egypt", tokens="a1")
    assert (game["b1"].mature, game["d1"].mature) == (True, False)


def test_eiffel_tower_lets_the_rival_pick_one_of_two():
    game = table("G@ W G N=pantanal G G", THREE, wonder="eiffel-tower")
    give(game, "Egypt", reinforced="c1 d1 e1")
    give(game, "France", tokens="f1")
    game.play("use eiffel-tower")
    assert refused(game, "name f1") == "components.cards"
    game.play("name c1")
    assert choices(game, "name") == {"d1", "e1"}
    game.play("name d1")
    assert (game.to_move, choices(game, "yield")) == (1, {"c1", "d1"})
    game.play("yield d1")
    assert (game["d1"].owner, game["d1"].reinforced) == (0, False)
    assert game.players["Rome"].natural_wonders == ("pantanal",)


def test_colossus_shares_six_steps():
    game = table("G@" + " G" * 12, wonder="colossus")
    focus(game, "currency", 1)
    assert max(choices(game, "send")) == "k1"
    game.play("send i1")
    assert max(choices(game, "send")) == "g1"


def test_great_lighthouse_reaches_empty_edge_spaces_that_are_legal_sites():
    game = table(
        "G@ W W G H W G / W W W G W W C / W W G W W W W", wonder="great-lighthouse", caravans="c3"
    )
    focus(game, "industry", 1)
    assert choices(game, "build") == {"d1"}


def test_great_zimbabwe_stores_four_and_hands_them_out_at_the_start_of_a_turn():
    game = table("G@ C=seoul", wonder="great-zimbabwe", stored_trade=3)
    play(game, "focus economy", "send b1", "trade great-zimbabwe")
    assert (game.players["Rome"].stored_trade, held(game.players["Rome"].trade)) == (
        4,
        {"science": 1},
    )
    turn(game, "Rome")
    play(game, "use great-zimbabwe", *["trade culture"] * 3)
    assert refused(game, "trade culture") == "trade.limit"
    game.play("done")
    assert game.players["Rome"].stored_trade == 1


def test_great_zimbabwe_is_safe_from_raids_and_empties_when_captured():
    game = table("G!A G@ G G@", wonder="great-zimbabwe", stored_trade=4)
    march(game, 2)
    assert game.players["Rome"].stored_trade == 4
    with game.edit() as position:
        position["b1"].barbarian = None
        position.turn = "Egypt"
    game.play("focus military")
    attack(game, "b1")
    assert game.players["Egypt"].wonders == ("great-zimbabwe",)
    assert [player.stored_trade + sum(player.trade.values()) for player in game.players] == [0, 0]


@pytest.mark.parametrize(("slot", "steps"), [(1, 3), (2, 3), (3, 3), (4, 4), (5, 5)])
def test_machu_picchu_raises_the_two_lowest_slots(slot, steps):
    game = table("G@", wonder="machu-picchu")
    focus(game, "science", slot)
    assert game.players["Rome"].tech == steps


def test_machu_picchu_raises_an_extra_resolution():
    game = table("G@ . G", cities="c1", wonders={"a1": "machu-picchu", "c1": "venetian-arsenal"})
    focus(game, "science", 5)
    play(game, "done", "use venetian-arsenal")
    assert game.players["Rome"].tech == 5 + 3
    turn(game, "Rome")
    focus(game, "capitalism", 1)
    game.play("focus science")
    assert game.players["Rome"].tech == 5 + 3 + 3


def test_big_ben_counts_own_caravans_next_to_the_defending_space():
    game = table("G@ G G@ G", wonder="big-ben")
    arrange(game, "capitalism", 2)
    give(game, "Rome", caravans="b1 d1 c1")
    give(game, "Egypt", caravans="b1")
    assert (bonuses(game, "c1"), bonuses(game, "a1", "Egypt")) == ((1 + 4, 2), (1, 2 + 2))


def test_estadio_do_maracana_resolves_and_resets_economy_before_the_main_card():
    game = table("G@ G", wonder="estadio-do-maracana")
    play(game, "use maracana", "send b1")
    assert refused(game, "focus economy") == "components.cards"
    assert refused(game, "use maracana") == "turn.start"
    game.play("focus science")
    assert game.players["Rome"].tech == 2
    assert types(game) == ["science", "economy", "military", "culture", "industry"]
    assert next_up(game)


@covers("terracotta-army", "alhambra", "ruhr-valley")
@pytest.mark.parametrize(
    ("wonder", "attacking", "defending"),
    [
        ("petra", 0, 2),
        ("terracotta-army", 2, 0),
        ("alhambra", 2, 2),
        ("ruhr-valley", 0, 5),
        ("pentagon", 2, 0),
    ],
)
def test_flat_combat_bonuses(wonder, attacking, defending):
    game = table("G@ G G@", wonder=wonder)
    assert bonuses(game, "c1") == (1 + attacking, 2)
    assert bonuses(game, "a1", "Egypt") == (1, 2 + defending)


@pytest.mark.parametrize(
    ("pieces", "end"),
    [
        ({"cities": "c1"}, "a1"),
        ({"reinforced": "c1"}, "a1"),
        ({"reinforced": "a1 c1"}, "b1"),
        ({"tokens": "c1"}, "c1"),
    ],
)
def test_petra_turns_barbarians_from_cities_and_reinforced_tokens(pieces, end):
    game = table("G G!A G", wonder="petra", **pieces)
    march(game, 2)
    assert game.state.barbarians["A"] == end
    assert (game["c1"].owner == 0, game["c1"].reinforced) == (end != "c1", "reinforced" in pieces)


def test_petra_does_not_protect_a_rival():
    game = table("G G!A G", wonder="petra")
    give(game, "Egypt", cities="c1")
    march(game, 2)
    assert game["c1"].owner is None


def test_venetian_arsenal_resolves_slot_five_once_more_in_slot_one():
    game = table("G@", wonder="venetian-arsenal", tech=14, trade={"science": 1})
    focus(game, "science", 5)
    play(game, "done", "done", "use venetian-arsenal", "spend trade")
    assert game.players["Rome"].tech == 14 + 5 + 2
    assert next_up(game)


def test_venetian_arsenal_ignores_slot_four():
    game = table("G@", wonder="venetian-arsenal", tech=14)
    focus(game, "science", 4)
    assert next_up(game)


def test_pentagon_has_any_range_but_needs_a_way():
    game = table("G!B W G@" + " G" * 10 + " G!A G!C", wonder="pentagon")
    game.play("focus military")
    assert choices(game, "attack") == {"n1"}


def test_oracle_swaps_neighbouring_cards():
    game = table("G@", wonder="oracle", trade={"culture": 1})
    game.play("use oracle")
    assert refused(game, "swap science military") == "components.cards"
    game.play("swap industry culture")
    assert types(game) == ["science", "economy", "military", "industry", "culture"]
    assert held(game.players["Rome"].trade) == {"culture": 1}


def test_pyramids_raise_three_level_one_cards():
    game = table("G@")
    arrange(game, "currency", 2)
    build(game, "pyramids")
    assert choices(game, "upgrade") == {
        "mathematics",
        "iron-working",
        "drama-and-poetry",
        "animal-husbandry",
    }
    play(game, "upgrade mathematics", "upgrade iron-working", "upgrade animal-husbandry")
    assert game.players["Rome"].row == (
        "animal-husbandry",
        "mathematics",
        "currency",
        "iron-working",
        "early-empire",
    )
    assert next_up(game)


def test_porcelain_tower_raises_two_different_cards_by_a_level():
    game = table("G@", row=["nuclear-power", "steam-power", "masonry", "culture", "industry"])
    build(game, "porcelain-tower")
    assert choices(game, "upgrade") == {
        "capitalism",
        "iron-working",
        "drama-and-poetry",
        "animal-husbandry",
    }
    game.play("upgrade iron-working")
    assert refused(game, "upgrade mass-production") == "components.cards"
    game.play("upgrade capitalism")
    assert {"capitalism", "iron-working"} < set(game.players["Rome"].row)
    assert next_up(game)


@pytest.mark.parametrize("wonder", ["pyramids", "porcelain-tower", "potala-palace"])
def test_when_built_does_not_happen_on_capture(wonder):
    game = table("G@ G G")
    give(game, "Egypt", cities="c1", wonders={"c1": wonder})
    game.play("focus military")
    attack(game, "c1")
    assert game.players["Rome"].wonders == (wonder,)
    assert next_up(game)


def test_potala_palace_takes_three_cards_and_keeps_several_from_a_rival():
    game = table("G@", THREE, diplomacy=["open-borders egypt"])
    build(game, "potala-palace")
    play(game, "take embassy egypt", "take joint-war egypt", "take embassy france")
    assert len(game.players["Rome"].diplomacy) == 4
    assert next_up(game)


def test_potala_palace_once_lost_leaves_one_card_from_each_rival():
    cards = ["embassy egypt", "joint-war egypt", "open-borders egypt", "embassy france"]
    game = table("G!A G", THREE, cities="b1", wonders={"b1": "potala-palace"}, diplomacy=cards)
    march(game, 2)
    assert refused(game, "return embassy france") == "diplomacy.take"
    play(game, "return embassy egypt", "return joint-war egypt")
    assert set(game.players["Rome"].diplomacy) == {"open-borders egypt", "embassy france"}


def test_oxford_university_lets_another_type_replace_any_card_but_science():
    game = table("G@ G", wonder="oxford-university", tech=2, caravans="b1", trade={"economy": 2})
    play(game, "focus science", "upgrade iron-working")
    assert refused(game, "replace science") == "science.upgrade"
    game.play("replace economy")
    rome = game.players["Rome"]
    assert rome.row == ("astrology", "iron-working", "masonry", "early-empire", "pottery")
    assert (rome.caravans, rome.caravans_on_card, held(rome.trade)) == ((), 0, {"iron-working": 2})
    turn(game, "Rome")
    assert refused(game, "focus military") == refused(game, "focus economy") == "turn.row"


def test_oxford_university_gains_for_a_missing_type_are_lost_and_twins_are_a_choice():
    row = ["astrology", "mathematics", "currency", "masonry", "pottery"]
    game = table("C=kumasi G@ C=seoul", wonder="oxford-university", row=row)
    play(game, "focus economy", "send a1", "send c1")
    assert held(game.players["Rome"].trade) == {}
    assert choices(game, "trade") == {"astrology", "mathematics"}


@pytest.mark.parametrize(("mine", "bonus"), [("g1", 0), ("f1 g1", 4)])
def test_kremlin_needs_more_reinforced_tokens_than_the_rival_attacked(mine, bonus):
    game = table("C G@ G G@ G G G", wonder="kremlin", tokens="e1", reinforced=mine)
    give(game, "Egypt", reinforced="c1")
    assert bonuses(game, "c1")[0] == 1 + bonus
    assert bonuses(game, "a1")[0] == 1
    assert bonuses(game, "b1", "Egypt")[1] == 2


def test_oxford_university_caravans_follow_the_best_economy_card():
    row = ["astrology", "foreign-trade", "capitalism", "masonry", "pottery"]
    game = table("G@ G", wonder="oxford-university", row=row)
    play(game, "focus foreign-trade", "send b1", "send b1", "send b1")
    assert game.players["Rome"].caravans == ("b1",) * 3


def test_oxford_university_defends_with_the_trade_on_both_military_cards():
    game = table("G@ G G@")
    row = ["astrology", "masonry", "flight", "currency", "pottery"]
    give(game, "Egypt", wonder="oxford-university", row=row, trade={"masonry": 1, "flight": 1})
    game.play("focus military")
    assert attack(game, "c1", (2, 1)) == (3, 2)
    play(game, "spend trade", "spend trade")
    assert "Rome's attack fails, 5 to 5." in repr(game.log)


def test_great_zimbabwe_cannot_be_plundered_at_a_capital():
    game = table("G@ G G@", wonder="oracle")
    give(game, "Egypt", wonder="great-zimbabwe", stored_trade=4)
    game.play("focus military")
    attack(game, "c1")
    assert game.players["Egypt"].stored_trade == 4
    assert not choices(game, "steal")
