"""What an asked draw is likely to give. The counts are those of the box."""

from collections import Counter
from random import Random

import pytest

import civwidgets as cw
from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    begin,
    face_off,
    give,
    march,
    play,
    scene,
    stand_off,
)
from tests.harness.secrecy import opened


@pytest.fixture
def asking(tmp_path):
    def asking(game, *moves):
        return play(opened(game, game.to_dict(), tmp_path / "game.civ.json", "ask"), *moves)

    return asking


def out_of(total, **copies):
    """To compare with `probabilities()`."""
    shares = {f"draw {word.replace('_', '-')}": n / total for word, n in copies.items()}
    return pytest.approx(shares)


def test_the_first_draws_of_a_game():
    game = cw.Game("classic", chance="ask")
    six = dict.fromkeys(["america", "china", "egypt", "germany", "rome", "russia"], 1)
    assert game.probabilities() == game.view(1).probabilities() == out_of(6, **six)
    assert cw.Game("classic").probabilities() == cw.Game("classic").view(0).probabilities() == {}


def recruit(asking, theirs):
    game = scene("city", trade=6, units="weak-infantry", rival={"units": theirs})
    return asking(game, "rush infantry b2")


def test_a_unit_is_drawn_by_the_copies_left(asking):
    # A deck has 3 weak, 9 average and 3 strong.
    game = recruit(asking, "strong-infantry " * 3)
    assert game.probabilities() == out_of(
        11, weak_infantry=2, average_infantry=9, strong_infantry=0
    )
    assert tuple(game.probabilities()) == game.legal_actions()


def test_a_view_counts_only_the_copies_that_its_seat_has_seen(asking):
    game, twin = recruit(asking, "strong-infantry " * 3), recruit(asking, "average-infantry " * 3)
    assert game.view(ME).probabilities() == twin.view(ME).probabilities()
    assert game.view(ME).probabilities() == out_of(
        14, weak_infantry=2, average_infantry=9, strong_infantry=3
    )
    assert game.view(RIVAL).probabilities() == out_of(12, weak_infantry=3, average_infantry=9)


def test_an_event_is_drawn_from_the_nineteen_less_those_in_sight(asking):
    game = asking(scene("city", culture=3, hand="drought", rival={"hand": "sabotage"}), "advance")
    mine, true = game.view(ME).probabilities(), game.probabilities()
    assert (mine["draw drought"], mine["draw sabotage"]) == pytest.approx((1 / 18, 2 / 18))
    assert (true["draw drought"], true["draw sabotage"]) == pytest.approx((1 / 17, 1 / 17))


def test_a_hut(asking):
    game = march(asking(scene("move", at={"army": "e5"}, holds="spy")), "move e5 e6")
    assert game.view(ME).probabilities() == out_of(19, wheat=5, silk=5, incense=5, iron=2, spy=2)
    assert game.view(RIVAL).probabilities() == out_of(20, wheat=5, silk=5, incense=5, iron=2, spy=3)


def test_a_village_that_a_rival_holds_is_no_great_person(asking):
    # Of the 10 villages, 2 are great people, which nobody keeps. The rival has 1 of the other 8.
    units = "strong-infantry strong-mounted strong-artillery"
    game = scene("move", at={"army": "h5"}, units=units, rival={"holds": "uranium"})
    game = march(asking(game), "move h5 h6")
    while "village" not in game.prompt:
        game.play(min(game.legal_actions(), key=lambda m: ("weak" not in m, m.verb != "deploy")))
    assert game.probabilities() == out_of(9, iron=3, spy=3, uranium=1, great_person=2)
    assert game.view(ME).probabilities() == out_of(
        9, iron=3 * 7 / 8, spy=3 * 7 / 8, uranium=2 * 7 / 8, great_person=2
    )


def test_a_battle_hand_comes_from_forces_whose_types_alone_a_rival_sees(asking):
    game = face_off("weak-infantry weak-infantry strong-infantry weak-mounted", "weak-mounted")
    game = march(asking(game), "move d3 d4", "send all")
    own = out_of(4, weak_infantry=2, strong_infantry=1, weak_mounted=1)
    assert game.probabilities() == own
    assert game.view(ME).probabilities() == own
    infantry = {"weak_infantry": 3 / 15, "average_infantry": 9 / 15, "strong_infantry": 3 / 15}
    mounted = {"weak_mounted": 2 / 14, "average_mounted": 9 / 14, "strong_mounted": 3 / 14}
    guess = out_of(4, **{unit: 3 * share for unit, share in infantry.items()}, **mounted)
    assert game.view(RIVAL).probabilities() == guess
    game.play("draw weak-mounted")
    assert game.probabilities() == out_of(3, weak_infantry=2, strong_infantry=1)
    assert game.view(RIVAL).probabilities() == guess


def test_a_seat_counts_the_units_that_it_remembers(asking):
    game = face_off("weak-infantry", "strong-artillery", techs="monarchy", holds="silk")
    stand_off(march(game, "move d3 d4", "send all"))
    give(game, RIVAL, units=["strong-artillery", "weak-artillery"])
    begin(game, "city", ME)
    game = asking(game, "use monarchy", "target germany")
    # One of the two is the strong one that fought, and the other is any of the 14 besides.
    assert game.view(ME).probabilities() == out_of(
        2, weak_artillery=3 / 14, average_artillery=9 / 14, strong_artillery=1 + 2 / 14
    )


def test_the_backs_of_the_great_person_deck_show_how_many_of_each_type_are_left(asking):
    # Seven cards of each of six types, and the rival holds one of the artists.
    game = scene("city", box=PEOPLE, culture=3, culture_level=2, rival={"down": "mark-twain"})
    game = asking(game, "advance")
    mine = game.view(ME).probabilities()
    assert (mine["draw sun-tzu"], mine["draw mark-twain"]) == pytest.approx((1 / 41, 6 / 41 / 7))
    assert game.probabilities()["draw mark-twain"] == 0


def test_a_sample_can_stop_at_each_draw(asking):
    view, rng = recruit(asking, "strong-infantry").view(ME), Random(0)
    assert view.sample(rng).probabilities() == {}
    mean = Counter()
    for _ in range(100):
        mean.update(view.sample(rng, chance="ask").probabilities())
    assert mean["draw strong-infantry"] / 100 == pytest.approx(3 / 14, abs=0.01)
    with pytest.raises(cw.CivError, match="no way of chance"):
        view.sample(rng, chance="dice")
