"""A move tells what it did as data, from which a table could animate it."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

import civwidgets as cw
from civwidgets.core.engine.events import Event, Gained, Lost, Moved, Placed, Removed
from civwidgets.core.history.position import facts_of
from civwidgets.dawn.events import contest, holdings, pieces, tiles
from tests.dawn.table import (
    THREE,
    all_tokens_out,
    focus,
    give,
    lively_move,
    march,
    offer,
    open_round,
    play,
    table,
    turn,
    well_equipped,
)


def told(game, kind):
    """The last move's events of one kind."""
    return [entry.event for entry in game.engine.node.news if isinstance(entry.event, kind)]


def on_the_map(game):
    """(piece, space, whose or which) for all that is on the map, read from the documented state."""
    position, found = game.state, Counter()
    for player in position.players:
        found.update(("city", name, player.seat) for name in player.cities)
        found.update(("token", name, player.seat) for name in player.tokens)
        found.update(("caravan", name, player.seat) for name in player.caravans)
    found.update(("barbarian", name, letter) for letter, name in position.barbarians.items())
    state = game.engine.node.state  # asking each space would take ten times as long
    names = state.map.names
    found.update(("reinforcement", name, None) for name in state.map.named(state.reinforced))
    found.update(("wonder", names[cell], wonder) for wonder, cell in state.wonders.items())
    found.update(("resource", names[cell], kind) for cell, kind in state.resources.items())
    return found


class Animation:
    """Moves pieces as the events say, knowing no rule. It fails on a piece that is not there."""

    def __init__(self, start):
        self.pieces = start

    def put(self, *piece):
        self.pieces[piece] += 1

    def take(self, *piece):
        assert self.pieces[piece] > 0, piece
        self.pieces[piece] -= 1

    def lift(self, piece, space, whose):
        """Take a piece off, and say whether it was a reinforced token."""
        self.take(piece, space, whose)
        return piece == "token" and self.pieces.pop(("reinforcement", space, None), 0)

    def show(self, event):
        which = getattr(event, "letter", None)
        if getattr(event, "piece", None) == "wonder":
            which = event.card
        if isinstance(event, pieces.TookOver | pieces.TokenReused) and event.owner is not None:
            space = event.path[-1] if isinstance(event, Moved) else event.space
            self.lift(event.replaced, space, event.owner)
        if isinstance(event, Placed):
            self.put(event.piece, event.space, which or event.seat)
            if getattr(event, "reinforced", False):
                self.put("reinforcement", event.space, None)
        elif isinstance(event, Moved):
            was_reinforced = False
            if not getattr(event, "from_card", False):
                was_reinforced = self.lift(event.piece, event.path[0], which or event.seat)
            self.put(event.piece, event.path[-1], which or event.seat)
            if getattr(event, "reinforced", was_reinforced):
                self.put("reinforcement", event.path[-1], None)
            if isinstance(event, pieces.DrivenBack):
                self.take("reinforcement", event.path[0], None)
        elif isinstance(event, Removed):
            for _ in range(getattr(event, "number", 1)):
                self.lift(event.piece, event.space, which or event.owner)
        elif isinstance(event, pieces.Reinforced):
            self.put("reinforcement", event.space, None)
        elif isinstance(event, pieces.Weakened):
            self.take("reinforcement", event.space, None)
        elif isinstance(event, holdings.ResourceGained) and event.space:
            self.take("resource", event.space, event.what)


def follow(game, move):
    """Play a move, and hold its events against the map. Returns the events."""
    animation = Animation(on_the_map(game))
    game.play(move)
    events = told(game, Event)
    for event in events:
        animation.show(event)
        if isinstance(event, pieces.CaravanMoved | pieces.BarbarianMoved):
            for here, there in pairwise(event.path):
                assert there == here or there in game[here].neighbours, event
    assert +animation.pieces == on_the_map(game), (move, events)
    return events


def test_the_events_of_a_move_account_for_every_change_on_the_map():
    kinds = set()
    for seed in range(6):
        game, rng = well_equipped(seed), Random(seed)
        while not game.result and game.ply < 500:
            kinds.update(map(type, follow(game, lively_move(game, rng))))
    assert kinds >= {
        Moved,
        Removed,
        pieces.BarbarianDefeated,
        pieces.BarbarianMoved,
        pieces.BarbarianReturned,
        pieces.CaravanArrived,
        pieces.CaravanMoved,
        pieces.Destroyed,
        pieces.DrivenBack,
        pieces.Occupied,
        pieces.Reinforced,
        pieces.TookOver,
        pieces.Weakened,
        pieces.WonderBuilt,
        pieces.WonderCarried,
    }


def with_no_token_left():
    game = all_tokens_out()
    give(game, "Egypt", reinforced="b1")
    game.play("focus military")
    game.play("attack b1", chance=[6, 1])
    return game


@pytest.mark.parametrize(
    ("move", "kind"), [("remove a3", pieces.TokenReused), ("done", pieces.Destroyed)]
)
def test_a_token_that_waits_for_a_free_one_is_not_told_as_placed(move, kind):
    game = with_no_token_left()
    assert (told(game, Placed), told(game, pieces.TokenNeeded)[0].space) == ([], "b1")
    event = follow(game, move)[0]
    assert (type(event), event.hurts) == (kind, (1,))


def test_a_token_taken_back_to_mark_an_agenda_hurts_nobody():
    game = with_no_token_left()
    game.play("done")
    give(game, "Rome", tech=24)
    taken, marked = follow(game, "remove a3")[:2]
    assert (taken.space, taken.hurts) == ("a3", ())
    assert (marked.agenda, marked.marked, marked.needed) == ("Technophile", 1, 2)


