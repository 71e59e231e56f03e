"""Other ways to name things, and the refusals for moves of a box that is not in use."""

from tests.classic.table import FAME, ME, held, play, refusal, scene


def test_either_square_names_a_metropolis_as_a_target_or_for_a_harvest():
    at = {"city": "e2", "angkor-wat": "a3"}
    game = scene("city", box=FAME, metropolis="b3", techs="construction", holds="wheat", at=at)
    assert play(game, "use construction", "target b3")["b2"].production == 3 + 5
    assert held(play(game, "harvest b3 silk", "harvest b3 silk").players[ME].resources) == {
        "silk": 2
    }


def test_either_square_names_a_metropolis_for_gathering():
    game = scene(
        "start", box=FAME, metropolis="b3", squares={"e3": "F"}, at={"city": "e2", "scout": "e3"}
    )
    assert game["e3"].gathered_for == "e2"
    assert play(game, "gather e3 b3")["e3"].gathered_for == "b2"


def test_either_square_names_a_metropolis_in_an_edit_of_its_walls():
    game = scene("city", box=FAME, metropolis="b3", at={"walls": "b3"})
    assert game["b2"].walls
    with game.edit() as position:
        position.remove("walls", "b3")
    assert not game["b2"].walls


def test_a_move_of_another_box_says_what_to_change():
    assert (
        'expansions=["fame"]' in refusal(scene("move", at={"army": "b3"}), "disband b3 b2").reason
    )
    assert (
        "pass investments=True"
        in refusal(scene("start", box=FAME, reserve="artist"), "invest pottery").reason
    )


def test_a_kept_marker_is_played_and_not_used():
    assert (
        "Write `play`"
        in refusal(scene("start", box=FAME, markers="hut-teacher"), "use teacher").reason
    )


def test_a_wonder_keeps_its_capitals_in_a_refusal():
    assert refusal(scene("city", box=FAME, offer="big-ben"), "build big-ben a3").reason.startswith(
        "Big Ben costs"
    )
