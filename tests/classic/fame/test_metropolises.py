import pytest

import civwidgets as cw
from tests.classic.table import (
    FAME,
    ME,
    RIVAL,
    about,
    choices,
    figures,
    mark,
    play,
    refusal,
    scene,
    stand_off,
    until,
)

# The capital on b2 can grow onto the water of c2, or onto b3. The rival's on k2 has j2 and k3.


def learning(**more):
    rival = {"trade": 6, **more.pop("rival", {})}
    game = scene("research", box=FAME, trade=6, rival=rival, **more)
    return play(game, "research agriculture", "research nothing")


@about("agriculture")
def test_the_capital_must_grow_as_agriculture_is_learned():
    game = learning()
    assert (game.state.phase, set(game.legal_actions())) == ("research", {"grow b3", "grow c2"})
    why = refusal(game, "grow c3")
    assert (why.rule, why.reason) == ("fame.growing", "c3 shares no side with your capital.")
    why = refusal(game, "grow a2")
    assert (why.rule, why.reason) == ("fame.growing", "Not all around a2 is a face-up square.")
    game.play("grow b3")
    assert (game.players[ME].metropolis, game.players[ME].cities) == ("b3", ("b2",))
    assert set(game["b3"].outskirts) == {c + r for c in "abc" for r in "1234"} - {"b2", "b3"}
    assert [game[square].metropolis for square in ("b2", "b3", "k2")] == [True, True, False]


@about("agriculture")
@pytest.mark.parametrize(
    "obstacle",
    [
        {"rival": {"at": {"scout": "b3"}}},
        {"squares": {"a4": "Gh"}},
        {"squares": {"c4": "Gv"}},
        {"squares": {"b4": "Mr"}},
        {"squares": {"a4": "."}},
        {"squares": {f"{column}{row}": "?" for column in "abcd" for row in "4567"}},
        {"at": {"city": "b5"}},
        {"rival": {"at": {"city": "b5"}}},
    ],
)
def test_where_it_cannot_grow(obstacle):
    assert learning(**obstacle).players[ME].metropolis == "c2"


@about("agriculture")
def test_an_enemy_in_the_new_outskirts_is_no_obstacle():
    assert choices(learning(rival={"at": {"army": "b4"}}), "grow") == {"b3", "c2"}


@about("agriculture")
def test_with_no_room_it_grows_at_the_first_start_of_turn_when_there_is():
    game = learning(squares={"a4": "Gh", "d1": "Gh"}, at={"army": "e1"})
    until(game, "move")
    game.play("move e1 d1", chance=["silk"])
    assert game.players[ME].metropolis is None
    assert until(game, "city").players[ME].metropolis == "c2"


@pytest.mark.parametrize(
    ("piece", "reserve", "gone"),
    [("granary", (), False), ("artist", ("artist",), False), ("colossus", (), True)],
)
def test_what_stood_on_the_second_square_is_overbuilt(piece, reserve, gone):
    game = play(learning(at={piece: "b3"}), "grow b3")
    square = game["b3"]
    assert (square.building, square.wonder, square.great_person) == (None, None, None)
    assert (game.players[ME].reserve, piece in game.state.discards) == (reserve, gone)


def test_figures_step_aside_to_a_square_where_they_may_stay():
    game = play(learning(at={"army": "b3 a4 a4"}, rival={"at": {"army": "b4"}}), "grow b3")
    assert choices(game, "place") == {f"army {square}" for square in ("a2", "a3", "c3", "c4")}
    assert figures(play(game, "place c4"), "c4") == ["army"]


def test_a_second_square_on_water_is_a_bridge():
    game = scene("move", box=FAME, metropolis="c2", at={"army": "c1"})
    assert game["c2"].terrain != "water"
    assert figures(play(game, "move c1 c3"), "c3") == ["army"]


@about("agriculture")
def test_only_the_metropolis_has_two_more_defence_and_one_more_culture():
    game = scene("city", box=FAME, metropolis="b3", at={"city": "e2"})
    assert [game[square].defence for square in ("b2", "b3", "e2")] == [14, 14, 6]
    assert (game["e2"].culture, play(game, "devote b3").players[ME].culture) == (1, 2)
    assert scene("city", box=FAME, techs="agriculture")["b2"].defence == 12


def test_a_metropolis_is_one_city_with_one_action():
    game = scene("city", box=FAME, metropolis="b3", squares={"b4": "F"}, techs="masonry", trade=6)
    assert (game["b3"].production, choices(game, "devote")) == (3 + 2, {"b2"})
    assert game.why_not("build infantry b3") is game.why_not("harvest b3 silk") is None
    assert "not in the outskirts" in refusal(game, "build army b3").reason
    game.play("rush walls b3")
    assert (game["b2"].walls, game["b3"].walls, game["b3"].defence) == (True, True, 18)
    assert game.to_move == RIVAL


