"""An impossible edit names its cause and changes nothing."""

import pytest

import civwidgets as cw
from tests.classic.table import attack, battle, begin, duel, give, scene


def field(name, value):
    return lambda position: setattr(position.players[0], name, value)


def place(piece, *squares, who=0):
    return lambda position: position.place(who, piece, *squares)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (field("trade", 28), "0 to 27"),
        (field("trade", "3"), "trade"),
        (field("culture", -1), "culture"),
        (field("culture_level", 22), "21"),
        (field("government", "tyranny"), "government"),
        (field("techs", ["potery"]), "(?i)pottery"),
        (field("techs", 3), "techs"),
        (field("resources", {"silk": 3}), "silk"),
        (field("resources", {"spy": 1}), "spy"),
        (field("resources", ["silk"]), "dict"),
        (field("markers", ["hut-uranium"]), "no uranium"),
        (field("markers", ["hut-iron"] * 3), "box has 2"),
        (field("hand", ["lost"] * 2), "box has 1"),
        (field("units", ["weak-mounted"] * 4), "box has 3"),
        (field("reserve", ["artist"] * 4), "box has 3"),
        (field("coin_tokens", {"pottery": 1}), "pottery"),
        (place("army"), "at least one square"),
        (place("army", "z9"), "no square"),
        (place("army", "e4", who="Rome"), "Rome"),
        (place("tank", "e4"), "tank"),
        (place("army", "e4", "e4", "e4"), "stacking"),
        (place("scout", "e4", "e5", "e6"), "that many scout"),
        (place("army", "b2"), "city centre"),
        (place("army", "f6"), "hut"),
        (place("army", "h5"), "two players"),
        (place("city", "c4"), "two cities"),
        (place("city", "b5", "e4"), "only 2 cities"),
        (place("walls", "e4"), "no city"),
        (place("library", "e4"), "outskirts"),
        (place("harbor", "a1"), "grassland"),
        (place("artist", "c1"), "water"),
        (place("temple", "a1", "a2"), "limited"),
        (place("library", "a1", "a2", "a3", "b1", "b3", "c2", "c3"), "markers"),
        (lambda position: position.remove("army", "e4"), "no Army"),
        (lambda position: position.remove("city", "b2"), "capital"),
        (lambda position: position.begin("lunch"), "phase"),
        (lambda position: setattr(position, "round", 0), "round"),
        (lambda position: setattr(position["b2"], "terrain", "water"), "water"),
        (lambda position: setattr(position["e4"], "terrain", "swamp"), "terrain"),
    ],
)
def test_a_bad_edit(change, cause):
    game = duel(squares={"c1": "W", "f6": "Gh"})
    give(game, "America", army="h5")
    before = game.copy()

    def edit():
        with game.edit() as position:
            position.players[1].culture = 5
            change(position)

    with pytest.raises(cw.CivError, match=cause):
        edit()
    assert game.state == before.state


def test_a_position_cannot_be_changed_outside_an_edit():
    game = duel()
    with pytest.raises(cw.CivError, match="edit"):
        game.players[0].trade = 3
    assert game.players[0].trade == 0


def test_advice_serves_a_table_as_well_as_a_cell():
    with pytest.raises(cw.CivError, match=r"or begin a phase to skip the rest\.$"):
        give(cw.Game("classic", seed=1), 0, trade=1)
    with pytest.raises(cw.CivError, match=r"by placing it again\.$"), scene("city").edit() as it:
        it.remove("city", "b2")
    fight = battle("weak-infantry weak-mounted", "weak-mounted weak-mounted")
    with pytest.raises(cw.CivError, match=r"Finish it first, or begin a phase afresh\.$"):
        give(fight, 0, units=[])


def test_a_battle_keeps_its_units_until_a_phase_is_begun_afresh():
    game = duel()
    units = ["strong-mounted", "weak-infantry"]
    attack(game, units, units)
    with pytest.raises(cw.CivError, match="battle hand"):
        give(game, 0, units=[])
    game.play("deploy strong-mounted")
    with game.edit() as position:
        position.remove("army", "e4")
        position.begin("trade")
    assert game.state.battle is None
    assert [list(player.units) for player in game.players] == [units, units]


