"""Text that was copied from any app.

Mum: Wordle 1,005 4/6       a line with no name goes on with the message above it

Mum:                        Apple's Messages copies a name,
<TAB>Wordle 1,005 4/6       and then each of that person's messages after a tab
"""

import re
from collections.abc import Iterable, Iterator

from wordletools.chats.message import Message, sender_named
from wordletools.formats.dates import MONTH
from wordletools.formats.results import has_wordle, is_json

APP = "plain text"
HEADER_LINES = 20

HEADING = re.compile(
    r"""
    \s* (?P<heading> (?! > | <[^\d] ) [^\s:] [^:\t]{0,199}? ) \t?  # not a quotation, nor HTML
    (?: : (?= \s | $ ) | \uff1a
      | (?<!\s) : (?= \**[^\W\d] ) (?= [^:]{0,200} (?i:wordle) )  # not in 08:12, http:// or :tada:
    )
    """,
    re.VERBOSE,
)

# Other apps' text exports start with lines such as `From: Ann` and `Sent: Monday`.
FIELDS = """(?: author | body | channel | chat | content | conversation | date | exported | from
    | guild | message | name | received | sender | sent | subject | text | time | timestamp | to
    | type | user )"""
LABELS = """(?: answer | archive | average | edit | guesses | hint | luck | mistakes | morning
    | note | one | opener | points | ps | puzzle | rank | results? | skill | streak | time | today
    | tonight | total | wordle | yesterday )"""
# These stay strings until they are used, since compiling them would slow every start.
NO_NAME = rf"""(?ix)
    ^ (?: {FIELDS} | {LABELS} ) $
  | \s (?-i:{LABELS}) $ | \b scores? $            # Tough one, but not Player One
  | ^ (?: mon | tues | wednes | thurs | fri | satur | sun ) day $
  | \b (?: {MONTH} | day | puzzle ) \W+ \d        # March 20
  | ^ (?: [0-2]?\d | 3[01] ) (?: st | nd | rd | th | \. )? \s [^\W\d]  # 20 mars, but not 50 Cent
  | \b \d{{1,4}} [./-] \d\d? \b                   # 20/03
  | ^ \#? [\d,]{{1,5}} $                          # a puzzle's number
  | ^ .{{61}}                                     # a sentence
"""
CLOCK = r"\d:\d\d"


def recognises(head: list[str]) -> bool:
    """Whether the text names a sender, and a heading comes before its first result, if any."""
    headings = {_split(line)[0] for line in head[:HEADER_LINES]}
    fields = [heading for heading in headings if re.fullmatch(f"(?ix){FIELDS}", heading)]
    if len(fields) > 1 or head[0].lstrip().startswith("<"):
        return False
    lines = list(messages(head))
    first = next((line for line in lines if has_wordle(line.text)), lines[0])
    heading, _ = _split(first.text)
    return bool(first.sender or heading) and any(line.sender for line in lines)


def messages(lines: Iterable[str]) -> Iterator[Message]:
    """Each line, with the sender of the message that it is part of. No line may be blank."""
    sender = None
    # Whether any name starts a message. Until the text shows that, a result has to follow it.
    is_by_line = False
    name_above = ""  # on the line before, if it stood alone there
    for number, line in enumerate(lines):
        if name_above and line.startswith("\t"):
            sender = sender_named(name_above, APP)
            is_by_line = False
        is_by_tabs = sender and not is_by_line  # then even `Wednesday` and `Jan 2` are names
        heading, text = _split(line)
        is_named = heading and is_name(heading)
        name_above = heading if (is_named or is_by_tabs) and not text.strip() else ""

        if is_by_tabs and line.startswith("\t"):
            name_above = ""
            yield Message(sender, line)
        elif is_named and (is_by_line or number == 0 or has_wordle(text)):
            sender = sender_named(heading, APP)
            is_by_line = True
            yield Message(sender, text)
        elif sender and ((heading and has_wordle(text)) or (is_by_line and re.search(CLOCK, line))):
            sender = None  # it may be anyone's, as after `Wednesday:` or `[08:12] Bo:`
            yield Message(sender, line)
        else:
            yield Message(sender, line, goes_on=True)


def is_name(heading: str) -> bool:
    """Whether what stands before a colon can be a name, unlike `Final score` and `20 March`."""
    return not re.search(NO_NAME, heading)


def _split(line: str) -> tuple[str, str]:
    """What stands before the line's colon, if it has one, and the rest."""
    start = HEADING.match(line)
    if not start or is_json(line):
        return "", line
    text = line[start.end() :]
    if has_wordle(line) and not has_wordle(text):  # Wordle 1,005 X/6: ouch
        return "", line
    return start["heading"].rstrip(), text
