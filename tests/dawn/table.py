"""Tiny positions, and the words that let a test read like play.

A map of one row is a strip: a1, b1, c1, ... with east on a die of 2 and west on a 5.
"""

import re

import civwidgets as cw
from tests.harness.dawn import SMALL_MAP

THREE = ("Rome", "Egypt", "France")
FOUR = (*THREE, "Sumeria")
PIECES = {"tokens": "token", "reinforced": "reinforced", "cities": "city", "caravans": "caravan"}


def table(rows, players=("Rome", "Egypt"), *, edition="standard", packs=None, **holdings):
    """A game on `rows`, parted by "/". Seats that have no @ there get an island below."""
    islands = " . ".join(["G@"] * (len(players) - rows.count("@")))
    text = f"{rows}/././{islands}".replace("/", "\n")
    text = "\n".join(line.strip() for line in text.splitlines())
    game = cw.Game("dawn", players=players, seed=0, map=text, edition=edition, packs=packs)
    with game.edit() as position:
        position.victory_cards = ["civilized", "populous", "technophile"]
    give(game, 0, **holdings)
    return game


def give(game, who, wonder=None, wonders=None, **holdings):
    """Pieces are given as "b1 c1", `wonder` goes in the capital, and the rest are fields."""
    with game.edit() as position:
        player = position.players[who]
        for field, value in holdings.items():
            if field in PIECES:
                position.place(who, PIECES[field], *value.split())
            else:
                setattr(player, field, value)
        for space, name in {player.capital: wonder, **(wonders or {})}.items():
            if name:
                position[space].wonder = name


def arrange(game, card, slot, who=None):
    """Put a focus card, or the held card of a type, in a slot. Returns the card's type."""
    cards = game.engine.rules.cards
    kind = cards[card].type if card in cards else card
    with game.edit() as position:
        player = position.players[game.to_move if who is None else who]
        row = [held for held in player.row if cards[held].type != kind]
        row.insert(slot - 1, card)
        player.row = row
    return kind


def focus(game, card, slot):
    game.play(f"focus {arrange(game, card, slot)}")


def play(game, *moves):
    for move in moves:
        game.play(move)


def turn(game, who):
    with game.edit() as position:
        position.turn = who


def offer(game, wonder):
    with game.edit() as position:
        position.wonders_on_offer[game.engine.node.state.box.wonders[wonder].type] = wonder


def choices(game, start):
    """The endings of the legal moves that begin with `start`."""
    moves = game.legal_actions()
    return {move.removeprefix(f"{start} ") for move in moves if move.startswith(f"{start} ")}


def refused(game, move):
    """The id of the rule that forbids a move."""
    refusal = game.why_not(move)
    assert refusal is not None, f"{move} is legal"
    return refusal.rule


def next_up(game, name="Egypt"):
    return game.prompt == f"{name}: choose a focus card"


def types(game, who=0):
    return [cw.cards("dawn")[card].type for card in game.players[who].row]


def held(counts):
    return {name: number for name, number in counts.items() if number}


def attack(game, space, dice=(6, 1)):
    """Attack, and return what attacker and defender added to their dice."""
    start = len(game.log)
    game.play(f"attack {space}", chance=dice)
    values = re.findall(r"(?:attacks|defends) with (\d+)", repr(game.log[start:]))
    return int(values[0]) - dice[0], int(values[1]) - dice[1]


def bonuses(game, space, who=0):
    """What both sides would add if `who` attacked with the military card in slot 1."""
    game = game.copy()
    turn(game, who)
    focus(game, "military", 1)
    return attack(game, space)


def price(game, wonder):
    """What a wonder costs the first seat, which must be unable to pay it from slot 1."""
    game = game.copy()
    offer(game, wonder)
    with game.edit() as position:
        position.players[0].resources = {"marble": 0}
    focus(game, "industry", 1)
    return int(re.search(r"costs you (\d+)", game.why_not(f"build {wonder} a1").reason)[1])


def open_round(game, number, dice=None):
    """Let the last seat end the round before, so that this round's event happens."""
    with game.edit() as position:
        position.round = number - 1
        position.turn = len(position.players) - 1
        position.players[-1].tech = 0
    arrange(game, "astrology", 1)
    game.play("focus science", chance=dice)


def march(game, *dice):
    open_round(game, 3, dice)


def covers(*cards):
    """Names the cards of a test that is not named after one."""

    def mark(test):
        test.cards = cards
        return test

    return mark


def all_tokens_out(row="G@ G G"):
    """Rome has all 31 control tokens on the map, on rows 3 and 4, and meets no agenda."""
    wide = " ".join(["G"] * 16)
    spaces = [f"{column}{line}" for line in (3, 4) for column in "abcdefghijklmnop"]
    game = table(f"{row} / . / {wide} / {wide}")
    with game.edit() as position:
        position.victory_cards = ["warmonger", "technophile"]
    give(game, "Rome", tokens=" ".join(spaces[:31]))
    return game


def well_equipped(seed):
    """A crowded game in which the cards that move pieces are already in play."""
    edition = ("standard", "priority")[seed % 2]
    game = cw.Game("dawn", THREE, seed=seed, map=SMALL_MAP, edition=edition)
    rows = [
        ["drama-and-poetry", "nuclear-power", "currency", "urbanization", "flight"],
        ["mass-media", "mathematics", "capitalism", "nationalism", "mass-production"],
        ["civil-service", "astrology", "steam-power", "animal-husbandry", "flight"],
    ]
    with game.edit() as position:
        position.victory_cards = [
            id for id, card in cw.cards("dawn").items() if card.kind == "victory"
        ]
    for seat, wonder in enumerate(["eiffel-tower", "forbidden-city", "stonehenge"]):
        give(game, seat, wonder, row=rows[seat], resources={"marble": 1, "oil": 1})
    give(game, 0, diplomacy=["seoul"])
    return game


def lively_move(game, rng):
    """A random move that does something, with each verb as likely as any other."""
    moves = game.legal_actions()
    verb = rng.choice(sorted({move.verb for move in moves} - {"reset", "done"} or {"done"}))
    return rng.choice([move for move in moves if move.verb == verb])
