"""The lines of versions 1 to 3, which releases wrote and which must open for ever.

Version 1 is a game on one board, and version 2 has several. Version 3 is for strict mode, a result
without rows, a correction and a removal.
"""

import re

from wordletools.record.entry import SIGNATURE, Entry, entry_of_fields

VERSIONS = ("1", "2", "3")
LINE = r"""(?x)
    [123]
    [ ] (?P<day> \d{4}-\d\d-\d\d )
    [ ] (?P<kind> daily|game ) : (?P<name> [0-9a-z]+ )
    [ ] (?P<mode> normal|hard|strict )
    [ ] turns= (?P<turns> \d{1,6} )
    (?: [ ] boards= (?P<boards> \d\d? ) )?
    (?P<rows> (?: [ ] \w{2,15} = [cmw/]{1,512} ){,1000} )
    (?: [ ] score: (?P<score> \d{1,4}|X ) )?
    (?: [ ] replaces: (?P<marks> [0-9a-f,]+ ) )?
    [ ] (?P<state> won|lost|open|removed )
    (?= \s | \0 | $ )
"""


def parse_entry(text: str) -> Entry:
    """The entry of an older line, from its version on. Raises ValueError if it is damaged."""
    fields = re.match(LINE, text)
    if not fields:
        raise ValueError("not a whole line")
    entry = entry_of_fields(fields)
    puzzle = entry.puzzle
    # These lines tell a list only where it makes a series. All that was bundled was English.
    answers = puzzle.name if puzzle.is_daily and not puzzle.is_nyt else None
    return entry._replace(answers=answers, stored=_as_written(fields, entry))


def _as_written(fields: re.Match[str], entry: Entry) -> str:
    """The line as a release spelt it. Its corrections hashed this, even of a line edited since."""
    start = fields.string[: fields.end("mode")]
    line = f"{SIGNATURE}{start} turns={entry.turns}"
    if entry.puzzle.boards > 1:
        line += f" boards={entry.puzzle.boards}"
    if entry.rows:
        line += fields["rows"]
    elif entry.is_finished:
        line += f" score:{entry.guesses or 'X'}"
    if entry.replaces:
        line += f" replaces:{fields['marks']}"
    return f"{line} {entry.state}"
