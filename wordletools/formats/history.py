"""Games as people keep them, one day to a line. wordle-log(1) and wordle-stats(1) have the rules.

    a table of games    Date,Guesses,Word       2024-03-18,4,fight
    a score sheet       Date,Ann,Bo             2024-03-18,4,X
    day lines                                   2024-03-18 crane moist fight

This only finds what each row says. Whether that can have happened is for record/imported.py.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from wordletools.errors import BadInput
from wordletools.formats.dates import MONTH, ORDERS, day_in, read_days
from wordletools.formats.days import ISO_DATE
from wordletools.formats.structured import is_json_or_yaml
from wordletools.formats.table import (
    SPACES,
    Cells,
    TextTable,
    bare_tables,
    headed_tables,
    mostly,
    note_titles,
)
from wordletools.formats.text import Source, unquoted
from wordletools.formats.word import WORD_NAMES, has_digit
from wordletools.terms import NO_WIN
from wordletools.wording import quoted

MAX_LINES = 100_000

# What columns are headed, by their letters alone. Of those for the puzzle, the first is the surest.
PUZZLE_NAMES = (
    "date.*",
    "(wordle|puzzle|game)(num(ber)?|n[or]|id)?",
    "num(ber)?|n[or]",
    "day",
    "id",
)
SCORE_NAME = "(my|(num(ber)?|no)?of)?(scores?|guesses|tries|attempts|turns)"
GUESSES_NAME = "guess(es)?|words"  # also Guess 1, Guess 2 and so on
GAMES_NAME = f"{SCORE_NAME}|{GUESSES_NAME}"
ANSWER_NAME = "|".join(WORD_NAMES)
OUTCOME_NAME = "won|win|solved|success|result|status|outcome"
HARD_NAME = "hard(mode)?"
PLAYER_NAME = "player|name"
SUMMARY_NAME = "totals?|sum|average|avg|mean|median|best|worst"  # of a row or a column

SCORE = re.compile(r"(?i)(?:(?P<won>[1-6])|7|x|los[ts]|fail(?:ed)?)(?:\.0+| ?/ ?6)?\*?")
NOT_WON = r"(?i)los[tse]|fail(ed|ure)?|false|no?|[0lx]"  # in a column such as Won
YES = r"(?i)y(es)?|true|[1x*]|hard"
NOT_PLAYED = ("", "-", "\u2013", "\u2014", "n/a", "#n/a", "na")
DAY_LINE = rf"(?i)(?:[-*] )?(.*?\d)[\s,;:|\u2013-]+(?!(?:{MONTH})\W+\d)([^\W\d].*|[1-7](?:/6\*?)?)"
GUESSES = r"(?:[^\W\d]{3,7}\b[\s,;|>-]*)+"  # some may be mistyped
NUMERIC_DATE = r"\d+[-/.]\d+[-/.]\d+"
PASTED_RESULT = r"(?i)wordle.{0,20}[\dx]/6"


class Played(NamedTuple):
    """What a row says of one player's game. Any of it may be wrong or empty."""

    line: int
    puzzle: str  # as it is written
    day: date | None
    player: str
    score: str
    guesses: str = ""
    answer: str = ""


def find_history(start: str) -> TextTable | None:
    """The table of games or score sheet that a text starts. Day lines are one with no heading."""
    if is_json_or_yaml(start):
        return None
    for table in headed_tables(start):
        if _is_of_pasted_results(table):
            return None
        is_result = re.search(PASTED_RESULT, table.above[-1])
        is_sentence = table.separator == SPACES and has_digit(table.heading)
        if not is_result and not is_sentence and _puzzle_columns(table):
            return table
    table = bare_tables(start)[-1]
    table.heading = []
    day_lines = sum(map(_is_day_line, table.below))
    results = len(re.findall(PASTED_RESULT, start))  # as in a diary, with a dated remark on each
    if not results:  # then whatever follows a date is meant as a game, and is named if it is none
        dated_lines = re.findall(rf"(?m)^{ISO_DATE} (?!\d+:)", "\n".join(table.below))
        day_lines = max(day_lines, len(dated_lines))
    return table if day_lines > max(len(table.below) / 2, results) else None


def read_history(
    table: TextTable, blocks: Iterable[str], source: Source, by_player: bool
) -> list[Played]:
    """The games in the whole text of a table. `by_player` takes one with no player for a sheet."""
    rows = _numbered_rows(table, blocks, source.name)
    if not table.heading:
        note_titles(table.above, source)
        rows = {line: _day_and_guesses(" ".join(row)) for line, row in rows.items()}
        table.heading = ["date", "guesses"]
    column, *others = _puzzle_columns(table)
    rows = {line: row for line, row in rows.items() if not _is_heading_or_sum(row, column, table)}
    cells = list(rows.values())
    numbers = {day_in(row[at], "ymd") for row in cells for at in others}
    days = read_days([row[column] for row in cells], source.name, numbers)

    has_names = any(not _are_scores(cells, at) for at in _columns(table, PLAYER_NAME))
    if _columns(table, GAMES_NAME) and (has_names or not by_player):
        said = _games_of_table(table, cells)
    else:
        said = _scores_of_sheet(table, cells, source)
    games = [
        Played(line, rows[line][column], day, *game)
        for line, day, row_says in zip(rows, days, said, strict=True)
        for game in row_says
    ]
    if not games or mostly(game.guesses.isalpha() and not game.score for game in games):
        raise BadInput(f"{source.name} has no rows with a score, or with all of a game's guesses")
    return games


