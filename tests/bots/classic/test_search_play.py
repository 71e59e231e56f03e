"""How the search bot plays positions that are set up for it, and what its lines are worth."""

from contextlib import closing
from random import Random

import pytest

import civwidgets as cw
from civwidgets.bots.classic import search
from civwidgets.bots.classic.plans.research import research_worths
from civwidgets.bots.classic.plans.stance import Stance, choose_plan
from civwidgets.bots.search.strategy import Budget
from tests.classic.table import play, scene, until
from tests.widgets import page

THREE = "average-infantry average-artillery average-mounted"
SEVEN = f"{THREE} {THREE} strong-infantry"
STRONG = "strong-infantry strong-mounted"
FORESTS = {"a3": "F", "b3": "F", "c3": "F"}  # which give the first capital 9 production
MINTS = "pottery code-of-laws writing democracy printing-press"
FULL = {"pottery": 4, "code-of-laws": 4, "democracy": 4}


def lines(game, *openings, positions=150):
    view = game.view(game.to_move)
    openings = [[cw.Action(move) for move in it.split(", ")] for it in openings]
    return search.lines(view, openings, Budget(positions), 0)


def candidates(game):
    return search.candidates(game.view(game.to_move), Random(0))


def chances(game):
    return search.WINS.chances(game.view(0).engine.node.state)


def play_part(game, positions=200):
    """The bot's moves until its seat's part of the phase is over."""
    bot, start, phase = cw.bot("search", 0, positions=positions), game.ply, game.state.phase
    while (
        not game.result and game.state.phase == phase and (game.to_move == 0 or game.state.battle)
    ):
        game.play(bot.choose(game))
    return game.moves[start:]


def besieged(square="b4"):
    """Seat 0 leads the race for coins. Unless it arms now, its capital is likely to fall."""
    host = {"techs": "masonry", "units": f"{THREE} {THREE} {STRONG}"}
    host["at"] = {"army": f"{square} " * 3, "barracks": "l1"}
    mine = {"techs": f"masonry {MINTS}", "coin_tokens": FULL | {"code-of-laws": 1}, "units": THREE}
    return scene("city", squares=FORESTS, rival=host, **mine)


def test_with_three_armies_at_the_gates_it_defends_and_its_plans_differ():
    game = besieged()
    defences = ["build city-walls b2", "build infantry b2"]
    assert play_part(game.copy())[0] in defences
    assert candidates(game)[:2] == defences
    walls, arts = lines(game, "build city-walls b2", "devote b2", positions=200)
    assert walls.chance > arts.chance + 0.15


def test_the_chance_counts_armies_at_the_gates():
    assert chances(besieged())[1] > 2 * chances(besieged("k7"))[1]


def test_it_takes_a_capital_that_is_open():
    game = scene("move", techs="masonry", units=SEVEN, at={"army": "i2 i2 i2"})
    play_part(game)
    assert (game.result.winners, game.result.kind) == ((0,), "military")


def test_it_blockades_the_coin_of_a_rival_who_is_about_to_win():
    leader = {"techs": MINTS, "coin_tokens": FULL | {"printing-press": 1}, "culture": 5}
    game = scene("move", squares={"j3": "M$"}, at={"army": "h3"}, units=THREE, rival=leader)
    assert game.players[1].coins == 14
    play_part(game)
    assert game.players[1].coins == 13


def test_an_ability_that_comes_first_does_not_make_the_plans_alike():
    game = scene("city", squares=FORESTS, holds="incense", units=THREE)
    moves = candidates(game)
    assert moves[0] == "use currency incense"
    found = lines(game, *moves[:4], positions=1)
    deeds = [{move for _, move in line.moves if move.verb != "use"} for line in found]
    actions = [
        frozenset(it for it in deed if it.verb in ("build", "devote", "harvest")) for deed in deeds
    ]
    assert len(set(actions)) == len(actions) == 4


@pytest.mark.parametrize("seed", range(6))
def test_in_the_opening_every_tech_beats_researching_nothing(seed):
    game, bot = cw.Game("classic", seed=seed), cw.bot("greedy", 0)
    while not {"research currency", "research pottery"} & set(game.legal_actions()):
        game.play(bot.choose(game))
    assert "research nothing" not in candidates(game)
    *techs, nothing = lines(game, *game.legal_actions(), positions=1)
    assert nothing.moves[0][1] == "research nothing"
    assert nothing.chance < min(tech.chance for tech in techs)


@pytest.mark.parametrize(
    ("techs", "trade", "saves"),
    [
        ("masonry", 9, True),  # with 2 more next turn, it has the 11 for level II
        ("masonry", 8, False),
        ("masonry", 11, False),  # level II is in reach already
        ("", 9, False),  # the pyramid has no place for level II
        ("masonry democracy", 6, True),  # a coin costs 6
    ],
)
def test_it_thinks_of_declining_a_tech_only_with_something_to_save_for(techs, trade, saves):
    game = scene("research", techs=techs, trade=trade)
    state = game.engine.node.state
    outlook = Stance(state, 0, choose_plan(state, 0))
    assert outlook.income == 2
    assert ("research nothing" in research_worths(outlook, game.legal_actions())) == saves