def test_a_caravans_path_goes_round_what_it_cannot_enter():
    game = table("G@ M G / G G .")
    play(game, "focus economy", "send c1")
    (trip,) = told(game, Moved)
    assert (trip.path, trip.from_card) == (("a1", "a2", "b2", "c1"), True)


def test_a_barbarians_path_has_the_water_that_it_crosses_and_its_victim_is_hurt():
    game = table("G!A W W G G@", tokens="d1", caravans="b1")
    march(game, 2)
    assert told(game, Moved)[0].path == ("a1", "b1", "c1", "d1")
    losses = [(event.piece, event.space, event.hurts) for event in told(game, Removed)]
    assert losses == [("caravan", "b1", (0,)), ("token", "d1", (0,))]


def test_a_fight_has_the_terms_of_both_sums():
    game = table("G@ H", wonder="terracotta-army", trade={"military": 1})
    give(game, "Egypt", reinforced="b1")
    focus(game, "military", 3)
    game.play("attack b1", chance=[2, 4])
    assert told(game, contest.Attacked)[0].hurts == (1,)
    game.play("spend trade")
    (fight,) = told(game, contest.AttackDecided)
    assert fight.attack_terms == (("die", 2), ("slot", 3), ("Terracotta Army", 2), ("trade", 1))
    assert fight.defence_terms == (("die", 4), ("hills", 2), ("reinforced", 1))
    assert (fight.attack, fight.defence, fight.attacker_won, fight.hurts) == (8, 7, True, (1,))
    assert told(game, pieces.TookOver)[0].hurts == (1,)


def test_a_fight_that_was_stored_after_its_dice_still_adds_up(tmp_path):
    game = table("G@ H!A", trade={"military": 1})
    focus(game, "military", 3)
    game.play("attack b1", chance=[2, 4])
    give(game, "Rome", tech=1)
    game.save(tmp_path / "game.civ.json")
    game = cw.load(tmp_path / "game.civ.json")
    game.play("spend trade")
    (fight,) = told(game, contest.AttackDecided)
    assert [sum(dict(terms).values()) for terms in (fight.attack_terms, fight.defence_terms)] == [
        6,
        6,
    ]


@pytest.mark.parametrize(("edition", "hurt"), [("standard", (1,)), ("priority", ())])
def test_conquering_a_city_state_hurts_those_who_lose_its_card(edition, hurt):
    game = table("G@ C=seoul", edition=edition)
    give(game, "Egypt", diplomacy=["seoul"])
    focus(game, "military", 5)
    game.play("attack b1", chance=[6, 1])
    assert told(game, pieces.TookOver)[0].hurts == hurt


def test_liberating_takes_a_rivals_city_off():
    game = table("G@ C=seoul")
    give(game, "Egypt", cities="b1")
    focus(game, "military", 5)
    game.play("attack b1", chance=[6, 1])
    liberated, freed, card = follow(game, "liberate")[:3]
    assert (liberated.hurts, freed.space, card.what) == ((1,), "b1", "seoul")


def test_a_captured_wonder_and_natural_wonder_hurt_their_owner():
    game = table("G@ N")
    give(game, "Egypt", tokens="b1", wonders={"b1": "oracle"})
    focus(game, "military", 5)
    game.play("attack b1", chance=[6, 1])
    assert [event.hurts for event in told(game, Gained)] == [(1,), ()]
    assert [(event.what, event.hurts) for event in told(game, Lost)] == [("oracle", (1,))]


def test_a_reset_says_how_the_row_slides():
    game = table("G@ G")
    focus(game, "science", 2)
    (resolved,) = told(game, holdings.Resolved)
    assert (resolved.card, resolved.place, resolved.slot) == ("astrology", 1, 2)
    assert told(game, holdings.DialTurned)[0].end == 2
    turn(game, "Rome")
    game.play("reset 3")
    assert told(game, holdings.CardReset)[0].slides == ((2, 0), (0, 1), (1, 2))


def test_a_wonder_says_what_it_cost_and_what_paid_for_it():
    game = table("G@ G", ("Egypt", "Rome"), resources={"oil": 1})
    offer(game, "petra")
    focus(game, "industry", 4)
    game.play("build petra a1")
    (built,) = told(game, pieces.WonderBuilt)
    assert (built.card, built.space, built.cost, built.paid) == ("petra", "a1", 6, ("oil",))


def test_tiles_and_water_account_for_every_space_of_a_built_map():
    game = cw.Game("dawn", 4, seed=3, map="random")
    covered = [name for e in told(game, tiles.TileLaid | tiles.HoleFilled) for name in e.covered]
    assert len(told(game, tiles.TileLaid)) == 16
    assert len(covered) == len(set(covered)) == len(game.state.map)


def test_the_win_hurts_the_others():
    game = table("G@ G", THREE)
    give(game, "Egypt", claims=game.state.victory_cards)
    open_round(game, 2)
    (won,) = told(game, contest.Won)
    assert (won.result.winners, won.hurts) == ((1,), (0, 2))


def test_a_problem_on_the_map_has_its_cells():
    game = table("G@ G G C=seoul G C=kabul")
    draft = game.draft()
    with draft.edit() as position:
        position.place("Rome", "city", "b1")
        position["f1"].city_state = "brussels"  # the other side of Seoul's token
    assert [problem.cells for problem in draft.problems] == [("d1", "f1"), ("b1",)]


def test_every_fact_has_a_kind():

    position = well_equipped(0).state
    facts = [
        f for part in (position, *position.players, *position.map.values()) for f in part._facts()
    ]
    assert all(fact.kind for fact in facts)
    assert facts_of(position.players["Rome"])[0].brief == "Trajan"
