"""Writes the pages of rules, cards and the API from the code: ``python docs/generate.py``."""

import runpy
from pathlib import Path

import civwidgets as cw
from civwidgets.core.text.names import slug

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
# Each heading, and how its tiles' facts begin.
TILES = {
    "dawn": {"Map tiles": "tile"},
    "classic": {"Home tiles": "home", "Neutral tiles": "neutral"},
}
ABOUT_TILES = {
    "dawn": "Each side is shown unturned, with a ring on its centre. "
    "Its rows are in the words of a [text map](dawn-maps.md#spaces).",
    "classic": "Hold your tile with its arrow on the near edge, pointing away from you. "
    "Its rows are in the words of a [text map](classic.md#text-maps).",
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
        if card.kind != "tile":
            kinds[card.kind].append(f"| **{card.name}** | {card.facts} | {card.text} | {source} |")
    head = ["| Card | Kind | Effect | Facts from |", "| --- | --- | --- | --- |"]
    tables = (["", f"## {titles[kind]}", "", *head, *rows] for kind, rows in kinds.items() if rows)
    return [line for table in tables for line in table] + tiles(game)


def tile_sheets(game: str) -> dict[str, list]:
    """The tiles under each heading."""
    listed = [card for card in cw.cards(game).values() if card.kind == "tile"]
    return {
        heading: [tile for tile in listed if tile.facts.startswith(sort)]
        for heading, sort in TILES[game].items()
    }


def image_of(game: str, heading: str) -> str:
    return f"images/{game}-{slug(heading)}.svg"


def tiles(game: str) -> list[str]:
    lines = []
    for heading, listed in tile_sheets(game).items():
        lines += ["", f"## {heading}", "", ABOUT_TILES[game], ""]
        lines += [f"![{heading}, each over its name]({image_of(game, heading)})", ""]
        lines += ["| Tile | Kind | Has | Rows |", "| --- | --- | --- | --- |"]
        for tile in listed:
            has = tile.text.partition(" Rows:")[0]
            lines.append(f"| **{tile.name}** | {tile.facts} | {has} | `{tile.rows}` |")
    return lines


def pages() -> dict[Path, str]:
    """Each page and picture as it should be. What stands above a mark is written by hand."""
    written = {f"{game}-{part.__name__}": part(game) for game in KINDS for part in (rules, cards)}
    written["api"] = runpy.run_path(str(DOCS / "api_page.py"))["page"]()
    values_page = runpy.run_path(str(DOCS / "classic_values_page.py"))["page"]
    written["classic-values"] = values_page(KINDS["classic"])
    dawn_page = runpy.run_path(str(DOCS / "dawn_packs_page.py"))["page"]
    written["dawn-packs"] = dawn_page(KINDS["dawn"])
    written["classic-packs"] = runpy.run_path(str(DOCS / "classic_packs_page.py"))["page"]()
    found = {}
    for name, lines in written.items():
        page = DOCS / f"{name}.md"
        introduction = page.read_text(encoding="utf-8").partition(MARK)[0]
        found[page] = introduction + MARK + "\n".join(lines) + "\n"
    for game in TILES:
        for heading, listed in tile_sheets(game).items():
            found[DOCS / image_of(game, heading)] = listed[0].draw(listed) + "\n"
    return found


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(f"Wrote {path.name}")
