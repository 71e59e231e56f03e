import pytest

from tests.classic.table import (
    ME,
    RIVAL,
    about,
    battle,
    choices,
    figures,
    fronts,
    play,
    refusal,
    scene,
    until,
)

# The cost, the discount's tech, the cost with it, and the culture.
WONDERS = {
    "stonehenge": (10, "", 10, 1),
    "colossus": (15, "metalworking", 10, 1),
    "hanging-gardens": (15, "animal-husbandry", 10, 1),
    "oracle": (15, "code-of-laws", 10, 1),
    "angkor-wat": (20, "theology", 10, 2),
    "himeji-samurai-castle": (20, "monarchy", 15, 2),
    "louvre": (20, "printing-press", 15, 2),
    "porcelain-tower": (20, "construction", 15, 2),
    "panama-canal": (25, "engineering", 20, 3),
    "statue-of-liberty": (25, "metal-casting", 20, 3),
    "sydney-opera-house": (25, "", 25, 3),
    "united-nations": (20, "", 20, 3),
}
BLOCKADE = {"at": {"scout": "a3"}}
TWO = "weak-infantry weak-mounted"


@pytest.mark.parametrize("card", WONDERS)
def test_a_wonder_has_a_cost_a_discount_and_culture_and_stands_on_land(card):
    cost, tech, less, culture = WONDERS[card]
    assert scene("city", offer=card).players[ME].costs[card] == cost
    game = scene("city", offer=card, techs=tech, trade=27, at={"builder": "a3 b3 c3"})
    assert game.players[ME].costs[card] == less
    assert "water" in refusal(game, f"rush {card} c2").reason
    game.play(f"rush {card} a2")
    assert (game["a2"].wonder, game["b2"].culture, game["b2"].resources) == (card, 1 + culture, ())
    assert card not in game.state.wonders_on_offer
    assert len(game.state.wonders_on_offer) == 4


@pytest.mark.parametrize("card", WONDERS)
@pytest.mark.parametrize(("tech", "eras"), [("monarchy", 1), ("gunpowder", 2)])
def test_only_the_older_wonders_become_obsolete_and_they_keep_their_culture(card, tech, eras):
    offer = "colossus oracle" if card == "stonehenge" else "stonehenge"
    game = scene("city", techs=tech, holds="silk iron", offer=offer, rival={"at": {card: "j3"}})
    game.play(f"use {tech}")
    era = WONDERS[card][3]
    assert (card in choices(game, "target")) == (era <= eras)
    if era <= eras:
        game.play(f"target {card}")
        assert (game.state.obsolete, game["k2"].culture) == ((card,), 1 + era)


@about("monarchy")
def test_a_wonder_made_obsolete_in_the_market_leaves_the_game():
    game = play(scene("city", techs="monarchy", holds="silk"), "use monarchy")
    game.play("target oracle", chance=["louvre"])
    assert game.state.wonders_on_offer == ("colossus", "hanging-gardens", "louvre", "stonehenge")


@pytest.mark.parametrize(
    ("card", "field", "gain"),
    [
        ("stonehenge", "culture", 1),
        ("colossus", "trade", 3),
        ("louvre", "culture", 3),
        ("panama-canal", "coins", 1),
        ("sydney-opera-house", "culture_level", 1),
    ],
)
def test_a_wonder_pays_its_owner_each_turn_unless_blockaded_or_obsolete(card, field, gain):
    game = scene("start", at={card: "a3"})
    assert [getattr(player, field) for player in game.players] == [gain, 0]
    income = 2 * 2 * (field == "trade")
    assert getattr(until(game, "city").players[ME], field) == 2 * gain + income
    assert getattr(scene("start", at={card: "a3"}, rival=BLOCKADE).players[ME], field) == 0
    if WONDERS[card][3] < 3:
        theirs = {"techs": "gunpowder", "holds": "silk iron"}
        game = scene("city", who=RIVAL, at={card: "a3"}, rival=theirs)
        play(game, "use gunpowder", f"target {card}")
        assert getattr(until(game, "city").players[ME], field) == income // 2


