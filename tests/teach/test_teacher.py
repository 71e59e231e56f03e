"""Making lessons, sharing them, and checking what comes back."""

import codecs
import csv
import json
import re
from random import Random

import pytest

import civwidgets as cw
from tests.teach.scenes import dawn, oil, play, raid
from tests.widgets import page
from tests.widgets.shells import buttons, find, markup, press, saved_bytes


@pytest.fixture
def lessons():
    return cw.lessons([oil(), raid()], title="Двe 課")


def test_the_moves_after_the_position_become_the_solution_with_their_dice():
    game = dawn()
    game.play("focus military")
    game.play("attack c2", chance=[5, 2])
    game.goto(1)
    lesson = cw.lesson(game, goal="c2.barbarian is none")
    lesson.show_solution()
    assert lesson.game.moves == ("focus military", "attack c2")
    assert [entry.die for entry in lesson.game.log if entry.die] == [5, 2]
    assert game.ply == 1


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"goal": None}, "needs a goal"),
        ({"goal": "round is 1"}, "its goal is met already"),
        ({"goal": "e2.owner is you", "solution": []}, "No play reaches its goal within the turn"),
        ({"solution": ["focus science"]}, "does not reach the goal"),
        ({"solution": ["place b1"]}, "solution cannot be played"),
        ({"hint": "x"}, "Did you mean 'hints'"),
        ({"goal": lambda game: True}, "only texts"),
        ({"hints": [3]}, r"expected a text, not 3 at hints\[0\]"),
        ({"rules": ["culture.plaec"]}, "Did you mean 'culture.place'"),
        ({"within": "a while"}, "within must be"),
        ({"chance": {"dice": [6]}}, "no kind of die or draw 'dice'"),
        ({"chance": {"combat": [7]}}, "cannot come up"),
        ({"opponent": "clever"}, "no opponent 'clever'"),
        ({"difficulty": "evil"}, "no difficulty"),
        ({"panels": ["map"]}, "no panel 'map'"),
        ({"arrows": [["a1", "z9"]]}, "no space 'z9'"),
        ({"id": "oil"}, "like 'dawn/my-lesson'"),
        ({"id": "classic/oil"}, "must begin with 'dawn/'"),
        ({"mistakes": [{"move": "focus science", "ask": "?"}]}, "is a legal move"),
        ({"replies": ["dance"]}, "no verb 'dance'"),
    ],
)
def test_a_faulty_lesson_is_refused_with_its_cause(fields, cause):
    with pytest.raises(cw.CivError, match=cause):
        oil(**fields)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode(),
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), sort_keys=True, ensure_ascii=False).encode(),
        lambda text: text.replace("dawn/oil", " Dawn/OIL").replace("place b1", "Place B1").encode(),
    ],
)
def test_a_set_comes_back_from_its_file_as_people_keep_it(lessons, tmp_path, resave):
    path = tmp_path / "set.json"
    lessons.save(path)
    path.write_bytes(resave(path.read_text("utf-8")))
    opened = cw.lessons(path)
    assert (opened.title, dict(opened)) == (lessons.title, dict(lessons))


def test_hidden_answers_are_not_in_the_file_and_the_lessons_can_still_be_solved(lessons, tmp_path):
    lessons.save(path := tmp_path / "set.json", hide_answers=True)
    assert not re.search("place b1|attack c2|Use culture", path.read_text("utf-8"))
    lesson = cw.lessons(path).open("dawn/raid")
    assert {"Hint", "Show solution (earns no tick)"}.isdisjoint(buttons(lesson))
    with pytest.raises(cw.CivError, match="without its solution"):
        lesson.show_solution()
    play(lesson, "focus military", "attack c2")
    assert lesson.solved


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "not whole JSON"),
        (lambda text: text.replace('"version": 2', '"version": 3', 1), "newer civwidgets"),
        (lambda text: text.replace("civwidgets-lessons", "other"), "not a civwidgets set"),
        (lambda text: text.replace('"hints"', '"hnits"'), r"hnits.* at lessons\[0\]"),
        (lambda text: text.replace("dawn/raid", "dawn/oil"), "'dawn/oil' twice"),
        (lambda text: text.replace("has oil", "has oli"), "'dawn/oil' cannot be set up"),
    ],
)
def test_a_damaged_set_says_where_and_why(lessons, tmp_path, damage, cause):
    lessons.save(path := tmp_path / "set.json")
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    with pytest.raises(cw.CivError, match=cause):
        cw.lessons(path)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    return [found for key in keys for found in [(value, key), *places(value[key])]]


