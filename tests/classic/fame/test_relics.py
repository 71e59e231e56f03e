import pytest

import civwidgets as cw
from tests.classic.table import FAME, ME, about, choices, figures, play, refusal, scene, until

PRINTS = {"atlantis": "Wr", "school-of-confucius": "Mr", "seven-cities-of-gold": "F$r"}
SCHOOL, GOLD = "school-of-confucius", "seven-cities-of-gold"


def near(card, phase="move", **more):
    """The relic is on d4."""
    return scene(phase, box=FAME, squares={"d4": PRINTS[card]}, **{"techs": "sailing", **more})


@pytest.mark.parametrize("card", PRINTS)
def test_a_scout_enters_a_relic_s_square_only_with_an_army(card):
    game = near(card, at={"scout": "d3 d5", "army": "d5"})
    reason = "d4 has a relic, so a scout may enter only with an army."
    why = refusal(game, "move d3 d4")
    assert (why.rule, why.reason) == ("move.relics", reason)
    play(game, "move d5 d4", "send all")
    assert (figures(game, "d4"), game["d4"].relic) == (["army", "scout"], None)


def test_a_scout_cannot_pass_through_one_either_even_in_a_republic():
    game = near(SCHOOL, techs="", government="republic", at={"scout": "d3"})
    assert {"d3 d4", "d3 d5"}.isdisjoint(choices(game, "move"))


@pytest.mark.parametrize(
    ("card", "icons"), [("atlantis", (1, 0, 0)), (SCHOOL, (0, 1, 0)), (GOLD, (0, 2, 1))]
)
def test_with_errata_a_scout_may_stay_on_a_relic_and_gather_but_not_claim_it(card, icons):
    game = play(near(card, at={"scout": "d3"}, options={"errata": True}), "move d3 d4")
    until(game, "city")
    assert game["d4"].relic == card
    assert (game["b2"].trade - 2, game["b2"].production - 3, game.players[ME].coins) == icons


def test_an_army_that_kills_such_a_scout_claims_the_relic():
    rival = {"at": {"scout": "d4"}}
    game = near(GOLD, at={"army": "d3"}, rival=rival, options={"errata": True})
    assert "claims Seven Cities of Gold" in str(play(game, "move d3 d4").log)


def test_an_army_may_pass_through_and_leaves_the_relic_there():
    game = play(near(GOLD, techs="", at={"army": "d3"}), "move d3 d5")
    assert (game["d4"].relic, game.players[ME].relics) == (GOLD, ())


def test_an_army_that_is_stopped_on_a_relic_has_ended_its_move_there():
    game = near(GOLD, techs="", at={"army": "d3"}, rival={"techs": "communism", "holds": "spy"})
    play(game, "move d3 d5", "pass", "use communism")
    assert (game["d4"].relic, game.players[ME].relics) == (None, (GOLD,))


def test_claiming_ends_the_move_and_frees_the_square():
    game = play(near(GOLD, at={"army": "d3", "scout": "d5"}), "move d3 d4")
    assert "finished moving" in refusal(game, "move d4 c4").reason
    assert game.why_not("move d5 d4") is None
    assert (game["d4"].icons.production, game["d4"].icons.coins) == (2, 1)


def test_no_city_is_built_by_a_relic_and_no_card_changes_its_square():
    hand = "flooding deforestation"
    game = near(GOLD, "start", at={"scout": "c5"}, hand=hand, techs="ecology", holds="wheat")
    why = refusal(game, "found c5")
    assert (why.rule, why.reason) == ("move.relics", "c5 is by a relic.")
    for move in ("play flooding", "play deforestation", "use ecology"):
        targets = choices(play(game.copy(), move), "target")
        assert ("a1" in targets, "d4" in targets) == (True, False)


@about("atlantis")
def test_atlantis_teaches_any_tech_that_has_a_place_at_the_next_start_of_turn():
    assert "is water" in refusal(near("atlantis", techs="", at={"army": "d3"}), "move d3 d4").reason
    game = play(near("atlantis", techs="sailing pottery writing", at={"army": "d3"}), "move d3 d4")
    assert (game.players[ME].relics, choices(game, "learn")) == (("atlantis",), set())
    until(game, "start")
    assert refusal(game, "learn banking").rule == "research.pyramid"
    game.play("learn chivalry")
    assert ("chivalry" in game.players[ME].techs, game.players[ME].relics) == (True, ())
    assert len(until(game, "city").players[ME].techs) == 5


@about(SCHOOL)
def test_the_school_of_confucius_gives_one_great_person_at_once():
    game = near(SCHOOL, at={"army": "d3"})
    game.play("move d3 d4", chance=["artist"])
    assert play(game, "done").players[ME].reserve == ("artist",)


@about(SCHOOL, "greece")
def test_greece_chooses_between_two_at_the_school():
    game = near(SCHOOL, civs="Greece Germany", at={"army": "d3"})
    game.play("move d3 d4", chance=["artist", "builder"])
    assert choices(game, "keep") == {"artist", "builder"}


@about(GOLD, "arabia")
def test_the_seven_cities_give_two_investments_besides_the_turn_s_own():
    game = near(GOLD, civs="Arabia Germany", at={"army": "d3"}, coin_tokens={"arabia": 1})
    until(play(game, "move d3 d4"), "start")
    me = play(game, "invest infrastructure", "invest public-education").players[ME]
    assert (me.coin_tokens["arabia"], me.culture_level) == (1, 2)
    assert dict(me.investments) == {"infrastructure": 1, "public-education": 1}
    assert game.why_not("invest infrastructure") is None


@about(GOLD)
def test_without_investments_the_seven_cities_give_two_coin_tokens():
    game = play(near(GOLD, at={"army": "d3 l6"}), "move d3 d4")
    assert game.players[ME].coins == 0
    assert until(until(game, "city"), "city").players[ME].coin_tokens["america"] == 2


@pytest.mark.parametrize("card", PRINTS)
def test_an_edit_keeps_a_relic_to_its_own_terrain(card):
    game = scene("move", box=FAME)
    with pytest.raises(cw.CivError, match="which is grassland"), game.edit() as position:
        position["d4"].relic = card
