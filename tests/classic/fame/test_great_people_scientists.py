import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    about,
    choices,
    dials,
    figures,
    furnish,
    play,
    refusal,
    reloaded,
    scene,
    skip_to,
)


@about("alan-turing")
@pytest.mark.parametrize(("armies", "gain"), [("d3", 2), ("d3 d4", 2), ("d3 d4 d5", 1)])
def test_turing_gains_for_every_2_unbuilt_armies_at_the_start_of_turn(armies, gain):
    assert dials(scene("start", box=PEOPLE, up="alan-turing", at={"army": armies})) == (gain, gain)


@about("alan-turing")
def test_turing_pays_once_in_the_start_of_turn_in_which_he_is_turned_up():
    game = play(scene("start", box=PEOPLE, down="alan-turing"), "play alan-turing")
    assert dials(game) == (3, 3)
    assert skip_to(game, "city", ME).players[ME].culture == 3


def test_turing_gives_nothing_while_his_marker_is_blockaded():
    assert dials(scene("start", box=PEOPLE, up="alan-turing", rival={"at": {"scout": "a3"}})) == (
        0,
        0,
    )


@about("albert-einstein")
@pytest.mark.parametrize(
    ("what", "most", "after"), [("trade", 20, (0, 29)), ("culture", 7, (27, 2))]
)
def test_einstein_converts_either_way_one_for_one_as_far_as_the_dial_goes(what, most, after):
    game = scene("city", box=PEOPLE, down="albert-einstein", trade=20, culture=9)
    game = reloaded(play(game, "play albert-einstein", f"target {what}"))
    assert choices(game, "target") == {str(n) for n in range(1, most + 1)}
    assert (
        refusal(game, f"target {most + 1}").reason
        == "Albert Einstein needs an amount that you can convert."
    )
    assert dials(play(game, f"target {most}")) == after


def test_einstein_needs_something_to_convert():
    reason = refusal(
        scene("city", box=PEOPLE, down="albert-einstein"), "play albert-einstein"
    ).reason
    assert reason == "Albert Einstein needs trade or culture to give up, and there is none."


@about("charles-darwin")
def test_darwin_turns_all_of_one_citys_culture_into_trade_each_turn():
    at = {"city": "b6 h3", "artist": "b3"}
    game = scene("city", box=PEOPLE, up="charles-darwin", techs="irrigation", culture=1, at=at)
    assert dials(play(game, "devote b6", "done")) == (0, 2)
    game = play(reloaded(play(game, "devote b2")), "take trade")
    assert dials(game) == (3, 2)
    assert (choices(play(game, "devote h3"), "take"), dials(game)) == (set(), (3, 3))


def test_darwin_is_offered_each_city_that_garcia_devotes_until_he_is_used():
    at = {"city": "b6", "scientist": "b3"}
    game = play(
        scene("city", box=PEOPLE, down="jerry-garcia", up="charles-darwin", at=at),
        "play jerry-garcia",
    )
    assert dials(play(game.copy(), "take trade")) != dials(play(game, "done", "take trade"))
    assert sorted(dials(game)) == [1, 3]


@about("galileo-galilei")
def test_galileo_takes_figures_from_edge_to_empty_edge_and_they_cannot_move_again():
    at = {"army": "a5 d1 d4", "scout": "a5"}
    game = play(scene("city", box=PEOPLE, down="galileo-galilei", at=at), "play galileo-galilei")
    assert choices(game, "target") == {"a5", "d1"}
    game = reloaded(play(game, "target a5"))
    edge = {f"{c}{r}" for c in "abcdefghijkl" for r in range(1, 9) if c in "al" or r in (1, 8)}
    assert choices(game, "target") == edge - {"a3", "a5", "d1", "l8", "l2"}  # l2 is water
    assert (
        refusal(game, "target f4").reason
        == "Galileo Galilei needs an empty square on the outer edge."
    )
    assert figures(play(game, "target l5"), "l5") == ["army", "scout"]
    assert (
        refusal(skip_to(game, "move", ME), "move l5 l4").reason
        == "Your figures on l5 have finished moving."
    )


def test_galileo_needs_figures_on_the_edge():
    game = scene("city", box=PEOPLE, down="galileo-galilei", at={"army": "d4"})
    assert (
        "needs figures of yours on the map's outer edge"
        in refusal(game, "play galileo-galilei").reason
    )


