"""What one seat knows reaches no other seat, and no onlooker."""

import json
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.engine.state import ONLOOKER
from civwidgets.core.game import View
from tests.classic.table import attack, begin, duel, give, play, stand_off, table
from tests.harness.secrecy import seen
from tests.widgets import page

PROMISE = "<img src=x onerror=alert(1)> & <b>peace</b> {0}"
STRONG = ["strong-artillery", "strong-infantry", "strong-mounted"]
WEAK = ["weak-artillery", "weak-infantry", "weak-mounted"]
ONE_HUT = "G G G G G\nG G@ G G G@\nG G G G G\nG G G G Gh"
UNEXPLORED = """
G  G  G G ? ? ? ?
G  G@ G G ? ? ? ?
G  G  G G ? ? ? ?
Gh Gv G G ? ? ? ?
G  G  G G G G G G
G  G@ G G G G G G
"""


def trio():
    return table("Rome", "China", "Russia")


def told(game, seat):
    """All that a seat is told, with its picture and the samples that a bot could draw."""
    view = View(game, seat)
    samples = [view.sample(Random(seed)) for seed in range(3)]
    return seen(view), view._repr_svg_(), [(s.to_dict(), list(s.log), s.moves) for s in samples]


def assert_known_only_to(knowers, one, other):
    """Two games that differ in a secret look different to these seats, and to nobody else."""
    for seat in (ONLOOKER, *range(len(one.players))):
        if seat in knowers:
            assert told(one, seat) != told(other, seat)
        else:
            assert told(one, seat) == told(other, seat)


@pytest.mark.parametrize(
    ("field", "one", "other", "backs"),
    [
        ("hand", ["drought", "lost"], ["sabotage", "catastrophe"], ("ancient", "medieval")),
        ("units", WEAK, STRONG, ("artillery", "infantry", "mounted")),
        ("markers", ["hut-spy", "village-iron"], ["hut-silk", "village-spy"], ("hut", "village")),
    ],
)
def test_what_a_player_holds_shows_only_its_back(field, one, other, backs):
    games = trio(), trio()
    for game, faces in zip(games, (one, other), strict=True):
        give(game, "Rome", **{field: faces})
        assert getattr(game.view("Rome").players["Rome"], field) == tuple(sorted(faces))
        for view in game.view("China"), View(game, ONLOOKER):
            assert getattr(view.players["Rome"], field) == backs
    assert_known_only_to([0], *games)


@pytest.mark.parametrize("chance", ["auto", "ask"])
@pytest.mark.parametrize(
    ("phase", "move", "faces", "line"),
    [
        ("city", "advance", ["drought", "sabotage"], "Rome draws an ancient event."),
        ("city", "rush mounted b2", ["weak-mounted", "strong-mounted"], "draws a mounted unit."),
        ("move", "move d4 e4", ["spy", "wheat"], "Rome keeps a hut."),
    ],
)
def test_a_draw_is_seen_only_by_its_player(phase, move, faces, line, chance):
    games = []
    for face in faces:
        game = cw.Game("classic", ["Rome", "China"], map=ONE_HUT, seed=0, chance=chance)
        while game.legal_actions()[0].verb == "draw":
            game.play(game.legal_actions()[0])
        begin(game, "start")
        give(game, "Rome", culture=3, trade=27, army="d4", units=[])
        give(game, "China", units=[])
        begin(game, phase, "Rome")
        if chance == "ask":
            play(game, move, f"draw {face}")
            assert game.view("China").moves[-1] == "draw ?"
        else:
            game.play(move, chance=[face])
        assert line in repr(game.view("China").log)
        games.append(game)
    assert_known_only_to([0], *games)


def battle(hand, **holdings):
    """Rome draws `hand` from six units, and attacks China, who is to play first."""
    game = trio()
    give(game, "Rome", units=WEAK + STRONG, army="d4")
    give(game, "China", units=["average-infantry", "average-mounted"], army="e4", **holdings)
    give(game, "Russia", units=[])
    begin(game, "move", "Rome")
    game.play("move d4 e4", chance=hand)
    return game


def test_a_battle_hand_does_not_even_show_its_types():
    one, other = battle(WEAK), battle(["weak-mounted", "strong-mounted", "strong-infantry"])
    assert one.view("China").state.battle.attacker.hand == ("?", "?", "?")
    assert one.view("Rome").state.battle.attacker.hand == tuple(WEAK)
    assert_known_only_to([0], one, other)
    for game in one, other:
        play(game, "deploy average-infantry", "deploy weak-mounted")
    assert View(one, ONLOOKER).state.battle.attacker.fronts[0].unit == "weak-mounted"
    assert_known_only_to([0], one, other)


def test_the_oracle_shows_the_battle_hand_but_not_the_other_units():
    game = battle(WEAK, oracle="h2")
    view = game.view("China")
    assert view.state.battle.attacker.hand == tuple(WEAK)
    assert "strong-" not in json.dumps(view.to_dict())
    assert game.view("Rome").state.battle.defender.hand == ("?", "?")
    sample = view.sample(Random(0))
    assert sample.state.battle.attacker.hand == tuple(WEAK)
    assert set(WEAK) <= set(sample.players["Rome"].units)


def test_only_the_barbarians_player_sees_their_hand():
    games = []
    for hand in WEAK, STRONG:
        game = table("Rome", "China", "Russia", squares={"e4": "Gv"})
        for who in "China", "Russia":
            give(game, who, units=[])
        give(game, "Rome", army="d4", units=["average-infantry"])
        begin(game, "move", "Rome")
        game.play("move d4 e4", chance=hand)
        games.append(game)
    assert games[0].view("Rome").state.battle.defender.hand == ("artillery", "infantry", "mounted")
    assert_known_only_to([1], *games)


