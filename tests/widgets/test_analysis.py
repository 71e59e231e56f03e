"""Overlays, odds and hints on the table."""

import asyncio
import threading

import numpy as np
import pytest
from ipywidgets.widgets.widget import _instances

import civwidgets as cw
from civwidgets.bots.dawn import search
from civwidgets.bots.search.strategy import Budget, Limit
from civwidgets.draw.shapes import Icon, Text
from civwidgets.table.panels.source import PANELS
from tests.analysis.test_threats_classic import invaded
from tests.widgets import page
from tests.widgets.test_bots import until

DAWN = "G@ H G G@\n . F D!A G"
CLASSIC = """
G F  Mi D G G  G
F G@ Fw G G G@ F
D Mn G  G G G  M
G G  G  G G G  G
"""


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    monkeypatch.setattr(Limit, "budget", lambda limit, game: Budget(60))


@pytest.fixture
def open_board():
    boards = []

    def open_board(game, **options):
        boards.append(cw.Board(game, autosave=False, pace=0, **options))
        return boards[-1]

    yield open_board
    for board in boards:
        board.close()


def drawn_at(board, name):
    shown = page.painted(board)
    labels = [shape for shape in shown.pieces if isinstance(shape, Text | Icon)]
    here = [shape for shape in labels if shown.cell_at(shape.x, shape.y) == name]
    return {shape.text if isinstance(shape, Text) else shape.name for shape in here}


def overlays(board):
    """The names in the list, after "No overlay"."""
    return [name.lower() for name in page.buttons(board, "cw-at-overlays")][1:]


def tags(board):
    return page.marks(board)["tags"]


def plans(board):
    return page.document(board).select(".cw-plan")


def score(board, move):
    page.fire(board, page.find(board, "cw-score"), "enter", move)


def border(**china):
    """Rome is to move an army that can reach one of China's, on d4."""
    game = cw.Game("classic", ["Rome", "China"], map=CLASSIC, seed=1)
    with game.edit() as position:
        position.players["Rome"].units = ["average-infantry", "average-mounted"]
        for field, value in china.items():
            setattr(position.players["China"], field, value)
        position.place("Rome", "army", "c4")
        position.place("China", "army", "d4")
        position.begin("move", "Rome")
    return game


# Overlays


def test_an_overlay_is_picked_from_the_list_and_has_a_legend(play):
    board = play(map=DAWN)
    assert page.find(board, "cw-legend") is None
    page.press(board, "Barbarian risk")
    assert board.overlay == "barbarian risk"
    assert "17%" in drawn_at(board, "d2")  # one face of the die
    assert page.text(board, "cw-legend").startswith("Barbarian risk 17%")
    board.selected = "d2"
    assert "barbarian risk overlay 17%" in page.text(board, "cw-inspector")
    page.press(board, "No overlay")
    assert (board.overlay, page.find(board, "cw-legend")) == (None, None)
    assert "17%" not in drawn_at(board, "d2")


@pytest.mark.parametrize(
    "options",
    [
        {"players": 3, "map": "build"},
        {"name": "classic", "players": 2, "chance": "ask"},
        {"name": "classic", "players": 5, "expansions": ["fame", "wisdom"]},
    ],
)
def test_every_overlay_can_be_shown_from_setup_on(play, options):
    board, bot = play(autosave=False, **options), cw.bot("greedy", seed=0)
    names = overlays(board)
    assert names[:3] == ["city sites", "reach", "threats"]
    for _ in range(12):
        board.screen.side.do_trust()
        for name in names:
            board.overlay = name
            assert page.text(board, "cw-legend").startswith(name.capitalize())
            assert not page.text(board, "cw-notice")
        for _ in range(3):
            board.game.play(bot.choose(board.game))


def test_an_array_is_a_heat_map(play):
    board, seen = play(map=DAWN), []
    board.observe(seen.append, "overlay")
    array = np.array([[7, 20, np.nan, 7], [0, 7, 7, 7]])
    board.overlay = array
    assert ("20" in drawn_at(board, "b1"), drawn_at(board, "c1")) == (True, set())
    assert page.text(board, "cw-legend").startswith("Heat map 7 20")
    array[0, 1] = 30
    assert board.overlay[0, 1] == 20
    board.overlay = array
    assert "30" in drawn_at(board, "b1")
    board.overlay = "reach"
    page.press(board, "Heat map")
    board.game.play("focus science")
    assert "30" in drawn_at(board, "b1")
    board.overlay = np.ma.masked_greater(array, 10)
    assert "30" not in drawn_at(board, "b1")
    assert len(seen) == 5
    board.overlay, board.selected = array * 1e-9 / 3, "a1"
    assert "2.33e-09" in page.text(board, "cw-inspector")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (np.zeros((4, 2)), "transpose"),
        (np.full((2, 4), "x"), "texts"),
        (3, "not 3"),
        ("", "overlay"),
    ],
)
def test_a_bad_array_leaves_the_overlay_as_it_was(play, bad, cause):
    board = play(map=DAWN)
    board.overlay = [[1, 2, 3, 4]] * 2
    before = page.painted(board)
    with pytest.raises(cw.CivError, match=cause):
        board.overlay = bad
    board.click("a1")
    board.selected = None
    assert (board.overlay.tolist(), page.painted(board)) == ([[1, 2, 3, 4]] * 2, before)


