"""The search bot: plainly right moves, its budget, and whole games."""

import pkgutil
from importlib import import_module
from itertools import count

import pytest

import civwidgets as cw
from civwidgets import bots
from civwidgets.bots.search import strategy as search
from tests.bots.test_greedy_moves import MAP
from tests.classic.table import begin, duel, give

GAMES = ["dawn", "classic"]


def play(game, bots, until):
    while not game.result and not until():
        game.play(bots[game.to_move].choose(game))
    return game


def under_way(name, round=4, **options):
    game = cw.Game(name, seed=2, **options)
    return play(game, [cw.bot("greedy", 0)] * 5, lambda: game.state.round == round)


def test_it_lets_a_card_climb_to_the_slot_that_it_needs():
    """A natural wonder takes slot 5, so culture must wait a turn while the card above it goes."""
    game = cw.Game("dawn", ["Rome", "Egypt"], seed=1, map=MAP)
    with game.edit() as position:
        position.victory_cards = ("Preservationist", "Technophile", "Civilized")
        rome = position.players["Rome"]
        rome.row = ["science", "industry", "military", "culture", "economy"]
        rome.claims = [card for card in position.victory_cards if "preserv" not in card]
        position.place("Rome", "token", "e5")
    bots = [cw.bot("search", 0, positions=600), cw.bot("greedy", 0)]
    start = game.ply
    play(game, bots, lambda: game.state.round > 2)
    assert game.moves[start] == "focus economy"
    assert game.result.winners == (0,)


def test_it_harvests_twice_for_the_coin_that_wins():
    game = duel(squares={"a1": "Mi", "d6": "Mi"})
    techs = ["pottery", "code-of-laws", "currency", "democracy", "printing-press"]
    tokens = {"pottery": 2, "code-of-laws": 4, "democracy": 4, "printing-press": 4}
    give(game, "Germany", city="e6", techs=techs, coin_tokens=tokens)
    begin(game, "city", "Germany")
    bots = [cw.bot("search", 0, positions=300)] * 2
    play(game, bots, lambda: game.state.phase != "city")
    assert (game.result.winners, game.result.kind) == ((0,), "economic")


def test_it_researches_for_the_last_coin():
    game = duel()
    techs = ["pottery", "code-of-laws", "currency", "writing", "democracy", "printing-press"]
    tokens = {"pottery": 2, "code-of-laws": 4, "democracy": 4, "printing-press": 4}
    give(game, "Germany", techs=techs, coin_tokens=tokens, trade=11)
    begin(game, "research", "Germany")
    assert cw.bot("search", 0, positions=300).choose(game) == "research civil-service"


@pytest.mark.parametrize("name", GAMES)
def test_a_budget_of_positions_plays_the_same_game_again(name):
    def moves(bot):
        game = under_way(name)
        return play(game, [bot] * 2, lambda: game.state.round == 5).moves

    bot = cw.bot("search", 3, positions=60)
    assert moves(bot) == moves(cw.bot(bot, seed=3))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("unit", ["positions", "seconds"])
def test_a_turn_takes_about_its_budget(name, unit, monkeypatch):
    """The clock here ticks once for each position."""
    game, seen, counter = under_way(name), [0], search.Budget.count

    def tick(budget):
        seen[0] += budget._whole is None
        counter(budget)

    monkeypatch.setattr(search.Budget, "count", tick)
    monkeypatch.setattr(search, "perf_counter", lambda: seen[0])
    bots = [cw.bot("search", 0, **{unit: 700}), cw.bot("greedy", 0)]
    play(game, bots, lambda: game.state.round == 5)
    assert 350 < seen[0] < 1750


@pytest.mark.parametrize("edited", [False, True])
def test_it_keeps_to_its_plan_until_the_position_is_not_the_one_foreseen(edited, monkeypatch):
    game, bot = cw.Game("dawn", ["Rome", "Egypt"], seed=1), cw.bot("search", 0, positions=200)
    game.play("focus culture")
    game.play(bot.choose(game))
    if edited:
        with game.edit() as position:
            position.players["Egypt"].tech = 1
    looked = []
    monkeypatch.setattr(search.Limit, "budget", lambda *_: looked.append(1) or search.Budget(20))
    assert bot.choose(game).verb == "place"
    assert bool(looked) == edited


@pytest.mark.parametrize(
    ("name", "players", "options", "rounds"),
    [
        ("dawn", 2, {"map": "build", "chance": "ask"}, 4),
        ("dawn", 4, {"map": "random", "epic": True, "edition": "priority"}, 8),
        ("classic", 3, {"chance": "ask", "tie_breaker": True}, 3),
        ("classic", 5, {"expansions": ["fame", "wisdom"]}, 3),
    ],
)
def test_it_plays_under_any_options(name, players, options, rounds):
    game, moves = cw.Game(name, players, seed=5, **options), count()
    bots = [cw.bot("search", 0, positions=1), *[cw.bot("greedy", 0)] * 4]
    play(game, bots, lambda: game.state.round > rounds or next(moves) > 1000)
    assert game.state.round > rounds


@pytest.mark.parametrize(
    ("name", "options"), [("dawn", {}), ("classic", {"expansions": ["fame", "wisdom"]})]
)
def test_it_beats_the_random_bot_on_the_least_budget(name, options):
    game = cw.Game(name, seed=5, **options)
    bots = [cw.bot("random", 0), cw.bot("search", 0, positions=1)]
    assert play(game, bots, lambda: game.state.round > 40).result.winners == (1,)


def test_a_bots_sums_are_the_same_on_every_python(monkeypatch):
    """`sum` of floats rounds otherwise from 3.12 on, which would change a seeded bot's moves."""

    def exact_sum(*arguments):
        total = sum(*arguments)
        assert not isinstance(total, float), "use math.fsum"
        totals.append(total)
        return total

    totals = []
    for found in pkgutil.walk_packages(bots.__path__, "civwidgets.bots."):
        monkeypatch.setattr(import_module(found.name), "sum", exact_sum, raising=False)
    for name in ("dawn", "classic"):
        game, greedy = cw.Game(name, 2, seed=3), cw.bot("greedy", seed=1)
        while not game.result:
            if game.ply % 60 == 7:
                cw.hint(game, positions=20)
            game.play(greedy.choose(game))
    assert totals
