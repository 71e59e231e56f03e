import pytest

from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    about,
    choices,
    dials,
    play,
    refusal,
    reloaded,
    scene,
    skip_to,
)

# A builder's marker has 2 production and 1 coin.
WRITER = {"techs": "writing", "holds": "spy"}


@about("ada-lovelace")
def test_lovelace_gives_one_city_another_action_that_cannot_be_cancelled():
    game = scene("city", box=PEOPLE, down="ada-lovelace", at={"city": "b6"}, rival=WRITER)
    play(game, "devote b2", "pass", "play ada-lovelace")
    assert refusal(game, "target k2").reason == "Ada Lovelace needs a city of yours."
    game = play(reloaded(game), "target b2", "devote b2")
    assert (game.to_move, dials(game), game.players[ME].ready_cities) == (ME, (0, 2), ("b6",))
    assert play(game, "devote b6").to_move == RIVAL


def test_lovelace_protects_only_one_of_the_citys_two_actions():
    game = play(
        scene("city", box=PEOPLE, down="ada-lovelace", rival=WRITER),
        "play ada-lovelace",
        "devote b2",
    )
    assert (game.to_move, dials(game)) == (ME, (0, 1))
    assert dials(play(game, "devote b2", "use writing")) == (0, 1)


def test_lovelace_lets_the_capital_act_once_under_anarchy():
    game = scene("city", box=PEOPLE, down="ada-lovelace", government="anarchy", at={"city": "b6"})
    play(game, "play ada-lovelace", "target b2", "devote b2")
    assert (dials(game), game.players[ME].ready_cities) == ((0, 1), ("b6",))


def test_lovelace_repeats_neither_a_harvest_of_one_icon_nor_a_production_bonus():
    game = play(
        scene("city", box=PEOPLE, down="ada-lovelace"), "play ada-lovelace", "harvest b2 silk"
    )
    assert refusal(game, "harvest b2 silk").reason == "That city has no silk left to harvest."
    game = scene("city", box=PEOPLE, down="ada-lovelace", techs="construction", holds="wheat")
    assert play(game, "play ada-lovelace", "use construction")["b2"].production == 5 + 5
    assert play(game, "build scout b3")["b2"].production == 5


@about("archimedes")
@pytest.mark.parametrize(
    ("mine", "theirs", "culture"),
    [("pottery", "writing", 3), ("pottery", "pottery", 0), ("metalworking", "writing", 0)],
)
@pytest.mark.parametrize("first", [ME, RIVAL])
def test_archimedes_gains_for_a_tech_that_no_rival_knows_or_has_chosen(
    mine, theirs, culture, first
):
    game = scene("research", box=PEOPLE, up="archimedes", trade=6, rival={"trade": 6})
    with game.edit() as position:
        position.first_player = first
    for _ in range(2):
        game.play(f"research {(mine, theirs)[game.to_move]}")
    assert (mine in game.players[ME].techs, game.players[ME].culture) == (True, culture)


def test_archimedes_gains_nothing_for_a_free_tech():
    game = scene("start", box=PEOPLE, up="archimedes", markers="hut-teacher")
    me = play(game, "play teacher", "learn pottery").players[ME]
    assert ("pottery" in me.techs, me.culture) == (True, 0)


@about("frank-lloyd-wright")
def test_frank_lloyd_wright_counts_your_buildings_and_walls_but_no_wonder():
    at = {"city": "b6", "granary": "b3 b5", "harbor": "c2", "walls": "b2", "oracle": "c3"}
    game = scene(
        "city", box=PEOPLE, down="frank-lloyd-wright", at=at, rival={"at": {"granary": "k3"}}
    )
    assert dials(play(game, "play frank-lloyd-wright")) == (4, 4)


@about("henry-ford")
def test_ford_adds_1_to_the_best_travel_speed():
    assert scene("city", box=PEOPLE, up="henry-ford").players[ME].speed == 3
    assert scene("city", box=PEOPLE, up="henry-ford", techs="sailing").players[ME].speed == 5


@about("henry-ford")
def test_ford_gives_figures_on_the_move_their_extra_step():
    game = play(
        scene("move", box=PEOPLE, down="henry-ford", at={"army": "d1"}),
        "move d1 e1",
        "play henry-ford",
    )
    assert (game.why_not("move e1 g1"), "e1 h1" in choices(game, "move")) == (None, False)


@about("nikola-tesla")
def test_tesla_puts_a_tech_one_row_lower_for_its_full_price():
    game = scene("research", box=PEOPLE, down="nikola-tesla", trade=11)
    assert "needs more level I techs" in refusal(game, "research irrigation").reason
    game = reloaded(play(game, "play nikola-tesla"))
    assert "irrigation" in play(game, "research irrigation").players[ME].pyramid[0]
    poor = play(scene("research", box=PEOPLE, down="nikola-tesla", trade=10), "play nikola-tesla")
    assert (
        refusal(poor, "research irrigation").reason == "Irrigation needs 11 trade, and you have 10."
    )


def test_tesla_needs_a_place_in_the_lower_row_and_does_not_lower_space_flight():
    techs = "pottery writing masonry navigation irrigation sailing monarchy banking biology"
    game = play(
        scene("research", box=PEOPLE, down="nikola-tesla", trade=27, techs=techs),
        "play nikola-tesla",
    )
    assert "level III tech needs more level II" in refusal(game, "research flight").reason
    assert "level V tech needs more level IV" in refusal(game, "research space-flight").reason
    assert "theology" in play(game, "research theology").players[ME].pyramid[1]


def test_tesla_lapses_with_the_turn():
    game = scene("research", box=PEOPLE, down="nikola-tesla", trade=11)
    game = skip_to(play(game, "play nikola-tesla", "research nothing"), "research", ME)
    assert "needs more level I techs" in refusal(game, "research irrigation").reason


@about("orville-wright")
def test_orville_wright_builds_an_aircraft_without_flight():
    game = scene("start", box=PEOPLE, down="orville-wright")
    game.play("play orville-wright", chance=["strong-aircraft"])
    assert game.players[ME].units == ("strong-aircraft",)
    assert game.view(RIVAL).players[ME].units == ("aircraft",)


@about("thomas-edison")
def test_edison_learns_any_rivals_tech_that_has_a_place():
    game = scene(
        "start",
        box=PEOPLE,
        down="thomas-edison",
        trade=4,
        rival={"techs": "sailing"},
        third={"techs": "writing"},
    )
    game = reloaded(play(game, "play thomas-edison"))
    assert choices(game, "learn") == {"metalworking", "writing"}
    assert refusal(game, "learn pottery").reason == "Thomas Edison cannot teach you that."
    assert "needs more level I techs" in refusal(game, "learn sailing").reason
    me = play(game, "learn writing").players[ME]
    assert (me.techs, me.trade) == (("currency", "writing"), 4)


@about("thomas-edison")
def test_edison_is_not_wasted_when_there_is_nothing_to_learn():
    game = scene("start", box=PEOPLE, down="thomas-edison", techs="metalworking")
    assert refusal(game, "play thomas-edison").reason == "No rival has a tech that you could learn."
