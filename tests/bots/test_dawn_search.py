"""The search bot of A New Dawn, its lines and its win chance, in positions that are set up."""

from contextlib import contextmanager
from random import Random

import pytest

import civwidgets as cw
from civwidgets.bots.dawn import search
from civwidgets.bots.dawn.judging.dangers import barbarian_losses
from civwidgets.bots.dawn.judging.survey import Survey
from civwidgets.bots.dawn.odds import lead_if_declared
from civwidgets.bots.search.strategy import Budget
from civwidgets.core.engine.actions import Action
from civwidgets.dawn.model.state import Use
from civwidgets.dawn.rules.conflict.combat import fight_at

# Rome's capital is b2, next to a natural wonder on c2. Egypt's is h4. The other one is on e5.
MAP = """
G  Gm G  G  G  G  G  G  G
 G  G@ N  G  G  G  G  G  G
G  G  G  G  G  G  G  G  G
 G  G  G  G  G  G  G  G@ G
G  C=kabul G  G  N  G  G  G  G
"""
TYPES = ["economy", "military", "industry", "science", "culture"]


@contextmanager
def set_up(game, agendas=("Preservationist", "Technophile", "Civilized")):
    with game.edit() as position:
        position.victory_cards = agendas
        for player in position.players:
            player.row = TYPES
        yield position


def row(*highest):
    return [*(type for type in TYPES if type not in highest), *highest]


def all_but(position, agenda):
    return [card for card in position.victory_cards if agenda not in card]


@pytest.fixture
def game():
    return cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)


def play_turn(game, positions=150):
    bot, start, turn = cw.bot("search", 0, positions=positions), game.ply, game.state.turn
    while not game.result and game.state.turn == turn:
        game.play(bot.choose(game))
    return game.moves[start:]


def lines(game, *openings, positions=120):
    moves = [[Action(move) for move in opening.split(", ")] for opening in openings]
    return search.lines(game.view(game.to_move), moves, Budget(positions), 0)


def chance(game, seat=0):
    return search.WINS.chances(game.view(seat).engine.node.state)[seat]


def test_it_takes_a_win_with_a_card_in_the_lowest_slot(game):
    with set_up(game) as position:
        rome = position.players["Rome"]
        rome.row, rome.tech = ["science", *row()[:3], "culture"], 21
        rome.trade["science"], rome.claims = 2, all_but(position, "technophile")
    (line,) = lines(game, "focus science")
    assert line.chance > 0.98
    assert play_turn(game)[:3] == ("focus science", "spend trade", "spend trade")
    play_turn(game, positions=1)
    assert game.result.winners == (0,)


def test_it_takes_a_city_from_a_rival_who_is_about_to_build_the_eighth(game):
    with set_up(game) as position:
        position.place("Egypt", "city", "d2", "f1", "h1", "f3", "d4", "f5")
        position.players["Egypt"].row = row("industry")
        position.players["Egypt"].claims = all_but(position, "civilized")
        position.players["Rome"].row = row("military", "science", "culture")
    assert game.why_not("focus culture") is None  # which would win a natural wonder
    assert play_turn(game)[:2] == ("focus military", "attack d2")


def test_it_defends_the_capital_whose_defeat_would_end_the_game(game):
    """Egypt's only space in range of b2 is the token on b3, so Rome takes that."""
    with set_up(game, ("Preservationist", "Technophile", "Warmonger")) as position:
        position.place("Egypt", "token", "b3")
        position.players["Egypt"].row = row("military")
        position.players["Egypt"].claims = all_but(position, "warmonger")
        position.players["Rome"].row = row("science", "military", "industry")
    defence, carefree = lines(game, "focus military, attack b3", "focus science")
    assert defence.value > carefree.value + 30
    assert play_turn(game)[:2] == ("focus military", "attack b3")


def test_it_builds_no_wonder_where_a_rival_would_take_it(game):
    with set_up(game, ("Scholarly", "Explorer", "Populous")) as position:
        position.wonders_on_offer["science"] = "Oracle"
        position.place("Rome", "city", "f3")
        position.players["Rome"].row = row("industry")
        position.players["Rome"].resources["marble"] = 2
        position.players["Egypt"].row = row("military")
    game.play("focus industry")
    safe, exposed = lines(game, "build oracle b2", "build oracle f3")
    assert safe.chance > exposed.chance + 0.05