def test_a_player_with_twin_units_is_asked_all_the_same():
    game = duel()
    attack(game, ["weak-infantry"], ["weak-mounted", "weak-mounted"])
    assert (game.to_move, game.legal_actions()) == (1, ("deploy weak-mounted",))


@pytest.mark.parametrize("other", ["research currency", "research nothing", "done"])
def test_research_is_sealed_until_all_have_chosen(other):
    games = trio(), trio()
    for game, move in zip(games, ("research pottery", other), strict=True):
        for seat in range(3):
            give(game, seat, trade=6)
        begin(game, "research")
        play(game, move, "research masonry")
    view = games[0].view("Russia")
    assert (view.players["Rome"].research, view.moves[-2:]) == ("?", ("research ?",) * 2)
    assert_known_only_to([0], *games)
    games[0].play("research nothing")
    assert "pottery" in View(games[0], ONLOOKER).players["Rome"].techs


def test_a_hand_over_is_seen_by_the_two_sides_only():
    games = trio(), trio()
    for game, face in zip(games, ("hut-spy", "hut-silk"), strict=True):
        give(game, "Rome", markers=["hut-spy", "hut-silk"])
        give(game, "China", hand=["drought", "sabotage"])
        begin(game, "trade", "Rome")
        play(game, "deal china", "give hut", "ask ancient", "offer", "accept", f"give {face}")
    assert_known_only_to([0], *games)  # China chooses before it sees what it gets
    for game in games:
        game.play("give drought")
    assert games[0].view("China").players["China"].markers == ("hut-spy",)
    assert_known_only_to([0, 1], *games)


def test_loot_is_seen_by_the_two_sides_only():
    games = trio(), trio()
    for game, face in zip(games, ("spy", "silk"), strict=True):
        give(game, "China", markers=["hut-spy", "hut-silk"], scout="e4")
        give(game, "Rome", army="d4")
        begin(game, "move", "Rome")
        game.play("move d4 e4")
        game.play("loot hut", chance=[face])
    assert_known_only_to([0, 1], *games)


def test_being_asked_to_respond_does_not_betray_the_card():
    games = trio(), trio()
    for game, card in zip(games, ("jousting-tourney", "lost"), strict=True):
        give(game, "China", hand=[card])
        give(game, "Rome", hand=["we-love-the-despot-day"])
        begin(game, "city", "Rome")
        game.play("play we-love-the-despot-day")
        assert game.to_move == 1
    assert games[1].legal_actions() == ("pass",)
    assert_known_only_to([1], *games)


def test_tiles_and_markers_on_the_map_have_no_face_until_they_are_turned():
    """Two seeds would turn up different ones, but until then nobody can tell the games apart."""
    games = []
    for seed in 1, 2:
        game = cw.Game("classic", ["Rome", "China"], seed=seed, map=UNEXPLORED)
        with game.edit() as position:
            position.begin("move", "Rome")
            position.place("Rome", "army", "d4")
            position.wonders_on_offer = ["colossus", "hanging-gardens", "oracle", "stonehenge"]
            for player in position.players:
                player.units = []
        games.append(game)
    assert games[0].to_dict() == games[1].to_dict()
    view = games[0].view("Rome")
    assert (view["e4"].terrain, view["a4"].marker, view["b4"].marker) == (None, "hut", "village")
    tiles = set()
    for seed in range(20):
        sample = view.sample(Random(seed))
        sample.play("discover d4 e4")
        tiles.add(*sample.to_dict()["tiles"])
    assert len(tiles) > 5


def test_a_sample_keeps_the_viewers_cards_and_deals_the_others_afresh():
    game = battle(WEAK)
    give(game, "Rome", hand=["drought"], markers=["village-spy"])
    give(game, "China", hand=["disoriented"])  # the only copy
    view = game.view("China")
    samples = [view.sample(Random(seed)) for seed in range(40)]
    assert all(sample.view("China").to_dict() == view.to_dict() for sample in samples)
    hands = {sample.players["Rome"].hand for sample in samples}
    assert len(hands) > 4
    assert ("disoriented",) not in hands
    markers = {sample.players["Rome"].markers for sample in samples}
    assert markers == {("village-iron",), ("village-spy",), ("village-uranium",)}
    for sample in samples[:5]:
        stand_off(sample)


def test_an_onlooker_has_no_moves_and_a_view_no_seed():
    game = battle(WEAK)
    assert game.view("China").legal_actions() == game.legal_actions() != ()
    assert game.view("Rome").legal_actions() == View(game, ONLOOKER).legal_actions() == ()
    assert not {"seed", "options", "save", "play"} & set(dir(game.view("Rome")))


def test_a_promise_is_public_and_stays_text():
    game = trio()
    begin(game, "trade", "Rome")
    game.play("deal china")
    game.play("offer", note=PROMISE)
    board = cw.Board(game, autosave=False)
    for log in game.log, game.view("China").log, View(game, ONLOOKER).log:
        assert PROMISE in log[-1].text
        assert "&lt;img src=x onerror=alert(1)&gt; &amp; &lt;b&gt;" in log._repr_html_()
        assert "<img" not in log._repr_html_()
    assert PROMISE in page.text(board, "cw-table")
    assert "<img src=x" not in page.markup(board, "cw-table") + game._repr_svg_()
    board.close()
