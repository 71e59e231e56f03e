"""The card tests' scene, with Wisdom and Warfare. Despotism gives each capital a 4th production."""

import civwidgets as cw
from tests.classic.cards.scene import MAP, ME, RIVAL, _furnish, face_off, lay_out, play

BOTH = {"expansions": ["fame", "wisdom"]}
# A side of each card, those that least disturb a test first.
_CARDS = (
    ("patronage", "rationalism"),
    ("military-tradition", "pacifism"),
    ("natural-religion", "organized-religion"),
    ("expansionism", "urban-development"),
)


def _fill_policies(player):
    room = len(player.cities) + (player.name == "France") - len(player.policies)
    spare = [sides[0] for sides in _CARDS if not set(sides) & set(player.policies)]
    player.policies = [*player.policies, *spare[: max(0, room)]]


def scene(phase, *, civs="America Germany", who=ME, rival=None, options=None, **mine):
    """As the base game's, and each player is given the policies that are lacking.

    `offer` names the wonders on offer, and `squares` sets fields: `{"d4": {"relic": ...}}`.
    """
    offer, squares = mine.pop("offer", None), mine.pop("squares", {})
    options = {"expansions": ["wisdom"], "seed": 1, "map": MAP.format(""), **(options or {})}
    game = cw.Game("classic", players=civs.split(), **options)

    def furnish(position, seat, **fields):
        _furnish(position, seat, **fields)
        _fill_policies(position.players[seat])
        for name, values in squares.items() if seat == RIVAL else ():  # once every city stands
            for field, value in values.items():
                setattr(position[name], field, value)

    return lay_out(game, phase, who, offer, [mine, rival or {}], furnish)


def battle(mine, theirs, **more):
    return play(face_off(scene, mine, theirs, **more), "move d3 d4")


def set_up(*players):
    """A real setup: each capital goes on its usual square, and the rest is the first on offer."""
    game = cw.Game("classic", players=list(players), expansions=["wisdom"], seed=3)
    while game.state.phase == "setup":
        usual = f"found {game.players[game.to_move].capital}"
        game.play(usual if usual in game.legal_actions() else game.legal_actions()[0])
    return game


def why(game, move):
    """The rule that forbids a move, and the reason."""
    refusal = game.why_not(move)
    assert refusal is not None, f"{move} is legal"
    return refusal.rule, refusal.reason


def types(player):
    """The type of each unit in the standing forces."""
    return sorted(unit.partition("-")[2] for unit in player.units)


def standing(force):
    """The strength, health and wounds of each unit that a side has in play."""
    return [(front.strength, front.health, front.wounds) for front in force.fronts]


def logged(game, words):
    return any(words in str(entry) for entry in game.log)
