import gc
import json
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.content.packs import Box
from civwidgets.core.content.ruleset import Ruleset
from civwidgets.core.history.tree import Node
from tests.core import toy
from tests.core.helpers import at_war, dice
from tests.core.toy import DECK
from tests.harness.checks import whole
from tests.harness.entry import Entry, Secrets
from tests.harness.play import play


def test_a_view_is_one_seat_at_one_moment(game):
    rome, egypt = game.view("rome"), game.view(1)
    legal, position = game.legal_actions(), game.to_dict()
    game.play("focus science")
    assert (rome.seat, rome.legal_actions(), rome.to_dict(), rome.moves) == (0, legal, position, ())
    assert (egypt.seat, egypt.legal_actions(), egypt.to_move) == (1, (), 0)
    assert not any(hasattr(rome, name) for name in ("play", "edit", "undo", "seed"))


def test_a_sample_has_the_position_but_new_dice():
    game = at_war()
    before, rolls = whole(game), set()
    for seed in range(10):
        sample, again = (game.view("Rome").sample(Random(seed)) for _ in range(2))
        assert sample.to_dict() == game.to_dict()
        sample.play("attack c1")
        again.play("attack c1")
        assert dice(sample) == dice(again)
        rolls.add(tuple(dice(sample)))
    assert len(rolls) > 4
    assert whole(game) == before


def test_a_sample_rolls_the_dice_that_a_real_table_would_be_asked_for():
    game = at_war(chance="ask")
    game.play("attack c1")
    assert len(dice(game.view(0).sample(Random(0)))) == 2


def test_sample_needs_a_generator(game):
    with pytest.raises(cw.CivError, match=r"random\.Random"):
        game.view(0).sample(3)


def all_of(view):
    shown = [view.to_dict(), view.moves, view.log, view.prompt, view.legal_actions(), view.players]
    return repr([*shown, view, view.state, list(map(tuple, view.log)), view.log._repr_html_()])


def test_a_view_does_not_depend_on_a_rivals_hand(duel_rules):
    games = [cw.Game("duel", seed=seed) for seed in range(40)]
    games = [game for game in games if game.players["Red"].hand == "axe"]
    assert len({game.players["Blue"].hand for game in games}) > 1
    assert len({all_of(game.view("Red")) for game in games}) == 1
    assert repr(games[0].view("Red").log) == "Red draws axe.\nBlue draws a card."
    assert repr(games[0].view("Blue").log[0]) == "Red draws a card."


def test_an_asked_draw_is_as_secret_as_its_log_line(duel):
    with_bow, with_dart = duel("axe", "bow"), duel("axe", "dart")
    assert with_bow.view("Red").moves[:2] == ("draw axe", "draw ?")
    assert all_of(with_bow.view("Red")) == all_of(with_dart.view("Red"))


def test_a_sealed_move_shows_only_its_verb(duel_rules):
    high, low = cw.Game("duel", seed=1), cw.Game("duel", seed=1)
    high.play("bid high")
    low.play("bid low")
    assert high.moves == high.view("Red").moves == ("bid high",)
    assert high.view("Blue").moves == ("bid ?",)
    assert all_of(high.view("Blue")) == all_of(low.view("Blue"))


def test_a_sample_keeps_what_is_known_and_deals_the_rest(duel):
    game = duel("axe", "shield")
    samples = [game.view("Red").sample(Random(seed)) for seed in range(40)]
    assert {sample.players["Red"].hand for sample in samples} == {"axe"}
    assert {sample.players["Blue"].hand for sample in samples} == set(toy.DECK) - {"axe"}
    assert {sample.players["Blue"].bid for sample in samples} == {"high", "low"}
    assert game.players["Blue"].hand == "shield"
    other = duel("axe", "bow", seed=2).view("Red").sample(Random(0))
    assert whole(other) == whole(samples[0])


@pytest.mark.parametrize(("hand", "legal"), [("shield", ("pass", "block")), ("bow", ("pass",))])
def test_being_asked_to_respond_reveals_nothing(duel, hand, legal):
    game = duel("axe", hand)
    game.play("strike")
    assert (game.prompt, game.legal_actions()) == ("Blue: block or pass", legal)
    assert game.view("Red").legal_actions() == ()
    assert hand not in json.dumps(game.view("Red").to_dict())


def test_a_game_can_end_with_no_winner(duel):
    game = duel("axe", "bow")
    game.play("quit")
    assert (game.result.winners, game.to_move, game.prompt) == ((), None, "Game over")
    assert game.why_not("strike").rule == "game.over"


@pytest.mark.parametrize("number", range(12))
def test_a_game_with_secrets_passes_the_harness(duel_rules, number, tmp_path):
    def conserved(position):
        hands = [player.hand for player in position.players if player.hand]
        assert len(set(hands)) == len(hands)

    def edit(position, rng):
        position.points = rng.randrange(-3, 9)

    def change_hand(data, seat, rng, box):
        if data["hands"][seat]:
            data["hands"][seat] = rng.choice([card for card in DECK if card not in data["hands"]])

    def never(*_):
        return False

    secrets = Secrets(change_hand, never, never, lambda data, seat: ["hand"], set())
    setups = [{"players": 2}, {"players": 3, "chance": "ask"}, {"players": 3}]
    entry = Entry("duel", setups, conserved, edit, secrets)
    assert play(entry, number, tmp_path, 200, edits=number % 2 == 1)["finished"]


def reachable(thing):
    """All the data that an object holds, however deep, but for code and the rules."""
    found, waiting = {}, [thing]
    while waiting:
        item = waiting.pop()
        if id(item) not in found and not callable(item) and not isinstance(item, Ruleset | Box):
            found[id(item)] = item
            waiting += gc.get_referents(item)
    return list(found.values())


def test_a_view_holds_nothing_that_its_seat_may_not_know():
    game = cw.Game("classic", ["Rome", "China"], seed=987_654_321)
    with game.edit() as position:
        position.begin("research", "China")
        position.players["China"].hand = ["sabotage"]
        position.players["China"].trade = 6
    game.play("research pottery")
    game.undo()
    secrets = {987_654_321, "sabotage", "research pottery"}

    def held(thing):
        return {item for item in reachable(thing) if isinstance(item, int | str)} & secrets

    assert held(game) == secrets
    assert held(game.view("Rome")) == set()
    game.redo()
    assert held(game.view("Rome")) == set()
    assert not any(isinstance(item, Node) and item.parent for item in reachable(game.view("Rome")))


def test_a_bot_with_only_a_view_reports_a_draw_without_the_real_pile():
    def reports(rivals):
        game = cw.Game("classic", ["Rome", "China"], seed=1, chance="ask")
        while game.legal_actions()[0].verb == "draw":
            game.play(game.legal_actions()[0])
        with game.edit() as position:
            position.begin("city", "Rome")
            position.players["Rome"].culture = 3
            position.players["China"].hand = rivals
        game.play("advance")
        bot = cw.bot("random", seed=0)
        return [bot.choose(game.view("Rome")) for _ in range(30)]

    assert reports(["drought", "drought"]) == reports(["sabotage", "bread-and-circuses"])
