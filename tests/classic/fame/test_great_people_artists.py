import pytest

from tests.classic.table import (
    ME,
    PEOPLE,
    RIVAL,
    THIRD,
    about,
    choices,
    dials,
    play,
    refusal,
    reloaded,
    scene,
    seen_by,
    skip_to,
)

# An artist's marker has 2 culture, so the capital gives 3 when it is devoted to the arts.


@about("akira-kurosawa")
def test_kurosawa_gains_for_each_city_that_a_rival_devotes():
    game = scene("city", box=PEOPLE, up="akira-kurosawa", rival={"at": {"city": "k6"}}, third={})
    assert dials(play(game, "devote b2")) == (0, 3)
    assert dials(play(skip_to(game, "city", RIVAL), "devote k2", "devote k6")) == (0, 5)
    assert dials(play(skip_to(game, "city", THIRD), "devote f8")) == (0, 6)


def test_kurosawa_gains_nothing_face_down_or_from_a_cancelled_action():
    game = play(scene("city", box=PEOPLE, who=RIVAL, down="akira-kurosawa"), "devote k2", "pass")
    assert dials(game) == (0, 0)
    game = scene("city", box=PEOPLE, who=RIVAL, up="akira-kurosawa", techs="writing", holds="spy")
    assert dials(play(game, "devote k2", "use writing")) == (0, 0)


@about("frida-kahlo")
@pytest.mark.parametrize(
    ("space", "era"), [(0, "ancient"), (7, "ancient"), (8, "medieval"), (15, "modern")]
)
def test_kahlo_fills_the_hand_from_the_deck_of_the_markers_part_of_the_track(space, era):
    game = scene("city", box=PEOPLE, down="frida-kahlo", culture_level=space, techs="pottery")
    assert play(game, "play frida-kahlo").view(RIVAL).players[ME].hand == (era,) * 3


def test_kahlo_discards_only_what_you_pick():
    game = play(
        scene("city", box=PEOPLE, down="frida-kahlo", hand="drought sabotage"), "play frida-kahlo"
    )
    assert refusal(game, "discard lost").reason == "You hold no such culture event."
    game = reloaded(play(game, "discard drought"))
    game.play("done", chance=["defection"])
    assert game.players[ME].hand == ("defection", "sabotage")
    assert "drought" in game.state.discards
    assert "sabotage" not in seen_by(game, RIVAL)
    assert "defection" not in seen_by(game, RIVAL)


@about("jerry-garcia")
def test_garcia_devotes_every_city_for_the_capitals_action_and_nobody_can_stop_it():
    rival = {"techs": "writing", "holds": "spy"}
    game = play(
        scene("city", box=PEOPLE, down="jerry-garcia", at={"city": "b6"}, rival=rival),
        "play jerry-garcia",
    )
    assert (game.to_move, dials(game), game.players[ME].ready_cities) == (ME, (0, 3 + 1), ("b6",))


def test_garcia_devotes_a_city_that_has_already_acted():
    game = play(scene("city", box=PEOPLE, down="jerry-garcia", at={"city": "b6"}), "devote b6")
    assert dials(play(game, "play jerry-garcia")) == (0, 1 + 3 + 1)


@about("jerry-garcia")
def test_garcia_needs_the_capitals_action():
    acted = play(scene("city", box=PEOPLE, down="jerry-garcia"), "devote b2")
    for game in (acted, scene("city", box=PEOPLE, down="jerry-garcia", government="anarchy")):
        assert (
            refusal(game, "play jerry-garcia").reason
            == "Your capital has no action left for the arts."
        )


@about("mark-twain")
def test_twain_cancels_a_city_action_which_is_lost():
    game = play(
        scene("city", box=PEOPLE, at={"city": "b6"}, rival={"down": "mark-twain"}), "devote b2"
    )
    assert dials(play(game.copy(), "pass")) == (0, 1)
    game = play(reloaded(game), "play mark-twain")
    assert (dials(game), game.players[ME].ready_cities) == ((0, 0), ("b6",))


@about("mark-twain")
def test_twain_cancels_a_resource_ability_whose_price_stays_spent():
    game = scene("city", box=PEOPLE, holds="incense", rival={"down": "mark-twain"})
    me = play(game, "use currency", "play mark-twain").players[ME]
    assert (me.culture, me.resources["incense"]) == (0, 0)