@about("sydney-opera-house")
def test_the_opera_house_gives_the_reward_and_can_win():
    game = scene("start", at={"sydney-opera-house": "a3"}, culture_level=7)
    assert (len(game.players[ME].hand), game.state.supply["medieval"]) == (1, 16)
    game = scene("start", at={"sydney-opera-house": "a3"}, culture_level=20)
    assert (game.result.winners, game.result.kind) == ((ME,), "culture")


@about("panama-canal")
def test_the_canals_tokens_have_no_limit_and_do_not_count_under_blockade():
    canal = {"at": {"panama-canal": "a3"}, "coin_tokens": {"panama-canal": 4}}
    assert scene("start", **canal).players[ME].coins == 5
    game = scene("move", who=RIVAL, rival={"at": {"scout": "a4"}}, **canal)
    assert play(game, "move a4 a3").players[ME].coins == 0
    assert play(game, "move a3 a4").players[ME].coins == 4


@about("hanging-gardens")
def test_the_gardens_give_one_figure_in_their_square_if_there_is_room_and_one_to_give():
    game = scene("start", at={"hanging-gardens": "a3"})
    assert choices(game, "build") == {"army a3", "scout a3"}
    game.play("build scout a3")
    assert (figures(game, "a3"), choices(game, "build")) == (["scout"], set())
    assert game.players[ME].ready_cities == ("b2",)
    game = scene("start", at={"hanging-gardens": "a3", "scout": "a4 b4"})
    assert choices(game, "build") == {"army a3"}
    assert not choices(scene("start", at={"hanging-gardens": "a3", "army": "a3 a3"}), "build")


@about("oracle")
def test_the_oracle_shows_the_other_hand_in_attack_and_defence():
    def seen(game):
        return game.view(ME).state.battle.defender.hand, game.view(RIVAL).state.battle.attacker.hand

    shown, hidden = tuple(TWO.split()), ("?", "?")
    assert seen(battle(TWO, TWO, at={"oracle": "a3"})) == (shown, hidden)
    assert seen(battle(TWO, TWO, rival={"at": {"oracle": "j3"}})) == (hidden, shown)
    assert seen(battle(TWO, TWO, at={"oracle": "a3"}, rival=BLOCKADE)) == (hidden, hidden)


@about("oracle", "himeji-samurai-castle")
def test_barbarians_have_no_help_from_the_wonders_of_whoever_plays_them():
    theirs = {"at": {"oracle": "j3", "city": "k6", "himeji": "l6"}}
    game = scene("move", units=TWO, at={"army": "h5"}, rival=theirs)
    game.play("move h5 h6", chance=["weak-artillery", "weak-infantry", "weak-mounted"])
    assert game.view(RIVAL).state.battle.attacker.hand == ("?", "?")
    assert fronts(play(game, "deploy weak-mounted").state.battle.defender) == [(1, 0)]


@about("angkor-wat")
def test_angkor_wat_doubles_one_harvest_a_turn_in_any_city():
    game = scene("city", at={"angkor-wat": "a3", "city": "b6"})
    play(game, "harvest b6 wheat", "harvest b6 wheat", "harvest b2 silk")
    held = game.players[ME].resources
    assert (held["wheat"], held["silk"], game.to_move) == (2, 1, RIVAL)


@about("angkor-wat")
def test_angkor_wat_takes_nothing_from_an_empty_market():
    game = scene("city", at={"angkor-wat": "a3"}, rival={"holds": "silk"})
    assert play(game, "harvest b2 silk").to_move == RIVAL


@about("himeji-samurai-castle")
def test_himeji_adds_to_wounds_dealt_wounds_borne_and_the_total():
    game = battle("average-infantry weak-mounted", f"average-infantry {TWO}", at={"himeji": "a3"})
    fight = play(game, "deploy average-infantry", "attack average-infantry 1").state.battle
    assert (fronts(fight.attacker), fight.attacker.total, fight.defender.fronts) == (
        [(3, 2)],
        3,
        (),
    )


