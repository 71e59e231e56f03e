"""Maps from spreadsheets and from files, which both games read alike."""

import json
from pathlib import Path

import pytest

import civwidgets as cw

pytestmark = pytest.mark.parametrize("kind", ["dawn", "classic"])

SHEET = "G@,G,G,G,G,G\n,,M,G,G,G@\nG,G,,W,G,G"
DOTTED = "G@ G G G G G\n. . M G G G@\nG G . W G G"
V1 = Path(__file__).parents[1] / "saves" / "v1"


def start(kind, map):
    return cw.Game(kind, ["Rome", "Egypt"], seed=1, map=map)


def capitals(game):
    return [player.capital for player in game.players]


def quoted(text):
    return "\n".join('"' + line.replace(",", '","') + '"' for line in text.splitlines())


SHEETS = {
    "commas": SHEET,
    "tabs": SHEET.replace(",", "\t"),
    "semicolons": SHEET.replace(",", ";"),
    "padded": SHEET.replace(",", " , ").replace("\n ", "\n"),
    "quoted": quoted(SHEET),
    "from Windows": "\ufeff" + SHEET.replace("\n", "\r\n") + "\r\n",
    "Excel's hint": "sep=;\n" + SHEET.replace(",", ";"),
    "empty cells after": SHEET.replace("\n", "," * 50 + "\n") + "\n,,,,," * 50,
    "empty tabs after": (SHEET.replace("\n", ",,\n") + "\n,,,,,").replace(",", "\t"),
    "heading and note": 'Map 1,,,\n"# north, then south",,,\n' + SHEET,
    "in indented code": "\n    " + SHEET.replace("\n", "\n    ") + "\n    ",
    "tabs in indented code": "\n    " + SHEET.replace("\n", "\n    ").replace(",", "\t"),
    "a stray tab": SHEET.replace(",", "\t").replace("\n", "\n\t\n"),
    "slashes": SHEET.replace("\n", "/"),
    "indented with tabs": "\n\t" + DOTTED.replace("\n", "\n\t") + "\n\t",
    "straight after the quotes": DOTTED.replace("\n", "\n        "),
}


@pytest.mark.parametrize("form", SHEETS)
def test_an_empty_cell_is_a_gap(kind, form):
    game = start(kind, SHEETS[form])
    assert capitals(game) == ["a1", "f2"]
    assert (game["c2"].terrain, game["d3"].terrain) == ("mountain", "water")
    assert game.to_dict() == start(kind, DOTTED).to_dict()


@pytest.mark.parametrize("mark", ",;\t")
def test_empty_rows_and_columns_keep_the_cells_names(kind, mark):
    text = ",,,,\n,G@,G,G,G\n,,,,\n,G,G,G,G@".replace(",", mark)
    assert capitals(start(kind, text)) == ["b2", "e4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("G@ G G G G\n    G G G@", "Line 2 .*indented, which could mean a gap"),
        ("G@ G G G\n      G G G G@", "Line 2 .*indented, which could mean a gap"),
        ("G@ G G G\nG G G G\n  G G G@", "Line 3 .*indented, which could mean a gap"),
        ("G@ G G G G\n\tG G G@", "Line 2 .*indented, which could mean a gap"),
        ("G@\tG\tG\tG\n\tG\tG\tG\tG@", "Line 2 .*indentation or a gap"),
        ("\tG@\tG\tG\tG\n\tG\tG\tG\tG@", "Line 1 .*indentation or a gap"),
        ("G@,G,G,G;G,G,G,G@", "commas and semicolons"),
        ('G@,"G\n",G,G,G@', "Line 1 .*quotation mark"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(kind, text, cause):
    with pytest.raises(cw.CivError, match=cause):
        start(kind, text)


@pytest.mark.parametrize("mark", ",;\t")
def test_tiles_may_come_from_a_spreadsheet(kind, mark):
    text = {"dawn": "tile 16A 0,0\ntile 9A 4,0 0", "classic": "tile rome 0,0\ntile egypt 0,4 up"}
    cells = text[kind].replace(" ", ",").replace("\n", ",,\n,,,\n").replace(",", mark)
    assert start(kind, cells).to_dict() == start(kind, text[kind]).to_dict()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["my map.csv", "ann@school/island"])
@pytest.mark.parametrize("given_as", [str, Path])
def test_a_file_is_read_once_and_kept_in_the_game(kind, encoding, name, given_as, tmp_path):
    path, text = tmp_path / name, f"# Übung\n{SHEET}\n"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    game = start(kind, given_as(path))
    path.unlink()
    game.save(tmp_path / "game.json")
    assert game.options["map"].endswith(f"bung\n{SHEET}\n")
    assert capitals(cw.load(tmp_path / "game.json")) == ["a1", "f2"]
    assert capitals(cw.Game(kind, **game.options)) == ["a1", "f2"]


def test_a_file_that_is_no_map_says_why(kind, tmp_path):
    (tmp_path / "map.xlsx").write_bytes(b"PK\x03\x04\x14\0\0\0")
    (tmp_path / "long.txt").write_text("G " * 50_001)
    causes = {"map.xlsx": "as CSV", "long.txt": "longer than", "lost.csv": "No such file"}
    for name, cause in causes.items():
        with pytest.raises(cw.CivError, match=f"{name} cannot be opened: .*{cause}"):
            start(kind, str(tmp_path / name))


def test_a_file_does_not_stand_in_for_a_named_map(kind, tmp_path, monkeypatch):
    name = {"dawn": "first", "classic": "standard"}[kind]
    monkeypatch.chdir(tmp_path)
    Path(name).write_text(SHEET)
    assert start(kind, name).options["map"] == name


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("name", ["private.txt", "private"])
def test_a_save_or_a_lesson_cannot_name_a_file(kind, name, version, tmp_path):
    (private := tmp_path / name).write_text(SHEET)
    start(kind, SHEET).save(path := tmp_path / "file.json")
    save = json.loads(path.read_text()) | {"version": version}
    save["options"]["map"] = str(private)
    lesson = {"id": f"{kind}/mine", "title": "Mine", "goal": ["you.cities >= 2"]}
    lessons = {"format": "civwidgets-lessons", "version": version, "title": "Mine"}
    for read, data in [
        (cw.load, save),
        (cw.lessons, lessons | {"lessons": [lesson | {"save": save}]}),
        (cw.lessons, lessons | {"lessons": [lesson | {"options": {"map": str(private)}}]}),
    ]:
        path.write_text(json.dumps(data))
        with pytest.raises(cw.CivError, match=r"not the file|There is no map"):
            read(path)


@pytest.mark.filterwarnings("error")
def test_a_file_of_format_1_keeps_the_map_that_it_was_played_on(kind, tmp_path):
    mark, expected = {"dawn": ("tabs", ["a1", "c2"]), "classic": ("commas", ["a1", "d2"])}[kind]
    game = cw.load(V1 / f"{kind}-map-with-{mark}.civ.json")
    game.save(tmp_path / "again.json")
    lesson = cw.lessons(V1 / "set-with-old-maps.json").open(f"{kind}/{mark}")
    again = cw.load(tmp_path / "again.json"), cw.Game(kind, **game.options), lesson.game
    assert [capitals(each) for each in (game, *again)] == [expected] * 4
    lesson.close()
