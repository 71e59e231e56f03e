"""Moving, discovering and exploring."""

import pytest

import civwidgets as cw
from tests.classic.table import begin, choices, duel, give, play, refusal, stand_off, table


def march(squares=None, rival=None, **holdings):
    game = duel(squares=squares)
    give(game, "Germany", **holdings)
    give(game, "America", **(rival or {}))
    begin(game, "move")
    return game


def test_a_figure_takes_two_orthogonal_steps():
    game = march(army="e5")
    reach = {"e3", "d4", "e4", "f4", "c5", "d5", "f5", "g5", "d6", "e6", "f6", "e7"}
    assert choices(game, "move e5") == reach
    assert refusal(game, "move e5 g6").rule == "move.speed"
    game.play("move e5 e6")
    assert choices(game, "move e6") == {"e5", "d6", "f6", "e7"}


def test_a_figure_has_finished_once_another_moves():
    game = march(army="e5 g5")
    play(game, "move e5 e6", "move g5 g6")
    assert refusal(game, "move e6 e7").rule == "move.groups"


def test_figures_of_one_square_go_together_or_apart():
    game = march(army="e5", scout="e5")
    game.play("move e5 e7")
    assert choices(game, "send") == {"1 1", "1 0", "0 1"}
    play(game, "send scout", "move e5 e3")
    assert (game.players[0].armies, game.players[0].scouts) == (("e3",), ("e7",))


def test_figures_that_meet_on_the_way_do_not_form_a_group():
    game = march(army="e5 e6")
    play(game, "move e5 e6", "move e6 e7")
    assert choices(game, "send") == {"1 0", "onward"}


def test_the_stacking_limit_holds_even_in_passing():
    game = march(army="e5 e6 e6")
    assert refusal(game, "move e5 e6").rule == "move.stacking"
    assert refusal(game, "move e5 e7").rule == "move.stacking"


@pytest.mark.parametrize(
    ("techs", "reach"), [([], set()), (["navigation"], {"e7"}), (["sailing"], {"e6", "e7"})]
)
def test_water(techs, reach):
    game = march({"e6": "W"}, army="e5", techs=techs)
    assert choices(game, "move e5") & {"e6", "e7"} == reach


def test_a_harbor_is_still_water():
    assert refusal(march({"c3": "W"}, harbor="c3", army="d3"), "move d3 c3").rule == "move.water"


def test_a_figure_passes_through_its_own_city():
    game = march(army="a2")
    assert refusal(game, "move a2 b2").rule == "move.cities"
    assert "c2" in choices(game, "move a2")


@pytest.mark.parametrize("square", ["g2", "h1", "h3", "i2"])
def test_where_a_scout_cannot_go(square):
    game = march({"g2": "Gh", "h1": "Gv"}, {"scout": "h3"}, scout="h2", army="e5")
    assert refusal(game, f"move h2 {square}").rule == "move.scouts"


@pytest.mark.parametrize(("word", "rival"), [("Gh", {}), ("Gv", {}), ("G", {"scout": "e6"})])
def test_an_army_cannot_walk_past_what_stops_it(word, rival):
    reach = choices(march({"e6": word}, rival, army="e5"), "move e5")
    assert reach & {"e6", "e7"} == {"e6"}


def test_a_hut_ends_the_move_and_is_kept_face_down():
    game = march({"e6": "Gh"}, army="e5 g5")
    game.play("move e5 e6", chance=["spy"])
    assert (game["e6"].marker, game.players[0].markers) == (None, ("hut-spy",))
    assert game.view(1).state.players[0].markers == ("hut",)
    assert refusal(game, "move e6 e7").rule == "move.groups"


BARBARIANS = ["average-artillery", "average-infantry", "average-mounted"]


def test_the_player_to_the_left_defends_a_village_at_rank_1_with_no_bonus():
    game = table("Germany", "America", "China", squares={"e6": "Gv"})
    give(game, "Germany", units=[], army="e5", trade=9)
    give(game, "America", techs=["gunpowder"], general="h1")
    own = game.players["America"].units
    begin(game, "move")
    game.play("move e5 e6", chance=BARBARIANS)
    game.play("deploy average-infantry")
    defender = game.state.battle.defender
    assert (defender.seat, defender.barbarian, defender.total) == (1, True, 2)
    stand_off(game)
    assert (game.players[0].armies, game.players[0].trade, game["e6"].marker) == ((), 9, "village")
    assert game.players["America"].units == own


