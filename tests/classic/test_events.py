"""What a move did is data: a table or a coach needs no sentence to know it."""

from collections import Counter
from random import Random

import pytest

import civwidgets as cw
from civwidgets.classic.model import events as ours
from civwidgets.core.engine import events as shared
from civwidgets.core.engine.grid import cells
from civwidgets.core.history.position import facts_of
from tests.classic.table import ME, RIVAL, THIRD, WISDOM, battle, logged, play, scene
from tests.harness.classic import CLASSIC
from tests.harness.classic_expansions import EXPANSIONS
from tests.harness.play import choose

OWN_DEEDS = (ours.Taken, ours.Built, ours.Gave, ours.Used)


def told(game, kind):
    """The events of this kind since the scene was set."""
    log = list(game.log)
    start = max(n for n, entry in enumerate(log) if entry.rule == "game.edit")
    return [entry.event for entry in log[start:] if isinstance(entry.event, kind)]


def test_a_move_has_its_whole_path_round_what_is_in_the_way():
    game = play(scene("move", techs="sailing", at={"army": "d6"}), "move d6 f6")
    (moved,) = told(game, shared.Moved)
    assert (moved.piece, moved.armies, moved.scouts, moved.hurts) == ("army", 1, 0, ())
    assert moved.path in [("d6", f"d{row}", f"e{row}", f"f{row}", "f6") for row in (5, 7)]


def test_a_battle_tells_of_each_blow_and_of_both_totals():
    game = battle("strong-infantry", "weak-mounted", rival={"trade": 2})
    if game.state.battle:
        play(game, "attack strong-infantry 1")
    play(game, "loot trade")
    (begun,), (first, second) = told(game, ours.Attacked), told(game, ours.UnitPlayed)
    assert (begun.target, begun.spaces, begun.hurts) == ("figures", ("d4",), (RIVAL,))
    assert (first.unit.unit, first.enemy, first.trumped) == ("weak-mounted", None, False)
    assert (second.dealt, second.taken, second.trumped, second.hurts) == (3, 0, True, (RIVAL,))
    assert [(it.unit.unit, it.hurts) for it in told(game, ours.UnitKilled)] == [
        ("weak-mounted", (RIVAL,))
    ]
    (ended,) = told(game, shared.Fought)
    assert (ended.attack, ended.defence, ended.attacker_won) == (3, 0, True)
    assert (ended.fallen, ended.hurts) == (("army",), (RIVAL,))
    loot = told(game, shared.Gained)[0]
    assert (loot.seat, loot.what, loot.amount, loot.hurts) == (ME, "trade", 2, (RIVAL,))


def test_a_card_against_a_rival_says_what_it_destroyed_and_whom_that_hurts():
    rival = {"at": {"library": "j3"}}
    game = play(
        scene("start", hand="catastrophe", at={"army": "g3"}, rival=rival), "play catastrophe"
    )
    assert [it.card for it in told(game, shared.Played)] == ["catastrophe"]
    (gone,) = told(game, shared.Removed)
    assert (gone.piece, gone.space, gone.cause, gone.hurts) == (
        "library",
        "j3",
        "catastrophe",
        (RIVAL,),
    )


def test_a_lost_city_names_all_that_went_with_it():
    rival = {"at": {"city": "k6", "library": "j5", "scout": "l7"}}
    game = play(
        scene("move", techs="atomic-theory", holds="uranium", rival=rival), "use atomic-theory"
    )
    (gone,) = told(game, shared.Removed)
    assert (gone.piece, gone.space, gone.hurts) == ("city", "k6", (RIVAL,))
    assert sorted(gone.with_it) == [("j5", "library"), ("l7", "scout")]


def test_a_new_city_and_a_building_are_placed():
    game = play(scene("start", at={"scout": "b6"}), "found b6")
    assert [(it.piece, it.space) for it in told(game, shared.Placed)] == [("city", "b6")]
    game = play(scene("city", trade=6, at={"library": "a3"}), "rush market a3")
    (built,) = told(game, shared.Placed)
    assert (built.piece, built.space, built.replaced) == ("market", "a3", "library")


