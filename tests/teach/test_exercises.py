"""The exercises' checks on wrong and oddly written answers."""

import pytest

import civwidgets as cw

ROW = "the row after a turn"


@pytest.fixture
def check(capsys):
    def check(*arguments):
        cw.check_answer(*arguments)
        return capsys.readouterr().out.strip()

    return check


@pytest.mark.parametrize(
    ("exercise", "answer"),
    [
        (ROW, ["MASONRY", " astrology ", "foreign-trade", "Early  Empire", "Pottery"]),
        (ROW, "Masonry, Astrology, ForeignTrade, early_empire, Pottery"),
        ("What can you research?", ("sailing", "code of laws", "Civil Service")),
        ("Who survives?", {"archer2", "Spearman 3", "mounted 3"}),
    ],
)
def test_names_are_taken_in_any_case_or_spacing(check, exercise, answer):
    assert check(exercise, answer) == "✓ Right."


def endless(fight):
    return endless(fight)


@pytest.mark.parametrize(
    ("exercise", "answer", "nudge"),
    [
        (ROW, ["Masonery"], "Did you mean 'Masonry'?"),
        (ROW, ["Masonry"] * 5, "each once"),
        (ROW, "Astrology, Foreign Trade, Early Empire, Pottery, Masonry", "where it goes"),
        (ROW, "Masonry, Foreign Trade, Astrology, Early Empire, Pottery", "make room"),
        (ROW, None, "must be a list, not None"),
        (ROW, [...], "Ellipsis is not a card"),
        (
            "can I afford it",
            lambda slot, marble, trade: slot + marble + trade >= 7,
            "you can build",
        ),
        ("can I afford it", lambda slot, marble, trade: True, "you cannot build"),
        ("can I afford it", lambda slot, marble, trade: None, "`return`"),
        ("can I afford it", 7, "is a function"),
        ("count the dice", lambda attack, defence: 1 // 0, "fails with ZeroDivisionError"),
        ("count the dice", lambda attack, defence: 14, "too few"),
        ("count the dice", lambda attack, defence: 15 / 36, "whole number"),
        ("the price of a rush", lambda cost, production: 3 * (cost - production), "Is anything"),
        ("what can you research", ["Code of Laws", "Sailing"], "deleted 1 tech"),
        ("what can you research", ["Banking"], "pyramid"),
        ("what can you research", ["Pottery"], "already"),
        ("who survives", ["Spearman 3", "Horseman 3"], "Who strikes first?"),
        ("who survives", "Spearman 3, Horseman 3, Archer 1, Archer 2", "only if it kills"),
        ("enough to take a city", 1, "tie"),
        ("enough to take a city", "many", "whole number"),
        ("a player that makes no mistake", endless, "fails with RecursionError"),
        ("a bot that prefers resources", lambda view, actions, rng: "dance", "chose 'dance'"),
    ],
)
def test_a_wrong_answer_gets_a_nudge_and_no_error(check, exercise, answer, nudge):
    said = check(exercise, answer)
    assert said.startswith("Not yet. ")
    assert nudge in said


def test_moves_are_tried_on_a_copy_and_only_for_one_turn(check):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    said = check("a turn in words", ["focus Early Empire", "place e5"], game)
    assert said == "Not yet. The game refuses 'place e5': e5 is not next to a city of yours."
    said = check("a turn in words", ["focus science", "focus culture"], game)
    assert said == "Not yet. Your turn is over before 'focus culture'."
    assert game.moves == ()


@pytest.mark.parametrize(
    ("square", "nudge"),
    [("D2", "too near"), ("e3", "water"), ("f2", "hut"), ("z9", "not a square")],
)
def test_a_square_that_is_no_site_gets_its_reason(check, square, nudge):
    land = "G G G G G Gh G G G G G G / G G@ G G G G G G G G G@ G / G G G G W G G G G G G G"
    game = cw.Game("classic", ["Germany", "Rome"], seed=1, map=land)
    assert nudge in check("find the sites", [square], game)


def test_a_changed_call_is_an_error_and_not_a_wrong_answer():
    with pytest.raises(cw.CivError, match="Did you mean 'who survives'"):
        cw.check_answer("who survive", [])
    with pytest.raises(cw.CivError, match="needs its game"):
        cw.check_answer("find the sites", [])
