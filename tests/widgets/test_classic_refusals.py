"""A wrong click in the 2010 game is told its real cause. The course supplies the positions."""

import pytest

import civwidgets as cw
from civwidgets.core.game import game_from
from civwidgets.teach.lessons.start import set_up
from tests.classic.table import scene
from tests.widgets import page

COURSE = cw.lessons()


def position(name, *moves):
    game = game_from(set_up(COURSE[f"classic/{name}"]))
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("name", "move", "rule", "reason"),
    [
        ("fortify", "move d1 b2", "move.speed", "b2 is too far for 2 steps"),
        ("fortify", "disband army d1 b2", "move.speed", "b2 is too far for 2 steps"),
        ("move", "move a2 b2", "move.cities", "cannot stay in your city"),
        ("move", "move a2 c3", "move.speed", "no step is diagonal"),
        ("move", "move a2 d2", "move.speed", "d2 is too far for 2 steps."),
        ("move", "move a2 a1", "move.water", "cannot enter it without a tech"),
        ("crossing-water", "move c2 d2", "move.water", "cannot stay on it"),
        ("puzzle-ark", "move c1 e1", "move.water", "Water is in the way to e1"),
        ("puzzle-two-huts", "move c2 e2", "move.stacking", "where they would be too many"),
        ("battle-bonus", "move c2 d2", "cities.actions", "Figures move in the Movement phase"),
        ("move", "build army c2", "move.speed", "Cities act in the City Management phase"),
        ("produce", "build army d2", "cities.figures", "d2 is not in the outskirts"),
        ("units", "rush infantry c3", "cities.units", "A unit is a card"),
        ("capital", "found e3", "setup.players", "not one of your home tile's four centre"),
        ("city-actions", "harvest b2 iron", "cities.harvest", "has no iron"),
        ("events", "play we-love-the-despot-day", "culture.hand", "must discard first"),
    ],
)
def test_a_typed_move(name, move, rule, reason):
    refusal = position(name).why_not(move)
    assert reason in refusal.reason
    assert refusal.rule == rule


def test_an_enemy_on_the_only_way_is_named():
    game = position("loot")
    with game.edit() as edited:
        edited.place("Rome", "army", "d2")
    assert "The enemy on d2, on the way to e2, would end" in game.why_not("move c2 e2").reason


WATER, ENEMY = "the water on d5 cannot be crossed", "the enemy on e4 would end the move"


@pytest.mark.parametrize(
    ("squares", "rival", "to", "reasons"),
    [
        ({"d5": "W"}, {"scout": "e4"}, "e5", [WATER, ENEMY]),
        ({"d5": "Gv"}, {"army": "e4"}, "e5", ["the village on d5 would end the move", ENEMY]),
        ({"d5": "W", "e4": "Gh"}, {}, "e5", [WATER, "the hut on e4 would end the move"]),
        # Three steps, and each of the three ways has an obstacle of its own.
        ({"d5": "W", "e5": "Gh", "f4": "Gv"}, {}, "f5", [WATER, "hut on e5", "village on f4"]),
        # The enemy is named though water lies behind it.
        ({"d5": "W", "e5": "W", "f4": "W"}, {"army": "e4"}, "f5", [WATER, ENEMY]),
    ],
)
def test_equally_short_ways_that_are_barred_differently_each_give_their_reason(
    squares, rival, to, reasons
):
    squares = {"e4": "G", "e5": "G", **squares}
    mine = {"at": {"army": "d4"}, "techs": "horseback-riding"}
    reason = (
        scene("move", squares=squares, rival={"at": rival}, **mine).why_not(f"move d4 {to}").reason
    )
    assert [it for it in reasons if it not in reason] == []
    assert reason.count(" on ") == len(reasons)


def clicked(game, *words):
    board = cw.Board(game, {1: "random"}, autosave=False)
    for word in words:
        page.send(board, {"do": "click", "word": word, "aim": page.parts(board)["aim"]})
    told = page.text(board, "cw-notice"), page.text(board, "cw-prompt")
    board.close()
    return told


@pytest.mark.parametrize(
    ("name", "moves", "clicks", "reason"),
    [
        ("produce", [], ["c2"], "First click your city on b2"),
        ("produce", [], ["b2", "b2 army", "f2"], "f2 is not in the outskirts"),
        ("units", [], ["b2", "b2 infantry", "c3"], "A unit is a card"),
        ("four-ways-to-win", [], ["c2"], "Your cities have acted"),
        ("phases", [], ["b2"], "Cities act in the Cities phase"),
        ("phases", [], ["c2"], "Figures move in the Movement phase"),
        ("found-a-city", [], ["b1"], "A city is built where a scout stands"),
        ("found-a-city", [], ["e2", "e3"], "Figures move in the Movement phase"),
        ("scouts-and-blockades", [], ["e2"], "First click the scout"),
        ("fortify", [], ["d1", "e2", "d2"], "First choose one of the buttons"),
        ("trumps", [], ["1"], "First click a unit in your hand"),
        ("switch-policy", ["play migrants"], ["rationalism"], "Click one of yours first"),
        ("great-person-cards", ["advance"], ["marco-polo"], "First place"),
    ],
)
def test_a_stray_click(name, moves, clicks, reason):
    notice, _ = clicked(position(name, *moves), *clicks)
    assert reason in notice


def test_a_wonder_is_aimed_at_on_the_map_too():
    _, prompt = clicked(position("wonders", "use monarchy silk"), "e2")
    assert "Choose Stonehenge?" in prompt


@pytest.mark.parametrize(
    ("name", "aside"), [("caravan", "Or use a card."), ("tie-breaker", "Or spend culture.")]
)
def test_the_bar_does_not_ask_for_a_city_as_if_there_were_nothing_else(name, aside):
    _, prompt = clicked(position(name))
    assert prompt.endswith(aside)
