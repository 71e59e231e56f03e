"""A draw offers whatever the seat cannot rule out, and any of that can come up."""

from functools import partial
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model.hidden.draws import FromHand, SecretDraw
from civwidgets.core.engine.steps import Chance
from civwidgets.core.history import luck
from tests.classic.table import ME, PEOPLE, RIVAL, choices, face_off, play, refusal, reloaded, scene
from tests.harness.classic_box import conserved
from tests.harness.classic_secrets import SECRETS
from tests.harness.secrecy import opened, seen, shown

HOARD = {
    "units": "weak-infantry " * 3 + "strong-mounted " * 3 + "weak-artillery",
    "hand": "disoriented the-citizens-are-revolting",
    "markers": "hut-iron hut-iron hut-iron hut-teacher village-friendly-workers",
    "down": "marco-polo",
}
FOUR = "weak-mounted average-mounted average-infantry strong-artillery"
VILLAGES = {"markers": "village-iron village-iron village-iron village-friendly-workers"}
TWO_PEOPLE = {"down": "marco-polo zheng-he", "reserve": "industrialist"}
mine = partial(scene, box=PEOPLE, rival=HOARD)


def about_to_take_a_village():
    """The Zulu need no battle."""
    rival = {**VILLAGES, "policies": "pacifism"}
    both = {"expansions": ["fame", "wisdom"]}
    zulu = {"civs": "Zulu Germany", "policies": "pacifism", "at": {"army": "h5"}}
    return scene("move", box=PEOPLE, options=both, rival=rival, **zulu)


def about_to_look():
    """The rival has seen the hut on e6, and holds no marker that Zheng He would show."""
    game = mine("city", who=RIVAL, rival={"down": "zheng-he"})
    game.play("play zheng-he", chance=["teacher"])
    with game.edit() as position:
        position["a6"].marker = position["b6"].marker = "hut"
        position.players[ME].great_people_face_down = ["zheng-he"]
        position.place(ME, "industrialist", "a3")
        position.begin("city", ME)
    return game


# Each is a position, and the moves of seat 0 that lead to a draw.
DRAWS = {
    "unit": (lambda: mine("city", trade=20), "rush infantry b2"),
    "event": (lambda: mine("city", culture=3), "advance"),
    "one of two events": (lambda: mine("city", culture=3, techs="mysticism"), "advance"),
    "great person card": (lambda: mine("city", culture=3, culture_level=2), "advance"),
    "hut": (lambda: mine("move", at={"army": "e5"}), "move e5 e6"),
    "village": (about_to_take_a_village, "move h5 h6"),
    "barbarian": (
        lambda: mine("move", at={"army": "h5"}, third={"units": "weak-artillery " * 3}, rival={}),
        "move h5 h6",
    ),
    "a look at the map": (about_to_look, "play zheng-he"),
    "own battle hand": (lambda: face_off(FOUR, HOARD["units"], box=PEOPLE), "move d3 d4"),
    "rival's battle hand": (lambda: face_off("weak-mounted", FOUR, box=PEOPLE), "move d3 d4"),
    "lost unit": (
        lambda: mine("city", techs="monarchy", holds="silk", units="weak-mounted"),
        "use monarchy, target germany",
    ),
    "lost great person": (
        lambda: mine("move", hand="wholesale-defection", rival=TWO_PEOPLE),
        "play wholesale-defection, target j3",
    ),
    "loot": (
        lambda: mine("move", at={"army": "d3"}, rival={**HOARD, "at": {"scout": "d4"}}),
        "move d3 d4, loot hut",
    ),
}


def before_the_draw(kind, path, twin, chance):
    """The game, and the move that leads to the draw. With `twin`, the rivals have other secrets."""
    start, moves = DRAWS[kind]
    game = start()
    position = game.to_dict()
    for seat in range(1, len(game.players)) if twin is not None else ():
        SECRETS.change(position, seat, Random(twin))
    game = opened(game, position, path, chance)
    *earlier, last = moves.split(", ")
    for move in earlier:
        unanswered(game, move)
    return game, last


def unanswered(game, move):
    game.play(move)
    while "pass" in game.legal_actions():
        game.play("pass")
    return game


def at_the_draw(kind, path, twin=None):
    game = unanswered(*before_the_draw(kind, path, twin, "ask"))
    assert game.legal_actions()[0].verb == "draw"
    return game


def reports(game):
    """Seat 0's moves for each thing that it is offered."""
    signed = "" if game.to_move == ME else f" {game.players[ME].name.lower()}"
    return [f"draw {word}{signed}" for word in shown(game, ME)["draws"]]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "twin.civ.json"


@pytest.mark.parametrize("kind", DRAWS)
def test_the_options_do_not_depend_on_what_the_seat_cannot_see(kind, path):
    def told(game):
        wrong = reports(game)[0].replace(shown(game, ME)["draws"][0], "pottery")
        own = game.legal_actions() if game.to_move == ME else ()
        return shown(game, ME), own, refusal(game, wrong).reason

    games = [at_the_draw(kind, path, twin) for twin in (None, *range(4))]
    assert all(told(game) == told(games[0]) for game in games)
    truths = {tuple(game.engine.node.decision.outcomes(game.engine.node.state)) for game in games}
    assert len(truths) > 1 or kind == "own battle hand"


@pytest.mark.parametrize("kind", DRAWS)
def test_every_option_can_come_up_with_no_hint_and_is_saved(kind, path):
    one, other = at_the_draw(kind, path), at_the_draw(kind, path, twin=0)
    for move in reports(one):
        first, second = play(one.copy(), move), play(other.copy(), move)
        assert seen(first.view(ME)) == seen(second.view(ME))
        conserved(first)
        assert not list(first.engine.rules.problems(first.engine.node.state))
        reloaded(first)


