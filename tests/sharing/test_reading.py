"""A code opens however it was passed on, and one that is damaged says how."""

import json
import quopri
import tracemalloc
import warnings
import zlib
from random import Random
from textwrap import wrap
from urllib.parse import quote

import pytest

import civwidgets as cw
from civwidgets.core.sharing import envelope, finding
from tests.core.helpers import at_war
from tests.saves.games import mid_battle
from tests.saves.test_damage import damaged

GAME = mid_battle()
CODE = GAME.share()
LINK = f"https://example.org/my_course/#{CODE}"


def lines(between, text=CODE, width=72):
    return between.join(wrap(text, width))


PASSED_ON = {
    "in a sentence": f"What now? {CODE}. I think I have lost",
    "run into the next word": f"Look{CODE}thanks",
    "wrapped": lines("\r\n"),
    "wrapped inside its head": lines("\n", width=5),
    "quoted twice": "On Monday, Ana wrote:\n> > " + lines("\n> > ") + "\n\nNice.",
    "in a fence": f"```text\n{lines(chr(10))}\n```",
    "in marks": f"_**`[“{CODE}”]`**_",
    "with unseen characters": "\ufeff" + lines("\u200b\u00ad\u2060\u00a0", width=30),
    "hyphenated": lines("-\n"),
    "with a capital": "C" + CODE[1:],
    "soft breaks": lines("=\r\n"),
    "a raw email": quopri.encodestring(("é " + lines("\u200b \n", width=90)).encode()).decode(),
    "a web page": "<p>" + lines("<br>&gt;&nbsp;") + "</p>",
    "a log": json.dumps(lines("\n")),
    "a link": LINK,
    "quoted with initials": "> AB> " + lines("\r\n> AB> "),
    "a wrapped link": "<" + lines("\n ", LINK) + ">",
    "a link that was opened wrapped": lines("%20", LINK),
    "a link under a short label": f"[{LINK[:70]}…]({LINK})",
    "a filtered link": f"https://filter.example/?url={quote(lines('%0A', LINK), safe='')}&data=05",
    "twice": f"{CODE}\n> {CODE}",
    "after words like a head": f"My civ 5 game, and civ 1 side: {CODE}",
}


@pytest.mark.parametrize("how", PASSED_ON)
def test_it_opens(how):
    assert cw.load(PASSED_ON[how]).to_dict() == GAME.to_dict()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_chat_may_make_a_file_of_it(encoding, tmp_path):
    (path := tmp_path / "message.txt").write_text(f"Voilà: {lines(chr(10))}", encoding)
    assert cw.load(path).to_dict() == cw.load(str(path)).to_dict() == GAME.to_dict()


def test_paths_are_paths(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = at_war()
    game.comment = CODE
    for name in ("civ1game43x.json", "civ 1 position.json", "a1" * 32, "MyLongGameOfCiv" * 5):
        if "43x" not in name:
            with pytest.raises(cw.CivError, match=f"^{name} cannot be opened: No such file"):
                cw.load(name)
        game.save(name)
        assert cw.load(name).name == "dawn"


def test_wherever_it_is_cut_it_says_so():
    for length in [*range(12, 30), *range(30, len(CODE), 37), len(CODE) - 1]:
        with pytest.raises(cw.CivError, match="cut off"):
            cw.load(CODE[:length])
    for start in (1, 12, 100):
        with pytest.raises(cw.CivError, match="beginning is cut off"):
            cw.load(CODE[start:])
    with pytest.raises(cw.CivError, match="a part of it is missing"):
        cw.load(CODE[:-20] + "… (Read more of this message in the app)")


def test_no_slip_goes_unnoticed():
    rng = Random(0)
    for at in [*range(4, 24), *rng.sample(range(24, len(CODE) - 1), 60)]:
        other = rng.choice([it for it in "0Ol1Zz7" if it.lower() != CODE[at].lower()])
        for slip in (CODE[:at] + other + CODE[at + 1 :], CODE[:at] + CODE[at + 1 :]):
            with pytest.raises(cw.CivError, match=r"mistyped|cut off"):
                cw.load(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CODE.lower(), "mistyped"),
        (CODE.replace("position", "side"), "mistyped"),
        ("civ2" + CODE[4:], "newer civwidgets"),
        (f"{CODE} or {at_war().share()}", "2 different codes"),
        ("civ1game9999999x", "longer than 500,000"),
        ("a " * 600_000, "longer than 1,000,000"),
        ("&#" + "9" * 5000 + CODE[:50], "cut off"),
        ("\ud800\0" + CODE[:50], "cut off"),
    ],
    ids=range(8),
)
def test_refusals(text, cause):
    with pytest.raises(cw.CivError, match=cause):
        cw.load(text)


