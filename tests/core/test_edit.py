import operator

import pytest

import civwidgets as cw
from tests.core.helpers import at_war
from tests.harness.checks import whole


def edit(game, *changes):
    with game.edit() as position:
        for change in changes:
            change(position)


def enrich(position):
    position.players["Rome"].tech = 9
    position.players["Rome"].resources["oil"] = 2
    position.players["Rome"].trade["science"] = 3
    position.place("Rome", "token", "g3")
    position["g4"].terrain = "desert"


def test_an_edit_is_one_step_in_the_history(game):
    before = game.to_dict()
    with game.edit() as position:
        enrich(position)
        assert game.to_dict() == before
    rome = game.players["Rome"]
    assert (rome.tech, rome.resources["oil"], rome.trade["science"]) == (9, 2, 3)
    assert (game["g3"].owner, game["g4"].terrain, game.moves) == (0, "desert", ("edit",))
    game.undo()
    assert game.to_dict() == before


def test_two_edits_of_one_position_are_two_variations(game):
    for tech in (4, 5):
        edit(game, lambda position, tech=tech: setattr(position.players[0], "tech", tech))
        assert game.players[0].tech == tech
        game.undo()
    assert game.variations == ("edit", "edit")


def test_the_legal_moves_follow_an_edit_in_mid_move(game):
    game.play("focus culture")
    edit(game, lambda position: position.place("Egypt", "token", "f3"))
    assert "place f3" not in game.legal_actions()
    assert "place g3" in game.legal_actions()


def interrupt(position):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        (lambda p: p.place("Rome", "token", "f1"), cw.CivError, "not made. f1 is water"),
        (lambda p: p.place("Rom", "token", "f3"), cw.CivError, "Did you mean 'Rome'"),
        (lambda p: setattr(p.players[0], "teck", 1), cw.CivError, "Did you mean 'tech'"),
        (lambda p: setattr(p.players[0], "cities", ()), cw.CivError, "You can set .*tech"),
        (lambda p: setattr(p.players[0], "tech", "9"), cw.CivError, "whole number"),
        (lambda p: operator.setitem(p, "f3", "token"), cw.CivError, r"place\(\)"),
        (lambda p: operator.setitem(p.barbarians, "D", "f3"), cw.CivError, "cannot be set"),
        (lambda p: operator.setitem(p.supply, "oil", 3), cw.CivError, "cannot be set"),
        (lambda p: 1 / 0, ZeroDivisionError, None),
        (interrupt, KeyboardInterrupt, None),
    ],
)
def test_a_failed_edit_changes_nothing(game, change, error, message):
    before = whole(game)
    with pytest.raises(error, match=message):
        edit(game, enrich, change)
    assert whole(game) == before


def test_an_edit_cannot_pull_the_ground_from_under_an_attack():
    game = at_war(chance="ask")
    game.play("attack c1")
    with pytest.raises(cw.CivError, match="c1 is under attack"):
        edit(game, lambda position: setattr(position["c1"], "barbarian", None))


def test_a_move_inside_an_edit_drops_the_edit(game):
    with pytest.raises(cw.CivError, match="moved on"):
        edit(game, enrich, lambda position: game.play("focus culture"))
    assert (game.moves, game.players["Rome"].tech) == (("focus culture",), 0)


WRITES = [
    lambda p: setattr(p.players["Rome"], "tech", 3),
    lambda p: delattr(p.players["Rome"], "tech"),
    lambda p: operator.setitem(p.players["Rome"].resources, "oil", 3),
    lambda p: operator.delitem(p.players["Rome"].resources, "oil"),
    lambda p: operator.setitem(p.players["Rome"].trade, "science", 1),
    lambda p: operator.setitem(p.players, "Rome", None),
    lambda p: setattr(p["f3"], "terrain", "desert"),
    lambda p: operator.setitem(p, "f3", None),
    lambda p: setattr(p, "round", 3),
    lambda p: setattr(p, "players", []),
]


@pytest.mark.parametrize("write", WRITES)
def test_writing_outside_an_edit_points_to_edit(game, write):
    with game.edit() as finished:
        pass
    before = whole(game)
    for target in (game, game.state, game.view(0), game.view(0).state, finished):
        with pytest.raises(cw.CivError, match=r"game\.edit\(\)"):
            write(target)
    assert whole(game) == before


def test_a_mapping_kept_from_an_edit_cannot_change_the_game(game):
    with game.edit() as position:
        resources = position.players["Rome"].resources
    with pytest.raises(cw.CivError, match=r"game\.edit\(\)"):
        resources["oil"] = 1
    assert game.players["Rome"].resources["oil"] == 0


def test_to_dict_is_the_callers_to_change(game):
    def wreck(data):
        for item in list(data.values() if isinstance(data, dict) else data):
            if isinstance(item, dict | list):
                wreck(item)
        data.clear()

    before = repr(game.to_dict())
    wreck(game.to_dict())
    assert repr(game.to_dict()) == before
