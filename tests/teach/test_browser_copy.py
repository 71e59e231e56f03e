"""The copy of the data folder in a browser. `tests/browser/test_way_in.py` has the real storage."""

import json
import time

import pytest

import civwidgets as cw
from civwidgets.core.house import own_pack
from civwidgets.teach.browser_copy import entries, merging
from civwidgets.teach.progress import learners
from civwidgets.teach.progress.records import Work
from tests.widgets import page
from tests.widgets.shells import buttons, find


class Browser:
    """It keeps entries by the rules of `storage.js`."""

    def __init__(self):
        self.kept = {}  # a stamp, a text or None, and the folders that have had it

    def merge(self):
        """Give what it was told had gone wrong."""
        merger, folder, want, trouble = merging.Merger(), merging.folder_id(), [], ""
        for _ in range(9):
            answer = merger.answer(self.heads(folder), self.texts(want))
            trouble, want = trouble or answer.trouble, answer.want
            for changes in answer.changes:
                self.write(folder, changes)
            if not want:
                return trouble
        raise AssertionError("The merge never ends.")

    def heads(self, folder):
        return {
            key: [stamp, text and len(text), folder in holders]
            for key, (stamp, text, holders) in self.kept.items()
        }

    def texts(self, want):
        return {key: self.kept[key][1] for key in want}

    def write(self, folder, changes):
        for change in changes:
            stamp, text, holders = self.kept.get(change["key"], (0, "", set()))
            if change["stamp"] > stamp or (change["stamp"] == stamp and text is not None):
                text = None if change.get("gone") else change.get("text", text)
                holders = holders if change["stamp"] == stamp else set()
                self.kept[change["key"]] = change["stamp"], text, {*holders, folder}

    def serve(self, widget):
        """Be the page of a widget's keeper, until it has no more to ask."""
        keeper, messages = find(widget, "cw-keeper"), []
        keeper.send = messages.append
        keeper._handle_custom_msg({"visitor": ""}, [])
        for message in messages:  # it grows
            self.write(message.get("folder"), message.get("changes", ()))
            if "want" in message:
                found = {
                    "heads": self.heads(message["folder"]),
                    "texts": self.texts(message["want"]),
                }
                keeper._handle_custom_msg(found, [])
        messages.clear()
        return messages


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def on_server(tmp_path, monkeypatch):
    def on_server(name):
        monkeypatch.setenv("CIVWIDGETS_HOME", str(tmp_path / "servers" / name))

    on_server("first")
    return on_server


def stumble(id):
    learners.current().record([Work(id=id, dead_ends=1)])


def everyone():
    return {
        it.label: {work.id: work.dead_ends for work in it.progress.works.values()}
        for it in learners.present()
    }


def play(*moves, game=None):
    board = cw.Board(game or cw.Game("dawn", ["Rome", "Egypt"], seed=1))
    for move in moves:
        page.type_move(board, move)
    return board


def lengths():
    return sorted(game.moves for game in cw.shelf())


def test_a_new_server_gets_every_learner_and_game_and_counts_nothing_twice(browser, on_server):
    for name, id in (("Ada", "a"), ("Bob", "b")):
        learners.switch(name)
        stumble(id)
    learners.current().note_place("dawn/winning")
    play("focus science").close()
    browser.merge()
    token, when = learners.current().token, cw.shelf()[0].when

    for server in ("second", "first", "second"):
        on_server(server)
        assert browser.merge() == ""
        assert everyone() == {"Ada": {"a": 1}, "Bob": {"b": 1}}
        learner = learners.current()
        assert (learner.name, learner.token, learner.place) == ("Bob", token, "dawn/winning")
        assert lengths() == [1]
        assert abs(cw.shelf()[0].when - when).total_seconds() < 0.002


def test_two_servers_at_once_add_up(browser, on_server):
    for server in ("first", "second", "first", "second"):
        on_server(server)
        stumble("a")
        browser.merge()
    for server in ("first", "third"):
        on_server(server)
        browser.merge()
        assert everyone() == {"Learner 1": {"a": 4}}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("", {"Ada": {"a": 1}, "Bob": {"b": 1, "c": 1}}),
        ("ada", {"Ada": {"a": 1, "c": 1}, "Bob": {"b": 1}}),
        ("Cy", {"Ada": {"a": 1}, "Bob": {"b": 1}, "Cy": {"c": 1}}),
    ],
)
def test_work_from_before_the_browser_answered_goes_to_the_right_learner(
    browser, on_server, name, expected
):
    for learner, id in (("Ada", "a"), ("Bob", "b")):
        learners.switch(learner)
        stumble(id)
    browser.merge()
    browser.kept = {k: (min(stamp, 1000), *rest) for k, (stamp, *rest) in browser.kept.items()}
    on_server("second")
    if name:
        learners.switch(name)
    stumble("c")
    browser.merge()
    assert everyone() == expected
    assert learners.current().name == (name.title() or "Bob")


