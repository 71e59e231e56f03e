"""The rules that only define things are cited too, where a learner meets them."""

import pytest

import civwidgets as cw
from tests.classic.table import FAME, PEOPLE, WISDOM, march, refusal, scene


def cited(game, rule):
    return [entry.text for entry in game.log if entry.rule == rule]


@pytest.mark.parametrize(("players", "lines"), [(4, 0), (5, 1)])
def test_the_setup_for_five_says_what_is_different(players, lines):
    game = cw.Game("classic", players, seed=1, expansions=["fame"])
    assert len(cited(game, "fame.five-players")) == lines


@pytest.mark.parametrize(("errata", "lines"), [(False, 0), (True, 1)])
def test_the_setup_with_errata_says_that_scouts_may_stand_on_relics(errata, lines):
    game = cw.Game("classic", 2, seed=1, expansions=["fame"], errata=errata)
    assert len(cited(game, "fame.relics-errata")) == lines


def test_a_relic_is_cited_to_a_lone_scout_and_to_the_army_that_claims_it():
    game = scene("move", box=FAME, squares={"d4": "Mr"}, at={"army": "d3", "scout": "c4"})
    assert refusal(game, "move c4 d4").rule == "move.relics"
    march(game, "move d3 d4")
    assert cited(game, "move.relics") == ["America claims School of Confucius on d4."]


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("marco-polo", "Marco Polo works through America's industrialist, and is discarded."),
        ("valmiki", "Valmiki works through America's artist, and stays face up."),
    ],
)
def test_playing_a_great_person_says_what_becomes_of_the_card(card, line):
    game = scene("city", box=PEOPLE, down=card)
    game.play(f"play {card}")
    assert cited(game, "great_person_deck.use") == [line]


@pytest.mark.parametrize(
    ("card", "phase", "line"),
    [
        ("supply-drop", "start", "Supply Drop has its Start of Turn effect, and not the other."),
        ("migrants", "city", "Migrants has its City Management effect, and not the other."),
    ],
)
def test_an_event_with_two_effects_says_which_it_has(card, phase, line):
    game = scene(phase, box=WISDOM, hand=card)
    game.play(f"play {card}")
    assert cited(game, "wisdom.two-effects") == [line]


def test_a_city_on_a_city_state_says_what_it_gains():
    squares = {"b6": {"city_state": "trading-city-state"}}
    game = scene("start", box=WISDOM, at={"scout": "b6"}, squares=squares)
    game.play("found b6")
    assert cited(game, "wisdom.absorb") == ["America destroys the city-state on b6, for 3 culture."]
