"""A battle of the 2010 game on the stage: its fronts, previews, report and loot."""

import asyncio
from contextlib import ExitStack, closing

import pytest

import civwidgets as cw
from civwidgets.core.game import game_from
from civwidgets.teach.lessons.start import beginning_here
from tests.widgets import page
from tests.widgets.classic_tables import by_hand, stage, table


def opener(view, moves, rng):
    """A rival who never attacks a unit, takes what loot it can, and otherwise does nothing."""
    wanted = ("deploy", "loot", "done", "pass")
    return next((move for verb in wanted for move in moves if move.verb == verb), moves[-1])


@pytest.fixture
def fight():
    """Germany attacks America, which opens with its first unit in the order of their words."""
    with ExitStack() as boards:

        def fight(attacker, defender, bots=opener, **options):
            game = cw.battle("classic", attacker, defender, seed=1, **options)
            return boards.enter_context(closing(cw.Board(game, bots, pace=0, autosave=False)))

        yield fight


def scores(board):
    return [page.words_of(it) for it in page.document(board).select(".cw-total")]


def play_out(board):
    while board.game.state.battle:
        by_hand(board, opener(None, board.game.legal_actions(), None))


def test_a_report_counts_the_units_that_died_or_stood_before_the_first_position():
    game = cw.battle(
        "classic",
        "infantry 3, infantry 2, infantry 1",
        "infantry 1, infantry 2, infantry 3",
        seed=1,
    )
    for move in ("deploy weak-infantry", "attack strong-infantry 1"):
        game.play(move)
    assert game.state.battle
    rest = game_from(beginning_here(game))
    with closing(cw.Board(rest, opener, pace=0, autosave=False)) as board:
        play_out(board)
        assert scores(board)[1] == "G Germany won with 6 strength 6 (wounded units score in full)"
        assert "America lost Spearman 1" in page.text(board, "cw-reckoning")


def test_the_stage_has_both_scores_with_their_terms_the_fronts_and_the_hands(fight):
    board = fight("infantry 3, artillery 2, +2", "mounted 3, mounted 3, +4")
    assert scores(board) == [
        "A America defends 7 strength 3, +4 from given",
        "G Germany attacks 2 strength 0, +2 from given",
    ]
    assert list(page.buttons(board, "cw-fronts")) == ["Front 1", "New front"]
    assert list(page.buttons(board, "cw-near")) == ["Archer 2", "Spearman 3"]
    assert "Horseman" in page.text(board, "cw-far")  # a made-up hand lies face up
    assert "America's Horseman 3 opened front 1." in page.text(board, "cw-so-far")
    assert "% that Germany wins" in stage(board)
    assert len(page.marks(board)["movable"]) == 2


# By the rulebook: infantry trumps mounted, mounted artillery, and artillery infantry.
@pytest.mark.parametrize(
    ("ours", "theirs", "preview", "after", "told"),
    [
        (
            "infantry 3",
            "mounted 3",
            "Infantry trumps mounted, so yours strikes first. It deals 3 wounds , kills the "
            "Horseman 3 , and takes none .",
            "3 to 0",
            "Your Spearman 3 trumped America's Horseman 3 and killed it.",
        ),
        (
            "artillery 3",
            "mounted 3",
            "Mounted trumps artillery, so the Horseman 3 strikes first. It deals no wounds and "
            "takes 3 , so it dies .",
            "0 to 3",
            "Your Archer 3 attacked America's Horseman 3, whose trump struck first and killed it.",
        ),
        (
            "mounted 3",
            "mounted 3",
            "Neither trumps the other, so both strike at once. It deals 3 wounds , kills the "
            "Horseman 3 , and takes 3 , so it dies .",
            "0 to 0",
            "Your Horseman 3 attacked America's Horseman 3. Both died.",
        ),
        (
            "infantry 1",
            "mounted 3",
            "Infantry trumps mounted, so yours strikes first. It deals 1 wound and takes 3 , so "
            "it dies .",
            "0 to 3",
            "Your Spearman 1 attacked America's Horseman 3 with a trump, dealt 1 wound and died.",
        ),
    ],
)
def test_an_attack_is_previewed_and_then_told(fight, ours, theirs, preview, after, told):
    board = fight(f"{ours}, artillery 1, artillery 1", f"{theirs}, mounted 1")
    unit = next(it for it in page.ringed_cards(board) if page.name_of(it) != "Archer 1")
    page.click(board, unit)
    said = page.tooltip(board, "1")
    assert preview in said
    assert f"Score 0 to 3 → {after}" in said
    assert "Germany then wins" in said
    page.press(board, "Front 1")
    assert told in page.text(board, "cw-so-far")
    assert page.find(board, "cw-fallen")


