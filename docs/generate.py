"""Writes the pages of rules and cards from the engine: ``python docs/generate.py``."""

from pathlib import Path

import civwidgets as cw

DOCS = Path(__file__).parent
MARK = "<!-- docs/generate.py writes the rest of this page. -->\n"

# By the first part of a rule's id. One that is not listed is its own heading.
TOPICS = {
    "turn": "The turn",
    "map": "The map",
    "tokens": "Control tokens",
    "trade": "Trade tokens",
    "map-building": "Map building",
    "edition": "Editions",
    "game": "Using civwidgets",
}
KINDS = {
    "focus": "Focus cards",
    "leader": "Leaders",
    "wonder": "World wonders",
    "natural wonder": "Natural wonders",
    "city-state": "City-states",
    "diplomacy": "Players' diplomacy cards",
    "victory": "Victory cards",
}


def rules(game: str) -> list[str]:
    topics: dict[str, list[str]] = {}
    for rule in cw.rules(game).values():
        topic = rule.id.split(".")[0]
        lines = topics.setdefault(topic, ["", f"## {TOPICS.get(topic, topic.capitalize())}"])
        lines += ["", f"### {rule.title}", "", f"{rule.text} (`{rule.id}`)"]
    return [line for lines in topics.values() for line in lines]


def cards(game: str) -> list[str]:
    kinds: dict[str, list[str]] = {kind: [] for kind in KINDS}
    for card in cw.cards(game).values():
        source = f"{card.source.capitalize()}. {card.note}".strip()
        kinds[card.kind].append(f"| **{card.name}** | {card.facts} | {card.text} | {source} |")
    head = ["| Card | Kind | Effect | Facts from |", "| --- | --- | --- | --- |"]
    tables = (["", f"## {KINDS[kind]}", "", *head, *rows] for kind, rows in kinds.items() if rows)
    return [line for table in tables for line in table]


def pages() -> dict[Path, str]:
    """Each page as it should be. What stands above its mark is written by hand, and kept."""
    found = {}
    for name, lines in {"dawn-rules.md": rules("dawn"), "dawn-cards.md": cards("dawn")}.items():
        introduction = (DOCS / name).read_text(encoding="utf-8").partition(MARK)[0]
        found[DOCS / name] = introduction + MARK + "\n".join(lines) + "\n"
    return found


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path.name}")
