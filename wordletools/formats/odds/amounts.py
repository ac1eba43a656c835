"""Which numbers of a file are its odds, and the reasons to doubt that they are."""

import re
from itertools import pairwise
from math import isclose, isfinite

from wordletools.errors import BadInput
from wordletools.formats.odds.listing import Listing, width
from wordletools.formats.shapes.arrays import Entry
from wordletools.formats.shapes.cells import PADDING
from wordletools.formats.text import Source
from wordletools.formats.word import spelt
from wordletools.wording import quoted

AMOUNT_NAME = re.compile(r"odds|count|freq|weight|prob", re.IGNORECASE)
ORDER_NAME = re.compile(
    r"""rank | \#$
    | (?<![a-z]) (?: id | index | position | day | no | nr | puzzle | game | wordle ) \.? $
    | (?: puzzle | game | wordle | day ) [ _]? num""",
    re.IGNORECASE | re.VERBOSE,
)
LIST_NUMBER = re.compile(r"\d+\.")  # 1. crane
GROUPED_BY_POINT = re.compile(r"[1-9]\d{0,2}\.\d{3}")  # 1.200, which is 1200 in much of the world
GROUPING_SIGNS = str.maketrans("", "", ", '\u2019\u00a0\u202f")

TOTAL_NAMES = {"total", "totals", "totale", "totaal", "sum", "suma", "summe", "somme", "gesamt"}
ROUNDING = 0.01  # how far a total may be from the sum of the rounded numbers above it

LONG_RUN = 10  # so many numbers that go up or down by one are never odds
HIGH_RUN = 100  # nor are three that are all above this


def amount_field(entries: list[Entry], is_dated: bool, name: str) -> str:
    """The column or the key that holds the odds."""
    numeric = _numeric_fields(entries)
    amounts = [field for field in numeric if not ORDER_NAME.search(field)]
    named = [field for field in amounts if AMOUNT_NAME.search(field)]
    if is_dated and not named and not _has_fractions(entries, set(amounts)):
        raise BadInput(
            f"{name} is a dated list, with no column named count or odds",
            "for a list of past answers, use --past",
        )
    if numeric and not amounts:
        raise BadInput(_only_orders(numeric[0], name))
    found = named or amounts
    if len(found) > 1:
        both = f"{quoted(found[0])} and {quoted(found[1])} both hold numbers"
        advice = "keep one, with cut or jq, and write no comma or space inside a number"
        raise BadInput(f"{name}: {both}; {advice}")
    if found:
        return found[0]
    _, first_record = entries[0]
    return next(reversed(first_record), "")  # the error will show what stands there instead


def _numeric_fields(entries: list[Entry]) -> list[str]:
    """Those that hold a number anywhere, even one such as 1,5 that will be refused."""
    found: dict[str, None] = {}
    for _, record in entries:
        for field, value in record.items():
            if (
                field not in found
                and parse_number(str(value).translate(GROUPING_SIGNS)) is not None
            ):
                found[field] = None
    return list(found)


def _has_fractions(entries: list[Entry], fields: set[str]) -> bool:
    """Whether these fields hold more than whole numbers, which may be those of puzzles."""
    values = (value for _, record in entries for key, value in record.items() if key in fields)
    return any(number % 1 for number in filter(None, map(parse_number, values)))


def _only_orders(field: str, name: str) -> str:
    return f"{name}: {quoted(field)} only orders the words; odds are counts or probabilities"


def check_uncut(listing: Listing, field: str, name: str) -> None:
    """Refuse a row that is longer than the heading because 1,200 or 1 200 fell into two cells."""
    if not listing.heading_width:
        return
    for _, record in listing.entries:
        if len(record) <= listing.heading_width or field not in record:
            continue
        cells = [cell.strip() for cell in record.values()]
        if width(cells) <= listing.heading_width:
            continue
        up_to_next_cell = cells[: list(record).index(field) + 2]
        for left, right in pairwise(up_to_next_cell):
            if left[-1:].isdecimal() and right[:1].isdecimal():
                raise BadInput(
                    f"{name}: the row {quoted(' '.join(cells))} has more cells than the heading; "
                    "write numbers with no comma or space, such as 1200 or 0.25"
                )


def without_total(entries: list[Entry], field: str, source: Source) -> list[Entry]:
    """Leaves out a row that is named as a total, if it is the sum: total is a word too."""
    totals = [entry for entry in entries if entry[0] in TOTAL_NAMES]
    if not totals:
        return entries
    total_row = totals[-1]
    word, record = total_row
    total = parse_number(record.get(field))
    others = [entry for entry in entries if entry is not total_row]
    their_sum = sum(parse_number(record.get(field)) or 0 for _, record in others)
    if not total or not isclose(total, their_sum, rel_tol=ROUNDING):
        return entries
    source.note(f"{source.name}: skipping the row {quoted(word)}, which is the sum of the others")
    return others


def check_not_numbering(entries: list[Entry], field: str, source: Source) -> None:
    """Refuse ranks and the numbers of puzzles, which no heading has called that."""
    if AMOUNT_NAME.search(field):
        return
    records = [record for _, record in entries if parse_number(record.get(field)) is not None]
    if not records:
        return
    numbers = [parse_number(record[field]) or 0 for record in records]
    steps = {after - before for before, after in pairwise(numbers)}
    is_run = steps in ({1}, {-1}) and len(numbers) > 2
    is_listed = all(LIST_NUMBER.fullmatch(str(record[field])) for record in records)
    counts_the_lines = steps == {1} and _stands_before_word(field, entries[0])
    is_unlike_odds = len(numbers) >= LONG_RUN or min(numbers) > HIGH_RUN
    if is_listed or counts_the_lines or (is_run and is_unlike_odds):
        advice = "If these are odds, name their column count"
        raise BadInput(f"{_only_orders(field, source.name)}. {advice}")
    if is_run and steps == {1}:
        source.note(f"{source.name}: the numbers go up by one, as ranks do; reading them as odds")


def _stands_before_word(field: str, entry: Entry) -> bool:
    word, record = entry
    texts = [spelt(str(value).strip(PADDING)) for value in record.values()]
    if field not in record or word not in texts:
        return False
    return list(record).index(field) < texts.index(word)


def check_one_notation(entries: list[Entry], field: str, source: Source) -> None:
    """Speak of numbers that may be on different scales: 5% beside 0.2, or 1.200 beside 900."""
    values = (record.get(field) for _, record in entries)
    texts = [
        value.strip(PADDING) for value in values if isinstance(value, str) and parse_number(value)
    ]
    percentages = [text for text in texts if text.endswith("%")]
    if 0 < len(percentages) < len(texts):
        plain = next(text for text in texts if not text.endswith("%"))
        both = f"{quoted(percentages[0])} is a percentage and {quoted(plain)} is not"
        raise BadInput(f"{source.name}: {both}; write them all in one way")
    fractions = [text for text in texts if not text.isdecimal()]
    if not fractions or not all(map(GROUPED_BY_POINT.fullmatch, fractions)):
        return
    doubt = f"{source.name}: the point in {quoted(fractions[0])} may part thousands"
    if len(fractions) < len(texts):
        raise BadInput(f"{doubt}; leave it out, or give every number a decimal point")
    source.note(f"{doubt}; reading it as a decimal point")


def parse_number(value: object) -> float | None:
    """The finite number in a cell or a field, if it holds one."""
    try:
        number = float(str(value).strip(PADDING).removesuffix("%"))
    except ValueError:
        return None
    return number if isfinite(number) else None