def test_units_that_both_stand_are_engaged_with_their_wounds(fight):
    board = fight(
        "sturdy infantry, sturdy mounted", "sturdy infantry, sturdy mounted", expansions=["wisdom"]
    )
    page.press(board, "Spearman 1/3")
    assert "the front is engaged" in page.tooltip(board, "1")
    assert "Score 0 to 3 → 2 to 2" in page.tooltip(board, "1")
    page.press(board, "Front 1")
    front = page.buttons(board, "cw-fronts")["Front 1"]
    assert "Engaged" in page.words_of(front)
    assert [it["aria-label"] for it in front.select(".cw-wounds")] == ["1 wound"] * 2
    assert "−1 from wounds" in scores(board)[1]


def test_by_hand_a_unit_with_one_place_to_go_is_still_put_there(fight):
    sides = "infantry 3, artillery 2", "mounted 3, city, walls"  # so the attacker begins
    board = fight(*sides)
    page.press(board, "Spearman 3")
    assert (board.game.ply, page.marks(board)["targets"]) == (0, ["new-front"])
    page.press(board, "New front")
    assert board.game.moves[0] == "deploy strong-infantry"
    program = fight(*sides)
    program.click("Spearman 3")
    assert program.game.moves[0] == "deploy strong-infantry"


def test_an_ability_is_used_from_the_stage_and_its_wounds_are_previewed(fight):
    ours = {
        "units": ["infantry 1", "infantry 2"],
        "techs": ["mathematics"],
        "resources": {"iron": 1},
    }
    board = fight(ours, "mounted 1, mounted 1")
    page.press(board, "Mathematics", "cw-options")
    page.press(board, "Spend iron", "cw-options")
    assert "It dies." in page.tooltip(board, "1")
    page.press(board, "Front 1")
    assert "America's Horseman 1 died." in page.text(board, "cw-so-far")


def test_barbarians_are_named_and_their_hand_shows_only_its_types(fight):
    board = fight("infantry 3, artillery 3", "village")
    assert scores(board)[0].startswith("Barbarians defend")
    assert len(page.find(board, "cw-far").select(".cw-back .cw-icon")) == 2
    assert not page.find(board, "cw-far").select(".cw-unit")
    assert page.words_of(page.find(board, "cw-front")["data-tip"]).startswith("The barbarians' ")


def test_a_draw_that_is_asked_for_is_chosen_on_the_stage(fight):
    board = fight("infantry 3, artillery 3", "village", bots=None, chance="ask")
    while board.game.legal_actions()[0].verb == "draw":
        page.click(board, next(iter(page.buttons(board, "cw-options").values())))
    assert "play a unit" in page.text(board, "cw-prompt")


def test_aircraft_have_no_trump(fight):
    board = fight("aircraft, aircraft", "mounted 3, mounted 3")
    page.click(board, page.ringed_cards(board)[0])
    assert "Neither trumps the other" in page.tooltip(board, "1")
    assert "no trump" in page.text(board, "cw-near")


def test_the_report_tells_of_a_tie_and_of_the_loot_that_was_lost(fight):
    board = fight("infantry 3, artillery 2", "mounted 3, mounted 2")
    play_out(board)
    report = stage(board)
    assert "You lost the battle on e2" in report
    assert "It ended 5 to 5, and the defender wins a tie." in report
    assert (
        "You lost 1 army. America lost nothing. Spoils America takes 1 trade from Germany."
        in report
    )


def test_the_report_tells_of_walls_and_of_a_razed_city(fight):
    board = fight("infantry 3, artillery 2", "mounted 1, city, walls")
    play_out(board)
    assert "Without America's bonus (city +6 and walls +4) it would have gone" in stage(board)
    assert "made the attacker play first" in stage(board)
    board = fight("infantry 3, artillery 2, +9", "mounted 1, city")
    play_out(board)
    assert "The city on e2 is destroyed." in stage(board)


def test_the_report_comes_before_the_choice_of_loot_and_again_after_an_undo(fight):
    board = fight("infantry 3, artillery 2", "mounted 3")
    for _ in range(2):
        by_hand(board, "attack strong-infantry 1")
        assert "You won the battle on e2" in stage(board)
        assert "America lost Horseman 3 and 1 army." in stage(board)
        assert "Take nothing" not in page.buttons(board)
        page.press(board, "Continue")
        assert "Take loot from America" in stage(board)
        page.press(board, "Undo")
    by_hand(board, "attack strong-infantry 1")
    page.press(board, "Continue")
    page.press(board, "Take 1 trade", "cw-prizes")
    assert "loot trade" in board.game.moves
    assert "battle" not in stage(board)


def test_a_program_never_has_to_dismiss_a_report(fight):
    board = fight("infantry 3, artillery 2", "mounted 3")
    for word in ("strong-infantry", "1", "loot trade"):
        board.click(word)
    assert (board.game.to_move, stage(board)) == (0, "")


