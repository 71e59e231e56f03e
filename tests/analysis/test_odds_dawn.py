"""Exact odds, against a count of every roll played through the engine."""

from itertools import product

import pytest

import civwidgets as cw
from civwidgets.analysis.odds.attack import targets
from tests.dawn.table import give, table

MAP = "G@ G H G G G G@ / G D!A G G G G / G C=kabul G G C=carthage G G"
ROW = ["culture", "science", "military", "economy", "industry"]


def frontier(players=("Rome", "Egypt"), trade=(0, 0), **options):
    """Seat 0 has its military card in slot 3, and seat 1 a token on the hills of c1."""
    game = table(MAP, players, row=ROW, trade={"military": trade[0]}, **options)
    give(game, 1, tokens="c1", trade={"military": trade[1]})
    return game


def verdict(game):
    """Whether the attack in hand succeeds when each side tries every move that it has."""
    for entry in reversed(game.log):
        if entry.rule == "combat.outcome":
            return "wins" in entry.text
        if entry.rule == "combat.attack":
            break
    results = []
    for move in game.legal_actions():
        after = game.copy()
        after.play(move)
        results.append(verdict(after))
    return any(results) if game.to_move == game.state.turn else all(results)


def counted(game, move):
    wins = 0
    for dice in product(range(1, 7), repeat=2):
        after = game.copy()
        after.play(move, chance=dice)
        wins += verdict(after)
    return wins / 36


def joint_war(position):
    position.players[0].diplomacy = ["joint-war egypt"]


def kabul_against_itself(position):
    position.players[0].diplomacy = ["kabul"]
    position.players[0].row = ["culture", "science", "economy", "industry", "iron-working"]


def wonders(position):
    position["a1"].wonder = "Terracotta Army"
    position["g1"].wonder = "Petra"
    position["c1"].reinforced = True


def conquered_city_state(position):
    position.place(0, "city", "b3")


def two_military_cards(position):
    position.players[1].row = ["masonry", "science", "iron-working", "economy", "industry"]
    position.place(1, "city", "e3")
    position.players[1].trade["iron-working"] = 1


@pytest.mark.parametrize(
    ("players", "trade", "change", "space"),
    [
        (("Rome", "Egypt"), (0, 0), None, "c1"),
        (("Rome", "Egypt"), (2, 1), None, "c1"),
        (("Rome", "Egypt"), (1, 0), None, "b2"),
        (("Rome", "Scythia"), (3, 2), None, "c1"),
        (("Rome", "Egypt"), (0, 0), joint_war, "c1"),
        (("Rome", "Egypt"), (0, 0), joint_war, "b2"),
        (("Rome", "Egypt"), (1, 0), kabul_against_itself, "b3"),
        (("Rome", "Egypt"), (1, 1), wonders, "c1"),
        (("Rome", "Egypt"), (1, 2), conquered_city_state, "c1"),
        (("Rome", "Egypt"), (0, 1), two_military_cards, "c1"),
    ],
)
def test_the_odds_equal_a_count_over_all_dice(players, trade, change, space):
    game = frontier(players, trade)
    if change:
        with game.edit() as position:
            change(position)
    early = cw.odds(game, f"attack {space}")
    game.play("focus military")
    found = cw.odds(game, f"attack {space}")
    assert found == early
    assert 0 < found.win < 1
    assert found.win == counted(game, f"attack {space}")
    assert (found.interval, found.samples) == ((found.win, found.win), 0)


def test_each_token_is_worth_the_rolls_that_it_turns():
    def count(trade):
        game = frontier(trade=trade)
        game.play("focus military")
        return counted(game, "attack c1")

    found = cw.odds(frontier(trade=(2, 1)), "attack c1")
    # Slot 3 against hills, less the defender's token: level, so 15, 21 and 26 rolls win.
    assert found.win == 26 / 36
    assert found.attacker_trade == pytest.approx((6 / 36, 5 / 36))
    assert found.attacker_trade[1] == pytest.approx(found.win - count((1, 1)))
    assert found.defender_trade == pytest.approx((count((2, 0)) - found.win,))


def test_the_odds_follow_a_fight_move_by_move():
    game = cw.battle("dawn", "slot 3, trade 2", "hills, trade 1", chance="ask")
    game.play("attack c2")
    assert cw.odds(game).win == 26 / 36
    assert cw.odds(game, "roll 1").win == 2 / 6
    game.play("roll 3")
    assert cw.odds(game).win == 4 / 6  # 8 at most, against a die + 3
    game.play("roll 4")
    assert cw.odds(game).win == 1
    game.play("spend trade")
    assert (cw.odds(game, "spend trade").win, cw.odds(game, "done").win) == (1, 0)
    game.play("done")
    assert game.to_move == 1
    assert (cw.odds(game).win, cw.odds(game, "done").win) == (0, 1)


def test_asking_changes_nothing():
    game = frontier()
    with game.edit() as position:
        joint_war(position)
    before = game.to_dict()
    cw.odds(game, "attack c1")
    targets(game)
    assert game.to_dict() == before


def test_every_target_has_its_odds():
    game = frontier(trade=(1, 0))
    early = targets(game)
    game.play("focus military")
    attacks = [move for move in game.legal_actions() if move.verb == "attack"]
    assert attacks
    assert early == targets(game) == {m.words[1]: (m, cw.odds(game, m)) for m in attacks}
    game.play("done")
    game.play("focus culture")
    assert targets(game) == {}


def test_a_board_or_a_view_will_do():
    game = frontier()
    board = cw.Board(game, autosave=False)
    assert cw.odds(board, "attack c1") == cw.odds(game.view(1), "attack c1")
    assert cw.odds(board, "attack c1").win == 21 / 36
    board.close()


def test_the_odds_show_how_they_were_found():
    found = cw.odds(frontier(trade=(1, 0)), "attack c1")
    for text in (repr(found), found._repr_html_()):
        assert all(part in text for part in ("72%", "slot +3", "hills +2", "+13.9", "36 rolls"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({}, "No fight is going on. Ask about 'attack c1'"),
        ({"move": "focus science"}, "'focus science' starts no fight"),
        ({"move": "attack b1"}, "b1 holds nothing to attack"),
        ({"move": "attack g1"}, "g1 is . steps from your nearest space"),
        ({"move": 5}, "5 is not a move"),
        ({"move": "attack c1", "seat": "Rom"}, "Did you mean 'Rome'"),
        ({"move": "attack c1", "samples": 0}, "samples must be from 1"),
        ({"move": "attack c1", "seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_bad_question_is_refused(arguments, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.odds(frontier(), **arguments)


def test_odds_need_a_game_and_a_view_keeps_its_seat():
    with pytest.raises(cw.CivError, match="a Game, a Board or a view"):
        cw.odds("dawn")
    with pytest.raises(cw.CivError, match="its own seat"):
        cw.odds(frontier().view(0), "attack c1", seat=1)