@pytest.mark.parametrize(
    ("face", "markers", "people"), [("uranium", ("village-uranium",), 0), ("great-person", (), 1)]
)
def test_a_conquered_village(face, markers, people):
    game = march({"e6": "Gv"}, army="e5", units=[], general="a1 a2")
    game.play("move e5 e6", chance=BARBARIANS)
    game.play("deploy average-infantry")
    game.play("deploy average-mounted", chance=[face])
    germany = game.players[0]
    assert (germany.markers, len(germany.reserve), germany.armies) == (markers, people, ("e6",))
    assert game["e6"].marker is None


def test_the_barbarian_player_makes_up_for_an_empty_deck():
    game = duel(squares={"e6": "Gv"})
    give(game, "Germany", units=[], army="e5")
    deck = ["weak-mounted"] * 3 + ["average-mounted"] * 9 + ["strong-mounted"] * 3
    give(game, "America", units=deck)
    begin(game, "move")
    game.play("move e5 e6")
    assert (game.to_move, choices(game, "take")) == (1, {"artillery", "infantry"})


def shore(coast="W", techs=(), **holdings):
    """Germany's figures are on c3, and column d lies between them and a face-down tile."""
    rows = [f"{start} G G {coast} ? ? ? ?" for start in ("G@", "G", "G", "G@")]
    game = duel(map="/".join(rows))
    give(game, "Germany", techs=list(techs), **(holdings or {"army": "c3"}))
    begin(game, "move")
    return game


def test_a_face_down_tile_can_only_be_discovered_and_only_from_beside_it():
    game = shore("G", army="d3 c2")
    assert refusal(game, "move d3 e3").rule == "map.face-down"
    assert choices(game, "discover") == {"d3 e3"}
    assert refusal(game, "discover d3 e2").rule == "move.discover"
    assert refusal(game, "discover d3 c3").rule == "move.discover"


def test_a_figure_walks_onto_the_tile_with_the_step_that_is_left():
    game = shore("G", army="d3")
    game.play("discover d3 e3", chance=["n03"])
    game.play("move d3 e3")
    assert game.players[0].armies == ("e3",)


def test_a_figure_discovers_from_water_that_it_crosses_and_must_move_on():
    game = shore(techs=["navigation", "horseback riding"], army="c3 b3")
    assert choices(game, "discover") == {"c3 e3"}
    game.play("discover c3 e3", chance=["n03"])
    assert game["d3"].figures == ((0, "army"),)
    assert set(game.legal_actions()) == {"move d3 c3", "move d3 e3"}
    assert (
        refusal(game, "move b3 b4").rule == refusal(game, "done").rule == "move.discover-in-passing"
    )
    game.play("move d3 e3")
    assert choices(game, "move e3") == set()
    assert choices(game, "move b3")


def test_no_discovery_may_leave_a_figure_on_water():
    game = shore(techs=["navigation"])
    assert refusal(game, "discover c3 e3").rule == "move.discover-in-passing"
    assert refusal(shore(techs=["horseback riding"]), "discover c3 e3").rule == "move.discover"


def test_a_full_stack_may_count_on_the_square_that_it_leaves():
    game = shore(techs=["navigation", "horseback riding"], army="c3", scout="c3")
    game.play("discover c3 e3")
    game.play("send all", chance=["n13"])  # its near edge is all water
    assert game["c3"].figures == ((0, "army"), (0, "scout"))
    assert game["e3"].terrain == "water"


def test_a_figure_in_flight_discovers_from_over_a_village(tmp_path):
    game = shore("Gv", techs=["flight"], scout="c3")
    game.play("discover c3 e3", chance=["n03"])
    game.save(tmp_path / "game.json")
    game = cw.load(tmp_path / "game.json")
    give(game, "Germany", culture=1)
    assert (game["d3"].marker, game["d3"].figures) == ("village", ((0, "scout"),))
    game.play("move d3 e3")
    assert (game["d3"].marker, game.players[0].scouts) == ("village", ("e3",))


def test_a_figure_killed_on_its_way_discovers_nothing():
    game = shore(techs=["navigation", "horseback riding"])
    give(game, "America", hand=["defection"])
    play(game, "discover c3 e3", "play defection")
    assert (game.players[0].armies, game["e3"].terrain) == ((), None)