def test_a_wasted_turn_is_worse_than_any_sound_one():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    found = lines(game, "focus industry", "focus culture", "reset industry", "focus industry, done")
    city, tokens, reset, declined = found
    assert min(city.chance, tokens.chance) > reset.chance + 0.03
    assert declined.chance == pytest.approx(reset.chance)
    assert [move for _, move in declined.moves] == ["focus industry", "done"]
    assert sorted(found, key=lambda it: it.value) == sorted(found, key=lambda it: it.chance)
    assert city.chance == pytest.approx(chance(game), abs=0.1)


def test_an_opening_runs_on_from_the_trade_event_into_the_turn(game):
    with set_up(game) as position:
        position.place("Rome", "token", *position["b2"].neighbours)
        position.round, position.turn = 3, "Egypt"
    game.play("reset economy")
    sound, wasted = lines(game, "trade science", "trade science, reset economy")
    assert [move for _, move in wasted.moves] == ["trade science", "reset economy"]
    assert sound.chance > wasted.chance


def test_the_chance_counts_what_is_left_of_a_turn():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1)
    game.play("focus culture")
    wasted, before = game.copy(), chance(game)
    wasted.play("done")
    play_turn(game, positions=1)
    assert chance(game) == pytest.approx(before, abs=0.02)
    assert chance(wasted) < before - 0.01


def test_the_chance_before_a_die_lies_between_those_after_it():
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with set_up(game) as position:
        position.place("Egypt", "city", "d2")
        position.players["Rome"].row = row()  # military in slot 2, against 2
    game.play("focus military")
    won, lost = game.copy(), game.copy()
    won.play("attack d2", chance=[6, 1])
    lost.play("attack d2", chance=[1, 6])
    assert chance(lost) < chance(game) < chance(won)


def test_its_quick_odds_are_the_rules_own(game):
    with set_up(game) as position:
        position.place("Egypt", "city", "d2")
        position.place("Egypt", "token", "c2", "d3")
        position["c2"].reinforced = True
        position["d2"].wonder, position["b2"].wonder = "Petra", "Terracotta Army"
        position.players["Egypt"].trade["military"] = 1
        position.players["Rome"].diplomacy = ["joint-war egypt", "kabul"]
    state = game.engine.node.state
    for name in ("d2", "c2", "d3", "h4"):
        cell = state.map.index[name]
        lead = lead_if_declared(state, fight_at(state, 0, cell), Use("masonry", 1, 2))
        assert Survey(state, 0).edge(cell) + 2 == lead


def test_a_barbarian_next_to_a_city_takes_it_on_one_roll_of_six(game):
    with set_up(game) as position:
        position.place("Rome", "city", "e2")
        position["f2"].barbarian = "A"
    state = game.engine.node.state
    me = Survey(state, 0)
    assert barbarian_losses(me) == pytest.approx(me.stake(state.map.index["e2"], "city") / 6)


def test_the_first_level_leaves_a_weak_city_alone(game):
    with set_up(game) as position:
        position.place("Egypt", "city", "d2")
        position.players["Rome"].row = row("military")
    game.play("focus military")
    assert search.candidates(game.view(0), Random(0))[0] == "attack d2"
    assert all(cw.bot("search", seed, level=1).choose(game) != "attack d2" for seed in range(5))


def test_the_raider_upgrades_its_military_card(game):
    with set_up(game):
        pass
    game.play("focus science")
    assert cw.bot(search.IDEAS["raider"], 0).choose(game) == "upgrade iron-working"
    assert cw.bot(search.IDEAS["builder"], 0).choose(game) == "upgrade animal-husbandry"


def test_two_orders_of_the_same_tokens_are_one_candidate(game):
    with set_up(game):
        pass
    game.play("focus culture")
    moves = search.candidates(game.view(0), Random(0))
    assert moves[0] == "place c2"
    assert "place b1" not in moves  # the marble comes second in the first plan
    assert len(moves) > 1
