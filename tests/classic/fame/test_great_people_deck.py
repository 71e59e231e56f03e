"""Drawing great person cards, keeping them secret, and losing them."""

from random import Random

import pytest

import civwidgets as cw
from tests.classic.table import (
    DECK,
    ME,
    PEOPLE,
    RIVAL,
    TYPES,
    choices,
    play,
    refusal,
    reloaded,
    scene,
    seen_by,
)

BOTH = {"expansions": ["fame", "wisdom"]}


def about_to_gain(**more):
    """`advance` takes seat 0 to a great person's space."""
    return scene("city", box=PEOPLE, culture=3, culture_level=2, **more)


def all_markers_but(*left):
    markers = [type for type in DECK for _ in range(3 - left.count(type))]
    return {"reserve": markers}


def can_come_up(game, card):
    try:
        game.copy().play("advance", chance=[card])
    except cw.CivError:
        return False
    return True


def test_you_draw_a_card_in_secret_and_take_a_marker_of_its_type():
    game = about_to_gain()
    game.play("advance", chance=["marco-polo"])
    me = play(game := reloaded(game), "place industrialist b3").players[ME]
    assert (me.great_people_face_down, game["b3"].great_person) == (
        ("marco-polo",),
        "industrialist",
    )
    assert game.view(RIVAL).players[ME].great_people_face_down == ("industrialist-card",)
    assert ("marco" in seen_by(game, ME), "marco" in seen_by(game, RIVAL)) == (True, False)
    assert play(game, "play marco-polo").players[ME].trade == 27


def test_a_sample_deals_a_face_down_card_afresh_among_the_unseen_of_its_type():
    game = scene("city", box=PEOPLE, down="valmiki", rival={"down": "mark-twain"})
    samples = [game.view(RIVAL).sample(Random(n)).players for n in range(40)]
    assert {rival.great_people_face_down for _, rival in samples} == {("mark-twain",)}
    guesses = {me.great_people_face_down[0] for me, _ in samples}
    assert guesses == set(DECK["artist"].split()) - {"mark-twain"}


@pytest.mark.parametrize("investments", [True, False])
def test_any_card_that_is_not_in_sight_can_come_up_but_giannini_only_with_investments(investments):
    game = about_to_gain(
        up="valmiki", rival={"down": "hannibal"}, options={"investments": investments}
    )
    absent = {card for card in TYPES if not can_come_up(game, card)}
    assert absent == {"valmiki", *["a-p-giannini"] * (not investments)}


def test_a_card_from_outside_the_game_is_refused_with_what_to_change():
    with pytest.raises(cw.CivError, match=r"Giannini is not in this game.*investments=True"):
        scene("city", box=PEOPLE, down="a-p-giannini", options={"investments": False})
    with pytest.raises(cw.CivError, match=r"Valmiki is not in this game.*great_person_deck=True"):
        scene("city", box=PEOPLE, down="valmiki", options={"great_person_deck": False})


def test_an_edit_can_neither_copy_a_card_nor_leave_a_one_use_card_face_up():
    with pytest.raises(cw.CivError, match="2 of Valmiki, and the box has 1"):
        scene("city", box=PEOPLE, down="valmiki", rival={"up": "valmiki"})
    with pytest.raises(cw.CivError, match="cannot have Marco Polo face up"):
        scene("city", box=PEOPLE, up="marco-polo")


def test_only_a_card_whose_type_has_a_marker_left_comes_up():
    game = about_to_gain(rival=all_markers_but("general"))
    assert {card for card in TYPES if can_come_up(game, card)} == set(DECK["general"].split())


def test_with_no_marker_left_you_get_nothing():
    game = play(about_to_gain(rival=all_markers_but()), "advance")
    me = game.players[ME]
    assert (me.culture_level, me.great_people_face_down, me.reserve) == (3, (), ())
    assert "No great person is left." in [entry.text for entry in game.log]


def test_a_discarded_card_comes_up_again_only_after_a_reshuffle():
    cards = DECK["general"].split()
    game = about_to_gain(rival=all_markers_but("general", "general", "general"))

    def discard(*names):  # with no marker, they are lost at once
        with game.edit() as position:
            position.players[ME].great_people_face_down = names

    discard(*cards[1:])
    assert [card for card in cards if can_come_up(game, card)] == cards[:1]
    discard(cards[0])
    assert all(can_come_up(game, card) for card in cards)
    assert play(game, "advance").state.discards == ()
    assert any("shuffled back" in entry.text for entry in game.view(RIVAL).log)