def test_galileo_takes_no_more_figures_than_may_share_a_square():
    game = scene("city", box=PEOPLE, down="galileo-galilei", at={"army": "a5 a5 a5 d1 e1"})
    assert choices(play(game, "play galileo-galilei"), "target") == {"d1", "e1"}


def test_the_rim_of_a_hole_is_no_outer_edge_but_that_of_a_bay_is():
    plain, gap = "G G G G G G G G G", "G G G G . G G G G"
    rows = "/".join([plain, "G G@ G G G G G G@ G", gap, plain, gap])
    game = cw.Game(
        "classic", ["Rome", "China"], map=rows, expansions=["fame"], great_person_deck=True
    )
    with game.edit() as position:
        position.begin("city", ME)
        furnish(position, ME, down="galileo-galilei", at={"army": "e4 d3 a5"})
    play(game, "play galileo-galilei")
    assert choices(game, "target") == {"e4", "a5"}
    assert not choices(play(game, "target a5"), "target") & {"e2", "f3"}


@about("louis-pasteur")
def test_pasteur_adds_1_to_the_best_stacking_limit():
    assert scene("city", box=PEOPLE, up="louis-pasteur").players[ME].stacking_limit == 3
    assert (
        scene("city", box=PEOPLE, up="louis-pasteur", techs="masonry").players[ME].stacking_limit
        == 4
    )


def test_figures_stay_together_when_pasteur_lapses_but_cannot_all_move_as_one():
    mine = {"up": "louis-pasteur", "at": {"army": "d4 d4 d4"}}
    game = play(
        scene("move", box=PEOPLE, who=RIVAL, rival={"at": {"scout": "a4"}}, **mine), "move a4 a3"
    )
    game = play(skip_to(reloaded(game), "move", ME), "move d4 d5")
    assert (len(figures(game, "d4")), choices(game, "send")) == (3, {"1 0", "2 0"})


@about("marie-curie")
def test_curie_lets_any_resource_pay_for_one_uranium():
    mine = {"techs": "atomic-theory", "holds": "silk wheat", "at": {"army": "d4"}}
    game = scene("city", box=PEOPLE, down="marie-curie", rival={"at": {"city": "k6"}}, **mine)
    assert (
        refusal(game, "use atomic-theory silk").reason
        == "Atomic Theory costs 1 uranium, which you do not have."
    )
    game = reloaded(play(game, "play marie-curie"))
    assert choices(game, "use") == {"atomic-theory silk", "atomic-theory wheat"}
    assert dials(play(game, "use atomic-theory silk", "devote b2", "devote b2")) == (0, 2)
    assert choices(skip_to(game, "move", ME), "use") == set()


def test_curie_is_not_used_up_by_real_uranium():
    mine = {"techs": "atomic-theory", "holds": "silk uranium"}
    game = scene("city", box=PEOPLE, down="marie-curie", rival={"at": {"city": "k6"}}, **mine)
    play(game, "play marie-curie", "use atomic-theory uranium")
    assert play(skip_to(game, "move", ME), "use atomic-theory silk").players[RIVAL].cities == (
        "k2",
    )


@about("isaac-newton")
def test_newton_fills_a_legal_place_and_bears_this_turns_research():
    game = scene(
        "research", box=PEOPLE, down="isaac-newton", techs="pottery writing sailing", trade=16
    )
    game = reloaded(play(game, "play isaac-newton"))
    assert choices(game, "target") == {"1", "2"}
    assert (
        refusal(game, "target 3").reason
        == "Isaac Newton needs a level with a place in your pyramid."
    )
    rows = play(game, "target 2", "research banking").players[ME].pyramid
    assert (set(rows[1]), rows[2]) == ({"sailing", "isaac-newton"}, ("banking",))


def test_newton_is_never_level_v():
    techs = "pottery writing masonry navigation irrigation sailing monarchy chivalry"
    techs += " banking biology theology flight computers"
    game = play(
        scene("research", box=PEOPLE, down="isaac-newton", techs=techs, trade=26),
        "play isaac-newton",
    )
    assert ("isaac-newton" in game.players[ME].pyramid[0], game.result) == (True, None)


def test_newton_stays_in_the_pyramid_when_his_marker_dies():
    game = play(scene("research", box=PEOPLE, down="isaac-newton", trade=6), "play isaac-newton")
    with game.edit() as position:
        position.remove("scientist", "a3")
    assert set(reloaded(game).players[ME].pyramid[0]) == {"currency", "isaac-newton"}
    assert "isaac-newton" not in game.state.discards
