"""Random packs for A New Dawn. Most are taken, and some go too far and must be refused."""

from civwidgets.dawn.house.added import MAX_EFFECTS
from civwidgets.dawn.house.effects import EFFECTS
from civwidgets.dawn.house.numbers import NUMBERS
from civwidgets.dawn.house.tiles import SPACES
from civwidgets.dawn.house.values import BY_KIND
from civwidgets.dawn.ruleset import DAWN
from tests.harness.packs import random_value

BOX = DAWN.boxes["standard"]
NAMES = (
    "Ys",
    "Great Wall",
    "<b>Ur & Co",
    "Ærø %s",
    "長城",
    'O\'Neill "Keep"',
    "=SUM(1) Hall",
    "Oil",
)
WORDS = ("G", "H", "F", "D", "M", "W", "W", "Gm", "Mo", "Fq", "Dd")
# These must fit each other, so they are drawn together.
DIAL = ("tech_dial_end", "tech_dial_restart", *(f"level_{n}_cards_at" for n in (2, 3, 4)))


def random_pack(rng):
    """It changes anything from a few values to all of them."""
    share = rng.choice([0.05, 0.3, 0.6, 1])
    return {
        "name": "Random {0} <i>",
        "numbers": _numbers(rng, share),
        "cards": {id: _corrections(card, rng, share) for id, card in BOX.cards.items()},
        "remove": _removed(rng),
        "add": [_added(name, rng) for name in rng.sample(NAMES[:-1], rng.randrange(7))]
        + [_added(NAMES[-1], rng)] * (rng.random() < 0.02),
        "tiles": _tiles(rng, share),
    }


def _numbers(rng, share):
    numbers = {
        it.name: random_value(it.allowed, rng, {})
        for it in NUMBERS
        if it.name not in DIAL and rng.random() < share
    }
    if "victory_cards_to_win" in numbers:
        numbers["victory_cards_to_win"] = rng.randint(1, numbers.get("victory_cards", 3))
    if rng.random() < share:
        end = random_value(next(it for it in NUMBERS if it.name == DIAL[0]).allowed, rng, {})
        marks = rng.sample(range(1, end + 1), rng.randint(3, min(end, 12)))
        levels = marks[0::3], marks[1::3], marks[2::3]
        numbers |= zip(DIAL, (end, rng.choice([1, end - 1]), *levels), strict=True)
    return numbers


def _corrections(card, rng, share):
    given = {
        it.name: random_value(it.allowed, rng, {})
        for it in card.correctable()
        if rng.random() < share
    }
    if 1 in (given.get("level"), getattr(card, "level", None)):  # each type needs its first card
        given.pop("level", None)
    return given | ({"text": "{0} {cell} {} <b>&"} if rng.random() < 0.05 else {})


def _removed(rng):
    """Of each kind none, a few, or as many as can go."""
    removed = []
    later = [id for id, card in BOX.focus.items() if card.level > 1]
    decks = (later, BOX.wonders, BOX.city_states, BOX.natural_wonders)
    for deck, kept in (
        *((it, 0) for it in decks),
        (BOX.leaders, 2),
        (BOX.victory, 1),
        (BOX.diplomacy, 1),
    ):
        most = len(deck) - kept
        removed += rng.sample([*deck], rng.choice([0, 0, 0, 0, 1, rng.randint(1, most), most]))
    return removed


def _added(name, rng):
    kind, effects = rng.choice(["leader", "wonder"]), []
    for word in rng.choices([*EFFECTS], k=rng.randint(0, MAX_EFFECTS)):
        takes = {**EFFECTS[word].needs, **(EFFECTS[word].may if rng.random() < 0.4 else {})}
        effects.append({"effect": word} | {k: random_value(it, rng, {}) for k, it in takes.items()})
    values = {it.name: random_value(it.allowed, rng, {}) for it in BY_KIND[kind]}
    return {"kind": kind, "name": name, **values, "effects": effects}


def _tiles(rng, share):
    """Capitals and sites stay, and the rest may even all be water."""
    words, tiles = rng.choice([WORDS[:6], WORDS[:6], WORDS, ["W"], ["M"]]), {}
    for side in BOX.tiles.sides:
        printed = zip(SPACES, BOX.tiles.turned(side, 0).values(), strict=True)
        plain = [name for name, word in printed if not {"@", "="} & set(word)]
        tiles[side] = {name: rng.choice(words) for name in plain if rng.random() < share**2}
    return tiles