@pytest.mark.parametrize(
    ("civ", "policy", "number"),
    [
        ("Greece", "pacifism", 2),
        ("Rome", "organized-religion", 2),
        ("Greece", "organized-religion", 3),
    ],
)
def test_greece_and_organized_religion_draw_more_and_keep_one(civ, policy, number):
    drawn = ["hannibal", "valmiki", "zheng-he"][:number]
    game = about_to_gain(
        civs=f"{civ} Germany", policies=policy, options=BOTH, rival={"policies": "pacifism"}
    )
    game.play("advance", chance=drawn)
    assert choices(game, "keep") == set(drawn)
    assert refusal(game, "keep leonidas").reason == "Name one of those that you drew."
    assert game.why_not("done") is not None
    assert not any(word in seen_by(game, RIVAL) for word in ("hannibal", "valmiki", "zheng"))
    assert len(game.view(RIVAL).sample(Random(1)).legal_actions()) == number
    me = play(game := reloaded(game), "keep valmiki").players[ME]
    assert (me.great_people_face_down, me.reserve) == (("valmiki",), ("artist",))
    assert set(game.view(RIVAL).state.discards) == set(drawn) - {"valmiki"}
    assert "valmiki" not in seen_by(game, RIVAL)


def test_greece_draws_two_cards_for_the_last_marker():
    game = play(about_to_gain(civs="Greece Germany", rival=all_markers_but("artist")), "advance")
    assert [TYPES[card] for card in choices(game, "keep")] == ["artist", "artist"]


def test_without_the_deck_greece_keeps_one_of_two_markers_and_returns_the_other():
    game = about_to_gain(civs="Greece Germany", options={"great_person_deck": False})
    game.play("advance", chance=["artist", "general"])
    game = reloaded(game)
    assert play(game, "keep general").players[ME].reserve == ("general",)
    assert game.state.supply["great-person"] == 18 - 1


def test_america_starts_with_a_card_and_places_its_marker():
    game = cw.Game(
        "classic", ["America", "China"], seed=3, expansions=["fame"], great_person_deck=True
    )
    while game.state.phase == "setup":
        game.play(game.legal_actions()[0])
    america, china = game.players
    (card,) = america.great_people_face_down
    placed = [game[square].great_person for square in game[america.capital].outskirts]
    assert (list(filter(None, placed)), china.great_people_face_down) == ([TYPES[card]], ())
    assert card not in seen_by(game, RIVAL)


def _defection(**theirs):
    return play(
        scene("move", box=PEOPLE, hand="wholesale-defection", rival=theirs),
        "play wholesale-defection",
    )


@pytest.mark.parametrize("lost", ["adam-smith", "marco-polo"])
def test_a_killed_marker_takes_a_random_card_of_its_type_face_up_or_down(lost):
    at = {"industrialist": "k3", "builder": "l3"}
    game = _defection(down="marco-polo archimedes", up="adam-smith", at=at)
    with pytest.raises(cw.CivError, match=r"It can be adam-smith, a-p-giannini, .* or zheng-he"):
        game.copy().play("target j3", chance=["archimedes"])
    game.play("target j3", chance=[lost])
    rival = game.players[RIVAL]
    held = {*rival.great_people_face_down, *rival.great_people_face_up}
    assert held == {"adam-smith", "marco-polo", "archimedes"} - {lost}
    assert lost in game.view(ME).state.discards
    assert rival.coins == 2 + (lost != "adam-smith")


@pytest.mark.parametrize("spare", [{"reserve": "industrialist"}, {"at": {"industrialist": "k3"}}])
def test_a_card_is_safe_while_another_marker_is_on_the_map_or_in_reserve(spare):
    game = play(_defection(down="marco-polo", **spare), "target j3")
    assert (game["j3"].great_person, game.players[RIVAL].great_people_face_down) == (
        None,
        ("marco-polo",),
    )


def test_a_card_goes_idle_but_is_kept_when_its_marker_is_built_over():
    game = play(scene("city", box=PEOPLE, up="adam-smith", trade=6), "rush market a3")
    me = game.players[ME]
    assert (me.reserve, me.great_people_face_up, me.coins) == (
        ("industrialist",),
        ("adam-smith",),
        0,
    )


def test_a_destroyed_city_takes_the_cards_of_its_markers():
    at = {"city": "k6", "industrialist": "k5 k7"}
    rival = {"down": "marco-polo zheng-he", "marker": False, "at": at}
    game = play(
        scene("move", box=PEOPLE, techs="atomic-theory", holds="uranium", rival=rival),
        "use atomic-theory",
    )
    assert game.players[RIVAL].great_people_face_down == ()
    assert {"marco-polo", "zheng-he"} <= set(game.state.discards)


def test_a_card_cannot_be_handed_over_in_a_deal():
    game = play(scene("trade", box=PEOPLE, down="marco-polo", holds="silk"), "deal germany")
    assert "silk" in choices(game, "give")
    assert not any("marco" in move or "card" in move for move in game.legal_actions())
