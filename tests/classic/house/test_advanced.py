"""The FAQ's advanced Arabia, Greece and Egypt."""

import pytest

import civwidgets as cw
from civwidgets.teach.welcome import panels
from civwidgets.teach.welcome.new_game import NewGame
from tests.classic.table import FAME, ME, choices, play, scene


def test_arabia_gains_one_culture_for_each_resource():
    more = {"techs": "pottery", "holds": "silk spy", "options": {"packs": "advanced-arabia"}}
    game = scene("city", box=FAME, civs="Arabia Germany", **more)
    assert play(game, "use pottery silk spy").players[ME].culture == 2
    assert "Gain 1 culture for each resource" in cw.cards(game)["arabia"].text


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    ("mine", "theirs", "culture"),
    [("writing", "pottery", 1), ("writing", "writing", 0), ("metalworking", "pottery", 0)],
)
def test_greece_gains_culture_for_a_rival_who_lacks_its_new_tech(seat, mine, theirs, culture):
    order = -1 if seat else 1
    civs, options = " ".join(["Greece", "Germany"][::order]), {"packs": "advanced-greece"}
    game = scene("research", box=FAME, civs=civs, options=options, trade=9, rival={"trade": 9})
    play(game, *[f"research {mine}", f"research {theirs}"][::order])
    assert game.players[seat].culture == culture
    assert "Greece keeps 0 of 9 trade." in [line.text for line in game.log]


def test_greece_counts_each_rival_and_a_tech_that_is_learned_free():
    more = {"options": {"packs": "advanced"}, "third": {}}
    game = scene("start", box=FAME, civs="Greece Germany", **more)
    with game.edit() as position:
        position.players[ME].markers = ["hut-teacher"]
    play(game, "play hut-teacher", "learn writing")
    assert game.players[ME].culture == 2


def test_greece_still_draws_two_great_people():
    more = {"options": {"packs": "advanced"}, "culture": 3, "culture_level": 2}
    game = scene("city", box=FAME, civs="Greece Germany", **more)
    game.play("advance", chance=["artist", "general"])
    assert choices(game, "keep") == {"artist", "general"}


@pytest.mark.parametrize(("packs", "safe"), [(None, False), ("advanced-egypt", True)])
@pytest.mark.parametrize(("tech", "price"), [("monarchy", "silk"), ("gunpowder", "silk iron")])
def test_egypts_wonders_cannot_be_made_obsolete(packs, safe, tech, price):
    more = {"techs": tech, "holds": price, "at": {"oracle": "a3"}, "offer": "colossus louvre"}
    rival = {"at": {"stonehenge": "j3"}}
    game = scene("city", civs="America Egypt", options={"packs": packs}, rival=rival, **more)
    play(game, f"use {tech}")
    assert choices(game, "target") & {"oracle", "colossus", "stonehenge"} == {
        "oracle",
        "colossus",
        *([] if safe else ["stonehenge"]),
    }


def test_the_variants_deal_what_the_seed_deals_without_them():
    games = [cw.Game("classic", 5, seed=3, packs=it, **FAME) for it in (None, "Advanced")]
    assert games[0].to_dict() == games[1].to_dict()


def test_a_variant_keeps_an_earlier_correction_and_can_be_corrected():
    packs = [{"cards": {"greece": {"tech": "writing"}}}, "advanced"]
    card = cw.cards("classic", [*packs, {"cards": {"greece": {"gain_culture": 2}}}])["greece"]
    assert (card.tech, card.source) == ("writing", "two sources")
    assert "gain 2 culture for each rival" in card.text


def test_a_misspelt_word_gets_the_nearest():
    with pytest.raises(cw.CivError, match="Did you mean 'advanced-greece'"):
        cw.Game("classic", packs="advanced greeks")


def test_the_printed_greece_points_to_the_sourced_one():
    assert 'packs="advanced-greece"' in cw.cards("classic")["greece"].note
    new = NewGame()
    new.do_choose_game("classic")
    assert "Greece" not in panels.playing(new, False)
    new.do_toggle_expansion("fame")
    new.do_choose_civilization("Greece")
    assert "too strong with Rationalism" in panels.playing(new, False)
    new.do_toggle_pack("advanced-greece")
    assert "too strong" not in panels.playing(new, False)
    game, _ = new.begin()
    assert (game.players[0].name, cw.cards(game)["greece"].source) == ("Greece", "two sources")
    new.do_toggle_expansion("fame")
    assert new.begin()[0].options["players"] == ("Germany", "Rome")
