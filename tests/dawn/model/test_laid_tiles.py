"""Correcting the tiles and leaders of a real table."""

import pickle
from contextlib import suppress
from random import Random

import pytest

import civwidgets as cw

# Rome's capital is the centre of 16A, and a space of sea gives that tile room to turn.
APART = "tile 16a 0,0 {}\ntile 9a 8,0\n-4,-4 | W\n0,4 | W"


def apart(turns=0):
    return cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=APART.format(turns))


def space_with(game, resource):
    return next(name for name, space in game.state.map.items() if space.resource == resource)


def test_every_tile_of_a_map_is_told_by_its_spaces():
    spaces = cw.Game("dawn", 4).state.map.values()
    assert sorted(space.tile for space in spaces) == sorted(
        [f"{number}a" for number in range(1, 17)] * 10
    )


def test_a_tile_turns_with_all_that_is_on_it():
    game, turned = apart(), apart(4)
    for each in (game, turned):
        with each.edit() as position:
            position.place("Rome", "reinforced token", space_with(each, "oil"))
    with game.edit() as position:
        position.turn_tile(game.players["Rome"].capital, -2)
    assert game.to_dict() == turned.to_dict()


def test_a_replaced_tile_keeps_the_pieces_and_brings_its_own_tokens():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    with game.edit() as position:
        position.place("Rome", "token", "d5")  # on Kilimanjaro, the centre of 13A
        position.place("Rome", "caravan", "c5")
        position.replace_tile("a4", "Tile 2A")
    rome = game.players["Rome"]
    assert (game["d5"].tile, rome.tokens, rome.caravans) == ("2a", ("d5",), ("c5",))
    assert rome.natural_wonders == ("mt-everest",)
    assert game.state.barbarians["B"] == "b5"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda p: p.turn_tile("d5"), "would cover"),
        (lambda p: p.replace_tile("d5", "13b"), "would cover"),
        (lambda p: p.replace_tile("d5", "3a"), "d5 is water"),
        (lambda p: p.remove("tile", "a4"), "pieces off d5"),
        (lambda p: (p.remove("space", "b1"), p.turn_tile("c1")), "not on a whole tile"),
        (lambda p: setattr(p.players[0], "civilization", "Japen"), "Did you mean 'japan'"),
    ],
)
def test_what_would_lose_something_is_refused(change, cause):
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    with game.edit() as position:
        position.place("Rome", "token", "d5")
    with pytest.raises(cw.CivError, match=cause), game.edit() as position:
        change(position)


@pytest.mark.parametrize("names", [("Japan", "Egypt"), ("Egypt", "Rome")])
def test_a_new_leader_is_as_if_chosen_at_the_start(names):
    game, other = cw.Game("dawn", ["Rome", "Egypt"], seed=1), cw.Game("dawn", names, seed=1)
    with game.edit() as position:
        position.players[0].civilization = names[0]
    assert [(it.name, it.row) for it in game.players] == [(it.name, it.row) for it in other.players]


def test_random_changes_of_tiles_and_leaders_play_on_and_are_saved():
    rng, bot, game = Random(0), cw.bot("random", seed=0), cw.Game("dawn", 2, seed=1)
    cards = cw.cards("dawn").values()
    tiles, leaders = ([it.id for it in cards if it.kind == kind] for kind in ("tile", "leader"))
    changes = [
        lambda p, at: p.replace_tile(at, rng.choice(tiles), rng.choice([None, None, 0, 3])),
        lambda p, at: p.turn_tile(at, rng.randint(-5, 5)),
        lambda p, at: setattr(rng.choice(p.players), "civilization", rng.choice(leaders)),
    ]
    for _ in range(60):
        for _ in range(3):
            game.play(bot.choose(game))
        held = [(len(it.cities), len(it.tokens), len(it.caravans)) for it in game.players]
        with suppress(cw.CivError), game.edit() as position:
            rng.choice(changes)(position, rng.choice(list(position.map)))
        assert held == [(len(it.cities), len(it.tokens), len(it.caravans)) for it in game.players]
    assert game.moves.count("edit") > 15
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()


def test_a_refusal_names_the_way_that_a_tile_fits():
    laid = "tile 16a 0,0\ntile 9a 4,0\n-4,-4 | W\n0,4 | W"
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=laid)
    capital = game.players["Rome"].capital
    with pytest.raises(cw.CivError, match="It fits with turns=") as refusal, game.edit() as p:
        p.replace_tile(capital, "16b")
    with game.edit() as position:
        position.replace_tile(capital, "16b", int(str(refusal.value).split("turns=")[1][0]))
    assert game[game.players["Rome"].capital].tile == "16b"


@pytest.mark.parametrize(("side", "turns"), [("16a", 3), ("7a", 0), ("7b", 2)])
def test_a_tile_that_is_laid_over_another_leaves_none_of_it(side, turns):
    game = apart()
    with game.edit() as position:
        position.make_room()
        position.lay(side, position.players["Rome"].capital, turns)
    tiles = [space.tile for space in game.state.map.values()]
    assert (tiles.count(side), tiles.count("9a"), len(tiles)) == (10, 10, 22)


def test_a_real_table_is_entered_with_no_draws_of_setup():
    game = cw.Game("dawn", ["Rome", "Egypt"], chance="ask")
    with pytest.raises(cw.CivError, match="victory card"), game.edit() as position:
        position.round = 4
    with game.edit() as position:
        position.round, position.turn = 4, "Egypt"
        position.victory_cards = ["Scholarly", "Preservationist"]
        position.wonders_on_offer["military"] = "Petra"
    for _ in ("culture", "science", "economy"):  # the decks that the edit left out
        assert "wonder" in game.prompt
        game.play(game.legal_actions()[0])
    assert (game.state.round, game.to_move, game.legal_actions()[0].verb) == (4, 1, "focus")
    assert game.state.wonders_on_offer["military"] == "petra"