def attacked(play, **options):
    """Rome's army and China's stand side by side, each with two units."""
    units = {"units": ["strong-infantry", "weak-mounted"]}
    figures = [("Rome", "army", "c4"), ("China", "army", "d4", "g4")]
    return table(play, "move", units, units, figures=figures, **options)


@pytest.mark.parametrize("live", [False, True])
def test_bots_wait_while_the_report_of_a_persons_battle_is_up(play, live):
    async def settle():
        while live and board.screen.host.thinking:
            await asyncio.sleep(0)

    async def story():
        by_hand(board, "move c4 d4")
        await settle()
        while board.game.state.battle:
            by_hand(board, opener(None, board.game.legal_actions(), None))
            await settle()
        assert "You lost" in stage(board)
        assert (board.game.to_move, board.game.state.phase) == (1, "move")
        if live:  # which must not make the bots forget that they were to go on
            page.send(board, {"do": "watch_again"})
            page.press(board, "Stop")
        page.press(board, "Continue")
        await settle()
        assert board.game.to_move == 0

    board = attacked(play, bots=opener)
    if live:
        asyncio.run(story())
    else:
        with pytest.raises(StopIteration):
            story().send(None)


def test_a_battle_between_bots_is_shown_and_needs_no_click(play):
    def raider(view, moves, rng):
        return "move c4 d4" if "move c4 d4" in moves else opener(view, moves, rng)

    board = attacked(play, egypt={}, bots={0: raider, 1: opener})
    ply = board.game.ply
    page.press(board, "Let Rome move")
    assert (board.game.to_move, stage(board)) == (2, "")
    board.game.goto(ply + 3)
    assert "China: 1 unit in hand" in stage(board)
    while board.game.state.battle:
        board.game.redo()
    assert "China won the battle on d4" in page.text(board, "cw-at-report")


def test_two_people_see_a_battle_in_public_and_their_hands_behind_the_curtain(play):
    board = attacked(play)
    by_hand(board, "move c4 d4")
    assert len(page.document(board).select(".cw-back")) == 4
    page.press(board, "I am China")
    assert list(page.buttons(board, "cw-near")) == ["Spearman 3", "Horseman 1"]
    by_hand(board, "deploy weak-mounted")
    assert "Spearman" not in stage(board)
    assert "I am Rome" in page.buttons(board)


def village_battle(play, rome, generals=()):
    figures = [("Rome", "army", "d3"), *(("Rome", "general", square) for square in generals)]
    board = table(play, "move", rome, figures=figures)
    with board.game.edit() as position:
        position.map["d4"].marker = "village"
    board.screen.side.do_trust()
    board.game.play("move d3 d4")
    return board


def test_a_card_is_confirmed_beside_it_and_the_odds_count_it(play):
    units = ["strong-infantry", "weak-mounted"]
    rome = {"techs": ["code-of-laws", "metalworking"], "resources": {"iron": 1}, "units": units}
    board = village_battle(play, rome)
    while board.game.to_move != 0:
        by_hand(board, opener(None, board.game.legal_actions(), None))
    assert "counted: Rome's Metalworking" in repr(cw.odds(board))
    page.press(board, "Metalworking", "cw-options")
    assert list(page.buttons(board, "cw-options")) == ["Metalworking", "Spend iron"]
    page.press(board, "Spend iron", "cw-options")
    assert not any(board.game.players["Rome"].resources.values())


def test_whoever_plays_the_barbarians_is_told_why(play):
    board = village_battle(play, {})
    assert board.game.to_move == 1
    assert "yours to play, as you come after Rome in turn order" in page.text(board, "cw-so-far")


def test_the_prize_is_not_among_the_losses(play):
    board = village_battle(play, {}, generals=("a1", "a2", "a3"))
    play_out(board)
    losses, spoils = page.text(board, "cw-reckoning").split("Losses")[1].split("Spoils")
    assert "village" in spoils
    assert "village" not in losses


def test_a_unit_on_a_front_still_counts_as_its_owners(fight):
    board = fight("infantry 3, artillery 2", "mounted 3, mounted 3")
    by_hand(board, opener(None, board.game.legal_actions(), None))
    assert board.game.state.battle.attacker.fronts
    units = page.find(board, "cw-players").select('[aria-label="units"]')
    assert [page.words_of(it.parent) for it in units] == ["2", "2"]


def test_a_unit_that_had_only_one_move_is_said_to_have_been_played_for_you(fight):
    board = fight("infantry 3, artillery 2", "mounted 3")
    by_hand(board, next(it for it in board.game.legal_actions() if "infantry 1" in it))
    assert "Archer 2 was played for you, as you had no other move." in stage(board)
    assert "Spearman 3 was played for you" not in stage(board)
