"""The exercises on the 2010 game. The engine supplies every right answer."""

from __future__ import annotations

from collections.abc import Iterable

from civwidgets.analysis.arrays.named import arrays
from civwidgets.analysis.odds.attack import odds
from civwidgets.analysis.odds.battle import battle
from civwidgets.classic.model.units import unit_name
from civwidgets.core.errors import CivError
from civwidgets.core.game import Game
from civwidgets.core.text.names import count, join, quote, slug, whole_number

from . import answers

_TECHS = ("Code of Laws", "Pottery", "Civil Service", "Sailing", "Banking", "Flight")
_ATTACKERS = {
    "Spearman 2": "infantry 2",
    "Spearman 3": "infantry 3",
    "Horseman 2": "mounted 2",
    "Horseman 3": "mounted 3",
    "Archer 1": "artillery 1",
    "Archer 2": "artillery 2",
}


def _small_game() -> Game:
    land = "F M W F G G D / D G@ M G W G@ F / W G F M G F M"
    return Game("classic", ["Germany", "Rome"], seed=1, map=land)


def _squares(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def outskirts(answer: object, game: Game) -> None:
    """The production and the trade of the first player's capital."""
    numbers, capital = answers.items(answer), game[game.players[0].cities[0]]
    if len(numbers) != 2:
        raise CivError("Give two numbers: the production, and then the trade.")
    for what, number, right in (
        ("production", numbers[0], capital.production),
        ("trade", numbers[1], capital.trade),
    ):
        given = whole_number(number, f"The {what}")
        if given != right:
            more = "more" if right > given else "less"
            raise CivError(f"It has {more} {what} than {given}. Count the eight squares around it.")


def rush_price(price: object) -> None:
    """A function of an item's cost and a city's production: the trade to pay."""
    start = _small_game()
    with start.edit() as position:
        position.players[0].trade = 20
        position.wonders_on_offer = ["stonehenge", "oracle", "colossus", "hanging-gardens"]
        position.begin("city", 0)
    for verb, item in ("rush", "barracks"), ("rush", "stonehenge"), ("build", "army"):
        game = start.copy()
        cost, production = game.players[0].costs[item], int(game["b2"].production)
        game.play(f"{verb} {item} b3")
        case = f"For a cost of {cost} and a production of {production}"
        given = answers.call(price, case, cost, production)
        if given != 20 - game.players[0].trade:
            ask = "What does each missing point cost?" if verb == "rush" else "Is anything missing?"
            raise CivError(f"{case}, the price is not {quote(given)}. {ask}")


def city_sites(answer: object, game: Game) -> None:
    """Every square on which the first player could build a city."""
    squares = _squares(game.state.map)
    given = [answers.choice(it, squares, "a square of this map") for it in answers.items(answer)]
    found = arrays(game, 0)
    sites = set(found["name"][found["city_site"]])
    for square in given:
        if square not in sites:
            raise CivError(_against_a_city(game, square, sites))
    if missing := len(sites - set(given)):
        raise CivError(f"There {'is' if missing == 1 else 'are'} {missing} more to find.")


def _against_a_city(game: Game, square: str, sites: set[str]) -> str:
    """What a scout on the square would be told."""
    try:
        with game.edit() as position:
            position.begin("start", 0)
            for placed in position.players[0].scouts:
                position.remove("scout", placed)
            # With no city to build anywhere, the phase would pass by itself.
            position.place(0, "scout", square, min(sites))
    except ValueError:
        return f"No city can stand on {square}."
    refusal = game.why_not(f"found {square}")
    return refusal.reason if refusal else f"No city can stand on {square}."


def researchable(answer: object) -> None:
    """The techs of a list that 16 trade and a small pyramid allow."""
    game = _small_game()
    with game.edit() as position:
        position.players[0].techs = ["metalworking", "pottery", "writing", "engineering"]
        position.players[0].trade = 16
        position.begin("research", 0)
    names = {tech: tech for tech in _TECHS}
    given = {answers.choice(it, names, "a tech of this list") for it in answers.items(answer)}
    refusals = {tech: game.why_not(f"research {tech}") for tech in _TECHS}
    if any(slug(tech) in game.players[0].techs for tech in given):
        raise CivError("You know one of those already.")
    if any(refusals[tech] for tech in given):
        raise CivError("A tech needs the trade for its level, and also a place in your pyramid.")
    if missing := sum(not refusals[tech] for tech in _TECHS if tech not in given):
        raise CivError(f"You have deleted {count(missing, 'tech')} that you could research.")


def survivors(answer: object) -> None:
    """The units of a list that survive their attack on a Spearman 2."""
    given = {answers.choice(it, _ATTACKERS, "a unit of this list") for it in answers.items(answer)}
    for unit in _ATTACKERS.values():
        lives = odds(battle("classic", unit, "infantry 2")).win == 1
        trumps = unit.startswith("artillery")
        if unit in given and not lives:
            if trumps:
                raise CivError("One of those dies. Striking first saves a unit only if it kills.")
            raise CivError("Some of those die. A unit dies once its wounds equal its strength.")
        if lives and unit not in given:
            ask = "Who strikes first?" if trumps else "How many wounds does it take?"
            raise CivError(f"You have deleted a unit that survives. {ask}")


def barracks_needed(answer: object) -> None:
    """The fewest Barracks with which two Archers 2 take a city that has a Spearman 2."""

    def wins(barracks: int) -> bool:
        attacker = {"units": "2 artillery 2", "bonus": 2 * barracks}
        return odds(battle("classic", attacker, "infantry 2, city")).win == 1

    given = whole_number(answer, "The number of Barracks", low=0)
    least = next(barracks for barracks in range(4) if wins(barracks))
    if given < least:
        raise CivError("The city holds. Add up what each side has at the end, and mind a tie.")
    if given > least:
        raise CivError("That wins, but so would fewer.")


def two_spaces(moves: object, game: Game) -> None:
    """Moves that reach space 2 of the culture track."""
    answers.play(moves, game)
    you = game.players[0]
    if you.culture_level < 2:
        raise CivError(f"You end on space {you.culture_level}, with {you.culture} culture left.")


def best_growth(answer: object, game: Game) -> None:
    """The square onto which the capital grows to have the most production."""
    capital, production = game.players[0].cities[0], {}
    for move in game.legal_actions():
        if move.verb == "grow":
            grown = game.copy()
            grown.play(move)
            production[move.words[1]] = int(grown[capital].production)
    if answer == "":
        raise CivError(f"Put {join(production, 'or')} between the quotes.")
    square = answers.choice(answer, _squares(production), "a square that it can grow onto")
    if production[square] < max(production.values()):
        raise CivError(
            f"With {square} it has {production[square]} production, and it can have more. "
            "It gains three squares, but covers one."
        )


def right_attacker(answer: object, game: Game) -> None:
    """The unit in hand that wins the battle by attacking the one front."""
    if answer == "":
        raise CivError("Put the name of one of your units between the quotes.")
    state, battle = game.engine.node.state, game.state.battle
    if battle is None:
        raise CivError("That battle is over. Run the cell that makes it again.")
    side = battle.attacker
    hand = {unit_name(state, side.seat, unit, fighting=True): unit for unit in side.hand}
    kinds = {name.split()[0]: unit for name, unit in hand.items()}  # the hand has one of each
    move = f"attack {answers.choice(answer, kinds | hand, 'a unit in your hand')} 1"
    if odds(game, move).win < 1:
        game.play(move)
        raise CivError(
            f"After that attack the defender wins. Here is how it stands:\n{game.state.battle}"
        )


def minimax(attacker_wins: object) -> None:
    """A function of a battle with both hands face up: whether the attacker wins it."""
    for attacker, defender in (
        ("Spearman 2, Horseman 2", "Spearman 2, Archer 2"),
        ("Spearman 1, Archer 3", "Spearman 1, Archer 3"),
        ("Spearman 3, Horseman 1", "Horseman 2, Archer 1"),
    ):
        fight = battle("classic", attacker, defender, seed=1)
        case, wins = f"For {attacker} against {defender}", odds(fight).win == 1
        if answers.call(attacker_wins, case, fight) != wins:
            winner = "attacker" if wins else "defender"
            raise CivError(f"{case}, the {winner} wins. Each side picks what is best for itself.")