@about("mark-twain")
def test_twain_cancels_a_culture_event_and_no_event_can_answer_him():
    game = scene(
        "start",
        box=PEOPLE,
        hand="the-citizens-are-revolting jousting-tourney",
        rival={"down": "mark-twain"},
    )
    me, rival = play(game, "play the-citizens-are-revolting", "play mark-twain").players
    assert (rival.government, me.hand) == ("despotism", ("jousting-tourney",))
    assert "respond" not in game.prompt


def test_twain_cannot_cancel_the_events_of_a_player_with_mass_media():
    game = scene(
        "start",
        box=PEOPLE,
        hand="the-citizens-are-revolting",
        techs="mass-media",
        rival={"down": "mark-twain"},
    )
    assert play(game, "play the-citizens-are-revolting").players[RIVAL].government == "anarchy"


@about("michelangelo")
def test_michelangelo_takes_5_off_one_wonder_on_top_of_its_discount():
    mine = {"techs": "metalworking", "trade": 3, "at": {"city": "b6"}}
    game = play(
        scene("city", box=PEOPLE, down="michelangelo", offer="colossus oracle", **mine),
        "play michelangelo",
    )
    costs = game.players[ME].costs
    assert (costs["colossus"], costs["oracle"], costs["scout"]) == (10 - 5, 15 - 5, 6)
    game = play(reloaded(game), "rush colossus b3")  # 3 production, and 2 for America's 3 trade
    assert (game["b3"].wonder, game.players[ME].costs["oracle"]) == ("colossus", 15)


def test_michelangelo_lapses_with_the_turn():
    game = play(scene("city", box=PEOPLE, down="michelangelo", offer="oracle"), "play michelangelo")
    assert skip_to(play(game, "done"), "city", ME).players[ME].costs["oracle"] == 15


@about("valmiki")
def test_valmiki_adds_2_to_the_hand_size_once_he_is_face_up():
    game = scene("city", box=PEOPLE, down="valmiki")
    assert game.players[ME].hand_size == 2
    assert play(game, "play valmiki").players[ME].hand_size == 4


def test_blockading_the_only_artist_makes_valmikis_holder_discard():
    hand = "a-generous-gift catastrophe lost"
    game = scene(
        "move", box=PEOPLE, who=RIVAL, up="valmiki", hand=hand, rival={"at": {"scout": "a4"}}
    )
    play(game, "move a4 a3", "pass")
    assert (game.to_move, choices(game, "discard")) == (ME, set(hand.split()))
    assert game.players[ME].great_people_face_up == ("valmiki",)


def _behind(space, *ahead, **mine):
    rival, third = ({"culture_level": level} for level in ahead)
    game = scene(
        "city",
        box=PEOPLE,
        up="william-shakespeare",
        culture_level=space,
        rival=rival,
        third=third,
        **mine,
    )
    return play(game, "advance")


@about("william-shakespeare")
def test_shakespeare_pays_for_and_collects_only_the_space_that_he_lands_on():
    game = _behind(5, 6, 7, culture=9, trade=4)
    assert choices(game, "target") == {"6", "7", "8"}
    assert refusal(game, "target 9").reason == "You can land on space 6, 7 or 8."
    me = play(game := reloaded(game), "target 8").view(RIVAL).players[ME]
    assert (me.culture_level, dials(game), me.hand, me.reserve) == (8, (1, 4), ("medieval",), ())


def test_shakespeare_jumps_no_further_than_he_can_pay_and_over_no_empty_space():
    assert choices(_behind(5, 6, 7, culture=9, trade=2), "target") == {"6", "7"}
    assert _behind(4, 6, 7, culture=3).players[ME].culture_level == 5


def test_shakespeare_can_jump_to_victory():
    game = play(_behind(18, 19, 20, culture=7, trade=6), "target 21")
    assert (game.result.winners, game.result.kind) == ((ME,), "culture")


def test_shakespeare_jumps_on_a_free_advance_too():
    mine = {"up": "william-shakespeare", "at": {"sydney-opera-house": "b3"}, "culture_level": 6}
    game = play(scene("start", box=PEOPLE, rival={"culture_level": 7}, **mine), "target 8")
    assert (game.players[ME].culture_level, dials(game)) == (8, (0, 0))
