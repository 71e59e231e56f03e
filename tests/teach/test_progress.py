"""Progress belongs to a lesson's content, and none of it is lost."""

import codecs
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

import civwidgets as cw
from civwidgets.teach.progress import credit, journal, store
from civwidgets.widgets.lessons.contents import Contents
from tests.teach.scenes import dawn, marked, oil, play, raid, solve
from tests.widgets.shells import find, press, saved_bytes, spare_bytes, text

ROOT = Path(__file__).parents[2]
KERNEL = """
import sys, civwidgets as cw
lessons = cw.lessons()
lesson = lessons.open("dawn/focus-row")
print("ready", flush=True)
sys.stdin.readline()
for _ in range(int(sys.argv[1])):
    try:
        lesson.game.play("place c2")
    except cw.IllegalAction:
        pass
lesson = lessons.open(sys.argv[2])
for move in lessons[lesson.id].solution:
    lesson.game.play(move)
"""


def run_kernels(refusals, *ids):
    """At the same moment, each breaks a rule so many times and then solves its lesson."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "cwd": ROOT}
    kernels = [
        subprocess.Popen([sys.executable, "-c", KERNEL, str(refusals), id], **pipes) for id in ids
    ]
    assert [kernel.stdout.readline() for kernel in kernels] == ["ready\n"] * len(ids)
    for kernel in kernels:
        kernel.stdin.close()
    for kernel in kernels:
        assert kernel.wait() == 0
        kernel.stdout.close()


@contextmanager
def locked(folder):
    """Root may read any folder, so it turns into nobody for a while."""
    folder.mkdir(exist_ok=True)
    folder.chmod(0)
    root = os.geteuid() == 0
    try:
        if root:
            os.seteuid(65534)
        yield
    finally:
        if root:
            os.seteuid(0)
        folder.chmod(0o700)


def test_a_changed_lesson_is_not_ticked_and_is_marked_on_its_new_solution(tmp_path):
    old = cw.lessons([oil()])
    new = cw.lessons([oil(goal="b3.owner is you", solution=["focus culture", "place b3"])])
    solve(old, "dawn/oil")
    assert new.solved == ()
    row = marked(new, tmp_path / "in", by=old)
    assert (row.solved, row.results) == (0, {"dawn/oil": "other version"})
    assert "another version" in row.problem
    solve(new, "dawn/oil")
    for lessons in (old, new):
        assert lessons.solved == ("dawn/oil",)
        assert marked(lessons, tmp_path / "in", by=new)[2:] == (1, {"dawn/oil": "solved"}, 0, 0, "")


@pytest.mark.parametrize(
    "change",
    [
        {"chance": {"combat": [6, 2]}},
        {"within": "round"},
        {"opponent": "greedy"},
        {"replies": ["focus science"]},
        {"goal": ["c2.barbarian is none", "round is 1"]},
        {"dead_ends": [{"when": "played focus science", "say": "No."}]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_whatever_decides_a_play_makes_another_lesson(change):
    solve(cw.lessons([raid()]), "dawn/raid")
    assert cw.lessons([raid(**change)]).solved == ()


def test_another_position_makes_another_lesson():
    solve(cw.lessons([oil()]), "dawn/oil")
    game = dawn()
    with game.edit() as position:
        position.players["Egypt"].tech = 1
    assert cw.lessons([cw.lesson(game, id="dawn/oil", goal="you.resources has oil")]).solved == ()


def test_rewording_renaming_and_hiding_answers_keep_the_tick_and_the_mark(tmp_path):
    first = cw.lessons([oil()])
    solve(first, "dawn/oil")
    words = {"title": "Crude", "text": "Look.", "hints": [], "goal": "You.Resources  has OIL"}
    reworded = cw.lessons([oil(id="dawn/crude", arrows=[["a2", "b1"]], **words)])
    reworded.save(tmp_path / "set.json", hide_answers=True)
    assert reworded.solved == cw.lessons(tmp_path / "set.json").solved == ("dawn/crude",)
    assert marked(reworded, tmp_path / "in", by=first).results == {"dawn/crude": "solved"}


def test_moves_that_a_corrected_rule_breaks_are_not_wrong_but_altered_ones_are(
    tmp_path, monkeypatch
):
    lessons = cw.lessons([oil()])
    play(lessons.open(), "focus culture", "place a1", "place b1")
    with monkeypatch.context() as patch:
        patch.setattr(credit, "_replay", lambda *_: "a move is refused.")
        assert marked(lessons, tmp_path / "in").results == {"dawn/oil": "other version"}
    file = tmp_path / "in" / "handed.json"
    file.write_text(file.read_text().replace("place b1", "place b2"))
    assert lessons.check(file.parent)[0].results == {"dawn/oil": "wrong"}


def test_kernels_that_write_at_once_lose_nothing_and_download_has_it_all(tmp_path):
    ids = ("dawn/control-tokens", "dawn/waiting", "classic/produce")
    contents = Contents(cw.lessons("dawn"))
    run_kernels(40, *ids)
    assert set(cw.lessons().solved) == set(ids)
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "mine.json").write_bytes(saved_bytes(contents))
    marks = cw.lessons().check(tmp_path / "in")
    assert (marks[0].solved, [rule.times for rule in marks.rules]) == (3, [120])


def test_the_welcome_page_downloads_the_lessons_of_both_games():
    solve(cw.lessons(), "classic/produce")
    solve(cw.lessons(), "dawn/focus-row")
    chooser = cw.welcome()
    press(chooser, "All lessons")
    for data in (saved_bytes(chooser), spare_bytes(chooser)):
        assert set(json.loads(data)["lessons"]) == {"classic/produce", "dawn/focus-row"}


def test_opening_ones_own_file_again_counts_nothing_twice(tmp_path):
    lessons = cw.lessons([oil()])
    play(lessons.open(), "focus science")
    assert marked(lessons, tmp_path / "in").dead_ends == 1
    lessons.load_progress(tmp_path / "in" / "handed.json")
    play(lessons.open(), "focus science")
    assert marked(lessons, tmp_path / "in").dead_ends == 2


def test_an_edition_that_cannot_be_deleted_is_not_counted_twice(tmp_path, monkeypatch, home):
    def in_use(path, missing_ok=False):  # as on Windows, while another kernel reads it
        if not missing_ok:
            raise PermissionError

    lessons = cw.lessons([oil()])
    monkeypatch.setattr(Path, "unlink", in_use)
    for _ in range(3):
        play(lessons.open(), "focus science")
    assert len(list(home.rglob("*.json"))) == 3
    assert marked(lessons, tmp_path / "in").dead_ends == 3


def test_a_file_that_is_replaced_between_listing_and_reading_is_followed(monkeypatch, home):
    lessons = cw.lessons([oil()])
    solve(lessons, "dawn/oil")
    (file,), names = home.rglob("*.json"), store.names

    def then_replace(folder):
        found = names(folder)
        if file.exists():
            file.rename(file.with_name(file.name.replace(".1.", ".2.")))
        return found

    monkeypatch.setattr(journal, "_parsed", {})
    monkeypatch.setattr(store, "names", then_replace)
    assert lessons.solved == ("dawn/oil",)


@pytest.mark.parametrize("name", ["progress.json", "progress/0/0a.1.json"])
def test_a_damaged_file_is_left_alone_and_new_work_is_kept(home, name):
    (home / name).parent.mkdir(parents=True)
    (home / name).write_text("{")
    lessons = cw.lessons([oil()])
    lesson = lessons.open()
    play(lesson, "focus culture", "place b1")
    assert f"{Path(name).name} cannot be opened" in text(lesson, "cw-lesson-now")
    assert lessons.solved == ("dawn/oil",)
    assert (home / name).read_text() == "{"
    assert any(b"place b1" in file.read_bytes() for file in home.rglob("*.json"))


def test_an_unreadable_data_folder_loses_nothing_and_is_written_once_it_can_be(home):
    lessons = cw.lessons([oil(), raid()])
    cw.welcome().close()  # what is imported on first use may be closed to nobody too
    codecs.lookup("utf-8-sig")
    lessons.open("dawn/raid").close()
    with locked(home):
        chooser, contents = cw.welcome(), Contents(lessons)
        find(contents, "cw-name").value = "Ada"
        lesson = lessons.open()
        play(lesson, "focus science")
        lesson.retry()
        play(lesson, "focus culture", "place b1")
        assert "Permission denied. Your work is kept until" in text(lesson, "cw-lesson-now")
        assert "✓ dawn/oil" in repr(lessons)
        handed = json.loads(saved_bytes(contents))
        assert (handed["name"], handed["lessons"]["dawn/oil"]["dead_ends"]) == ("Ada", 1)
        press(chooser, "Learn the 2010 game")
        assert find(chooser, "cw-lesson")
    assert lessons.solved == ("dawn/oil",)
    (file,) = home.rglob("*.json")
    assert json.loads(file.read_bytes())["lessons"] == handed["lessons"]
    assert (file.parent / "name.txt").read_text() == "Ada"


def test_a_write_that_fails_once_keeps_what_was_written_before(home):
    lessons = cw.lessons([oil(), raid()])
    solve(lessons, "dawn/oil")
    lesson = lessons.open("dawn/raid")
    play(lesson, "focus military")
    with locked(home):
        play(lesson, "attack c2")
    assert lessons.solved == ("dawn/oil", "dawn/raid")
    assert all(not path.is_relative_to(home) for path in store._waiting)
