"""The welcome page's HTML."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from civwidgets.core import registry
from civwidgets.core.game import game_from
from civwidgets.core.house.pack import outline as outline_of
from civwidgets.draw.icons import outline
from civwidgets.draw.marks import Marks
from civwidgets.draw.svg import transparent
from civwidgets.table.controls import Intent, intent
from civwidgets.table.markup import attributes, bar, concat, html, sends, svg_image
from civwidgets.table.shelf.listing import ShelvedGame, describe
from civwidgets.teach.course import LessonSet, gather
from civwidgets.teach.guide import shelved
from civwidgets.teach.lessons.lesson import Lesson, game_name
from civwidgets.teach.lessons.referee import Referee

from .going_on import Unfinished, next_lesson
from .new_game import OPPONENTS, NewGame


class _Box(NamedTuple):
    title: str
    year: int
    about: str
    start: str
    pictured: str  # a lesson's id


_BOXES = {
    "dawn": _Box(
        "A New Dawn", 2017, "Five cards and a map. Start here.", "Start learning", "dawn/winning"
    ),
    "classic": _Box(
        "The Board Game",
        2010,
        "Cities, armies and research. The longer game.",
        "Learn the 2010 game",
        "classic/move",
    ),
}
_GUIDED = {"new": "Guided first game", "under way": "Your guided game", "finished": "Guided game"}


def _icon(name: str) -> Markup:
    path, width, height = outline(name)
    template = '<svg viewBox="0 0 {} {}" aria-hidden="true"><path d="{}"/></svg>'
    return html(template, width, height, path)


def _button(label: object, asked: Intent, classes: str = "", **more: object) -> Markup:
    own = attributes(class_=f"cw-button {classes}".strip(), **more)
    return html("<button{}{}>{}</button>", own, sends("do", asked), label)


def _link(picture: str, label: str, asked: Intent, **more: object) -> Markup:
    return _button(_icon(picture) + label, asked, "cw-plain", **more)


@cache
def _picture(id: str) -> Markup:
    lesson = LessonSet(*gather(None))[id]
    state = game_from(Referee(lesson).record.copy()).engine.node.state
    return svg_image(
        transparent(registry.parts(game_name(lesson)).scene.scene(state, Marks(), None))
    )


class _Thread(NamedTuple):
    """Something to go on with."""

    title: str
    about: str
    asked: Intent
    was_opened: bool = True


def _about_lesson(lesson: Lesson, was_opened: bool) -> _Thread:
    return _Thread(lesson.title, lesson.chapter, intent("learn", id=lesson.id), was_opened)


def _about_game(game: ShelvedGame) -> _Thread:
    _, _, players, length = describe(game)
    kind = "guided game" if shelved.is_under_way(game) else "game"
    title = f"Your {kind} of {_BOXES[game.name].title}"
    return _Thread(title, f"{players} · {length}", intent("resume"))


def _other_way(thread: _Thread) -> Markup:
    if thread.was_opened:
        return _link("rotate-left", f"Or go back to: {thread.title}", thread.asked)
    return _link("arrow-right", f"Or the next lesson: {thread.title}", thread.asked)


def _hero(threads: list[_Thread]) -> Markup:
    if not threads:
        return html(
            '<div class="cw-hero"><div><h2>Learn Civilization by playing it</h2>'
            "<p>Two board games, one small move at a time. No rulebook needed.</p></div></div>"
        )
    (title, about, asked, _), *others = threads
    go_on = _button(_icon("play") + "Continue", asked, "cw-continue")
    return html(
        '<div class="cw-hero"><div><p>Welcome back</p><h2>{}</h2><p>{}</p></div>'
        '<div class="cw-onward">{}{}</div></div>',
        *(title, about, go_on, concat(map(_other_way, others))),
    )


def _course(name: str, course: LessonSet, solved: tuple[str, ...], leads: bool) -> Markup:
    box, lesson = _BOXES[name], next_lesson(course, solved, name)
    ids = [id for id, it in course.items() if game_name(it) == name]
    done = len(set(ids) & set(solved))
    learn = Markup()
    if lesson:
        label = box.start if lesson.id == ids[0] and not done else f"Next: {lesson.title}"
        classes = "cw-large cw-primary" if leads else "cw-large"
        learn = _button(label, intent("learn", id=lesson.id), classes)
    tally = html("{}<span>{} of {} solved</span>", bar(done, len(ids), "#00946a"), done, len(ids))
    return html(
        '<div class="cw-box" role="group" aria-label="{}"><div class="cw-lid">{}</div>'
        '<div class="cw-box-words"><h3>{} <span class="cw-muted">{}</span></h3><p>{}</p>'
        '<div class="cw-solved-so-far">{}</div></div>{}<div class="cw-box-links">{}{}</div></div>',
        *(box.title, _picture(box.pictured), box.title, box.year, box.about),
        *(tally if done else "", learn),
        _link("map", "All lessons", intent("show_course", name=name)),
        _link("compass", _GUIDED[shelved.stage(name)], intent("guide", name=name)),
    )


def learning(course: LessonSet, solved: tuple[str, ...], left: Unfinished) -> Markup:
    """Continue, if there is anything to go on with, and each game's course."""
    threads = [_about_lesson(left.lesson, left.lesson_was_opened)] if left.lesson else []
    if left.game and (left.game_is_later or threads):
        threads.insert(0 if left.game_is_later else 1, _about_game(left.game))
    boxes = (_course(name, course, solved, name == "dawn" and not threads) for name in _BOXES)
    return html('{}<div class="cw-boxes">{}</div>', _hero(threads), concat(boxes))


