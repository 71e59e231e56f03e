"""Editing a position: all or nothing, and only into one that the box allows."""

from operator import setitem

import pytest

import civwidgets as cw
from tests.dawn.table import (
    attack,
    focus,
    give,
    table,
)


def assign(part, **fields):
    for name, value in fields.items():
        setattr(part, name, value)


BAD = {
    "no space 'z9'": lambda p: p.place("Rome", "token", "z9"),
    "no player 'Japan'": lambda p: p.place("Japan", "token", "b1"),
    "no piece 'army'": lambda p: p.place("Rome", "army", "b1"),
    "at least one space": lambda p: p.place("Rome", "token"),
    "c1 is water": lambda p: p.place("Rome", "token", "c1"),
    "b1 holds a city next to": lambda p: p.place("Rome", "city", "b1"),
    "Rome must have a capital": lambda p: p.place("Egypt", "token", "a1"),
    "allows 1 caravan, not more": lambda p: p.place("Rome", "caravan", "b1", "d1"),
    "barbarian and a caravan": lambda p: p.place("Rome", "caravan", "e1"),
    "barbarian beside a token": lambda p: p.place("Rome", "token", "e1"),
    "cannot hold a capital": lambda p: p.place("Rome", "capital", "f1"),
    "no token to remove": lambda p: p.remove("token", "b1"),
    "can only be moved": lambda p: p.remove("city", "a1"),
    "holds no control token": lambda p: assign(p["b1"], reinforced=True),
    "cannot hold a resource": lambda p: assign(p["a1"], resource="oil"),
    "no barbarian 'Z'": lambda p: assign(p["b1"], barbarian="Z"),
    "a1 is water": lambda p: assign(p["a1"], terrain="water"),
    "terrain is fixed": lambda p: assign(p["f1"], terrain="hills"),
    "Did you mean 'petra'": lambda p: assign(p["a1"], wonder="petr"),
    "'owner' cannot be set": lambda p: assign(p["b1"], owner=0),
    "from 0 to 24, not 25": lambda p: assign(p.players[0], tech=25),
    "from 0 to 3, not 4": lambda p: assign(p.players[0], trade={"culture": 4}),
    "Set trade to a dict": lambda p: assign(p.players[0], trade=3),
    "only 8": lambda p: [assign(player, resources={"oil": 5}) for player in p.players],
    "5 focus cards, not 1": lambda p: assign(p.players[0], row=["flight"]),
    "5 different": lambda p: assign(p.players[0], row=["flight"] * 5),
    "its own diplomacy card": lambda p: assign(p.players[0], diplomacy=["embassy rome"]),
    "with its giver": lambda p: assign(p.players[0], diplomacy=["embassy"]),
    "too many diplomacy": lambda p: assign(
        p.players[0], diplomacy=["embassy egypt", "joint-war egypt"]
    ),
    "room for 0": lambda p: assign(p.players[0], stored_trade=1),
    "no dealt victory card": lambda p: assign(p.players[0], claims=["explorer"]),
    "at least one victory card": lambda p: assign(p, victory_cards=[]),
    "at least 1, not 0": lambda p: assign(p, round=0),
    "no seat 2": lambda p: assign(p, turn=2),
    "top of the culture deck": lambda p: setitem(p.wonders_on_offer, "culture", "petra"),
}


def edit(game, change):
    with game.edit() as position:
        position.players["Egypt"].tech = 7
        change(position)


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_edit_names_the_cause_and_changes_nothing(cause):
    game = table("G@ G W G G!A C")
    before = game.to_dict(), game.ply
    with pytest.raises(cw.CivError, match=cause):
        edit(game, BAD[cause])
    assert (game.to_dict(), game.ply) == before


def test_an_edit_cannot_pull_away_the_target_of_an_attack():
    game = table("G@ G!A", trade={"military": 1})
    game.play("focus military")
    attack(game, "b1")
    with pytest.raises(cw.CivError, match="b1 is under attack"):
        edit(game, lambda position: assign(position["b1"], barbarian=None))


def test_a_face_up_wonder_put_on_the_map_is_replaced_from_its_deck():
    game = table("G@ G")
    give(game, "Rome", wonder=game.state.wonders_on_offer["military"])
    assert game.state.wonders_on_offer["military"] in ("alhambra", "venetian-arsenal")


def test_a_moved_capital_leaves_its_wonder_behind():
    game = table("G@ G G", wonder="petra")
    edit(game, lambda position: position.place("Rome", "capital", "c1"))
    assert (game.players["Rome"].cities, game.players["Rome"].wonders) == (("c1",), ())


def test_outside_an_edit_the_state_points_to_edit():
    game = table("G@ G")
    for change in (
        lambda: assign(game.players[0], tech=3),
        lambda: game.state.place(0, "token", "b1"),
        lambda: setitem(game.players[0].trade, "culture", 1),
    ):
        with pytest.raises(cw.CivError, match=r"game.edit\(\)"):
            change()


def test_a_space_explains_its_defence():
    game = table("G@ G F@ G")
    give(game, "Egypt", reinforced="d1", wonder="petra")
    assert game["c1"].defence == 9
    assert [value for _, value in game["c1"].defence.terms] == [3, 3, 1, 2]
    assert game["b1"].defence is None


def test_a_list_can_be_added_to():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    with game.edit() as position:
        position.players["Rome"].diplomacy += ["embassy egypt"]
    assert game.players["Rome"].diplomacy == ("embassy egypt",)


def test_a_space_tells_which_diplomacy_card_an_attack_on_it_would_cost():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map="G@ G C=seoul G C=kabul G G@")
    with game.edit() as position:
        position.players["Rome"].diplomacy = ["seoul", "embassy egypt"]
    assert "Rome first gives back Seoul" in repr(game["c1"])
    assert "Rome first gives back Embassy" in repr(game["g1"])
    assert "gives back" not in repr(game["e1"])


def test_an_edits_advice_names_no_code_so_it_serves_a_table_too():
    game = table("G@ G!A")
    with (
        pytest.raises(cw.CivError, match=r"only be moved, by placing it again\.$"),
        game.edit() as at,
    ):
        at.remove("city", "a1")
    focus(game, "military", 1)
    with game.draft().edit() as position:
        position.players["Rome"].row = position.players["Rome"].row[::-1]
    (problem,) = game.draft().problems
    assert problem.endswith("Finish it first, or set whose turn it is to start a turn afresh.")
