"""The lines of classic-packs.md: the numbers and the common effects of the 2010 game."""

import re
import runpy
from pathlib import Path

from civwidgets.classic.content.library import box_for, library
from civwidgets.classic.house import numbers
from civwidgets.classic.house.effects import EFFECTS, KINDS, MOMENTS
from civwidgets.core.text.names import join

VALUES = runpy.run_path(str(Path(__file__).with_name("classic_values_page.py")))
allowed, as_toml = VALUES["allowed"], VALUES["as_toml"]


def numbers_table() -> list[str]:
    def printed(*expansions):
        return {it.name: n for it, n in numbers.in_box(box_for(expansions), numbers.printed())}

    base, whole = printed(), printed(*library().optional)
    lines = ["| Number | What it is | As printed | It can be |", "| --- | --- | --- | --- |"]
    for it in numbers.values():
        usual = as_toml(base.get(it.name, 0))
        if whole[it.name] != base.get(it.name):
            usual += f", or {whole[it.name]} with both expansions"
        lines.append(f"| `{it.name}` | {it.label} | {usual} | {allowed(it.allowed)} |")
    return lines


def effects_table() -> list[str]:
    lines = ["| Effect | What the card says | It takes |", "| --- | --- | --- |"]
    for name, effect in EFFECTS.items():
        says = re.sub(r"\{(\w+):(\w+)/(\w+)\}", r"*\1* \3", effect.wording)
        says = re.sub(r"\{(\w+):([\w ]+)\}", r"*\1* \2s", says)
        says = re.sub(r"\{(\w+)\}", r"*\1*", says)
        takes = [
            f"`{part}`"
            + ("" if part == "when" else f" ({allowed(it)})")
            + (f', by default `"{effect.defaults[part]}"`' if part in effect.defaults else "")
            for part, it in effect.takes.items()
        ]
        only = [f"only on a {join(effect.kinds, 'or')}"] * (effect.kinds != KINDS)
        lines.append(f"| `{name}` | {says} | {'; '.join([*takes, *only])} |")
    return lines


def page() -> list[str]:
    moments = join((f"`{name}`" for name in MOMENTS), "or")
    when = f"A `when` is {moments}. Only a civilization can have `setup`."
    return [
        "",
        "## Effects",
        "",
        when,
        "",
        *effects_table(),
        "",
        "## Numbers",
        "",
        *numbers_table(),
    ]