def _numbered_rows(table: TextTable, blocks: Iterable[str], name: str) -> dict[int, Cells]:
    """The rows that hold something, by their lines, and with a cell for each column."""
    rows = {}
    line = table.lines_above + 1
    width = len(table.heading)
    ends_in_guesses = width - 1 in _columns(table, GUESSES_NAME)
    for row in table.rows(blocks, name):
        cells = ["" if cell.strip().lower() in NOT_PLAYED else unquoted(cell) for cell in row]
        cells += [""] * (width - len(cells))
        if ends_in_guesses:  # which may be parted as the cells are
            cells[width - 1 :] = [" ".join(cells[width - 1 :]).strip()]
        if re.search(r"\w", "".join(cells)):
            rows[line] = cells
        if line > MAX_LINES:
            raise BadInput(f"{name}: more than the limit of {MAX_LINES:,} lines")
        line += 1 + "".join(row).count("\n")
    return rows


def _games_of_table(table: TextTable, rows: list[Cells]) -> Iterator[list[Cells]]:
    """For each row its player, score, guesses and answer, if it was played."""
    names = PLAYER_NAME, SCORE_NAME, GUESSES_NAME, ANSWER_NAME, OUTCOME_NAME
    players, scores, guesses, answers, outcomes = (_columns(table, name) for name in names)
    hard = _columns(table, HARD_NAME)  # or a pasted result may tell of that mode
    for row in rows:
        wordy = [at for at in guesses if not SCORE.fullmatch(row[at])]  # Guesses may hold either
        score = _first(row, [at for at in scores + guesses if at not in wordy])
        words = " ".join(row[at] for at in wordy).strip()
        if (score or words) and re.fullmatch(NOT_WON, _first(row, outcomes)):
            score = NO_WIN
        if score and ("/6*" in "".join(row) or re.fullmatch(YES, _first(row, hard))):
            score = score.rstrip("*") + "*"
        yield [[_first(row, players), score, words, _first(row, answers)]] if score or words else []


def _scores_of_sheet(table: TextTable, rows: list[Cells], source: Source) -> Iterator[list[Cells]]:
    """For each row, the name and the score of each who played."""
    players = {}
    sums = _columns(table, SUMMARY_NAME)
    dated = _puzzle_columns(table)
    for at, name in enumerate(table.heading):
        if at == dated[0] or not name:
            continue
        if at not in sums and _are_scores(rows, at):
            players[at] = name
        elif at not in dated and mostly(has_digit(row[at]) for row in rows if row[at]):
            source.note(f"{source.name}: skipping the column {quoted(name)}, as no player's scores")
    return ([[players[at], row[at]] for at in players if row[at]] for row in rows)


def _is_of_pasted_results(table: TextTable) -> bool:
    """Whether most rows hold a result, and no column has the games in another way."""
    first = table.cells(table.below[0]) if table.below else []
    games = [first[at] for at in _columns(table, GAMES_NAME) if at < len(first)]
    is_told = games and not re.search(PASTED_RESULT, " ".join(games))
    return not is_told and mostly(re.search(PASTED_RESULT, line) for line in table.below)


def _columns(table: TextTable, name: str) -> list[int]:
    """The places of the columns that have such a name."""
    letters = (re.sub(r"\([^()]*\)|[\W\d_]", "", cell) for cell in table.names)
    return [at for at, text in enumerate(letters) if re.fullmatch(name, text)]


def _puzzle_columns(table: TextTable) -> list[int]:
    """Those that are named for the puzzle, and that hold days if any do. The surest is first."""
    named = [at for name in PUZZLE_NAMES for at in _columns(table, name)]
    named += [at for at, cell in enumerate(table.heading) if cell == "#"]
    rows = list(map(table.cells, table.below)) if named else []
    dated = [at for at in named if any(_is_day(row[at]) for row in rows if at < len(row))]
    return dated or (named if _columns(table, GAMES_NAME) else [])


def _is_day(cell: str) -> bool:
    return any(day_in(cell, order) for order in ORDERS)


def _is_heading_or_sum(row: Cells, column: int, table: TextTable) -> bool:
    label = row[column] or _first(row, range(len(row)))
    return label == table.heading[column] or bool(re.fullmatch(SUMMARY_NAME, label.lower()))


def _are_scores(rows: Iterable[Cells], column: int) -> bool:
    return mostly(SCORE.fullmatch(row[column]) for row in rows if row[column])


def _first(row: Cells, columns: Iterable[int]) -> str:
    """The first of these cells that is filled."""
    return next((row[at] for at in columns if row[at]), "")


def _day_and_guesses(line: str) -> Cells:
    match = re.fullmatch(DAY_LINE, line.strip())
    return list(match.groups()) if match else [line, "" if _is_day(line) else line]


def _is_day_line(line: str) -> bool:
    """Whether it has a day and then words, or a date and then a score."""
    day, rest = _day_and_guesses(line)
    is_scored = re.fullmatch(NUMERIC_DATE, day) and SCORE.fullmatch(rest)
    is_worded = re.fullmatch(GUESSES, rest) and len(day) > 1  # 1 crane wmwwm is a game's first row
    return bool(is_scored or is_worded) and _is_day(day)