def test_any_value_anywhere_in_a_set_opens_or_is_a_civerror(tmp_path):
    course, rng, refused = cw.lessons(), Random(1), 0
    odd = [None, -1, 10**30, 1.5, "", "x", "_scope", "you.__class__", [], [[]], {}, {"a": 1}, True]
    path = tmp_path / "set.json"
    for id in rng.choices([id for id in course if not course[id].difficulty], k=300):
        cw.lessons([id]).save(path)
        data = json.loads(path.read_bytes())
        holder, key = rng.choice(places(data["lessons"]))
        holder[key] = rng.choice(odd)
        path.write_text(json.dumps(data))
        try:
            cw.lessons(path)
        except cw.CivError:
            refused += 1
    assert 150 < refused < 300


def test_progress_is_kept_in_a_file_and_moves_to_another_machine(lessons, tmp_path, monkeypatch):
    play(lessons.open("dawn/raid"), "focus military", "attack c2")
    assert "✓ dawn/raid" in repr(lessons)
    assert "✓ dawn/oil" not in repr(lessons)
    lessons.save_progress(tmp_path / "mine.json", name="Ada")
    monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "elsewhere"))
    play(lessons.open(), "focus culture", "place b1")
    assert lessons.solved == ("dawn/oil",)
    lessons.load_progress(tmp_path / "mine.json")
    assert lessons.solved == ("dawn/oil", "dawn/raid")


def test_the_contents_open_a_lesson_show_its_tick_and_download_the_hand_in(lessons):
    from civwidgets.widgets.lessons.contents import Contents

    contents = Contents(lessons)
    find(contents, "cw-name").value = "Ада"
    press(contents, "Start: Oil")
    play(find(contents, "cw-lesson"), "focus culture", "place b1")
    press(contents, "All lessons")
    tiles = page.soup(markup(contents, "cw-course"))
    assert [it.span.text for it in tiles.select(".cw-ticked")] == ["Oil"]
    assert [it.span.text for it in tiles.select(".cw-lesson-tile.cw-here")] == ["Raid"]
    handed = json.loads(saved_bytes(contents))
    assert handed["name"] == "Ада"
    assert handed["lessons"]["dawn/oil"]["moves"] == ["focus culture", "place b1"]


@pytest.fixture
def marks(lessons, tmp_path, monkeypatch):
    folder = tmp_path / "in"
    (folder / "late").mkdir(parents=True)

    def student(name, file, work):
        monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / file.replace("/", "")))
        work()
        lessons.save_progress(folder / file, name=name)

    def ada():
        lesson = lessons.open()
        play(lesson, "focus culture")
        for move in ("place d3", "place e3", "place d1"):
            with pytest.raises(cw.IllegalAction):
                lesson.game.play(move)
        press(lesson, "Hint")
        play(lesson, "place b1")
        play(lessons.open("dawn/raid"), "focus science")

    def ben():
        lesson = lessons.open()
        lesson.show_solution()
        lesson.retry()
        lesson.board.click("culture")
        lesson.board.click("d3")
        lesson.board.click("b1")

    student("Ada", "ada.json", ada)
    student("=Ben", "late/ben.json", ben)
    forged = {"dawn/oil": {"moves": ["focus science"]}, " Dawn/Raid": {"moves": ["attack c2"]}}
    head = {"format": "civwidgets-progress", "version": 1, "name": " Cy\n"}
    (folder / "forged.json").write_text(json.dumps(head | {"lessons": forged}))
    (folder / "essay.docx").write_bytes(b"PK\x03\x04\xff")
    (folder / ".DS_Store").write_bytes(b"\0")
    return lessons.check(folder)


def test_hand_ins_are_replayed_into_rows(marks):
    ada, essay, forged, ben = marks
    assert ada == ("ada.json", "Ada", 1, {"dawn/oil": "solved", "dawn/raid": "tried"}, 1, 1, "")
    assert ben[:4] == ("late/ben.json", "=Ben", 1, {"dawn/oil": "solved with solution"})
    assert (forged.solved, set(forged.results.values())) == (0, {"wrong"})
    assert re.search("do not reach.*refused", forged.problem)
    assert "not UTF-8 text" in essay.problem


def test_the_rules_most_often_broken_come_first(marks):
    assert marks.rules[0][::2] == ("culture.place", 3)
    assert marks.rules[0].students == 2
    assert marks.rules[0].title in marks._repr_html_()


def test_marks_as_a_frame_and_as_csv(marks, tmp_path):
    assert list(marks.to_frame()["solved"]) == [1, 0, 0, 1]
    marks.save(tmp_path / "marks.csv")
    rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == ["Ada", "", "Cy", "'=Ben"]


def test_a_missing_or_empty_folder_is_an_error(lessons, tmp_path):
    with pytest.raises(cw.CivError, match="no folder"):
        lessons.check(tmp_path / "nowhere")
    with pytest.raises(cw.CivError, match="has no files"):
        lessons.check(tmp_path)
