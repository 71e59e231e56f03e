"""Names as people type them: any case, spacing or accents, and a suggestion when misspelt."""

from __future__ import annotations

import operator
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any, SupportsIndex, TypeVar, cast

from civwidgets.core.errors import CivError, UnknownNameError

T = TypeVar("T")

_WORD = re.compile(r"(?<!\w)-\d+|[^\W_]+")
# What word processors make of a hyphen, and the zero-width space.
_LOOKALIKES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212\u200b", "------ ")
_MOST_BITS = 256  # Python refuses to print the very longest numbers
_MOST_ITEMS = 1_000_000  # so that an endless iterator is refused
_LONGEST_NAME = 100_000
_QUOTED = 60
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_OFFERED = 3  # of the choices that begin with what was typed
_LISTED = 10  # more choices than this are noise in a message


class NoSuchItemError(CivError, IndexError):
    """Also an IndexError, as a sequence's users expect."""


def plain(text: str) -> str:
    """In lower case, without accents, wide forms or invisible marks such as a byte order mark."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.translate(_LOOKALIKES))
        text = "".join(
            c for c in letters if not unicodedata.combining(c) and unicodedata.category(c) != "Cf"
        )
    return text.casefold()


def split(text: str) -> list[str]:
    """The lower-case words of a text, without accents or punctuation."""
    return _WORD.findall(plain(text))


def slug(text: str) -> str:
    """A name as an id: `Code of Laws` gives `code-of-laws`."""
    return "-".join(split(text))


_slug_of_choice = lru_cache(maxsize=4096)(slug)  # the same choices are offered again and again


def quote(value: object) -> str:
    """A user's value for a message, cut short if it is long."""
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        return "a huge number"
    if _scalar(value) and hasattr(value, "item"):
        value = value.item()
    try:
        text = repr(value)
    except (ValueError, RecursionError):  # it holds a huge number, or is nested without end
        return f"that {type(value).__name__}"
    return shorten(" ".join(map(str.strip, text[:1000].splitlines())), _QUOTED)


def shorten(text: str, most: int) -> str:
    """The text, cut to `most` characters with dots at the end."""
    return text if len(text) <= most else text[: most - 3] + "..."


def join(items: Iterable[object], last: str = "and") -> str:
    """Items as in a sentence: `a, b and c`. With none it gives `nothing`."""
    *rest, final = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def count(number: int, one: str, many: str = "") -> str:
    """A number and its noun: `1 move`, `2 moves`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def suggest(word: object, choices: Iterable[str], listing: bool = True) -> str:
    """A sentence, with its leading space, that offers the nearest choice or lists them all."""
    from difflib import get_close_matches

    typed = word if isinstance(word, str) else quote(word)
    known = {_slug_of_choice(choice): choice for choice in choices}
    wanted = slug(typed[:60])
    padded = [it for it in known if _LEADING_ZEROS.sub("", it) == wanted]  # n1 is n01, not n21
    if near := padded or get_close_matches(wanted, known, n=1, cutoff=0.7):
        return f" Did you mean {known[near[0]]!r}?"
    if listing and 0 < len(known) <= _LISTED:
        return f" Choose {join(known.values(), 'or')}."
    begun = [repr(known[it]) for it in known if re.match(f"{re.escape(wanted)}(-|[a-z]$)", it)]
    return f" Did you mean {join(begun, 'or')}?" if wanted and 0 < len(begun) <= _OFFERED else ""


def find(
    name: object, items: Mapping[str, T], what: str, aliases: Mapping[str, str] | None = None
) -> T:
    """The item that a user means by `name`."""
    if isinstance(name, str) and len(name) <= _LONGEST_NAME:
        if name in items:
            return items[name]
        wanted = slug(name)
        for spelling in (wanted, wanted.removeprefix("the-")):
            meant = {spelling, (aliases or {}).get(spelling)}
            for key, item in items.items():
                if _slug_of_choice(key) in meant:
                    return item
    raise UnknownNameError(f"There is no {what} {quote(name)}.{suggest(name, items)}")


def one_of(
    name: object, choices: Iterable[str], what: str, aliases: Mapping[str, str] | None = None
) -> str:
    """The choice that a user means, or a CivError that suggests the nearest."""
    return find(name, {choice: choice for choice in choices}, what, aliases)


def whole_number(value: object, what: str, low: int | None = None, high: int | None = None) -> int:
    """A user's number as an int within the bounds. A bool or a float is refused."""
    plain = cast(Any, value).item() if _scalar(value) else value  # numpy 1 takes a bool for 0 or 1
    try:
        number = operator.index(cast(SupportsIndex, plain))
    except TypeError:
        number = None
    if number is None or isinstance(plain, bool):
        raise CivError(f"{what} must be a whole number, not {quote(value)}.")
    if number.bit_length() > _MOST_BITS:
        raise CivError(f"{what} is too large a number.")
    if (low is not None and number < low) or (high is not None and number > high):
        bounds = f"at least {low}" if high is None else f"from {low} to {high}"
        raise CivError(f"{what} must be {bounds}, not {number}.")
    return number


def _scalar(value: object) -> bool:
    """Whether it is one of numpy's lone values, such as a cell of `cw.arrays`."""
    return getattr(value, "shape", None) == ()


def flag(value: object, what: str) -> bool:
    """A user's True or False. Any other value is refused."""
    if _scalar(value):
        value = cast(Any, value).item()
    if not isinstance(value, bool):
        raise CivError(f"{what} must be True or False, not {quote(value)}.")
    return value


def entries(given: object, what: str) -> list[object]:
    """The items of a list or a text, where a comma also parts one from the next."""
    found: list[object] = []
    for item in [given] if isinstance(given, str) else several(given, what):
        found += filter(None, map(str.strip, item.split(","))) if isinstance(item, str) else [item]
    return found


def names_in(given: object, what: str) -> list[object]:
    """The same, but an item of a list stays whole, as a card's name may have a comma in it."""
    return entries(given, what) if isinstance(given, str) else several(given, what)


def several(value: object, what: str) -> list[object]:
    """The items of a list or the like. A lone text is refused, not taken letter by letter."""
    if (
        isinstance(value, str | bytes | Mapping)
        or not isinstance(value, Iterable)
        or _scalar(value)
    ):
        raise CivError(f"{what} must be a list, not {quote(value)}.")
    items = list(islice(value, _MOST_ITEMS + 1))
    if len(items) > _MOST_ITEMS:
        raise CivError(f"{what} must be a list of at most {_MOST_ITEMS:,} items.")
    return items


def item_at(items: Sequence[T], index: object, what: str) -> T:
    """`items[index]`, for a user's index. `what` is one such item, as in "an entry"."""
    number = whole_number(index, f"The index of {what}")
    if not -len(items) <= number < len(items):
        raise NoSuchItemError(f"{number} is not the index of {what}: there are {len(items)}.")
    return items[number]


def items_in(items: Sequence[T], part: slice) -> Sequence[T]:
    """`items[part]`, for a user's slice."""
    try:
        return items[part]
    except (TypeError, ValueError):
        raise CivError(
            f"A slice takes whole numbers, and no step of 0, not {quote(part)}."
        ) from None


def capitalized(text: str) -> str:
    """With a capital letter first. Unlike `str.capitalize`, it leaves the rest as it is."""
    return text[:1].upper() + text[1:]
