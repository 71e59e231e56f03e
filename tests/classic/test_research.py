"""Research and the pyramid, coins, and the four victories."""

import pytest

import civwidgets as cw
from tests.classic.table import begin, choices, duel, give, next_turn, play, refusal, table
from tests.widgets.page import text

ROWS = (
    ["pottery", "writing", "masonry", "navigation"],  # and a starting tech
    ["sailing", "irrigation", "construction", "mathematics"],
    ["banking", "biology", "theology"],
    ["ballistics", "combustion"],
)
FOURTEEN = [tech for row in ROWS for tech in row]


@pytest.mark.parametrize(
    ("tech", "known", "trade"),
    [
        ("philosophy", 0, 6),
        ("monarchy", 1, 11),
        ("gunpowder", 2, 16),
        ("flight", 3, 21),
        ("space-flight", 4, 26),
    ],
)
def test_the_trade_for_each_level(tech, known, trade):
    game = duel()
    give(game, "Germany", techs=[t for row in ROWS[:known] for t in row], trade=trade)
    begin(game, "research")
    assert tech in choices(game, "research")
    give(game, "Germany", trade=trade - 1)
    assert tech not in choices(game, "research")


def test_each_tech_rests_on_two_of_the_level_below():
    game = duel()
    give(game, "Germany", techs=["pottery", "sailing"], trade=10)
    begin(game, "research")
    assert refusal(game, "research pottery").rule == "research.choose"
    assert refusal(game, "research monarchy").rule == "research.pyramid"
    give(game, "Germany", techs=["pottery", "writing", "sailing"])
    assert refusal(game, "research monarchy").rule == "research.cost"
    give(game, "Germany", trade=27)
    assert game.why_not("research monarchy") is None
    assert refusal(game, "research banking").rule == "research.pyramid"


def test_a_starting_tech_is_level_one_only_for_its_owner():
    game = table("Russia", "Germany")
    give(game, "Russia", techs=["pottery"], trade=11)
    give(game, "Germany", trade=27)
    begin(game, "research")
    game.play("research sailing")
    assert refusal(game, "research communism").rule == "research.pyramid"


def test_research_is_sealed_until_all_have_chosen():
    game = duel()
    for seat in (0, 1):
        give(game, seat, trade=9)
    begin(game, "research")
    game.play("research pottery")
    view = game.view("America")
    germany = view.state.players["Germany"]
    assert (germany.research, germany.techs, germany.trade) == ("?", ("metalworking",), 9)
    assert "pottery" not in f"{view.log!r} {view.moves}".lower()
    game.play("research nothing")
    assert [p.techs for p in game.players] == [("metalworking", "pottery"), ("currency",)]
    assert [p.trade for p in game.players] == [0, 9]


def test_every_tech_is_revealed_before_germany_takes_its_resource():
    game = duel()
    give(game, "Germany", techs=["pottery"], trade=11)
    give(game, "America", trade=6)
    begin(game, "research")
    game.play("research chivalry")
    game.play("research writing")
    assert game.prompt.startswith("Germany: take a resource")
    america = game.view("Germany").players["America"]
    assert (america.techs, america.trade) == (("currency", "writing"), 0)


def test_a_card_played_in_the_research_phase_is_no_secret():
    game = duel(expansions=["fame"], great_person_deck=True)
    give(game, "Germany", builder="a1", great_people_face_down=["nikola-tesla"], trade=6)
    give(game, "America", trade=6)
    begin(game, "research")
    game.play("play nikola-tesla")
    game.play("research pottery")
    assert game.view("America").moves[-2:] == ("play nikola-tesla", "research ?")


def test_coins_never_add_trade():
    game = duel()
    give(game, "Germany", trade=6, coin_tokens={"germany": 9})
    begin(game, "research")
    game.play("research pottery")
    assert game.players[0].trade == 6


def test_a_rank_never_falls_and_an_upgrade_needs_no_basic_building():
    game = duel()
    give(game, "Germany", techs=["gunpowder", "democracy", "banking"])
    assert (game.players[0].ranks["infantry"], game.players[0].costs["bank"]) == (3, 10)


def test_where_coins_come_from():
    game = duel(squares={"a1": "M$", "e5": "M$", "g6": "M$", "b6": "M$"})
    give(game, "Germany", techs=["civil service", "pottery"], coin_tokens={"pottery": 2})
    give(game, "Germany", government="feudalism", bank="a2", builder="a3", scout="e5", army="g6")
    give(game, "Germany", city="b6")  # its centre gives nothing
    assert game.players[0].coins == 1 + 2 + 1 + 1 + 1 + 1 + 1


def won(game):
    return game.result and (game.result.kind, game.result.winners)


def culture(game):
    give(game, 0, culture_level=20, culture=7, trade=6)
    begin(game, "city")
    game.play("advance")


def tech(game):
    give(game, 0, techs=FOURTEEN, trade=26)
    begin(game, "research")
    game.play("research space flight")


def economic(game):
    give(game, 0, techs=["democracy"], trade=6, coin_tokens={"germany": 14})
    begin(game, "city")
    game.play("use democracy")


def military(game):
    give(game, 0, units=[], army="h2", general="a1 a2 a3", barracks="b1")
    give(game, 1, units=[])
    begin(game, "move", 0)
    game.play("move h2 i2")


@pytest.mark.parametrize("victory", [culture, tech, economic, military])
def test_a_victory_ends_the_game_at_once(victory):
    game = duel()
    victory(game)
    assert won(game) == (victory.__name__, (0,))
    assert not game.legal_actions()


def test_the_tie_breaker_plays_the_turn_out_and_space_21_gives_an_event():
    game = duel(tie_breaker=True)
    give(game, 1, techs=FOURTEEN, culture_level=20)  # a higher score, but no victory
    culture(game)
    assert game.result is None
    assert game.view(1).state.players[0].hand == ("modern",)
    next_turn(game)
    assert (won(game), game.result.tie_break) == (("culture", (0,)), "")


def test_a_military_victory_beats_one_that_waits_for_the_tie_breaker():
    game = duel(tie_breaker=True)
    give(game, 1, coin_tokens={"america": 15})
    military(game)
    assert won(game) == ("military", (0,))


@pytest.mark.parametrize(("errata", "winners"), [(False, (0, 1)), (True, (1,))])
def test_wonders_count_in_the_tie_breaker_only_with_errata(errata, winners):
    game = duel(tie_breaker=True, errata=errata)
    begin(game, "city")
    with game.edit() as position:
        position.place(1, "louvre", "h1")
        position.obsolete = ["louvre"]
    give(game, 0, coin_tokens={"germany": 15}, techs=["pottery"], culture_level=2)
    give(game, 1, coin_tokens={"america": 15}, culture_level=3)
    assert [player.score for player in game.players] == [19, 19 + errata]
    next_turn(game)
    assert won(game) == ("economic", winners)
    assert game.prompt.endswith(" wins on a tie-break, with the most points") == errata
    assert f"Game over: {game.log[-1].text}" == f"{game.prompt}."
    board = cw.Board(game, autosave=False)
    assert ("coins and wonders" in text(board, "cw-ending")) == errata
    board.close()


@pytest.mark.parametrize("first", [0, 1])
def test_of_two_tech_victories_the_first_in_turn_order_wins(first):
    game = duel()
    with game.edit() as position:
        position.first_player = first
        for player in position.players:
            player.techs, player.trade = FOURTEEN, 26
        position.begin("research")
    play(game, "research space flight", "research space flight")
    assert won(game) == ("tech", (first,))
