"""Version 1 saves from before two questions were asked. They open as they were played."""

import json
from pathlib import Path

import pytest

import civwidgets as cw
from tests.classic.table import figures
from tests.saves.test_kept import check_whole

V1 = Path(__file__).parents[1] / "saves" / "v1"

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize("name", ["classic-king-not-asked", "classic-twins-not-asked"])
def test_it_opens_whole_with_no_warning_and_again_once_it_is_saved_anew(name, tmp_path):
    path, again = V1 / f"{name}.civ.json", tmp_path / "again.civ.json"
    cw.load(path).save(again)
    for each in (path, again):
        check_whole(cw.load(each), json.loads(path.read_bytes()))


def test_king_played_after_a_cancelled_action_does_not_bring_it_back():
    game = cw.load(V1 / "classic-king-not-asked.civ.json")
    game.goto(game.moves.index("use writing hut-spy") + 1)
    assert game.variations == ("play martin-luther-king", "done")
    game.redo(0)
    assert figures(game, "b3") == []