@pytest.mark.parametrize(("first", "second"), [("a1", "c4"), ("c4", "a1"), ("a4", "c4")])
def test_it_has_one_wonder_and_one_limited_building(first, second):
    more = {"metropolis": "b3", "trade": 27, "offer": "stonehenge"}
    game = scene("city", box=FAME, at={"colossus": first}, **more)
    assert refusal(game, f"rush stonehenge {second}").reason == "That city already has a wonder."
    assert game.why_not(f"rush stonehenge {first}") is None
    game = scene("city", box=FAME, at={"temple": first}, **more)
    assert refusal(game, f"rush market {second}").rule == "cities.limited"
    with pytest.raises(cw.CivError, match="more than one limited"), game.edit() as position:
        position.place(ME, "market", second)


def test_a_scout_by_the_second_square_gathers_for_the_capital_or_is_sent_elsewhere():
    game = scene(
        "start", box=FAME, metropolis="b3", squares={"b4": "F"}, at={"scout": "b4", "city": "e2"}
    )
    assert (game["b4"].gathered_for, game["b2"].production) == ("b2", 5)
    game.play("gather b4 e2")
    assert (game["b2"].production, game["e2"].production) == (3, 2)


def test_a_new_city_keeps_its_distance_from_both_squares():
    game = scene("start", box=FAME, metropolis="b3", at={"scout": "b5 b6"})
    assert refusal(game, "found b5").rule == "founding.distance"
    assert choices(game, "found") == {"b6"}


def siege(**rival):
    rival = {"metropolis": "k3", **rival}
    at = {"army": "k4", "general": "a1 b1 c1"}
    return scene("move", box=FAME, at=at, units="strong-infantry", rival=rival)


def test_an_attack_on_the_second_square_is_one_on_the_capital():
    game = siege(at={"walls": "k2"}, units="weak-mounted average-mounted")
    mark(game, "k3", "fortification")
    battle = play(game, "move k4 k3").state.battle
    assert (battle.target, battle.defender.bonus) == ("capital", 12 + 2 + 4 + 2)
    assert len(battle.attacker.fronts) == 1  # against walls, the attacker plays first
    stand_off(game)
    assert (game.players[ME].armies, game["k2"].fortification) == ((), False)


def test_winning_on_the_second_square_wins_the_game():
    game = stand_off(play(siege(), "move k4 k3"))  # 3 + 12 against 14
    assert game.result.winners == (ME,)


def test_a_scout_or_a_democracy_cannot_enter_the_second_square():
    rival = {"metropolis": "k3"}
    game = scene(
        "move", box=FAME, government="democracy", at={"army": "k4", "scout": "j3"}, rival=rival
    )
    assert "Democracy, forbids attacks on cities" in refusal(game, "move k4 k3").reason
    assert refusal(game, "move j3 k3").reason == "A scout cannot attack k3."


@pytest.mark.parametrize(("army", "reached"), [("k7", True), ("k8", False)])
def test_walls_are_in_range_if_either_square_is(army, reached):
    rival = {"metropolis": "k3", "at": {"walls": "k2"}}
    game = scene("start", box=FAME, hand="sabotage", at={"army": army}, rival=rival)
    if reached:
        assert not play(game, "play sabotage")["k3"].walls
    else:
        assert "there is none" in refusal(game, "play sabotage").reason


def test_free_walls_may_be_named_by_either_square():
    game = scene("start", box=FAME, metropolis="b3", at={"great-wall": "a1"})
    assert play(game, "build walls b3")["b2"].walls


@pytest.mark.parametrize(
    ("square", "techs", "problem"),
    [
        ("c3", ["agriculture"], "must be beside"),
        ("b3", [], "must know Agriculture"),
        ("c2", ["agriculture"], "shared by two cities"),
        ("z9", ["agriculture"], "no square"),
    ],
)
def test_an_edit_cannot_make_an_impossible_metropolis(square, techs, problem):
    game = scene("city", box=FAME, techs=techs, at={"city": "e2"})
    with pytest.raises(cw.CivError, match=problem), game.edit() as position:
        position.players[ME].metropolis = square
    assert (game.players[ME].metropolis, game["c2"].terrain) == (None, "water")


def test_a_metropolis_survives_a_save_and_goes_with_an_undo(tmp_path):
    game = mark(play(learning(), "grow c2"), "c2", "caravan")
    game.save(tmp_path / "game.json")
    again = cw.load(tmp_path / "game.json")
    assert again.state == game.state
    assert (again["c2"].city, again["b2"].caravan, again["d2"].owner) == ("capital", True, ME)
    again.undo()
    again.undo()
    assert (again["c2"].terrain, again["d2"].owner) == ("water", None)
