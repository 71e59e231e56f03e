"""What the soak plays. A game's seed alone decides its options and its bot."""

from random import Random
from typing import NamedTuple

import civwidgets as cw
from tests.harness import classic, classic_expansions, dawn
from tests.harness.entry import Entry
from tests.harness.games import ENTRIES

# "verbs" is random too, but picks a verb first, and so makes the rare kinds of move.
BOTS = ("greedy", "random", "verbs", "verbs")
# Random players finish A New Dawn, but would take far too long over the 2010 game.
MOST_MOVES = {"greedy": 3000, "dawn": 2000, "classic": 800}
SMALL = "small"
FLAGS = ("learning", "tie_breaker", "errata")


class SoakGame(NamedTuple):
    entry: Entry
    bot: str
    options: dict
    most_moves: int

    @property
    def head_start(self):
        """Whether edits hand out cards, as if the game were well along."""
        return bool(self.entry.hasten) and self.choices["map"] == SMALL

    @property
    def choices(self):
        """The options, each as a word."""
        words = {name: str(value) for name, value in self.options.items()}
        if "\n" in words["map"]:
            words["map"] = SMALL
        if not isinstance(players := self.options["players"], int):
            words["players"] = str(len(players))
        if "expansions" in words:
            words["expansions"] = "+".join(self.options["expansions"])
        return words | {"civilizations": "drawn" if isinstance(players, int) else "named"}


def plan(seed):
    rng, entries = Random(f"plan/{seed}"), list(ENTRIES.values())
    entry, bot = entries[seed % len(entries)], BOTS[seed // len(entries) % len(BOTS)]
    options = _dawn(rng) if entry.name == "dawn" else _classic(rng, entry.word == "expansions")
    options["chance"] = "ask" if rng.random() < 0.2 else "auto"
    return SoakGame(entry, bot, options, MOST_MOVES.get(bot, MOST_MOVES[entry.name]))


def _seated(rng, number, names):
    return rng.sample(names, number) if rng.random() < 0.3 else number


def _dawn(rng):
    options = {
        "players": _seated(rng, rng.randint(2, 4), dawn.CARDS["leader"]),
        "map": rng.choice(["first", "random", "build", dawn.SMALL_MAP]),
        "epic": rng.random() < 0.3,
        "edition": rng.choice(["standard", "priority"]),
    }
    if options["map"] in ("random", "build"):
        options["core"] = rng.choice(["strip", "strip", "block"])
    return options


def _classic(rng, expanded):
    options = {flag: rng.random() < 0.3 for flag in FLAGS}
    boxes = rng.choice([["fame"], ["wisdom"], ["fame", "wisdom"]]) if expanded else []
    additions = ("great_person_deck", "investments") if "fame" in boxes else ()
    options |= {word: rng.random() < 0.7 for word in additions}
    if expanded:
        options["expansions"] = boxes
    number, modules = rng.randint(2, 5 if "fame" in boxes else 4), {*boxes}
    modules.update(word for word in additions if options[word])
    sheets = [
        card.id
        for card in cw.cards("classic").values()
        if card.kind == "civilization"
        and set(card.needs) <= modules
        and (card.for_learning or not options["learning"])
    ]
    small = [classic.FOUR_CORNERS]
    if number == 2:
        small.append(classic.SMALL_MAP)
        small += [classic_expansions.RELICS] * ("fame" in boxes)
        small += [classic_expansions.ATTILA] * ("wisdom" in boxes)
    layout = rng.choice(small) if number < 5 and rng.random() < 0.4 else "standard"
    return {"players": _seated(rng, number, sheets), "map": layout, **options}
