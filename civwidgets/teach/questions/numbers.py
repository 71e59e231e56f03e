"""Numbers as people type them: 42%, 0.42, 0,42, 15/36, 5 in 12."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from civwidgets.core.errors import CivError
from civwidgets.core.text.names import quote

# Minus signs, slashes, and the Arabic decimal and percent signs.
_SIGNS = str.maketrans("−–\u2044\u2215÷\u066b\u066a", "--///.%")
_VULGAR = re.compile("[¼-¾⅐-⅞]")
_POWER = re.compile("[²³¹⁰-⁹]")
_FRAME = re.compile(r"(?:about|[~≈=])? ?([+-]?) ?(.*?) ?(%|per ?cent)?\.?")
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?(?:/|in|out of|of) ?(\d+)")
_DECIMAL = re.compile(r"\d+|\d*[.,]\d+")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?: \d{3})+(?:[.,]\d+)?|(?:,\d{3})+(?:\.\d+)?)")
_EITHER_WAY = re.compile(r"[1-9]\d{0,2},\d{3}")
_ODDS = re.compile(r"(\d+) ?(?::|to) ?(\d+)")


class Number(NamedTuple):
    value: Fraction
    form: str  # "percent", "fraction" or "plain"


def read(text: str) -> Number:
    """The one number in a text, or a CivError that says how to write it."""
    spaced = _VULGAR.sub(r" \g<0>", _POWER.sub(r"^\g<0>", text))  # or 1½ would become 11/2
    tidy = " ".join(unicodedata.normalize("NFKC", spaced).translate(_SIGNS).casefold().split())
    framed = _FRAME.fullmatch(tidy)
    assert framed is not None
    sign, digits, percent = framed.groups()
    if _EITHER_WAY.fullmatch(digits) and not percent:
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise CivError(f"{quote(text)} could be {whole} or {decimal}. Write one of those.")
    size, form = _unsigned(digits, text)
    value = -size if sign == "-" else size
    return Number(value / 100, "percent") if percent else Number(value, form)


def _unsigned(digits: str, text: str) -> tuple[Fraction, str]:
    if _DECIMAL.fullmatch(digits):
        return Fraction(digits.replace(",", ".")), "plain"
    if _GROUPED.fullmatch(digits):
        bare = digits.replace(" ", "").replace(",", "." if " " in digits else "")
        return Fraction(bare), "plain"
    if found := _FRACTION.fullmatch(digits):
        whole, top, bottom = (int(part or 0) for part in found.groups())
        if not bottom:
            raise CivError(f"{quote(text)} divides by zero.")
        return whole + Fraction(top, bottom), "fraction"
    if found := _ODDS.fullmatch(digits):
        one, other = map(int, found.groups())
        raise CivError(
            f"{quote(text)} could be {one}/{other} or, as odds, {one}/{one + other}. "
            "Write one of those."
        )
    if len(re.findall(r"[\d.,]*\d", digits)) > 1:
        raise CivError(f"{quote(text)} is not one number. Give only the result, such as 1/8.")
    raise CivError(f"{quote(text)} is not a number. Write one like 7, 1/8, 0.125 or 12.5%.")
