"""The arrays agree with the rules, and with the moves that the engine allows."""

import pickle
from collections import Counter
from random import Random

import numpy as np
import pytest

import civwidgets as cw
from civwidgets.analysis.arrays import overlays
from civwidgets.analysis.odds.attack import targets
from tests.classic.table import begin, choices, duel, give

ISLAND = """
    G@  H   Fo  W   G
      G   G   D!A  M  G
    .   G   Hm  G   G@
"""


def where(found, mask):
    return set(found.name[mask].tolist())


def numbers(found, array):
    return {name: x for name, x in zip(found.name.flat, array.flat, strict=True) if x > 0}


def test_a_new_dawns_map():
    game = cw.Game("dawn", ["Rome", "Egypt"], map=ISLAND, seed=0)
    with game.edit() as position:
        position.place("Egypt", "reinforced token", "d3")
    found = cw.arrays(game)
    assert {array.shape for array in found.values()} == {found.shape} == {(3, 5)}
    assert found.name[:, 0].tolist() == ["a1", "a2", ""]
    assert found.terrain[0].tolist() == ["grassland", "hills", "forest", "water", "grassland"]
    assert found.owner[2].tolist() == [-2, -1, -1, 1, 1]
    assert found.resource[:, 2].tolist() == ["oil", "", "marble"]
    np.testing.assert_equal(found.difficulty[2], [np.nan, 1, 2, 1, 1])
    assert numbers(found, found.defence) == {"a1": 2, "c2": 4, "d3": 2, "e3": 3}
    assert (found.on_map.sum(), where(found, found.barbarian)) == (14, {"c2"})
    assert where(found, found.attack_reach) == {"b1", "c1", "a2", "b2", "b3"}


def test_the_2010_games_map():
    game = duel(map="G F Mi . G G G/D G@ W G G G@ G/G Gh Fw Gv G G G")
    give(game, 0, army="a1 a1", barracks="a3")
    found = cw.arrays(game)
    assert found.shape == (3, 7)
    np.testing.assert_equal(found.production[0, :4], [0, 2, 1, np.nan])
    assert numbers(found, found.trade) == {"a2": 1, "c2": 1, "a3": 2}
    assert found.owner[0].tolist() == [0, 0, 0, -2, 1, 1, 1]
    assert found.marker[2, :4].tolist() == ["", "hut", "", "village"]
    assert (found.armies[0, 0], found.occupant[0, 0], found.site[2, 0]) == (2, 0, "barracks")
    assert numbers(found, found.defence) == {"a1": 2, "b2": 14, "f2": 12}
    assert found.defence[2, 3] == 0


def test_face_down_squares_are_on_the_map_and_say_nothing():
    found = cw.arrays(cw.Game("classic", 2, seed=1))
    hidden = found.on_map & ~found.face_up
    assert (found.face_up.sum(), hidden.sum()) == (2 * 16, 6 * 16)
    assert set(found.terrain[hidden]) == {""}
    assert np.isnan(found.trade[hidden]).all()


def played(name, plies, every, players=3, **options):
    game, rng = cw.Game(name, players, seed=3, **options), Random(0)
    for ply in range(plies):
        if game.result:
            return
        if ply % every == 0:
            yield game.copy()
        game.play(rng.choice(game.legal_actions()))


def ends(game, *verbs, words=None):
    moves = [move for move in game.legal_actions() if move.verb in verbs]
    return {move.words[-1] for move in moves if words in (None, len(move.words))}


def test_a_new_dawns_reach_and_sites_are_the_moves_of_each_card():
    seen = Counter()
    for game in played("dawn", 400, 3):
        if "focus military" not in game.legal_actions():
            continue
        found, seat = cw.arrays(game), game.to_move
        hostile = ~np.isnan(found.defence)
        for card, mask, verbs in (
            ("military", found.attack_reach & hostile, ["attack"]),
            ("economy", found.caravan_reach, ["send", "move"]),
            ("industry", found.city_site, ["build"]),
        ):
            after = game.copy()
            after.play(f"focus {card}")
            legal = ends(after, *verbs, words=2 if card == "industry" else None)
            assert where(found, mask) == (legal if after.state.turn == seat else set())
            seen[card] += len(legal)
    assert min(seen.values()) > 20


def test_a_site_needs_the_slot_of_its_terrain_and_of_the_way_there():
    game = cw.Game("dawn", ["Rome", "Egypt"], map="G@ H G W G@\n G F D W G", seed=0)
    found = cw.arrays(game)
    assert numbers(found, found.city_slot) == {"c1": 2, "b2": 3}


