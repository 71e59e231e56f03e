"""The exercises on A New Dawn. The engine supplies every right answer."""

from __future__ import annotations

from itertools import product
from random import Random

from civwidgets.analysis.odds.attack import odds
from civwidgets.analysis.odds.battle import battle
from civwidgets.core import registry
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import count, quote, whole_number

from . import answers


def _new_game(players: int = 2) -> Game:
    return Game("dawn", ["Rome", "Egypt", "Japan", "France"][:players], seed=1)


def row_after_a_turn(answer: object) -> None:
    """Rome's row in a new game, once it has resolved Masonry."""
    game, cards = _new_game(), registry.cards("dawn")
    before = list(game.players[0].row)
    names = {cards[card].name: card for card in before}
    row = [answers.choice(it, names, "a card of this row") for it in answers.items(answer)]
    game.play("focus masonry")
    game.play("done")
    after = list(game.players[0].row)
    if sorted(row) != sorted(before):
        raise CivError("The row keeps all five of its cards, each once.")
    if row == before:
        raise CivError("That is the row before the turn.")
    if row[0] != after[0]:
        raise CivError("Play a card in a lesson above, and watch where it goes.")
    if row != after:
        raise CivError("The first card is right. Which of the others had to make room for it?")


def two_resources(moves: object, game: Game) -> None:
    """Moves that take two resources."""
    answers.play(moves, game)
    taken = sum(game.players[0].resources.values())
    if taken < 2:
        raise CivError(f"You have {taken} of 2 resources. A token takes the one that it lands on.")


def mature_capital(moves: object, game: Game) -> None:
    """Moves that leave a city mature."""
    answers.play(moves, game)
    if not game.players[0].mature_cities:
        raise CivError("Some land next to your capital still has no token.")


def affording(can_build: object) -> None:
    """A function of the slot, marble and trade tokens: whether they pay for Stonehenge."""
    start = _new_game()
    for marble, trade, slot in product((0, 1, 2), (0, 1, 2), (2, 4, 5)):
        game, row = start.copy(), ["science", "economy", "military", "culture"]
        row.insert(slot - 1, "industry")
        with game.edit() as position:
            rome = position.players[0]
            rome.row, rome.resources["marble"], rome.trade["industry"] = row, marble, trade
            position.wonders_on_offer["culture"] = "stonehenge"
        game.play("focus industry")
        possible = "build stonehenge f4" in game.legal_actions()
        case = f"With slot {slot}, {marble} marble and {count(trade, 'trade token')}"
        if answers.call(can_build, case, slot, marble, trade) != possible:
            verdict = "can" if possible else "cannot"
            raise CivError(f"{case}, you {verdict} build it. What is each of those worth?")


def counting_dice(wins: object) -> None:
    """A function of both sides' bonuses: in how many of the 36 rolls the attacker wins."""
    for sides in (3, 3), (5, 2), (1, 4):
        case = f"For an attack of {sides[0]} and a defence of {sides[1]}"
        counted = whole_number(answers.call(wins, case, *sides), "A count of rolls")
        right = round(36 * odds(battle("dawn", *sides)).win)
        if counted > right:
            raise CivError(f"{case}, {counted} is too many. Which of those rolls are not wins?")
        if counted < right:
            raise CivError(f"{case}, {counted} is too few. Which wins does it leave out?")


def mining_bot(bot: object) -> None:
    """A bot that puts its token on a resource if it can, and always has a legal move."""
    for players in 2, 3, 4:
        game = _new_game(players)
        _ask(bot, game, "Asked to choose a card")
        game.play("focus culture")
        places = [move for move in game.legal_actions() if move.verb == "place"]
        rich = [move for move in places if game[move.words[1]].resource]
        chosen = _ask(bot, game, "Asked to place a token")
        if rich and chosen not in rich:
            raise CivError(f"It chose {quote(chosen)}, though it could have taken a resource.")


def _ask(bot: object, game: Game, case: str) -> str:
    move = answers.call(bot, case, game.view(0), game.legal_actions(), Random(0))
    if refusal := game.why_not(move):
        raise CivError(f"{case}, it chose {quote(move)}. {refusal.reason}")
    after = game.copy()
    after.play(move)
    return after.moves[len(game.moves)]