@about("porcelain-tower")
@pytest.mark.parametrize(("tech", "trade"), [("writing", 1), ("sailing", 6)])
def test_the_porcelain_tower_takes_5_from_the_trade_needed(tech, trade):
    tower = {"techs": "pottery", "at": {"porcelain-tower": "a3"}}
    game = scene("research", trade=trade, **tower)
    assert tech in play(game, f"research {tech}").players[ME].techs
    assert tech not in choices(scene("research", trade=trade - 1, **tower), "research")


@about("statue-of-liberty")
def test_the_statue_teaches_one_tech_of_any_rival_and_leaves_research_open():
    game = scene(
        "start",
        trade=6,
        at={"statue-of-liberty": "a3"},
        rival={"techs": "currency sailing"},
        third={"techs": "pottery"},
    )
    assert choices(game, "learn") == {"metalworking", "pottery"}  # no room for a level II tech
    me = play(game, "learn pottery").players[ME]
    assert (me.techs, me.trade, choices(game, "learn")) == (("currency", "pottery"), 6, set())
    while game.state.phase != "research":
        game.play("done")
    assert "writing" in choices(game, "research")


NATIONS = {"united-nations": "j3", "library": "k3", "army": "d2"}


@about("united-nations")
@pytest.mark.parametrize(
    ("phase", "event", "targets"),
    [
        ("start", "the-citizens-are-revolting", ""),
        ("start", "exchange-of-ideas", ""),
        ("start", "drought", "j1"),
        ("start", "disaster", ""),
        ("city", "disoriented", "d2 d1"),
        ("move", "defection", ""),
    ],
)
def test_the_united_nations_forbids_an_event_even_with_mass_media(phase, event, targets):
    game = scene(phase, hand=event, techs="mass-media", rival={"at": NATIONS})
    before = repr(game.players[RIVAL]), str(game.state.map), game["k3"].building
    play(game, f"play {event}", *(f"target {word}" for word in targets.split()))
    allowed = play(game.copy(), "allow")
    game.play("forbid")
    for twin, same in (game, True), (allowed, False):
        after = repr(twin.players[RIVAL]), str(twin.state.map), twin["k3"].building
        assert (after == before, twin.players[ME].hand) == (same, (event,) * same)


@about("united-nations")
def test_a_forbidden_event_may_go_elsewhere_but_not_back():
    revolt = "play the-citizens-are-revolting"
    game = scene("start", hand=revolt[5:], rival={"at": NATIONS}, third={})
    play(game, revolt, "target germany", "forbid", revolt)
    assert [player.government for player in game.players] == ["despotism", "despotism", "anarchy"]


@about("united-nations")
def test_the_united_nations_guards_its_owners_events_but_not_against_techs():
    day = "we-love-the-despot-day"
    mine = {"hand": "jousting-tourney", "techs": "civil-service", "holds": "spy"}
    game = scene("city", who=RIVAL, rival={"at": NATIONS, "hand": day}, **mine)
    play(game, f"play {day}", "play jousting-tourney", "forbid")
    assert "refused" in refusal(game, "play jousting-tourney").reason
    assert play(game.copy(), "pass")["k2"].production == 7
    assert play(game, "use civil-service")["k2"].production == 3


@about("united-nations")
def test_the_united_nations_takes_a_gift_of_a_coin_unasked():
    game = scene("city", techs="construction", hand="a-gift-from-afar", rival={"at": NATIONS})
    game.play("use construction")
    assert (game.players[RIVAL].coins, game["b2"].production, game.to_move) == (1, 8, ME)


@about("united-nations")
def test_an_event_once_allowed_stands_when_a_later_one_is_forbidden():
    theirs = {"at": NATIONS, "hand": "jousting-tourney"}
    mine = {"hand": "disaster jousting-tourney", "techs": "civil-service", "holds": "spy"}
    game = scene("start", rival=theirs, **mine)
    play(game, "play disaster", "allow", "play jousting-tourney", "play jousting-tourney", "forbid")
    with game.edit() as position:
        position.players[ME].trade = 1
    assert play(game, "use civil-service")["k3"].building is None