@pytest.mark.parametrize("delete", [lambda it: it.delete(), lambda it: it.path.unlink()])
def test_a_deleted_game_does_not_come_back_and_no_server_loses_one(browser, on_server, delete):
    play("focus science").close()
    browser.merge()
    on_server("second")
    browser.merge()
    delete(cw.shelf()[0])
    for server, left in (("second", []), ("first", [1]), ("second", []), ("third", [])):
        on_server(server)
        browser.merge()
        assert lengths() == left


def test_a_resumed_game_is_kept_once_and_one_played_on_in_two_places_twice(browser, on_server):
    first = play("focus science")
    browser.merge()
    on_server("second")
    browser.merge()
    play("focus science", game=cw.shelf()[0].open()).close()
    browser.merge()
    on_server("third")
    browser.merge()
    assert lengths() == [2]

    on_server("first")
    page.type_move(first, "focus culture")
    page.type_move(first, first.game.legal_actions()[0])
    first.close()
    browser.merge()
    on_server("third")
    browser.merge()
    assert lengths() == [2, 3]


def corrections(game="dawn"):
    return (own_pack.read(game) or {}).get("cards", {})


def test_my_box_adds_up_card_by_card_and_what_was_put_back_stays_so(browser, on_server):
    own_pack.keep("dawn", "stonehenge", {"cost": 5})
    own_pack.keep("classic", "temple", {"cost": 4})
    browser.merge()
    on_server("second")
    own_pack.keep("dawn", "oracle", {"cost": 3})
    assert browser.merge() == ""
    assert corrections() == {"stonehenge": {"cost": 5}, "oracle": {"cost": 3}}
    own_pack.keep("dawn", "stonehenge", {})
    own_pack.keep("dawn", "oracle", {"cost": 6})
    for server in ("second", "first", "third", "second"):
        on_server(server)
        assert browser.merge() == ""
        assert corrections() == {"oracle": {"cost": 6}}
        assert cw.cards("classic", packs="My box")["temple"].cost == 4


def test_a_change_outweighs_a_correction_from_a_server_whose_clock_is_ahead(browser, on_server):
    own_pack.keep("dawn", "oracle", {"cost": 3}, stamp=int(1000 * (time.time() + 3600)))
    browser.merge()
    on_server("second")
    browser.merge()
    own_pack.keep("dawn", "oracle", {})
    browser.merge()
    on_server("third")
    browser.merge()
    assert corrections() == {}


def test_corrections_that_need_each_other_come_back_together(browser, on_server):
    swapped = {"astrology": {"level": 2}, "mathematics": {"level": 1}}
    with pytest.raises(cw.CivError):
        cw.cards("dawn", packs={"cards": {"astrology": {"level": 2}}})
    for card, values in swapped.items():
        own_pack.keep("dawn", card, values)
    browser.merge()
    on_server("second")
    assert (browser.merge(), corrections()) == ("", swapped)


def test_a_correction_at_a_table_goes_to_the_browser_and_the_welcome_page(browser, on_server):
    board = play()
    asked = browser.serve(board)
    page.send(board, {"do": "correct_card", "card": "oracle"})
    page.send(board, {"do": "enter_value", "name": "cost", "text": "3", "keep": True})
    assert [message["want"] for message in asked] == [[]]
    browser.serve(board)
    board.close()
    on_server("second")
    welcome = cw.welcome()
    assert "My box" not in buttons(welcome)
    browser.serve(welcome)
    assert "My box" in buttons(welcome)
    welcome.close()


def test_another_data_folder_or_user_of_a_hub_has_another_copy(on_server, monkeypatch):
    names = [merging.copy_name()]
    on_server("second")
    for user in ("ada", "bob"):
        monkeypatch.setenv("JUPYTERHUB_USER", user)
        names.append(merging.copy_name())
    monkeypatch.setenv("BINDER_REPO_URL", "any")
    names.append(merging.copy_name())
    assert len(set(names)) == 4
    monkeypatch.setenv("JUPYTERHUB_USER", "the next session")
    assert merging.copy_name() == names[-1]