@pytest.mark.parametrize("overlay", ["defence", np.ones((2, 4))])
def test_an_overlay_goes_when_a_game_that_it_does_not_fit_is_opened(play, tmp_path, overlay):
    board = play(map=DAWN)
    board.overlay = overlay
    border().save(tmp_path / "other.civ.json")
    page.upload(board, (tmp_path / "other.civ.json").read_bytes())
    assert (board.game.name, board.overlay, page.find(board, "cw-legend")) == (
        "classic",
        None,
        None,
    )


# Odds


def test_a_made_up_fight_shows_its_odds_and_the_worth_of_each_token(open_board):
    board = open_board(cw.battle("dawn", "slot 4, trade 2", "city, hills, trade 1"))
    # A lead of 1 wins 21 of the 36 rolls. With a token less it is 15, and with two less, 10.
    assert tags(board)["c2"] == "58%"
    assert "+14%, +17%" in page.tooltip(board, "c2")
    board.selected = "c2"
    assert "58%" in page.text(board, "cw-inspector")
    board.game.play("attack c2", chance=[3, 3])
    # Level at 7: two tokens against one win it, and one token does not.
    assert tags(board)["c2"] == "100%"
    assert "+100%" in page.text(board, "cw-inspector")
    board.game.play("done")
    assert tags(board).get("c2") != "100%"


def test_a_battle_shows_its_odds_until_it_ends(open_board):
    fight = cw.battle("classic", "infantry 2, mounted 3", "artillery 3, mounted 1, +1", seed=1)
    board = open_board(fight)
    while fight.state.battle:
        board.selected = fight.state.battle.square
        assert "wins against" in page.text(board, "cw-inspector")
        assert "%" in tags(board)[board.selected]
        fight.play(fight.legal_actions()[0])
    assert "wins against" not in page.text(board, "cw-inspector")


def test_a_teacher_turns_the_odds_off(open_board):
    fight = cw.battle("dawn", "slot 4", "city, hills")
    board = open_board(fight, panels=[name for name in PANELS if name != "odds"])
    board.selected = "c2"
    assert "c2" in page.ringed_spaces(board)
    shown = page.text(board, "cw-table"), page.tooltip(board, "c2"), tags(board)
    assert "%" not in str(shown)


def test_the_odds_follow_the_figure_that_is_picked(open_board):
    game = border()
    with game.edit() as position:
        position.place("Rome", "scout", "a4")
    board = open_board(game, bots="random")
    board.click("a4")
    assert "d4" not in tags(board)
    page.press(board, "Cancel")
    board.click("c4")
    assert "%" in tags(board)["d4"]


def test_sampled_odds_come_after_the_paint(open_board):
    async def in_a_kernel():
        board = open_board(border(), bots="random")
        board.click("c4")
        assert "%" not in tags(board).get("d4", "")
        await until(lambda: "%" in tags(board).get("d4", ""))
        assert "random hands" in page.tooltip(board, "d4")

    asyncio.run(in_a_kernel())


# Hints


def test_a_hint_ranks_plans_marks_the_best_and_plays_one(play):
    board = play()
    board.click("culture")
    advice = cw.hint(board)
    page.press(board, "Hint")
    for shown, plan in zip(plans(board), advice[:3], strict=True):
        assert page.words_of(shown) == f"{plan.title} {plan.chance:.0%} to win {plan.text}"
        assert shown.get("data-spaces", "").split() == list(plan.spaces)
    assert advice[0].move.words[1] in page.marks(board)["hinted"]
    page.click(board, plans(board)[1])
    assert board.game.moves == ("focus culture", advice[1].move)
    assert page.find(board, "cw-hint") is None
    assert not page.marks(board)["hinted"]


def test_a_named_move_is_scored_and_not_played(play):
    board = play(map=DAWN)
    board.click("culture")
    page.press(board, "Hint")
    score(board, "place d1")
    assert page.text(board, "cw-notice").startswith("Not that move.")
    score(board, "done")
    plan = cw.hint(board, "done")["done"]
    assert page.text(board, "cw-named").startswith(f"{plan.title} {plan.chance:.0%} to win")
    assert (board.game.ply, page.text(board, "cw-notice")) == (1, "")
    page.press(board, "Close the hint")
    assert page.find(board, "cw-hint") is None
    assert page.find(board, "cw-digest") is not None