def test_other_seats_get_an_event_with_a_back_for_a_face():
    game = scene("move", at={"army": "e5"})
    game.play("move e5 e6", chance=["silk"])
    assert [it.piece for it in told(game, shared.Removed)] == ["hut"]
    assert told(game.view(ME), shared.Gained)[0].what == "hut-silk"
    assert told(game.view(RIVAL), shared.Gained)[0].what == "hut"
    assert "silk" not in repr(told(game.view(RIVAL), shared.Event))


def test_a_tech_and_the_win():
    game = play(
        scene("research", trade=11, techs="pottery", coin_tokens={"america": 14}),
        "research civil-service",
    )
    assert [it.what for it in told(game, ours.Learned)] == ["civil-service"]
    (won,) = told(game, ours.Won)
    assert (won.winners, won.kind, won.hurts) == ((ME,), "economic", (RIVAL,))


def test_no_event_is_worded_until_the_log_is_read(monkeypatch):
    game = scene("move", at={"army": "e5"})
    with monkeypatch.context() as patch:
        patch.setattr(shared.Event, "sentence", lambda *given: pytest.fail("it was worded"))
        game.play("move e5 e6")
    assert "America moves 1 army from e5 to e6." in str(game.log)


def test_a_problem_on_the_map_has_its_squares():
    draft = scene("city").draft()
    with draft.edit() as position:
        position.place(ME, "harbor", "a3")
        position.place(ME, "army", "d5", "d5", "d5")
        position.place(ME, "walls", "g1")
    assert sorted(problem.cells for problem in draft.problems) == [("a3",), ("d5",), ("g1",)]


def test_every_fact_has_a_kind_and_a_long_one_has_a_brief():
    game = battle("weak-infantry weak-mounted", "weak-mounted weak-mounted", at={"general": "a3"})
    parts = [game.state, game.state.battle, *game.players, *game.state.map.values()]
    assert all(fact.kind for part in parts for fact in facts_of(part))
    briefs = {fact.kind: fact.brief for fact in facts_of(game.players[ME]) if fact.brief}
    assert briefs == {
        "leader": "Abraham Lincoln",
        "government": "Despotism",
        "trade": "0, collecting 2",
        "coins": "0",
        "combat bonus": "4",
    }


def test_a_discovery_names_its_tile():
    game = cw.Game("classic", ["Rome", "China"], seed=1)
    with game.edit() as position:
        position.place("Rome", "army", "e4")
        position.begin("move", "Rome")
    game.play("discover e4 e5", chance=["n07"])
    assert [(it.piece, it.spaces) for it in told(game, shared.Placed)] == [("n07", ("e4", "e5"))]
    (tile,) = told(game, ours.Discovered)
    assert tile.squares == tuple(f"{column}{row}" for row in "5678" for column in "efgh")


def test_a_trump_that_does_not_kill_has_still_struck_first():
    game = battle("weak-infantry average-artillery", "strong-mounted")
    play(game, "attack weak-infantry 1")
    blow = told(game, ours.UnitPlayed)[1]
    assert (blow.trump, blow.trumped, blow.dealt, blow.taken) == (blow.unit, False, 1, 3)
    assert blow.kills == (blow.unit,)


def test_an_attacked_trump_strikes_first_too():
    game = battle("weak-mounted average-artillery", "strong-infantry")
    play(game, "attack weak-mounted 1")
    blow = told(game, ours.UnitPlayed)[1]
    assert (blow.trump, blow.trumped, blow.dealt, blow.kills) == (blow.enemy, True, 0, (blow.unit,))


def test_what_paid_for_an_item_is_data():
    game = play(scene("city", trade=6), "rush market a3")
    assert [it.paid for it in told(game, ours.Built)] == [ours.Payment(rushed=6)]
    game = play(scene("city", trade=6), "rush infantry b2")
    assert [it.paid for it in told(game, ours.Ordered)] == [ours.Payment(rushed=3)]


def test_an_older_save_may_have_in_words_what_paid_for_a_figure_yet_to_be_placed():
    squares = {
        "e7": {"city_state": "trading-city-state"},
        "h8": {"city_state": "martial-city-state"},
    }
    game = scene("city", box=WISDOM, trade=6, squares=squares, at={"army": "e7 h8"})
    data = play(game, "rush scout b2").to_dict()
    step = {"step": "classic.place-afar", "seat": ME, "kind": "scout", "city": "b2"}
    assert data["steps"][0] == {**step, "rushed": 3, "split": ""}
    data["steps"][0] = {**step, "how": " (Engineering), rushing with 6 trade"}
    read = game.engine.rules.from_data(data).steps[-1]
    assert (read.rushed, read.split) == (6, "engineering")
    assert logged(play(game, "place scout e7"), "produces a scout on e7, rushing with 3 trade.")


