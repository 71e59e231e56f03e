"""Mysticism, Ecology and Plastics. Agriculture is with the metropolises."""

import pytest

from tests.classic.table import FAME, ME, RIVAL, about, choices, figures, held, play, refusal, scene

ROWS = [
    "pottery writing masonry",
    "chivalry monarchy sailing",
    "banking biology",
]


@pytest.mark.parametrize(
    ("card", "level"), [("agriculture", 1), ("mysticism", 2), ("ecology", 3), ("plastics", 4)]
)
def test_each_tech_has_its_level(card, level):
    more = {"techs": " ".join(ROWS[: level - 1]), "rival": {"trade": 6}}
    game = play(
        scene("research", box=FAME, trade=1 + 5 * level, **more), f"research {card}", "done"
    )
    assert card in game.players[ME].pyramid[level - 1]


@about("mysticism")
def test_mysticism_draws_two_events_and_keeps_one_in_secret():
    game = scene("city", box=FAME, techs="mysticism", culture=3)
    game.play("advance", chance=["drought", "counterfeiters"])
    assert choices(game, "keep") == {"drought", "counterfeiters"}
    game.play("keep counterfeiters")
    assert (game.players[ME].hand, game.state.discards) == (("counterfeiters",), ("drought",))
    seen = game.view(RIVAL)
    assert "counterfeiters" not in f"{list(seen.log)} {seen.moves}".lower()


@about("mysticism")
def test_mysticism_spends_a_spy_on_a_rival_s_coin_token():
    rival = {"techs": "pottery", "coin_tokens": {"pottery": 2, "germany": 1}}
    assert (
        "costs 1 spy"
        in refusal(scene("city", box=FAME, techs="mysticism", rival=rival), "use mysticism").reason
    )
    assert (
        "there is none"
        in refusal(scene("city", box=FAME, techs="mysticism", holds="spy"), "use mysticism").reason
    )
    game = scene("city", box=FAME, techs="mysticism", holds="spy", rival=rival)
    play(game, "use mysticism", "target germany")
    assert (dict(game.players[RIVAL].coin_tokens), game.players[ME].markers) == ({"pottery": 2}, ())


@about("ecology")
@pytest.mark.parametrize(("coins", "price"), [(2, 3), (3, 2), (8, 1), (12, 0)])
def test_ecology_takes_one_trade_off_an_advance_for_every_three_coins(coins, price):
    tokens = {"america": coins}
    game = scene(
        "city", box=FAME, techs="ecology", coin_tokens=tokens, culture=5, trade=3, culture_level=7
    )
    assert (play(game, "advance").players[ME].trade, game.players[ME].culture) == (3 - price, 0)


@about("ecology")
def test_ecology_changes_the_terrain_of_an_empty_square():
    game = scene(
        "start", box=FAME, techs="ecology", holds="wheat", at={"army": "a3", "library": "b3"}
    )
    game.play("use ecology")
    assert choices(game, "target").isdisjoint({"b1", "b2", "a3", "b3", "e6", "h6", "l8"})
    game.play("target c2")
    assert choices(game, "target") == {"grassland", "forest", "desert"}
    game.play("target forest")
    assert (game["c2"].terrain, game["b2"].production, held(game.players[ME].resources)) == (
        "forest",
        5,
        {},
    )


@about("plastics")
def test_plastics_builds_one_unlocked_unit_figure_or_building_free_each_turn():
    game = play(scene("start", box=FAME, techs="plastics", reserve="artist"), "use plastics")
    items = {choice.split()[0] for choice in choices(game, "build")}
    assert items == {"army", "scout", "artillery", "infantry", "mounted", "market"}
    assert "not in the outskirts" in refusal(game, "build army d4").reason
    assert len(play(game.copy(), "build mounted").players[ME].units) == 1
    assert play(game.copy(), "build market a3")["a3"].building == "market"
    assert figures(play(game, "build scout a3"), "a3") == ["scout"]
    assert refusal(game, "use plastics").reason == "Plastics was already used this turn."


@about("plastics")
def test_plastics_turns_wheat_into_ten_production():
    game = play(scene("city", box=FAME, techs="plastics", holds="wheat"), "use plastics")
    assert (game["b2"].production, held(game.players[ME].resources)) == (13, {})
