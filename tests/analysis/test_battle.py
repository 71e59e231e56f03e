"""Fights made from units and bonuses alone."""

import pytest

import civwidgets as cw


def values(game):
    """What the engine adds to each side's die."""
    game.play("attack c2", chance=[1, 1])
    rolls = [entry.text.split(" with ")[1] for entry in game.log if entry.die]
    return tuple(int(roll.split()[0]) - 1 for roll in rolls)


@pytest.mark.parametrize(
    ("attacker", "defender", "expected"),
    [
        ("", "", (1, 1)),
        ("slot 4", "city, desert", (4, 8)),
        ("Iron Working, slot 2", "barbarian forest", (5, 3)),
        ("flight", "city-state", (4, 8)),
        (["slot 2", "+2"], "reinforced token, hills, bonus 3", (4, 6)),
        ({"slot": 5, "card": "flight", "bonus": 4}, {"target": "capital", "bonus": 20}, (12, 20)),
    ],
)
def test_a_new_dawns_sides_add_what_they_were_given(attacker, defender, expected):
    assert values(cw.battle("dawn", attacker, defender)) == expected


def test_a_number_is_all_that_a_side_adds():
    for attack in range(1, 13):
        assert values(cw.battle("dawn", attack, 16 - attack)) == (attack, 16 - attack)
    for defence in (1, 2, 3):
        assert values(cw.battle("dawn", 1, defence)) == (1, defence)


def test_players_and_options_pass_through():
    game = cw.battle("dawn", 2, "hills", players=["Scythia", "Japan"], seed=7, edition="priority")
    assert (game.seed, game.options["edition"], game.players[1].name) == (7, "priority", "Japan")
    assert values(game) == (5, 2)
    assert cw.battle("classic", "2 infantry", "2 mounted", errata=True).options["errata"]


def strengths(game):
    """Each side's units, by name, once all have been played to fronts of their own."""
    while game.state.battle:
        game.play(next(move for move in game.legal_actions() if move.verb in ("deploy", "done")))
    lines = [entry for entry in game.log if " starts front " in entry.text]
    return [
        sorted(e.text.split(": ")[1].split(" starts")[0] for e in lines if e.seat == seat)
        for seat in (0, 1)
    ]


@pytest.mark.parametrize(
    ("attacker", "expected"),
    [
        ("infantry 2, Mounted 3", ["Horseman 3", "Spearman 2"]),
        (["2 x weak artillery", "strong-infantry"], ["Archer 1", "Archer 1", "Spearman 3"]),
        ("2 pikemen 2, tank 6", ["Pikeman 2", "Pikeman 2", "Tank 6"]),
        ("infantry 5, average infantry", ["Rifleman 4", "Rifleman 5"]),
        ("average mounted, aircraft 7, rank 2", ["Aircraft 7", "Knight 3"]),
        ({"units": ["2 weak infantry"], "rank": {"infantry": 4}}, ["Modern Infantry 4"] * 2),
        ("5 average infantry", ["Spearman 2"] * 5),
    ],
)
def test_units_are_read_as_people_say_them(attacker, expected):
    game = cw.battle("classic", attacker, "artillery 2, mounted 1")
    assert strengths(game) == [expected, ["Archer 2", "Horseman 1"]]


@pytest.mark.parametrize(
    ("defender", "target", "bonus", "first"),
    [
        ("+4", "figures", 4, 1),
        ("city", "city", 6, 1),
        ("walls, bonus 2", "city", 12, 0),
        ("capital", "capital", 12, 1),
        ("walled capital", "capital", 16, 0),
    ],
)
def test_a_defender_has_its_ground(defender, target, bonus, first):
    units = "infantry, mounted"
    game = cw.battle("classic", f"{units}, 3", f"{units}, {defender}", players=["Rome", "China"])
    battle = game.state.battle
    assert (battle.target, battle.defender.bonus, game.to_move) == (target, bonus, first)
    assert (battle.attacker.bonus, battle.attacker.fronts, battle.defender.fronts) == (3, (), ())


def test_the_expansions_bring_their_own_units():
    expansions = {"expansions": ["fame", "wisdom"]}
    game = cw.battle("classic", "infantry 2/4, fierce mounted", "2 artillery 2", **expansions)
    assert strengths(game) == [["Horseman 3/1", "Pikeman 2/4"], ["Archer 2/2"] * 2]
    with pytest.raises(cw.CivError, match="the cards are sturdy-infantry, balanced-infantry"):
        cw.battle("classic", "weak infantry", "mounted", **expansions)


