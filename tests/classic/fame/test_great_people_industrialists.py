from random import Random

import pytest

from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    THIRD,
    about,
    choices,
    dials,
    play,
    refusal,
    reloaded,
    scene,
    seen_by,
    skip_to,
)

# An industrialist's marker has 2 culture and 1 coin.


@about("a-p-giannini")
def test_giannini_builds_an_unlocked_building_free_for_an_investment():
    game = scene("start", box=PEOPLE, up="a-p-giannini", coin_tokens={"america": 1})
    game = reloaded(play(game, "invest infrastructure"))
    assert game.prompt == "America: build a building free (A. P. Giannini)"
    assert refusal(game, "build granary b3").reason == "A. P. Giannini gives Market."
    assert play(game, "build market b3")["b3"].building == "market"
    assert (choices(game, "build"), game.players[ME].ready_cities) == (set(), ("b2",))


@about("adam-smith")
def test_smith_is_a_coin_that_can_win_the_game():
    assert scene("city", box=PEOPLE, up="adam-smith").players[ME].coins == 2
    game = play(
        scene("city", box=PEOPLE, down="adam-smith", coin_tokens={"america": 13}), "play adam-smith"
    )
    assert (game.result.winners, game.result.kind) == ((ME,), "economic")


@about("andrew-carnegie")
@pytest.mark.parametrize(("coins", "spaces"), [(2, 0), (5, 1), (6, 2)])
def test_carnegie_advances_free_for_every_3_coins(coins, spaces):
    game = scene(
        "city",
        box=PEOPLE,
        down="andrew-carnegie",
        coin_tokens={"america": coins - 1},
        culture_level=8,
    )
    me = play(game, "play andrew-carnegie").players[ME]
    assert (me.culture_level, len(me.hand), dials(game)) == (8 + spaces, spaces, (0, 0))


@about("james-cook")
def test_cook_doubles_the_whole_travel_speed_for_one_turn():
    mine = {"techs": "horseback-riding", "up": "henry-ford", "at": {"army": "d1", "builder": "b3"}}
    game = reloaded(play(scene("move", box=PEOPLE, down="james-cook", **mine), "play james-cook"))
    assert (game.players[ME].speed, game.why_not("move d1 i4")) == (8, None)
    assert skip_to(game, "city", ME).players[ME].speed == 4


@about("james-cook")
@pytest.mark.parametrize(("policy", "left"), [("pacifism", 3), ("natural-religion", 5)])
def test_cook_doubles_the_speed_of_figures_on_the_move(policy, left):
    both = {"expansions": ["fame", "wisdom"]}
    rival = {"policies": "pacifism"}
    game = scene(
        "move",
        box=PEOPLE,
        down="james-cook",
        at={"army": "d1"},
        policies=policy,
        options=both,
        rival=rival,
    )
    assert f"{left} steps left" in play(game, "move d1 e1", "play james-cook").prompt


def test_cook_does_not_start_figures_that_have_finished():
    game = play(
        scene("move", box=PEOPLE, down="james-cook", at={"army": "d1 d4"}),
        "move d1 f1",
        "play james-cook",
    )
    assert refusal(game, "move f1 g1").reason == "Your figures on f1 have finished moving."


@about("lorenzo-de-medici")
@pytest.mark.parametrize(("coins", "culture"), [(2, 0), (5, 1), (6, 2)])
def test_lorenzo_gains_1_culture_for_every_3_coins_at_the_start_of_turn(coins, culture):
    game = scene("start", box=PEOPLE, up="lorenzo-de-medici", coin_tokens={"america": coins - 1})
    assert dials(game) == (0, culture)


@about("lorenzo-de-medici")
@pytest.mark.parametrize(("phase", "culture"), [("start", 1), ("city", 0)])
def test_lorenzo_pays_at_once_only_if_turned_up_in_the_start_of_turn(phase, culture):
    game = scene(phase, box=PEOPLE, down="lorenzo-de-medici", coin_tokens={"america": 2})
    assert dials(play(game, "play lorenzo-de-medici")) == (0, culture)


@about("marco-polo")
@pytest.mark.parametrize("trade", [0, 5])
def test_polo_fills_the_trade_dial_in_time_for_research(trade):
    game = play(scene("research", box=PEOPLE, down="marco-polo", trade=trade), "play marco-polo")
    assert (dials(game), game.why_not("research pottery")) == ((27, 0), None)


def _surveyed():
    """Seat 0 has seen uranium in the village on h6, iron in the hut on e6, and a rival's spy."""
    rival = {"markers": "hut-spy", "at": {"army": "e5"}}
    game = scene("move", box=PEOPLE, down="zheng-he", at={"army": "d6"}, rival=rival, third={})
    game.play("play zheng-he", chance=["iron", "uranium"])
    return game


@about("zheng-he")
def test_zheng_he_shows_the_markers_to_his_holder_alone():
    game = reloaded(_surveyed())
    mine = game.view(ME)
    assert (mine["e6"].known_marker, mine["h6"].known_marker) == ("hut-iron", "village-uranium")
    assert "America sees that Germany holds spy (hut)." in [entry.text for entry in mine.log]
    for seat in (RIVAL, THIRD):
        assert game.view(seat)["h6"].known_marker is None
        assert not any(
            word in seen_by(game, seat) for word in ("uranium", "hut-iron", "iron (hut)")
        )
    assert "spy" not in seen_by(game, THIRD)


@pytest.mark.parametrize(("seat", "move"), [(ME, "move d6 e6"), (RIVAL, "move e5 e6")])
def test_whoever_takes_a_marker_gets_what_zheng_he_saw(seat, move):
    game = play(skip_to(_surveyed(), "move", seat), move)
    assert "hut-iron" in game.players[seat].markers
    assert game["e6"].known_marker is None


def test_a_sample_keeps_what_zheng_he_saw_and_deals_it_afresh_for_the_others():
    game = _surveyed()

    def guesses(seat):
        return {game.view(seat).sample(Random(n))["h6"].known_marker for n in range(8)}

    assert guesses(ME) == {"village-uranium"}
    assert len(guesses(RIVAL)) > 1
