import base64
import csv
import gzip
import json
import re
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image

import civwidgets as cw
from civwidgets.core.saves.replay import SavedLine

SUFFIXES = ["svg", "png", "txt", "csv", "html"]
NASTY = '=1+1, "é" </script><img src=x>'


@pytest.fixture
def exported(tmp_path):
    def export(game, suffix):
        cw.export(game, path := tmp_path / f"game.{suffix}")
        return path

    return export


@pytest.fixture
def game():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus military")
    game.play("attack f6", chance=[1, 6])
    return game


def small(seed=1):
    return cw.Game("classic", ["Rome", "China"], seed=seed, map="G@ G G G G@")


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def replay_of(path):
    packed = re.search(r'id="data"[^>]*>([^<]*)', path.read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def test_an_svg_is_the_position_with_its_arrows(game, exported):
    plain = exported(game, "svg").read_text()
    assert game.prompt in "".join(ElementTree.fromstring(plain).itertext())
    game.arrows = [("f4", "f6")]
    assert exported(game, "SVG").read_text().count("<polyline") == plain.count("<polyline") + 1


def test_a_png_has_the_map_and_its_caption(game, exported):
    with Image.open(exported(game, "png")) as image:
        picture = image.convert("RGB")
    width, height = picture.size
    grassland, egypt = (0xA9, 0xCF, 0x7C), (0xD5, 0x5E, 0x00)
    assert width > 800
    sea = (0x27, 0x44, 0x5F)
    assert {grassland, sea} <= {colour for _, colour in picture.getcolors(width * height)}
    last_line = picture.crop((0, height - 60, width, height))
    assert egypt in {colour for _, colour in last_line.getcolors(width * height)}


def test_a_png_is_never_written_without_its_text(game, exported, monkeypatch):
    real = resvg_py.svg_to_bytes
    monkeypatch.setattr(
        resvg_py,
        "svg_to_bytes",
        lambda svg, **more: real(svg, **more | {"skip_system_fonts": True}),
    )
    with pytest.raises(cw.CivError, match="needs a font"):
        exported(game, "png")


def test_the_log_as_text_a_table_and_a_frame(game, exported):
    texts = [entry.text for entry in game.log]
    assert exported(game, "txt").read_text(encoding="utf-8").splitlines() == texts
    rows, frame = rows_of(exported(game, "csv")), game.log.to_frame()
    assert [row["text"] for row in rows] == list(frame["text"]) == texts
    assert list(rows[0]) == ["ply", "round", *frame.columns]
    dice = [(row["ply"], row["round"], row["die"]) for row in rows if row["die"]]
    assert dice == [("2", "1", "1"), ("2", "1", "6")]
    assert list(frame["die"].dropna()) == [1, 6]
    assert "f6" in set(frame["spaces"])
    assert list(game.log[:0].to_frame().columns) == list(frame.columns)


def test_the_move_that_ends_a_round_belongs_to_it(exported):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    while game.state.round == 1:
        game.play(game.legal_actions()[0])
    assert rows_of(exported(game, "csv"))[-1]["round"] == "1"


def test_a_users_text_stays_text(exported):
    game = small()
    with game.edit() as position:
        position.players["Rome"].trade = 6
        position.begin("trade", "Rome")
    game.play("deal china")
    game.play("offer", note=NASTY)
    game.comment = NASTY + "\ud800"
    assert rows_of(exported(game, "csv"))[-1]["text"] == f'Rome adds: "{NASTY}"'
    page = exported(game, "html")
    assert "<img" not in page.read_text(encoding="utf-8")
    assert replay_of(page)["frames"][-1]["comment"] == game.comment


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1"])
def test_no_cell_is_a_formula_even_from_an_edited_save(text, game, exported, tmp_path):
    with game.edit() as position:
        position.players["Rome"].tech = 1
    game.save(path := tmp_path / "game.civ.json")
    save = json.loads(path.read_text())
    save["nodes"][-1]["log"] = [SavedLine(text, text)._asdict()]
    path.write_text(json.dumps(save))
    row = rows_of(exported(cw.load(path), "csv"))[-1]
    assert (row["text"], row["rule"]) == (f"'{text}", "game.edit")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_view_gives_the_same_file_whatever_the_rival_hides(suffix, exported):
    games = small(), small()
    for game, unit, tech in zip(games, ("weak", "strong"), ("pottery", "navigation"), strict=True):
        with game.edit() as position:
            position.players["Rome"].trade = position.players["China"].trade = 6
            position.players["Rome"].units = [f"{unit}-infantry"]
            position.begin("research")
        game.play(f"research {tech}")
        game.comment = f"Rome has chosen {tech}"

    def files(seat):
        return {exported(game.view(seat), suffix).read_bytes() for game in games}

    assert len(files("China")) == 1
    assert len(files("Rome")) == (1 if suffix in ("svg", "png") else 2)


def test_a_page_holds_every_variation_and_leaves_the_game_where_it_was(game, exported):
    game.goto(0)
    game.play("focus science")
    game.undo()
    replay = replay_of(exported(game, "html"))
    moves = [(frame["parent"], frame["move"]) for frame in replay["frames"]]
    assert moves == [(None, "setup"), (0, "focus military"), (1, "attack f6"), (0, "focus science")]
    assert (replay["end"], game.ply) == (3, 0)


def test_five_players_with_both_expansions(exported):
    options = {"expansions": ["fame", "wisdom"], "max_moves": 60, "progress": False}
    view = cw.simulate("classic", ["random"] * 5, 1, seed=0, **options).game(0).view(4)
    frames = replay_of(exported(view, "html"))["frames"]
    assert tuple(frame["move"] for frame in frames[1:]) == view.moves
    assert {player.name for player in view.players} < {panel[0] for panel in frames[-1]["panels"]}


def test_a_board_exports_its_game(game, exported):
    board = cw.Board(game, autosave=False)
    assert exported(board, "txt").read_text(encoding="utf-8") == f"{game.log}\n"
    board.close()


@pytest.mark.parametrize("suffix", ["png", "html"])
def test_a_failed_write_leaves_the_old_file(suffix, game, exported, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (old := tmp_path / f"game.{suffix}").write_text("old")
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(cw.CivError, match="No space left"):
        exported(game, suffix)
    assert (list(tmp_path.iterdir()), old.read_text()) == ([old], "old")


def test_bad_input_is_named(game, tmp_path):
    for source, path, message in [
        (game, tmp_path / "game.pdf", r"must end in \.svg, \.png, \.txt, \.csv or \.html"),
        (game, tmp_path / "nowhere" / "game.svg", "cannot be written"),
        (game, None, "not a file's name"),
        ("dawn", tmp_path / "game.svg", "takes a Game, a Board or a view"),
    ]:
        with pytest.raises(cw.CivError, match=message):
            cw.export(source, path)
    assert not list(tmp_path.iterdir())