@pytest.mark.parametrize(
    ("event", "square"), [("drought", "a1"), ("deforestation", "a1"), ("sabotage", "a2")]
)
def test_it_cancels_an_event_that_would_spoil_a_square_for_good(event, square):
    rival = {"hand": event, "at": {"army": "d2"}}
    mine = {
        "hand": "jousting-tourney",
        "at": {"granary": "a2", "workshop": "b1"},
        "squares": FORESTS,
    }
    game = play(scene("start", who=1, rival=rival, **mine), f"play {event}", f"target {square}")
    cancel, allow = lines(game, "play jousting-tourney", "pass")
    assert cancel.chance > allow.chance
    assert cw.bot("search", 0).choose(game) == "play jousting-tourney"


def test_the_position_chooses_the_victory():
    def goal(**mine):
        return choose_plan(scene("start", **mine).engine.node.state, 0).goal

    assert goal(techs=MINTS, coin_tokens={"pottery": 4, "democracy": 3}) == "economic"
    assert goal(techs="masonry", units=SEVEN, at={"army": "g2 g2 g2"}) == "military"
    assert goal(culture_level=19, culture=10, trade=12) == "culture"


def test_a_conqueror_and_a_racer_learn_different_techs():
    def tech(**mine):
        game = scene("research", trade=6, **mine)
        return cw.bot("search", 0, positions=1).choose(game).words[1]

    assert tech(units=SEVEN, at={"army": "d5 d5 e5"}) in (
        "masonry",
        "metalworking",
        "horseback-riding",
    )
    assert tech(techs="writing democracy", coin_tokens={"democracy": 3}) in (
        "pottery",
        "code-of-laws",
    )


def test_a_wasted_phase_loses_chance_and_the_best_line_keeps_it():
    game = scene("city", squares=FORESTS, units=THREE, trade=6, rival={"units": THREE})
    sound, wasted = lines(game, candidates(game)[0], "done")
    assert sound.value > wasted.value + 2
    assert sound.chance > wasted.chance
    assert sound.chance == pytest.approx(before := chances(game)[0], abs=0.1)
    assert chances(play(game, "done"))[0] < before


def test_in_a_battle_the_trump_is_the_best_line():
    rival = {"units": "average-mounted", "at": {"army": "d4"}}
    game = scene("move", units="average-infantry", at={"army": "d3"}, rival=rival)
    play(game, "move d3 d4")
    while game.to_move != 0:
        game.play(game.legal_actions()[0])
    trump, aside = lines(game, "attack average-infantry 1", "deploy average-infantry")
    assert trump.chance > aside.chance + 0.03


def test_the_easiest_level_leaves_an_open_capital_alone():
    game = scene("move", techs="masonry", units=SEVEN, at={"army": "i2 i2 i2"})
    bot = cw.bot("search", 0, level=1)
    while game.state.phase == "move":
        game.play(bot.choose(game))
        assert not game.state.battle


def market():
    """Seat 0 is 3 trade short of a tech. Its rival's research would sweep away 3 unused."""
    return scene("trade", holds="wheat", trade=3, rival={"trade": 9})


def test_it_offers_a_deal_that_both_gain_by_and_not_again_once_refused():
    game = market()
    assert play_part(game)[0] == "deal germany"
    assert {"accept", "decline"} == set(game.legal_actions())
    assert "wheat for 3 trade" in game.prompt
    offer = game.prompt
    game.play("decline")
    assert game.to_move == 1  # one offer a turn
    until(game, "trade")
    with game.edit() as position:
        position.players[0].trade, position.players[1].trade = 3, 9
    play_part(game)
    assert game.prompt != offer


def test_a_person_can_take_its_offer_on_the_table():
    game = market()
    with closing(
        cw.Board(game, {0: cw.bot("search", 0, level=3)}, pace=0, autosave=False)
    ) as board:
        assert "America offers a deal" in page.text(board, "cw-prompt")
        page.press(board, "Accept")
        assert (game.players[1].trade, game.players[1].resources["wheat"]) == (6, 1)


def offered(*terms, **rival):
    game = scene("trade", who=1, holds="wheat", trade=3, rival={"trade": 9, **rival})
    play(game, "deal america", *terms, "offer")
    return cw.bot("search", 0, positions=1).choose(game)


def test_it_weighs_an_offer():
    assert offered("give trade 3", "ask wheat") == "accept"  # which buys it a tech
    assert offered("ask wheat") == "decline"


def test_it_sells_nothing_to_a_rival_who_is_about_to_win():
    tokens = FULL | {"pottery": 3, "printing-press": 3}
    leader = {"techs": MINTS, "coin_tokens": tokens, "holds": "iron"}
    assert offered("give trade 9", "ask wheat", **leader) == "decline"
