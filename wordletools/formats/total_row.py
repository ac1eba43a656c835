"""The Total row of a spreadsheet, told from the word "total"."""

import re
from math import isclose

from wordletools.errors import BadInput
from wordletools.formats.text import Source
from wordletools.formats.wordlines import TOTAL_NAMES
from wordletools.wording import quoted

NUMBER = re.compile(r"\+?(\d+|\d*\.\d+)([eE][-+]?\d+)? ?%?")
ROUNDING = 0.01  # how far a total may be from the sum of the rounded numbers above it


def without_totals(rows: list[tuple[str, str]], source: Source) -> list[tuple[str, str]]:
    """Words and their numbers, less each Total that is the sum, or alone has such capitals.

    A last one that outweighs the others may be a sum that has gone stale, so it is refused.
    """
    others = [row for row in rows if row[0].lower() not in TOTAL_NAMES]
    capitals = {word.isupper() for word, _ in others if not word.islower()}
    numbers = [number_in(text) for _, text in others]
    their_sum = sum(numbers)
    kept = []
    for row in rows:
        word, text = row
        if others and word.lower() in TOTAL_NAMES:
            number = number_in(text)
            is_sum = number and isclose(number, their_sum, rel_tol=ROUNDING)
            if is_sum or not (word.islower() or word.isupper() in capitals):
                source.note(f"{source.name}: skipping {quoted(word)}, as the sum of the others")
                continue
            if row is rows[-1] and number > max(*numbers, their_sum / 2):
                doubt = f"the last row, {quoted(word)}, may be a word or a sum that is out of date"
                raise BadInput(f"{source.name}: {doubt}; delete it, or move it up if it is a word")
        kept.append(row)
    return kept


def number_in(text: str) -> float:
    """The number in a cell, or 0 if it holds none."""
    return float(text.removesuffix("%")) if NUMBER.fullmatch(text) else 0