def test_a_threat_comes_before_the_plans_and_a_march_has_its_arrow(open_board):
    board = open_board(invaded("b4 b4 b4", "move", at={"army": "d2"}), bots="random")
    page.press(board, "Hint")
    score(board, "move d2 c3")
    first = page.find(board, "cw-hint").select_one(".cw-threat, .cw-plan")
    assert "capital" in first.text
    assert "b2" in first["data-spaces"]
    assert page.find(board, "cw-named")["data-arrows"].startswith("d2-c3")


def test_a_hint_for_a_position_that_has_gone_is_dropped(play):
    async def in_a_kernel():
        board = play(map=DAWN)
        page.press(board, "Hint")
        assert "Thinking" in page.text(board, "cw-hint")
        board.click("culture")
        await asyncio.get_running_loop().shutdown_default_executor()
        await asyncio.sleep(0)
        assert page.find(board, "cw-hint") is None
        assert not page.text(board, "cw-notice")

    asyncio.run(in_a_kernel())


@pytest.mark.parametrize("undo", [False, True])
def test_the_table_answers_while_the_search_bot_thinks(play, monkeypatch, undo):
    began, go_on, decide = threading.Event(), threading.Event(), search.decide

    def held_up(*arguments):
        began.set()
        assert go_on.wait(10)
        return decide(*arguments)

    async def in_a_kernel():
        board = play(bots=cw.bot("search", seed=0, positions=50))
        page.press(board, "Astrology")
        await until(began.is_set)
        page.click_map(board, "f3")
        assert "f3" in page.text(board, "cw-inspector")
        assert "Egypt is playing" in page.text(board, "cw-prompt")
        if undo:
            page.press(board, "Undo")
        go_on.set()
        await until(lambda: board.game.to_move == 0)
        await asyncio.get_running_loop().shutdown_default_executor()
        assert board.game.state.round == (1 if undo else 2)
        assert not page.text(board, "cw-notice")

    monkeypatch.setattr(search, "decide", held_up)
    asyncio.run(in_a_kernel())


def test_moves_with_an_overlay_and_odds_make_no_widgets(open_board):
    board = open_board(cw.battle("dawn", "slot 4, trade 2", "city, hills"))
    board.overlay = "threats"
    counts = []
    for _ in range(2):
        board.game.goto(0)
        page.press(board, "Hint")
        board.game.play("attack c2", chance=[3, 3])
        counts.append(len(_instances))
    assert counts[0] == counts[1]


# Secrets


def test_nothing_shown_changes_when_only_unseen_items_differ(open_board):
    def shown(**china):
        board, seen = open_board(border(**china), bots="random"), []
        page.press(board, "Hint")
        board.selected = "d4"
        assert plans(board)
        for name in overlays(board):
            board.overlay = name
            told = [page.parts(board)[part] for part in ("panels", "tips", "previews", "marks")]
            seen.append((page.painted(board).pieces, told))
        board.click("c4")
        assert "%" in page.tooltip(board, "d4")
        return seen, page.tooltip(board, "d4")

    weak = shown(units=["weak-infantry", "weak-mounted"], hand=["drought"], markers=["hut-spy"])
    strong = ["strong-infantry", "strong-mounted"]
    assert weak == shown(units=strong, hand=["sabotage"], markers=["hut-silk"])
    assert weak[1] != shown(units=[], hand=["drought"], markers=["hut-spy"])[1]


def test_behind_the_curtain_the_odds_and_overlays_are_public_and_there_is_no_hint(open_board):
    def shown(**china):
        board, seen = open_board(border(**china)), []
        board.viewer = "Rome"
        page.press(board, "Hint")
        board.game.play("done")
        assert board.screen.side.curtain
        assert page.find(board, "cw-hint") is None
        page.click_map(board, "d4")
        for name in overlays(board):
            board.overlay = name
            told = [page.parts(board)[part] for part in ("panels", "tips", "previews", "marks")]
            seen.append((page.painted(board).pieces, told))
        board.viewer, board.overlay = "China", "reach"
        assert "China's figures" in page.text(board, "cw-legend")
        if "d4" not in page.marks(board)["picked"]:
            board.click("d4")
        return seen, tags(board)["c4"]

    weak, strong = (shown(units=[f"{grade}-infantry"] * 2) for grade in ("weak", "strong"))
    assert weak[0] == strong[0]
    assert weak[1] != strong[1]  # once China is looking


@pytest.mark.parametrize("players", [4, 5])
def test_an_overlay_is_legible_on_a_large_map(play, players):
    board = play(players, "classic", expansions=["fame"], autosave=False)
    board.overlay = cw.arrays(board).on_map * 77
    shown = page.painted(board)
    sizes = {s.style.width for s in shown.pieces if isinstance(s, Text) and s.text == "77"}
    assert min(sizes) * 476 / shown.height >= 11  # the map's pixels in a window 768 high


def test_a_move_in_a_rule_is_set_as_code(play):
    board = play()
    page.type_move(board, "attack f6")
    assert "<code>done</code>" in page.markup(board, "cw-notice")
