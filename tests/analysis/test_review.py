import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import civwidgets as cw
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import duel, give


@pytest.fixture
def game():
    """Both pass a turn, and then Rome takes its second natural wonder, which meets an agenda."""
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with game.edit() as position:
        position.victory_cards = ("Preservationist", "Technophile", "Civilized")
        position.players["Rome"].row = ["science", "military", "industry", "culture", "economy"]
        position.place("Rome", "token", "e5")
    game.play("focus economy")
    game.play("done")
    for move in ("focus economy", "done", "focus culture", "place c2", "done"):
        game.play(move)
    return game


def test_a_turning_point_has_its_ply_its_seat_and_words(game):
    review = cw.review(game)
    point = review.turning_points[-1]
    assert review.plies == (0, 3, 5, 8)
    assert (point.ply, point.end, point.round, point.seat) == (5, 8, 2, 0)
    assert point.text.endswith("Rome completes Preservationist: 1 of 3 victory cards.")
    assert f"{review.chances[0][3]:.0%}." in point.text
    rome = review.standings["rome"]
    assert point.swing == pytest.approx(rome[3] - rome[2])
    assert rome[3] > rome[2]
    assert review.standings[np.int64(1)] == pytest.approx([-value for value in rome])
    game.goto(point.ply)
    assert game.prompt == "Rome: choose a focus card"
    assert cw.review(game).plies == (0, 3, 5)


def test_an_edit_is_told_as_one_and_only_the_greatest_points_are_kept(game):
    points = cw.review(game).turning_points
    assert points[0].text.endswith("The position was edited.")
    assert cw.review(game, points=1).turning_points == (max(points, key=lambda p: p.swing),)
    assert cw.review(game, points=0).turning_points == ()


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [("dawn", 3, {}), ("classic", 2, {}), ("classic", 5, {"expansions": ["fame", "wisdom"]})],
)
def test_a_bot_that_plays_on_ends_ahead_of_ones_that_play_at_random(name, players, options):
    game = cw.Game(name, players, seed=1, **options)
    bots = [cw.bot("random", 0), cw.bot("greedy", 0), *[cw.bot("random", 0)] * 3]
    while not game.result and game.state.round < (12 if name == "dawn" else 7):
        game.play(bots[game.to_move].choose(game))
    review = cw.review(game)
    last = [line[-1] for line in review.standings.values()]
    assert last.index(max(last)) == 1
    assert sum(last) == pytest.approx(0, abs=1e-6)
    chart = ElementTree.fromstring(f"<div>{review._repr_html_()}</div>")
    assert len(chart.findall(".//{*}polyline")) == players
    assert len(chart.findall(".//{*}circle")) == len(review.turning_points) == 5


def test_what_a_seat_lacked_all_game_is_named():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with game.edit() as position:
        position.place("Egypt", "token", "g4", "i4")
    assert cw.review(game).shortfalls == ()
    while game.state.round < 8:
        game.play(next((it for it in game.legal_actions() if it.verb == "reset"), "done"))
    assert "Rome lagged far behind in control tokens" in repr(cw.review(game))
    assert "control tokens" not in str(cw.review(game, seat="Egypt").shortfalls)


def test_a_board_uses_only_what_its_viewer_knows():
    game = duel()
    give(game, "America", units=["strong-infantry", "strong-mounted", "strong-artillery"])
    board = cw.Board(game, bots={"America": "greedy"}, autosave=False)
    seen = cw.review(board).standings
    board.close()
    assert seen == cw.review(game.view("Germany")).standings
    assert seen["America"][-1] < cw.review(game).standings["America"][-1]


def test_the_frame_and_the_plot_hold_the_standings(game):
    pytest.importorskip("pandas")
    figure = pytest.importorskip("matplotlib.figure").Figure()
    review = cw.review(game)
    frame = review.to_frame()
    assert (tuple(frame.index), list(frame)) == (review.plies, ["round", "Rome", "Egypt"])
    assert tuple(frame["Egypt"]) == review.standings["Egypt"]
    lines = {line.get_label(): line for line in review.plot(figure.subplots()).lines}
    assert tuple(lines["Rome"].get_ydata()) == review.standings["Rome"]
    with pytest.raises(cw.CivError, match="one matplotlib Axes"):
        review.plot("left")


def test_it_shows_itself_with_no_extra_and_names_a_missing_one(game, monkeypatch):
    for module in ("pandas", "matplotlib", "matplotlib.pyplot"):
        monkeypatch.setitem(sys.modules, module, None)
    review = cw.review(game)
    assert "<svg" in review._repr_html_()
    assert "Move 5: Rome" in repr(review)
    for method, package in ((review.plot, "matplotlib"), (review.to_frame, "pandas")):
        with pytest.raises(cw.CivError, match=f"pip install {package}"):
            method()


def test_bad_questions_are_refused(game):
    with pytest.raises(cw.CivError, match="takes a Game"):
        cw.review("dawn")
    with pytest.raises(cw.CivError, match="at least 0"):
        cw.review(game, points=-1)
    with pytest.raises(cw.CivError, match="until setup is over"):
        cw.review(cw.Game("classic"))