def forged(data):
    """By the steps in docs/saves.md, with none of the writer's limits."""
    packed = zlib.compress(data, 9, wbits=-15)
    packed += bytes(-(len(packed) + 4) % 32)
    whole = zlib.crc32(b"game" + packed).to_bytes(4) + packed
    digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    numbers = [int.from_bytes(whole[at : at + 32]) for at in range(0, len(whole), 32)]
    body = "".join(digits[n // 62**place % 62] for n in numbers for place in range(42, -1, -1))
    return f"civ1game{len(body)}x{body}"


def test_a_small_code_cannot_unpack_to_something_huge():
    save = GAME.engine.dumps().encode()
    assert cw.load(forged(save)).moves == GAME.moves
    bomb = forged(save + b" " * 10_000_000)
    tracemalloc.start()
    with pytest.raises(cw.CivError, match="unpacks to more than"):
        cw.load(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3_000_000


def test_whatever_is_written_can_be_read():
    game = at_war()
    game.comment = "a" * 300_000
    assert cw.load(game.share()).comment == game.comment
    game.comment = "a" * envelope.MAX_UNPACKED
    with pytest.raises(cw.CivError, match="too large for a code"):
        game.share()


@pytest.mark.parametrize("option", ["map", "packs"])
def test_a_code_cannot_name_a_file_to_read(option, tmp_path):
    (path := tmp_path / "mine.json").write_text("G@ G G@" if option == "map" else '{"name": "A"}')
    save = json.loads(at_war().engine.dumps())
    save["options"][option] = str(path) if option == "map" else [str(path)]
    with pytest.raises(cw.CivError, match="The code cannot be opened"):
        cw.load(forged(json.dumps(save).encode()))


def fuzz(rng, tries):
    """Returns how many were refused. Each has a true check, so the damage is to what it holds."""
    refused = 0
    saves = [finding.read_text(it.share(seat=0)).data.decode() for it in (GAME, at_war())]
    for _ in range(tries):
        text = damaged(rng.choice(saves), rng)
        if rng.random() < 0.1:
            text = text[: rng.randrange(len(text))]
        try:
            with warnings.catch_warnings(action="ignore"):
                opened = cw.load(envelope.pack(rng.choice(envelope.KINDS[:3]), text))
        except cw.CivError:
            refused += 1
        else:
            repr([opened, opened.log, opened.share(), opened.share(seat=0)])
    return refused


def test_a_code_with_a_damaged_save_is_refused_or_opens():
    assert 0 < fuzz(Random(0), 60) < 60


def test_a_chats_export_and_a_blogs_times_sign_make_no_difference(tmp_path):
    export = json.dumps({"from": "Ann", "text": f"Look:\n{CODE}"})
    (path := tmp_path / "chat.json").write_text(export)
    for source in (export, path, CODE.replace("x", "\N{MULTIPLICATION SIGN}", 1)):
        assert cw.load(source).to_dict() == cw.load(CODE).to_dict()


@pytest.mark.parametrize("message", ["Here it is.\nAnn", "I forgot to paste it. " * 20])
def test_a_message_with_no_code_is_not_taken_for_a_file(message):
    with pytest.raises(cw.CivError, match="the text has none"):
        cw.load(message)


@pytest.mark.parametrize("opener", [cw.load, cw.play, cw.lesson, cw.lessons])
def test_nor_is_a_link_with_none(opener):
    with pytest.raises(cw.CivError, match="the link has none after a '#'"):
        opener("https://example.org/course/#")
