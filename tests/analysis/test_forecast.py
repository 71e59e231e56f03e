from random import Random

import pytest

import civwidgets as cw
from civwidgets.analysis.forecast import forecast as module
from civwidgets.analysis.forecast.threats import KINDS
from civwidgets.bots.search.strategy import searcher
from tests.classic.table import PEOPLE, give, scene
from tests.dawn import table as dawn


@pytest.mark.parametrize("game", [cw.Game("dawn", ["Rome", "Egypt"], seed=1), scene("city")])
def test_the_chances_go_by_seat_or_name_and_ask_for_nothing_else(game, monkeypatch):
    monkeypatch.setattr(module, "threats", None)
    monkeypatch.setattr(module.Forecast, "_clocks", None)
    wins = cw.forecast(game, 1).wins
    assert (*wins.values(),) == searcher(game.name).WINS.chances(game.view(1).engine.node.state)
    assert wins[1] == wins[game.players[1].name.lower()] == pytest.approx(1 - wins[0])
    for wrong in ("Atlantis", 2):
        with pytest.raises(cw.CivError):
            wins[wrong]


def test_it_is_of_the_moment_at_which_it_was_asked():
    game = scene("city")
    forecast, then = cw.forecast(game), repr(cw.forecast(game))
    game.play("done")
    give(game, 1, culture_level=20, culture=9, trade=9)
    assert repr(forecast) == then != repr(cw.forecast(game, 0))


def test_it_shows_itself_as_text_and_as_html():
    forecast = cw.forecast(scene("city", rival={"culture_level": 20, "culture": 7, "trade": 6}))
    for shown in (repr(forecast), forecast._repr_html_()):
        assert "culture 1, " in shown
        assert "Threats to America:" in shown
        assert "Germany can win by culture this turn" in shown
    assert repr(cw.forecast(scene("city"))).endswith("Nothing threatens America.")


def test_only_the_end_makes_a_chance_certain():
    game = scene("city")
    assert [module.win_percent(chance, game.view(0)) for chance in (0, 1)] == ["<1%", ">99%"]
    give(game, 1, culture_level=21)
    forecast = cw.forecast(game)
    assert (dict(forecast.wins), forecast.threats) == ({"America": 0, "Germany": 1}, ())
    assert [dict(clocks) for clocks in forecast.turns.values()] == [{}, {"culture": 0}]
    assert "100%" in repr(forecast)


def test_a_clock_runs_down_as_its_victory_comes_nearer():
    def turns(way, **holdings):
        return cw.forecast(scene("city", **holdings)).turns["America"][way]

    assert turns("culture") > turns("culture", culture_level=14) > 1
    assert turns("culture", culture_level=20, culture=7, trade=6) == 1
    assert turns("tech") > turns("tech", techs="pottery writing masonry") > 10
    assert turns("economic") > turns("economic", techs="pottery", coin_tokens={"america": 9}) > 1
    army = {"units": "strong-infantry strong-mounted strong-artillery " * 2, "techs": "masonry"}
    assert turns("military") > turns("military", **army, at={"army": "c3"}) > 1
    assert turns("military", **army, at={"army": "i2 i2 i2"}) == 1


def test_the_nearest_clock_is_first_and_a_closed_way_is_left_out():
    turns = cw.forecast(scene("city", government="democracy", culture_level=19)).turns[0]
    assert (next(iter(turns)), set(turns)) == ("culture", {"culture", "tech", "economic"})
    learning = cw.forecast(scene("city", options={"learning": True}))
    assert (dict(learning.turns[0]), learning.wins[0]) == ({}, 0)


def test_a_new_dawns_clock_counts_the_cards_left():
    game, found = cw.Game("dawn", ["Rome", "Egypt"], seed=1), []
    for marked in range(4):
        dawn.give(game, "Egypt", claims=game.state.victory_cards[:marked])
        found.append(cw.forecast(game).turns["Egypt"]["agendas"])
    assert found[0] > found[1] > found[2] > found[3] == 0


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [
        ("dawn", {"players": 4, "epic": True, "edition": "priority", "chance": "ask"}, 120),
        ("dawn", {"players": 3, "map": "build"}, 30),
        ("classic", {**PEOPLE, "players": 5, "expansions": ["fame", "wisdom"]}, 90),
        ("classic", {"players": 3, "tie_breaker": True, "chance": "ask"}, 60),
    ],
)
def test_it_answers_any_seat_at_any_decision(name, options, moves):
    game, bot, rng = cw.Game(name, seed=1, **options), cw.bot("random", 1), Random(0)
    for _ in range(moves):
        forecast = cw.forecast(game, rng.randrange(len(game.players)))
        assert sum(forecast.wins.values()) == pytest.approx(1)
        assert all(turns >= 1 for clocks in forecast.turns.values() for turns in clocks.values())
        for threat in forecast.threats:
            assert threat.kind in KINDS
            assert threat.rule in cw.rules(name)
            assert 0 < threat.chance <= 1
        game.play(bot.choose(game))
