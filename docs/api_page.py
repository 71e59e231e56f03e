"""The API page, from the docstrings of the names that `civwidgets` exports."""

import inspect
import re
from typing import Any

import civwidgets as cw
from civwidgets.bots.bot import Bot
from civwidgets.core.game import View
from civwidgets.core.history.draft import Draft
from civwidgets.table.shelf.listing import ShelvedGame

# A name of `cw`, or the class of something that a user is handed.
SECTIONS: dict[str, list[Any]] = {
    "A game": ["Game", "load", "Action"],
    "Views and drafts": [View, Draft],
    "The table": ["play", "Board", "live"],
    "The shelf": ["shelf", ShelvedGame],
    "Bots": ["bot", Bot],
    "The coach": ["forecast", "hint", "review"],
    "Analysis": ["odds", "battle", "arrays", "simulate", "tournament", "env", "export"],
    "Lessons": ["lessons", "lesson", "first_game", "welcome"],
    "Exercises": ["check_answer"],
    "Rules and cards": ["rules", "cards"],
    "Errors": ["CivError", "IllegalAction"],
}
_CALLED = {View: "A view", Draft: "A draft", ShelvedGame: "A kept game", Bot: "A bot"}
_NEVER_CALLED = ("Action", "CivError", "IllegalAction")


_IPYWIDGETS_OWN = ("model_id",)


def page() -> list[str]:
    lines = []
    for heading, things in SECTIONS.items():
        lines += ["", f"## {heading}"]
        for thing in things:
            lines += _entry(thing)
    return lines


def _entry(thing: Any) -> list[str]:
    found = getattr(cw, thing) if isinstance(thing, str) else thing
    lines = ["", f"### `cw.{thing}`" if isinstance(thing, str) else f"### {_CALLED[thing]}"]
    if isinstance(thing, str) and thing not in _NEVER_CALLED:
        lines += ["", f"`cw.{thing}{_signature(found)}`"]
    lines += ["", _markdown(found)]
    if isinstance(found, type) and (rows := _members(found)):
        lines += ["", "| Name | What it is or does |", "| --- | --- |", *rows]
    return lines


def _signature(function: Any) -> str:
    """Without annotations, which name classes that users never import."""
    parameters = [
        it.replace(annotation=it.empty)
        for it in inspect.signature(function).parameters.values()
        if it.name != "self"
    ]
    return str(inspect.Signature(parameters)).replace("'", '"')


def _members(kind: type) -> list[str]:
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("civwidgets")]
    if kind is View:
        ours = [View]  # its docstring points to what it shares with a game
    rows = []
    for name, member in {name: it for base in ours for name, it in vars(base).items()}.items():
        function = getattr(member, "fget", member)
        if name.startswith("_") or name in _IPYWIDGETS_OWN or not inspect.isfunction(function):
            continue
        if not function.__doc__:
            raise ValueError(f"{kind.__name__}.{name} has no docstring")
        words = [block for block in _blocks(function) if not block.startswith(">>>")]
        called = _signature(function) if function is member else ""
        rows.append(f"| `{name}{called}` | {' '.join(' '.join(words).split())} |")
    return rows


def _blocks(thing: Any) -> list[str]:
    return inspect.cleandoc(thing.__doc__).replace("``", "`").split("\n\n")


def _markdown(thing: Any) -> str:
    blocks = []
    for block in _blocks(thing):
        if block.startswith(">>>"):
            block = f"```pycon\n{block}\n```"
        elif block.startswith("    "):
            block = f"```python\n{inspect.cleandoc(chr(10) + block)}\n```"
        elif re.match(r".*\n    ", block):  # each keyword, with its meaning indented under it
            pairs = re.findall(r"(\S.*)\n((?:    .*\n?)+)", block)
            rows = (f"| {_keywords(names)} | {' '.join(text.split())} |" for names, text in pairs)
            block = "\n".join(["| Name | Meaning |", "| --- | --- |", *rows])
        blocks.append(block.replace("::", ":"))
    return "\n\n".join(blocks)


def _keywords(names: str) -> str:
    return re.sub(r"(?<![(\w])\w+", r"`\g<0>`", names)
