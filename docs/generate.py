"""Writes the pages of rules, cards and the API from the code: ``python docs/generate.py``."""

import runpy
from pathlib import Path

import civwidgets as cw

DOCS = Path(__file__).parent
MARK = "<!-- docs/generate.py writes the rest of this page. -->\n"

# By the first part of a rule's id. One that is not listed is its own heading.
TOPICS = {
    "dawn": {
        "tokens": "Control tokens",
        "trade": "Trade tokens",
        "map-building": "Map building",
        "edition": "Editions",
    },
    "classic": {
        "founding": "Founding cities",
        "move": "Movement",
        "battle": "Battles",
        "fame": "Fame and Fortune",
        "great_person_deck": "The great person deck",
        "wisdom": "Wisdom and Warfare",
    },
}
SHARED_TOPICS = {"turn": "The turn", "map": "The map", "game": "Using civwidgets"}
KINDS = {
    "dawn": {
        "focus": "Focus cards",
        "leader": "Leaders",
        "wonder": "World wonders",
        "natural wonder": "Natural wonders",
        "city-state": "City-states",
        "diplomacy": "Players' diplomacy cards",
        "victory": "Victory cards",
    },
    "classic": {
        "civilization": "Civilizations",
        "tech": "Techs",
        "government": "Governments",
        "building": "Buildings",
        "wonder": "Wonders",
        "great person": "Great people",
        "great person card": "The great person deck",
        "culture event": "Culture events",
        "investment": "Investments",
        "social policy": "Social policies",
        "hut or village": "Special huts and villages",
        "relic": "Relics",
        "city-state": "City-states",
        "city marker": "Markers on cities",
        "figure": "Figures",
        "unit": "Units",
    },
}


def rules(game: str) -> list[str]:
    topics: dict[str, list[str]] = {}
    headings = SHARED_TOPICS | TOPICS[game]
    for rule in cw.rules(game).values():
        topic = rule.id.split(".")[0]
        lines = topics.setdefault(topic, ["", f"## {headings.get(topic, topic.capitalize())}"])
        lines += ["", f"### {rule.title}", "", f"{rule.text} (`{rule.id}`)"]
    return [line for lines in topics.values() for line in lines]


def cards(game: str) -> list[str]:
    titles = KINDS[game]
    kinds: dict[str, list[str]] = {kind: [] for kind in titles}
    for card in cw.cards(game).values():
        source = f"{card.source.capitalize()}. {card.note}".strip()
        kinds[card.kind].append(f"| **{card.name}** | {card.facts} | {card.text} | {source} |")
    head = ["| Card | Kind | Effect | Facts from |", "| --- | --- | --- | --- |"]
    tables = (["", f"## {titles[kind]}", "", *head, *rows] for kind, rows in kinds.items() if rows)
    return [line for table in tables for line in table]


def pages() -> dict[Path, str]:
    """Each page as it should be. What stands above its mark is written by hand, and kept."""
    written = {f"{game}-{part.__name__}": part(game) for game in KINDS for part in (rules, cards)}
    written["api"] = runpy.run_path(str(DOCS / "api_page.py"))["page"]()
    found = {}
    for name, lines in written.items():
        page = DOCS / f"{name}.md"
        introduction = page.read_text(encoding="utf-8").partition(MARK)[0]
        found[page] = introduction + MARK + "\n".join(lines) + "\n"
    return found


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path.name}")