@pytest.mark.parametrize("kind", DRAWS)
def test_a_leak_of_any_kind_would_be_noticed(kind, path, monkeypatch):
    monkeypatch.setattr(SecretDraw, "options", Chance.options)
    if kind == "own battle hand":
        offered = [shown(at_the_draw(kind, path), RIVAL)["draws"]]
        assert offered == [sorted(FOUR.split())]
    else:
        offered = [shown(at_the_draw(kind, path, twin), ME)["draws"] for twin in (None, 0, 1, 2)]
        assert any(options != offered[0] for options in offered)


def asking(game, path):
    return opened(game, game.to_dict(), path, "ask")


def test_a_card_that_a_rival_was_dealt_is_exchanged_and_one_of_your_own_is_not_offered(path):
    # The box has one Disoriented, and one ancient The Citizens are Revolting!
    rival = {"hand": "the-citizens-are-revolting"}
    game = play(
        asking(scene("city", box=PEOPLE, culture=3, hand="disoriented", rival=rival), path),
        "advance",
    )
    assert "disoriented" not in choices(game, "draw")
    game.play("draw the-citizens-are-revolting")
    assert game.players[ME].hand == ("disoriented", "the-citizens-are-revolting")
    (instead,) = game.players[RIVAL].hand
    assert instead not in game.players[ME].hand
    assert cw.cards("classic")[instead].era == "ancient"


def test_the_last_card_of_a_pile_is_asked_for_while_a_rival_holds_the_others(path):
    aircraft = ["weak-aircraft"] * 3 + ["average-aircraft"] * 3 + ["strong-aircraft"]
    game = asking(
        scene("start", box=PEOPLE, down="orville-wright", rival={"units": aircraft}), path
    )
    game.play("play orville-wright")
    assert choices(game, "draw") == {"weak-aircraft", "average-aircraft", "strong-aircraft"}
    game.play("draw weak-aircraft")
    assert game.players[RIVAL].units.count("strong-aircraft") == 2


def test_a_seat_is_asked_to_pick_among_twins_but_not_for_its_only_card(path, monkeypatch):
    def asked(markers):
        rival = {"markers": markers, "at": {"scout": "d4"}}
        game = asking(scene("move", box=PEOPLE, at={"army": "d3"}, rival=rival), path)
        return choices(play(game, "move d3 d4", "loot hut"), "draw")

    assert (asked("hut-spy hut-spy"), asked("hut-spy")) == ({"spy"}, set())
    monkeypatch.setattr(FromHand, "is_certain", lambda self, state: True)
    assert asked("hut-spy hut-spy") == set()


# With Fame and Fortune, 11 of the 15 villages can be held.
KEPT = ["village-iron"] * 3 + ["village-spy"] * 4 + ["village-uranium"] * 3
KEPT += ["village-friendly-workers"]
NOT_KEPT = {"great-person", "native-art", "wealth"}


def test_what_a_rival_must_hold_is_ruled_out(path):
    game = asking(scene("city", box=PEOPLE, down="zheng-he", rival={"markers": KEPT}), path)
    assert choices(play(game, "play zheng-he", "draw wheat"), "draw") == NOT_KEPT


def test_a_marker_that_nobody_can_hold_stays_on_the_map_in_an_exchange(path):
    # With memory, Zheng He would have shown what the rival holds.
    forgetful = {"memory": False}
    game = scene(
        "city",
        box=PEOPLE,
        who=RIVAL,
        down="marco-polo",
        rival={"down": "zheng-he"},
        options=forgetful,
    )
    with game.edit() as position:
        position.players[RIVAL].markers = KEPT[:-1]
        position["a7"].marker = "village"
    game.play("play zheng-he", chance=["wheat", "friendly-workers", "wealth"])
    with game.edit() as position:
        position["b5"].marker = "village"
        position.players[ME].great_people_face_down = ["zheng-he"]
        position.begin("city", ME)
    game.play("play zheng-he", chance=["iron"])
    assert game.view(ME)["b5"].known_marker == "village-iron"
    assert "village-friendly-workers" in game.players[RIVAL].markers
    conserved(reloaded(game))


@pytest.mark.parametrize("kind", ["unit", "event", "great person card", "loot", "lost unit"])
def test_fixed_and_chosen_draws_follow_what_the_mover_can_see(kind, path):
    def told(twin):
        game, last = before_the_draw(kind, path, twin, "auto")
        with pytest.raises(cw.CivError, match="cannot come up") as error:
            game.play(last, chance=["pottery"])
        game.play(last)
        views = []
        for word in shown(at_the_draw(kind, path), ME)["draws"]:
            chosen = game.copy()
            chosen.choose_dice([word])
            views.append(seen(reloaded(chosen).view(ME)))
        chooser = luck.up_to_next(game.engine.record, game.engine.node, (), ME)
        offered = chooser.legal if isinstance(chooser.decision, Chance) else ()
        assert bool(offered) == (kind not in ("loot", "lost unit"))
        return str(error.value), offered, views

    assert told(0) == told(1) == told(2)


def test_choosing_again_leaves_the_earlier_position_alone(path):
    game = play(at_the_draw("event", path), "draw drought")
    game.choose_dice(["disoriented"])
    assert game.players[ME].hand == ("disoriented",)
    game.undo()
    assert "disoriented" in game.players[RIVAL].hand