def test_what_was_cancelled_is_data():
    game = scene("city", rival={"techs": "writing", "holds": "spy"})
    play(game, "harvest b2 silk", "use writing")
    (cancelled,) = told(game, ours.Cancelled)
    assert (cancelled.stopped.kind, cancelled.stopped.resource) == ("harvest", "silk")
    assert cancelled.hurts == (ME,)
    assert logged(game, "Writing cancels America's harvest of silk.")


def test_figures_that_are_led_astray_go_round_the_water():
    game = scene("city", hand="out-of-position", rival={"at": {"army": "d4"}})
    play(game, "play out-of-position", "target d4", "target f4")
    (moved,) = told(game, shared.Moved)
    assert moved.path in [("d4", f"d{row}", f"e{row}", f"f{row}", "f4") for row in (3, 5)]
    assert moved.hurts == (RIVAL,)


def test_a_bomb_hurts_everyone_whose_figures_it_kills():
    others = {"rival": {"at": {"city": "k6"}}, "third": {"at": {"army": "j5"}}}
    game = scene("move", techs="atomic-theory", holds="uranium", **others)
    play(game, "use atomic-theory")
    assert [it.hurts for it in told(game, shared.Removed)] == [(RIVAL, THIRD)]


def test_a_unit_that_a_card_kills_hurts_its_owner():
    rival = {"units": "weak-artillery"}
    game = scene("city", techs="monarchy", holds="silk", rival=rival)
    play(game, "use monarchy", "target germany")
    (lost,) = told(game, shared.Lost)
    assert (lost.what, lost.cause, lost.hurts) == ("weak-artillery", "monarchy", (RIVAL,))
    assert logged(game, "Germany loses its Archer 1 (Monarchy).")


def test_so_does_a_wonder_made_obsolete():
    game = scene("city", techs="monarchy", holds="silk", rival={"at": {"oracle": "j3"}})
    play(game, "use monarchy", "target oracle")
    change = told(game, ours.WonderChanged)[-1]
    assert (change.obsolete, change.spaces, change.hurts) == (True, ("j3",), (RIVAL,))


def belongings(state, seat):
    """What a seat cannot lose on a rival's move but against its will."""
    player = state.players[seat]
    sites = [state.sites[cell] for cell in cells(player.outskirts & state.built)]
    return Counter(
        figures=len(player.figures),
        cities=player.cities.bit_count(),
        walls=player.walls.bit_count(),
        sites=len([site for site in sites if site not in state.obsolete]),
        coins=sum(player.coin_tokens.values()),
        government=int(player.government != "anarchy"),
        units=0 if state.battle else len(player.units),
        held=len(player.resources + player.markers + player.hand + player.handing),
    )


def test_whatever_a_seat_loses_on_a_rivals_move_is_an_event_that_hurts_it():
    seen = set()
    for entry, seed in [(CLASSIC, 1), (CLASSIC, 2), (CLASSIC, 6), (EXPANSIONS, 1), (EXPANSIONS, 6)]:
        game, rng = cw.Game("classic", seed=seed, **entry.setups[seed]), Random(seed)
        while not game.result and game.ply < 700:
            before, mover = game.engine.node.state, game.to_move
            game.play(choose(game, rng, entry.weights))
            after = game.engine.node.state
            events = [it.event for it in after.news if it.event]
            # A deal is by consent, and a seat's own deed can wait until a rival has passed.
            willing = {it.seat for it in events if isinstance(it, OWN_DEEDS)}
            dealing = any(player.handing for player in before.players) or game.moves[-1] == "accept"
            hurt = {seat for it in events for seat in it.hurts}
            for seat in set() if dealing else {*before.seats} - {mover} - willing:
                lost = belongings(before, seat) - belongings(after, seat)
                if after.battle:
                    del lost["units"]  # they are in play
                spying = any(step.id == "classic.infiltrate" for step in before.steps)
                assert not lost or spying or seat in hurt, (lost, game.moves[-1], after.news)
                seen |= {*lost}
            entry.hasten(game, rng)
    assert seen >= {"figures", "sites", "government", "walls", "coins", "held"}
