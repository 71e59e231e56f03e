from civwidgets import Action
from civwidgets.table.choosing.picker import Picker

POINTABLE = {"a1", "a2", "b1", "b2", "c1", "science", "culture", "economy"}


def picker(*moves):
    paths = {Action(move): tuple(w for w in move.split() if w in POINTABLE) for move in moves}
    return Picker(paths, unordered={"swap"}, min_clicks={"devote": 2, "gather": 2})


def test_one_click_never_plays_a_verb_that_needs_two():
    clicks = picker("devote a1", "gather b1 a1")
    assert clicks.click("a1") is True
    assert clicks.buttons == ["devote a1"]
    clicks.click("a1")
    assert clicks.click("b1") is True
    assert clicks.click("a1") == "gather b1 a1"


def test_marks_are_next_words_and_buttons_are_the_rest():
    clicks = picker("move a1 a2", "move a1 b1", "send c1", "spend trade", "done")
    assert clicks.marks == ["a1", "c1"]
    assert clicks.buttons == ["spend trade", "done"]
    assert clicks.click("a1") is True
    assert (clicks.marks, clicks.buttons) == (["a2", "b1"], [])
    assert clicks.click("b1") == "move a1 b1"


def test_a_sole_survivor_is_played_at_once():
    assert picker("move a1 a2", "send c1").click("a1") == "move a1 a2"


def test_a_space_with_two_meanings_asks_with_a_button():
    clicks = picker("send a1", "move a1 a2", "move a1 b1")
    clicks.click("a1")
    assert (clicks.marks, clicks.buttons) == (["a2", "b1"], ["send a1"])


def test_clicking_the_picked_thing_again_lets_go_of_it():
    clicks = picker("move a1 a2", "move a1 b1", "done")
    clicks.click("a1")
    clicks.click("a1")
    assert clicks.picked == ()


def test_a_click_elsewhere_starts_again_but_never_plays_by_surprise():
    clicks = picker("move a1 a2", "move a1 b1", "send c1")
    clicks.click("a1")
    assert clicks.click("c1") is True
    assert clicks.buttons == ["send c1"]


def test_a_stray_click_keeps_what_was_picked():
    clicks = picker("move a1 a2", "move a1 b1")
    clicks.click("a1")
    assert clicks.click("b2") is False
    assert clicks.picked == ("a1",)


def test_unordered_words_can_be_clicked_in_any_order():
    clicks = picker("swap science culture", "swap culture economy", "swap science economy")
    clicks.click("economy")
    assert clicks.click("science") == "swap science economy"