def _choices(heading: str, choices: list[tuple[str, Intent, bool]], note: str = "") -> Markup:
    if not choices:
        return Markup()
    row = (_button(label, asked, aria_pressed=str(on).lower()) for label, asked, on in choices)
    return html(
        '<div class="cw-choices" role="group" aria-label="{0}"><b>{0}</b><div>{1}'
        '<span class="cw-muted">{2}</span></div></div>',
        *(heading, concat(row), note),
    )


def playing(new: NewGame, waiting: bool) -> Markup:
    """The choices for a game. `waiting` is whether one with these choices is under way."""
    games = [
        (box.title, intent("choose_game", name=name), name == new.name)
        for name, box in _BOXES.items()
    ]
    added = [
        (title, intent("toggle_expansion", id=id), id in new.expansions)
        for id, title in new.offered.items()
    ]
    chosen, first = new.packs, new.players[0]
    sheets = [(it, intent("choose_civilization", name=it), it == first) for it in new.on_offer]
    packs = [
        (outline_of(pack).name, intent("toggle_pack", which=which), which in chosen)
        for which, pack in new.packs_offered.items()
    ]
    opponents = [
        (word, intent("choose_opponent", name=name), name == new.opponent)
        for name, (word, _) in OPPONENTS.items()
    ]
    play = _button("Back to your game" if waiting else "Play", intent("play"), "cw-large")
    if waiting:
        play += _link("plus", "New game", intent("play_anew"))
    return html(
        '<div class="cw-new-game"><h3>Play a game</h3><div>{}{}{}{}{}</div>'
        '<div class="cw-begin">{}{}{}</div></div>',
        _choices("Game", games),
        _choices("Add", added),
        _choices("Play as", sheets, new.advice),
        _choices("Packs", packs),
        _choices("Against", opponents, OPPONENTS[new.opponent][1]),
        play,
        _link("clock-rotate-left", "Earlier games", intent("toggle_shelf")),
        _link("house", "Open house rules", intent("open")),
    )


def learner(name: str, signing: bool) -> Markup:
    """A quiet button for who is learning. `signing` is whether its controls are showing."""
    label = f"Learning as {name}" if name else "Your name, or another learner"
    return _link("user", label, intent("toggle_signing"), aria_expanded=str(signing).lower())


def paste(pasting: bool) -> Markup:
    """A quiet button for whoever was sent a code. `pasting` is whether its box is showing."""
    label, asked = "Paste a position or a puzzle", intent("toggle_pasting")
    return _link("paste", label, asked, aria_expanded=str(pasting).lower())
