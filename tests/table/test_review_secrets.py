"""While a game goes on, a review's frames are the same whenever only the unseen differs."""

import pytest

import civwidgets as cw
from civwidgets.analysis.coach.judging import choices, verdicts
from civwidgets.table.controls import intent
from civwidgets.table.review.subject import Subject
from civwidgets.teach.lessons import puzzles, sets
from tests.table.test_frame_secrets import parts_of
from tests.widgets.test_analysis import CLASSIC

WEAK = {"units": ["weak-infantry", "weak-mounted"], "hand": ["drought"], "markers": ["hut-spy"]}
STRONG = {
    "units": ["strong-infantry", "strong-mounted"],
    "hand": ["sabotage"],
    "markers": ["hut-silk"],
}


@pytest.fixture(autouse=True)
def quick_and_strict(monkeypatch):
    monkeypatch.setattr(choices, "_budget", lambda view, share: choices.Budget(20 * share))
    monkeypatch.setitem(verdicts.GRADES, "inaccuracy", 1e-9)


def idle_city(secrets):
    """Rome has wasted its city's action, and is to move an army that stands by China's."""
    game = cw.Game("classic", ["Rome", "China"], map=CLASSIC, seed=1)
    with game.edit() as position:
        for field, value in secrets.items():
            setattr(position.players["China"], field, value)
        position.place("Rome", "army", "c4")
        position.place("China", "army", "d4")
        position.begin("city", "Rome")
    while (game.state.phase, game.to_move) != ("move", 0):
        game.play("done" if "done" in game.legal_actions() else "pass")
    return game


def opened(screen):
    screen.carry_out(intent("open_review"))
    review = screen.panels.review.opened
    review.begin()
    return review


def tour(review):
    """Its frames in every mode, and the puzzle that it makes."""
    frames = [review.frame()]
    puzzle = sets.as_data(puzzles.from_turn(review.subject, review.mistake, {}))
    for asked in (
        intent("review_seat", seat=1),
        intent("toggle_page", page="log"),
        intent("try_again"),
        intent("toggle_sheet", seat=1),
        intent("play", move="done"),
        intent("show_line"),
        intent("back_to_review"),
        intent("goto_end"),
    ):
        review.carry_out(asked)
        frames.append(review.frame())
    assert {it["layout"]["mode"] for it in frames} == {"review", "retry", "line"}
    return [*map(parts_of, frames)], puzzle


def test_no_frame_and_no_puzzle_tells_a_rivals_secrets(screen_on):
    weak, strong = (tour(opened(screen_on(idle_city(it), "random"))) for it in (WEAK, STRONG))
    assert weak == strong


def test_a_turn_is_tried_again_with_other_dice_and_none_of_the_unseen(screen_on, monkeypatch):
    def tried(secrets):
        review = opened(screen_on(idle_city(secrets), "random"))
        review.do_try_again()
        return review.game.seed, review.game.to_dict()

    weak = tried(WEAK)
    assert weak == tried(STRONG)
    assert weak[0] != 1
    monkeypatch.setattr(Subject, "_dealt", lambda subject, node, seat: node)
    assert tried(WEAK) != weak


def test_at_a_shared_screen_it_judges_whoever_looks_and_closes_with_the_curtain(screen_on):
    def in_public(secrets):
        screen = screen_on(idle_city(secrets))
        review = opened(screen)
        return screen, review, parts_of(review.frame())

    (screen, review, frame), (*_, other) = in_public(WEAK), in_public(STRONG)
    assert frame == other
    assert "Look at your secrets first" in frame["side"]
    review.do_close_review()
    screen.send(intent("sit", seat=0))
    review = opened(screen)
    assert (review.seats, review.closed) == ([0], False)
    screen.game.play("done")
    assert review.closed
