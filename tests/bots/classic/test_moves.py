"""Positions of the 2010 game with one plainly right move."""

import pytest

import civwidgets as cw
from civwidgets.bots.classic.judging.evaluation import EVALUATION
from tests.classic.table import attack, begin, duel, give, play, table


def choice(game):
    """The move that the bot makes whatever its seed."""
    (move,) = {cw.bot("greedy", seed).choose(game) for seed in range(4)}
    return move


def play_part(game):
    """The bot plays until another seat is to move, or another phase begins."""
    bot, part = cw.bot("greedy", 0), (game.to_move, game.state.phase)
    while not game.result and (game.to_move, game.state.phase) == part:
        game.play(bot.choose(game))


def test_a_scout_on_a_rich_site_builds_a_city():
    game = duel(squares={"d5": "F", "d6": "F", "f5": "F", "f6": "D", "e5": "D"})
    give(game, "Germany", scout="e6")
    begin(game, "start", "Germany")
    assert choice(game) == "found e6"


def test_an_army_explores_a_hut():
    game = duel(squares={"e5": "Gh"})
    give(game, "Germany", army="d4")
    begin(game, "move", "Germany")
    assert choice(game) == "move d4 e5"


def test_an_army_with_no_units_leaves_a_village_alone():
    game = duel(squares={"e4": "Gv"})
    give(game, "Germany", army="d4", units=[])
    begin(game, "move", "Germany")
    play_part(game)
    assert game["e4"].marker == "village"
    assert len(game.players["Germany"].armies) == 1


def test_a_strong_stack_takes_an_empty_capital():
    game = duel()
    give(game, "Germany", army="g2 g2", techs=["gunpowder"], units=["average-infantry"] * 5)
    give(game, "America", units=[])
    begin(game, "move", "Germany")
    play_part(game)
    assert (game.result.kind, game.result.winners) == ("military", (0,))


def test_a_threatened_capital_arms_itself():
    game = table("America", "Germany", squares=dict.fromkeys(["a1", "b1", "c1", "a2"], "F"))
    give(game, "America", units=[], reserve=[])
    give(game, "Germany", army="e2 e2", units=["average-infantry"] * 5, techs=["gunpowder"])
    begin(game, "city", "America")
    assert choice(game) in ("build artillery b2", "build infantry b2", "build mounted b2")


def test_a_unit_attacks_what_it_trumps():
    game = duel()
    attack(game, ["average-artillery", "average-mounted"], ["average-infantry"])
    assert choice(game) == "attack average-artillery 1"


def test_the_barbarians_fight_to_win():
    game = duel(squares={"e4": "Gv"})
    give(game, "Germany", army="d4", units=["average-infantry", "weak-infantry"])
    begin(game, "move", "Germany")
    game.play("move d4 e4", chance=["average-artillery", "average-infantry", "average-mounted"])
    play(game, "deploy average-mounted", "deploy average-infantry")
    assert choice(game) == "attack average-artillery 2"


def test_the_last_space_of_the_culture_track_is_bought():
    game = duel()
    give(game, "America", culture_level=20, culture=7, trade=6)
    begin(game, "city", "America")
    play_part(game)
    assert (game.result.kind, game.result.winners) == ("culture", (1,))


def test_a_winning_space_is_bought_whatever_else_the_trade_could_buy():
    game = duel()
    give(game, "America", culture_level=20, culture=7, trade=6, techs=["democracy", "pottery"])
    give(game, "America", coin_tokens={"pottery": 4, "america": 8})
    begin(game, "city", "America")
    play_part(game)
    assert game.result.kind == "culture"


def test_space_flight_is_researched():
    game = duel()
    rows = (
        "metalworking pottery writing currency masonry",
        "chivalry monarchy sailing irrigation",
        "banking biology theology",
        "flight ballistics",
    )
    give(game, "Germany", techs=" ".join(rows).split(), trade=26)
    begin(game, "research", "Germany")
    assert choice(game) == "research space-flight"


def test_anarchy_is_left():
    game = duel()
    give(game, "Germany", government="anarchy", techs=["metalworking", "code-of-laws"])
    begin(game, "start", "Germany")
    assert choice(game) == "govern republic"


@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        (["give trade 3"], "accept"),
        (["give trade 8", "ask wheat"], "accept"),
        (["give trade 1", "ask wheat"], "decline"),
        (["give wheat", "ask trade 6"], "decline"),
        (["ask trade 1"], "decline"),
        ([], "decline"),
    ],
)
def test_only_a_clearly_good_deal_is_accepted(terms, answer):
    game = duel()
    for who in "Germany", "America":
        give(game, who, trade=8, resources={"wheat": 1})
    begin(game, "trade", "Germany")
    play(game, "deal america", *terms, "offer")
    assert choice(game) == answer


def test_an_event_is_aimed_at_a_rival_and_cancelled_by_its_victim():
    game = duel(squares={"a1": "F", "j1": "F"})
    give(game, "Germany", hand=["drought"])
    give(game, "America", hand=["bread-and-circuses"])
    begin(game, "start", "Germany")
    game.play("play drought")
    assert choice(game) == "target j1"
    game.play("target j1")
    assert choice(game) == "play bread-and-circuses"


def test_a_new_city_counts_under_its_own_term():
    game = duel()
    before = game.engine.node.state
    give(game, "Germany", city="e5")
    old, new = (EVALUATION.by_term(state, 0) for state in (before, game.engine.node.state))
    assert max(new, key=lambda term: new[term] - old[term]) == "cities"