CARD = json.dumps({"name": "Eve", "token": "ab"})


@pytest.mark.parametrize(
    ("key", "stamp", "text"),
    [
        ("game/../../../out", 1, "{}"),
        ("game//tmp/out", 1, "{}"),
        ("learner/..", 1, CARD),
        ("learner/ab\n", 1, CARD),
        ("journal/ab/../../../out", 1, "{}"),
        ("learner/ab", 10**30, CARD),
        ("learner/ab", "1", CARD),
        ("learner/ab", 1, "[" * 1999),
        ("learner/ab", 1, json.dumps({"name": "E" * 3000, "token": "ab"})),
        ("journal/ab/cd", 1, '{"format": "civwidgets-progress", "version": 2, "lessons": 3}'),
        ("journal/ab/cd", 10**12, '{"format": "civwidgets-progress", "version": 2}'),
        ("game/ab-cd-ef", 1, '{"format": "civ'),
        ("game/ab-cd-ef", 1, "\ud800"),
        ("game/ab-cd-ef", 1, ["no text"]),
        ("game/ab-cd-ef", 1, " " * (entries.MAX_TEXT + 1)),
        ("card/dawn/../../out", 1, "{}"),
        ("card/chess/out", 1, '{"cards": {"out": {}}}'),
        ("card/dawn/out", 1, '{"cards": {"out": {}}}'),
        ("card/dawn/petra", 1, '{"cards": {"petra": {"cost": 999}}}'),
        ("card/dawn/petra", 1, '{"cards": {"oracle": {"cost": 1}}}'),
        ("card/dawn/petra", 1, '{"cards": {"pet'),
    ],
    ids=range(21),
)
def test_a_damaged_entry_is_left_out_and_the_rest_is_merged(
    browser, on_server, tmp_path, key, stamp, text
):
    stumble("a")
    own_pack.keep("dawn", "oracle", {"cost": 3})
    browser.merge()
    browser.kept[key] = stamp, text, set()
    on_server("second")
    assert "left out" in browser.merge()
    assert (everyone(), lengths()) == ({"Learner 1": {"a": 1}}, [])
    assert corrections() == {"oracle": {"cost": 3}}
    assert not list(tmp_path.rglob("out*"))


@pytest.mark.parametrize("heads", [None, dict.fromkeys(map(str, range(entries.MAX_ENTRIES + 1)))])
def test_a_list_that_is_no_list_or_too_long_is_refused(heads):
    answer = merging.Merger().answer(heads, {})
    assert "not being kept up" in answer.trouble
    assert answer.changes == answer.want == []


def test_a_folder_that_cannot_be_read_deletes_nothing_from_the_browser(browser, home):
    stumble("a")
    play("focus science").close()
    own_pack.keep("dawn", "oracle", {"cost": 3})
    browser.merge()
    before = dict(browser.kept)
    for name in ("progress", "autosaves", "corrections"):
        (home / name).rename(home / "aside")
        (home / name).write_text("not a folder")
        assert "not being kept up" in browser.merge()
        assert browser.kept == before
        (home / name).unlink()
        (home / "aside").rename(home / name)


def test_a_notebooks_table_and_lesson_use_the_copy_too(browser, on_server):
    lesson = cw.lesson("dawn/focus-row")
    asked = browser.serve(lesson)
    lesson.game.play("focus science")
    assert [message["want"] for message in asked] == [[]]
    play("focus science").close()
    browser.serve(lesson)
    lesson.close()

    on_server("second")
    board, welcome = play(), cw.welcome()
    assert "Continue" not in buttons(welcome)
    browser.serve(board)
    assert "Continue" in buttons(welcome)
    assert cw.lessons().solved == ("dawn/focus-row",)
    page.press(board, "Resume 1 move")

    page.type_move(board, "focus science")
    label = page.parts(board)["shelved"]
    assert label["key"] == f"game/{cw.shelf()[0].path.name.removesuffix('.civ.json')}"
    assert page.spare_bytes(board) == cw.shelf()[0].path.read_bytes()
    board.close()
    welcome.close()


def test_the_welcome_page_is_shown_though_the_storage_is_blocked():
    welcome = cw.welcome()
    for message in ({"visitor": ""}, {"blocked": True}):
        assert "cw-settled" not in welcome._dom_classes
        find(welcome, "cw-keeper")._handle_custom_msg(message, [])
    assert "cw-settled" in welcome._dom_classes
    welcome.close()