def test_a_threat_is_the_rivals_odds_on_its_turn():
    game = cw.Game("dawn", ["Rome", "Egypt"], map=ISLAND, seed=0)
    with game.edit() as position:
        position.place("Rome", "token", "c3", "b1")
    found = cw.arrays(game, "Rome")
    assert numbers(found, found.threat) == {"c3": 26 / 36}  # slot 4 against hills
    assert where(found, found.threat == 0) == {"a1", "b1"}
    game.play("focus science")
    assert cw.odds(game, "attack c3").win == 26 / 36


def test_barbarian_risk_is_a_count_over_the_die():
    game = cw.Game("dawn", ["Rome", "Egypt"], map=ISLAND, seed=0)
    with game.edit() as position:
        position.round, position.turn = 2, "Egypt"
    found, landed = cw.arrays(game), Counter()
    for die in range(1, 7):
        after = game.copy()
        after.play("focus science", chance=[die])
        landed[after.state.barbarians["A"]] += 1 / 6
    del landed["c2"]
    assert numbers(found, found.barbarian_risk) == pytest.approx(landed)
    assert len(landed) == 5


@pytest.mark.parametrize(("round", "returns"), [(3, False), (5, True)])
def test_barbarian_risk_counts_those_that_return_before_they_move(round, returns):
    game = cw.Game("dawn", ["Rome", "Egypt"], map=ISLAND, seed=0)
    with game.edit() as position:
        position.round, position["c2"].barbarian = round, None
    assert (np.nansum(cw.arrays(game).barbarian_risk) > 0) == returns


@pytest.mark.parametrize("expansions", [[], ["fame", "wisdom"]])
def test_the_2010_games_reach_is_the_legal_moves(expansions):
    squares = 0
    for game in played("classic", 400, 2, expansions=expansions):
        if "move your figures" in game.prompt:
            found = cw.arrays(game)
            assert where(found, found.reach) == ends(game, "move")
            squares += found.reach.sum()
    assert squares > 100


def test_the_2010_games_sites_and_threats():
    game = duel(squares={"e5": "F", "f5": "D", "b6": "Gh"})
    give(game, 0, scout="e4")
    give(game, 1, army="i7 i7 j8", scout="j1")
    begin(game, "start", 0)
    found = cw.arrays(game)
    assert choices(game, "found") == {"e4"}
    assert {"e4", "e2", "d6"} <= where(found, found.city_site)
    assert not {"d2", "c6", "h6", "a5"} & where(found, found.city_site)
    assert found.city_icons[3, 4] == 3
    threats = numbers(found, found.threat)
    assert (threats["i8"], threats["g7"], "f7" in threats, "j2" in threats) == (3, 2, False, False)


def test_nothing_rests_on_what_the_seat_cannot_see():
    *_, game = played("classic", 300, 50)
    view = game.view(0)
    other = view.sample(Random(1))
    assert other.to_dict() != game.to_dict()
    assert cw.arrays(other, 0) == cw.arrays(view) == cw.arrays(game, 0) != cw.arrays(game, 1)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dawn", {"map": "build"}),
        ("dawn", {"chance": "ask", "map": "random"}),
        ("classic", {"chance": "ask"}),
        ("classic", {"players": 5, "expansions": ["fame", "wisdom"]}),
    ],
)
def test_every_moment_from_setup_on_has_an_answer(name, options):
    for number, game in enumerate(played(name, 240, 5, **options)):
        seat = number % 3
        assert where(cw.arrays(game, seat), cw.arrays(game, seat).on_map) == set(game.state.map)
        for title in overlays.names(name):
            assert overlays.overlay(game, title, seat).cells.keys() <= set(game.state.map)
        assert targets(game, seat).keys() <= set(game.state.map)


def test_arrays_are_items_and_attributes_and_describe_themselves():
    found = cw.arrays(cw.Game("dawn", seed=0))
    assert found["Barbarian risk"] is found.barbarian_risk
    assert "defence" in dir(found)
    assert all(name in repr(found) and name in found._repr_html_() for name in found)
    assert pickle.loads(pickle.dumps(found)) == found
    with pytest.raises(cw.CivError, match="Did you mean 'terrain'"):
        found["terain"]
    with pytest.raises(AttributeError, match="Did you mean 'terrain'"):
        _ = found.terain
