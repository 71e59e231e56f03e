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
        ("dawn", "advanced", "no pack comes with this game"),
        ("classic", "My box", "no corrections to 'classic' yet"),
        ("classic", {"remove": ["Oracle"], "add": [ORACLE]}, "such as 'Oracle II'"),
    ],
)
def test_a_slip_gets_its_remedy(game, pack, remedy):
    with pytest.raises(cw.CivError) as caught:
        cw.cards(game, pack)
    assert remedy in str(caught.value)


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
