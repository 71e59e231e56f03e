"""The slips that people make in a pack are answered with the way to mend them."""

import pytest

import civwidgets as cw

ORACLE = {"kind": "wonder", "name": "Oracle", "cost": 3}


@pytest.mark.parametrize(
    ("game", "pack", "remedy"),
    [
        ("classic", '[numbers]\nspeed = 3\nremove = ["Oracle"]', "above the first [table]"),
        ("dawn", '[cards.petra]\ncost = 3\nremove = ["Oracle"]', "above the first [table]"),
        ("classic", "[cards.Code of Laws]\nlevel = 2", "Put a name in quotes"),
        ("classic", "[numbers]\ncoins to win = 9", "Join the words"),
        ("classic", "[cards.temple]\ncost: 5", "not a colon"),
        ("classic", "[cards.currency]\nresource = silk", "Put a text in quotes"),
        ("classic", "remove = [Oracle]", "Put a text in quotes"),
        ("classic", "[cards.temple]\nlimited = True", "small letters"),
        ("classic", "{'name': 'Mine'}", "double quotes"),
        ("classic", '{\n"name": "Mine",\n}', "comma"),
        ("classic", {"cards": {"democracy": {"extra_trade": 3}}}, "'democracy-government'"),
        ("classic", {"tiles": {"n1": {"a1": "F"}}}, "Did you mean 'n01'?"),
        ("dawn", {"tiles": {"9": {"a1": "F"}}}, "Did you mean '9a' or '9b'?"),
        ("classic", {"numbers": {"coins": 9}}, "Did you mean 'coins_to_win'?"),
        ("classic", {"add": ORACLE | {"name": "Ys", "extra_trade": 2}}, "That is an effect"),
        ("dawn", "advanced", "no pack comes with this game"),
        ("classic", "My box", "Download the pack"),
        ("classic", {"remove": ["Oracle"], "add": [ORACLE]}, "such as 'Oracle II'"),
    ],
)
def test_a_slip_gets_its_remedy(game, pack, remedy):
    with pytest.raises(cw.CivError) as caught:
        cw.cards(game, pack)
    assert remedy in str(caught.value)


@pytest.mark.parametrize(
    ("game", "option", "remedy"),
    [
        ("classic", {"coins_to_win": 9}, 'packs={"numbers": {"coins_to_win": 9}}'),
        ("classic", {"speed": 3}, 'packs={"numbers": {"speed": 3}}'),
        ("classic", {"advanced_greece": True}, 'packs="advanced-greece"'),
        ("dawn", {"victory_cards": 2}, 'packs={"numbers": {"victory_cards": 2}}'),
        ("dawn", {"remove": ["Petra"]}, 'packs={"remove": ...}'),
        ("dawn", {"epci": True}, "Did you mean 'epic'?"),
    ],
)
def test_a_house_rule_given_as_an_option_is_pointed_to_packs(game, option, remedy):
    with pytest.raises(cw.CivError) as caught:
        cw.Game(game, **option)
    assert remedy in str(caught.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[numbers]\nspeed = 3", "it is a pack of house rules.* packs="),
        ('{"remove": ["Oracle"]}', "it is a pack of house rules"),
        ('{"name": "Mine"}', "it is not a civwidgets save"),
    ],
)
def test_a_pack_opened_as_a_save_is_pointed_to_packs(text, said, tmp_path):
    (path := tmp_path / "mine.txt").write_text(text)
    with pytest.raises(cw.CivError, match=f"mine.txt cannot be opened: {said}"):
        cw.load(path)


def test_a_level_may_be_written_as_it_is_printed():
    cards = {"writing": {"level": "II"}, "think-tank": {"top_level": "iv"}}
    classic = cw.cards("classic", {"cards": cards, "numbers": {"tech_level_to_win": "IV"}})
    assert (classic["writing"].level, classic["think-tank"].values["top_level"]) == (2, 4)
    assert "space-flight" not in classic
    assert cw.cards("dawn", {"cards": {"flight": {"level": "III"}}})["flight"].level == 3
    for values, said in ({"level": "V"}, "from 1 to 4"), ({"range": "II"}, "a whole number"):
        with pytest.raises(cw.CivError, match=said):
            cw.cards("dawn", {"cards": {"flight": values}})


def test_a_list_may_be_a_text_with_commas():
    pack = {"remove": "Oracle, Petra", "cards": {"colossus": {"resources": "oil, marble"}}}
    cards = cw.cards("dawn", pack)
    assert not {"oracle", "petra"} & {*cards}
    assert cards["colossus"].resources == ("oil", "marble")


def test_a_name_cannot_turn_the_rest_of_a_line_round():
    pack = {"add": {"kind": "leader", "name": "Ys\N{RIGHT-TO-LEFT OVERRIDE}"}}
    assert cw.Game("dawn", ["Ys", "Rome"], packs=pack).prompt == "Ys: choose a focus card"


def test_the_name_that_is_offered_will_do():
    pack = {"remove": ["Oracle"], "add": [ORACLE | {"name": "Oracle II"}]}
    assert cw.cards("classic", pack)["Oracle II"].cost == 3


def test_a_made_up_fight_seats_civilizations_that_the_pack_leaves():
    fight = cw.battle("classic", "infantry 3", "infantry 1", packs={"remove": ["Germany"]})
    assert [player.name for player in fight.players] == ["America", "Russia"]
    assert cw.odds(fight).win == 1


def test_a_discount_that_saves_nothing_is_not_printed():
    def facts(cost):
        return cw.cards("classic", {"cards": {"colossus": {"cost": cost}}})["colossus"].facts

    assert "cost 12 (10 with Metalworking)" in facts(12)
    assert "Metalworking" not in facts(6)


def test_cw_cards_takes_the_names_that_a_pack_does():
    dawn = cw.cards("dawn", {"add": [{"kind": "leader", "name": "Norway", "leader": "Harald"}]})
    assert [dawn[name].id for name in ("Trajan", "Harald", "Civilized")] == [
        "rome",
        "norway",
        "civilized-money-grubber",
    ]
    assert cw.cards("classic")["Julius Caesar"].id == "rome"