def test_a_village_musters_its_barbarians():
    defender = cw.battle("classic", "3 infantry", "village").view(0).state.battle.defender
    assert (defender.barbarian, defender.hand) == (True, ("artillery", "infantry", "mounted"))


def test_named_cards_lie_face_up_and_the_others_are_drawn_by_the_seed():
    games = [cw.battle("classic", "infantry 2, mounted 3", "3 artillery", seed=s) for s in range(6)]
    assert games[0].view(1).state.battle.attacker.hand == ("average-infantry", "strong-mounted")
    assert games[0].view(0).state.battle.defender.hand == ("?",) * 3
    assert len({game.state.battle.defender.hand for game in games}) > 1
    assert len({cw.odds(game, samples=50) for game in games}) == 1  # the attacker asks
    again = cw.battle("classic", "infantry 2, mounted 3", "3 artillery", seed=0)
    assert again.to_dict() == games[0].to_dict()


@pytest.mark.parametrize(
    "fight",
    [
        ("dawn", "slot 3, trade 2", "city, trade 1"),
        ("classic", "3 infantry, +5", "2 mounted, walls"),
    ],
)
def test_a_fight_is_a_game_like_any_other(fight, tmp_path):
    game = cw.battle(*fight, seed=1)
    assert game.moves == ()
    expected = cw.odds(game, samples=50)
    board = cw.Board(game, autosave=False)
    for _ in range(12):
        game.play(cw.bot("greedy", seed=0).choose(game))
    board.close()
    game.save(tmp_path / "fight.civ.json")
    loaded = cw.load(tmp_path / "fight.civ.json")
    assert loaded.to_dict() == game.to_dict()
    loaded.goto(0)
    assert cw.odds(loaded, samples=50) == expected


@pytest.mark.parametrize(
    ("name", "attacker", "defender", "cause"),
    [
        ("down", 1, 1, "Did you mean 'dawn'"),
        ("dawn", None, 1, "The attacker must be a text, a list or a dict"),
        ("dawn", True, 1, "must be a whole number"),
        ("dawn", 13, 1, "a bonus of 1, 2, .* or 12, not 13"),
        ("dawn", "slot 6", 1, "The slot must be from 1 to 5"),
        ("dawn", "trade 4", 1, "trade must be from 0 to 3"),
        ("dawn", "slot 1, slot 2", 1, "slot is given twice"),
        ("dawn", {"slott": 1}, 1, "Did you mean 'slot'"),
        ("dawn", 1, "forrest", "Did you mean 'forest'"),
        ("dawn", 1, "city-state, hills", "stands on grassland"),
        ("dawn", 1, "barbarian, trade 1", "no trade tokens"),
        ("dawn", 1, "reinforced city", "Only a control token"),
        ("classic", "infantri", "mounted", "Did you mean 'infantry'"),
        ("classic", {"units": [3]}, "mounted", "There is no unit 3"),
        ("classic", "infantry 9", "mounted", "none fits 'infantry 9'"),
        ("classic", "infantry 1, infantry 6", "mounted", "share one rank"),
        ("classic", "infantry 4, rank 1", "mounted", "1, 2 or 3 at rank 1"),
        ("classic", "infantry, rank 5", "mounted", "A rank must be from 1 to 4"),
        ("classic", "2 strong infantry", "2 strong infantry", "no card left"),
        ("classic", "99 infantry", "mounted", "from 0 to 20"),
        ("classic", "infantry, -1", "mounted", "bonus must be from 0"),
        ("classic", {"walls": True}, "mounted", "no attacker's setting 'walls'"),
        ("classic", "infantry", "army, walls", "Only a city or a capital"),
        ("classic", "infantry", "village, mounted", "drawn from the decks"),
        ("classic", "infantry 2", "city", "over at once. America wins the battle, 6"),
    ],
)
def test_a_bad_side_is_refused(name, attacker, defender, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.battle(name, attacker, defender)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"map": "first"}, "makes its own map"),
        ({"players": ["Rome"]}, "two civilizations"),
        ({"players": 3}, "players must name two"),
        ({"epik": True}, "Did you mean 'epic'"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.battle("dawn", 1, 1, **options)


def test_a_battle_with_no_choice_says_so_when_wounds_count():
    with pytest.raises(cw.CivError, match="over at once"):
        cw.battle("classic", "infantry", [], expansions=["wisdom"])