def test_beginning_a_phase_gives_the_cities_their_actions_back():
    game = duel()
    begin(game, "city")
    game.play("devote b2")
    begin(game, "city")
    assert game.players[0].ready_cities == ("b2",)


def test_the_attacker_keeps_an_army_while_a_battle_lasts():
    game = duel()
    attack(game, ["weak-infantry"] * 2, ["weak-mounted", "strong-mounted"])
    with pytest.raises(cw.CivError, match="an army is attacking"), game.edit() as position:
        position.remove("army", "e4")


def test_a_tech_holds_at_most_four_coin_tokens():
    game = duel()
    give(game, 0, techs=["pottery"], coin_tokens={"pottery": 4})
    with pytest.raises(cw.CivError, match="Pottery can hold at most 4"):
        give(game, 0, coin_tokens={"pottery": 5})
    assert game.players[0].coins == 4


@pytest.mark.parametrize("card", ["Metalworking", "Stonehenge"])
def test_a_card_that_never_holds_coin_tokens_is_given_none(card):
    game = duel()
    give(game, 0, techs=["metalworking"], stonehenge="a1", coin_tokens={card: 0})
    with pytest.raises(cw.CivError, match=f"{card} never holds coin tokens"):
        give(game, 0, coin_tokens={card: 1})
    assert not game.players[0].coin_tokens


def test_every_card_that_gathers_coin_tokens_can_be_given_them():
    game = duel(expansions=["wisdom"])
    techs = ["code-of-laws", "democracy", "education", "pottery", "printing-press"]
    tokens = dict.fromkeys([*techs, "panama-canal", "germany"], 1)
    give(game, 0, techs=techs, panama_canal="a1", coin_tokens=tokens)
    assert game.players[0].coin_tokens == tokens


def test_tokens_may_be_left_from_a_lost_internet():
    game = duel(expansions=["wisdom"])
    give(game, 0, techs=["pottery"], coin_tokens={"pottery": 6})
    with pytest.raises(cw.CivError, match="at most 6"):
        give(game, 0, coin_tokens={"pottery": 7})


def test_a_list_or_a_name_can_be_added_to_a_field():
    game = duel(expansions=["fame"], great_person_deck=True)
    with game.edit() as position:
        germany = position.players[0]
        germany.hand += ["drought"]
        germany.hand += "sabotage"
        germany.techs += {"pottery"}
        germany.markers += ("hut-spy",)
        germany.reserve += ["artist"]
        germany.great_people_face_down += ["michelangelo"]
        position.obsolete += ["stonehenge"]
    germany = game.players[0]
    assert (germany.hand, germany.markers) == (("drought", "sabotage"), ("hut-spy",))
    assert germany.techs == ("metalworking", "pottery")
    assert germany.great_people_face_down == ("michelangelo",)
    assert game.state.obsolete == ("stonehenge",)


def test_what_cannot_be_added_says_why():
    game = duel()
    with pytest.raises(cw.CivError, match="edit"):
        game.players[0].hand += ["drought"]
    with game.edit() as position:
        germany = position.players[0]
        with pytest.raises(cw.CivError, match="'armies' cannot be set"):
            germany.armies += ["e4"]
        with pytest.raises(cw.CivError, match="must be a list"):
            germany.hand += 3
        with pytest.raises(cw.CivError, match="a list of the rest"):
            germany.units -= ["weak-infantry"]


@pytest.mark.parametrize("target", ["city", "capital"])
def test_an_edit_cannot_put_a_defenders_figure_in_a_city_under_attack(target):
    game = cw.battle("classic", "2 infantry", f"2 infantry, {target}", seed=1)
    with pytest.raises(cw.CivError, match="no part in the battle"), game.edit() as position:
        position.place(1, "army", game.state.battle.square)
