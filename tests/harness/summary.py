"""What a soak found, as lines of text."""

from collections import Counter, defaultdict
from textwrap import fill

from tests.harness.cards import wanted
from tests.harness.plans import MOST_MOVES, plan
from tests.harness.soak import EVERY, MOST_WITH_A_PACK, SAVED_WHOLE, WITH_A_PACK

COLUMNS = ("games", "moves", "finished", "cut off", "failed", "CPU s")


def summary(reports):
    games = [(plan(report["seed"]), report) for report in reports]
    parts = (_table, _options, _checks, _cards, _failures)
    return "\n\n".join("\n".join(part(games)) for part in parts)


def _wrapped(heading, words):
    text = f"{heading}: " + ", ".join(word.replace(" ", "~") for word in words)  # each stays whole
    lines = fill(text, 100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)
    return lines.replace("~", " ")


def _table(games):
    rows = defaultdict(Counter)
    for chosen, report in games:
        counts = {"games": 1, "moves": report["moves"], "CPU s": report["seconds"]}
        rows[chosen.entry.word, chosen.bot].update(counts | {report["end"]: 1})
    yield f"{'game':<12}{'bot':<8}" + "".join(f"{column:>11}" for column in COLUMNS)
    for (word, bot), row in [*sorted(rows.items()), (("all", ""), sum(rows.values(), Counter()))]:
        yield f"{word:<12}{bot:<8}" + "".join(f"{row[column]:>11,.0f}" for column in COLUMNS)
    yield '"verbs" is a random bot that picks a verb first. Games that had not ended were cut off:'
    yield (
        f"random ones after {MOST_MOVES['dawn']:,} moves in A New Dawn and "
        f"{MOST_MOVES['classic']:,} in the 2010 game, greedy ones after {MOST_MOVES['greedy']:,}."
    )


def _options(games):
    counts = defaultdict(Counter)
    for chosen, _ in games:
        for option, word in chosen.choices.items():
            counts[chosen.entry.name, option][word] += 1
    yield "Games by option"
    for (name, option), words in sorted(counts.items()):
        yield _wrapped(f"{name} {option}", [f"{w} ({n:,})" for w, n in sorted(words.items())])


def _checks(games):
    counts = sum((Counter(report["checks"]) for _, report in games), Counter())
    yield "Checks passed, besides that there is a legal move and turns end, which is at every move"
    for name, moves in EVERY.items():
        yield f"  {name}: {counts[name]:,} (about one move in {moves})"
    if not any(report.get("pack") for _, report in games):
        yield f"  game saved: {counts['game saved']:,} (about one game in {SAVED_WHOLE})"
        return
    for name, moves in WITH_A_PACK.items():
        yield f"  {name}: {counts[name]:,} (about one move in {moves}, and at the end)"
    yield f"  game saved: {counts['game saved']:,}, texts: {counts['texts']:,} (at the end)"
    yield f"Games with a pack were cut off after {MOST_WITH_A_PACK} moves."
    yield f"Packs refused on the way to those: {counts['packs refused']:,}"


def _cards(games):
    for name in sorted({chosen.entry.name for chosen, _ in games}):
        unaided, met = set(), set()
        for chosen, report in games:
            if chosen.entry.name == name:
                met.update(report["cards"])
                unaided.update(() if chosen.head_start else report["cards"])
        ways = wanted(name)
        yield f"Never came into play in {name}: {len(ways.keys() - met)} of {len(ways)}"
        yield from _by_kind(ways, ways.keys() - met)
        if aided := met - unaided:
            yield f"In play in {name} only on small maps, where edits deal cards: {len(aided)}"
            yield from _by_kind(ways, aided)


def _by_kind(ways, some):
    for kind in sorted({ways[way] for way in some}):
        yield _wrapped(kind, sorted(way for way in some if ways[way] == kind))


def _failures(games):
    failed = [(chosen, report) for chosen, report in games if report["end"] == "failed"]
    yield f"Failures: {len(failed)}"
    for chosen, report in failed:
        yield f"\nSeed {report['seed']}, {chosen.entry.word}, {chosen.bot}, {chosen.choices}"
        yield report["error"].rstrip()
        packs = f" --packs {chosen.entry.word}" if report.get("pack") else ""
        yield f"To replay: python -m tests.harness --first {report['seed']} --games 1{packs}"
