"""Results as people paste them (Wordle 1,005 4/6*), and as wordle-chat lists them.

The *lead* of a result is the text before it. It tells whose the result is, and of which game:
people type a remark and then paste (`phew Wordle 1,005 6/6`), apps quote what is reacted to, and
other games put a word before the same title (`Latin Wordle 42 2/6`). The lists of words here are
model-labelled.
"""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from wordletools.formats.days import ISO_DATE, day_of_puzzle

NYT_TURNS = 6
# Wordle could first be shared at about this puzzle. Its imitators came later, and count from 1.
FIRST_SHARED = 180
# In characters. Looking no further back keeps a line of many results linear.
LONGEST_LEAD = 600
LAST_WORDS = 60
LONGEST_NAME = 200

# What a lead can say. These three leave the result to its sender:
ALONE = "alone"
REMARK = "after a remark"  # phew Wordle 1,005 6/6
PERHAPS_A_TITLE = "after a capital"  # Cracking Wordle 700 2/6, but also Klingon Wordle 700 2/6
# These do not. They are worded to follow a number in a note.
QUOTED = "in a quotation or a reaction"
FORWARDED = "in a forward"
OTHER_PERSON = "of someone else"
OTHER_GAME = "of another game"
ARCHIVE = "from the archive"
DISOWNING = frozenset({QUOTED, FORWARDED, OTHER_PERSON, OTHER_GAME, ARCHIVE})

PASTED = re.compile(
    rf"""
    (?: Wordle | WORDLE | \bwordle ) [\s*_:>]{{0,4}}  # Slack ends a link with >
    # Words after the title name an edition: Wordle (ES) #805 3/6
    (?P<edition> (?![\s*_:>]) (?: (?! (?i:wordle) ) [^\n\t/] ){{1,50}}? (?<! [\d,.] ) )??
    (?: \# | [Nn]o\.?\ ? )?
    (?:
        # Our own share line: Wordle 2026-03-01 4/6
        (?P<day> {ISO_DATE} ) \s (?P<own_score> \d{{1,4}} | X ) / (?P<turns> \d{{1,4}} )
      |
        # The New York Times's. Its number may be grouped in any way
        (?P<number> \d{{1,3}} [,.\s'\u2019\u066c] \d{{3}} | \d{{1,6}} )
        # and be followed by an emoji, drawn or spelt as :tada: or :+1:
        (?: \s | [^\w\s] | :[+-]?[a-z\d][a-z_+\d-]{{0,29}}: ){{1,16}}?
        (?P<score> [1-6Xx] ) / 6
    )
    (?! [\d/] ) (?P<stars> [\\*]* )
    """,
    re.VERBOSE,
)
LISTED = re.compile(rf"(?P<player>[^\t]+)\t{ISO_DATE}\t(?P<result>[^\t]+)(?:\t.*)?")
NUMBERED_GAME = re.compile(r"Wordle\d ")  # Wordle6 500 5/6 is not puzzle 6,500

# The other patterns stay strings until they are used, since compiling them would slow every start.
TRANSCRIPT_COMMENT = r"(?:^|\s)#(?!\d).*"  # but "Wordle #1005" has none
JSON_KEY = r'[\s\[{]{0,200}"\w{1,60}": ?["\[{\d]'
ESCAPED_BREAK = r"\\[nrt]|<br ?/?>"
ESCAPED_CHARACTER = r"\\u([0-9a-fA-F]{4})"
ESCAPING_SLASH = r'\\(?=[/"])'

HAS_MEANING = r"""[^\W_]|[>"'\u00ab\u00bb\u2018-\u201e\u300c\u300e]"""  # which a grid has not
APOSTROPHE = "['\u2019]"
WORD = r"(?<![\w'\u2019])[^\W\d_][\w'\u2019]*"
STRETCHED = r"(.)\1\1+"
LAST_WORD = rf"(?P<word>{WORD})(?P<gap>[ \xa0-]?)$"
# A mention, as in <@U1>, has a mark after its name too.
PERSON = rf"(?P<marker>\b(?i:my|our) |<?@\u2068?)?(?P<word>{WORD})[>\u2069]?"
POSSESSIVE = f"(?:{APOSTROPHE}s|(?<=s){APOSTROPHE})(?: score| result)?(?: was)?"
ACHIEVED = r"(?: just)? (?:got|scored|had|did|said|wrote)(?: this| an?)?"
SUBJECT = rf"{PERSON}(?:{POSSESSIVE}|{ACHIEVED})\W*$"
# A whole line that hands over to someone else's result, which `I wonder what Mum got` need not.
INTRODUCTION = rf"\W*(?i:and |this is |here is |here{APOSTROPHE}s )?"
HANDOVERS = (
    rf"{INTRODUCTION}{SUBJECT}",
    rf"{INTRODUCTION}{PERSON}{APOSTROPHE}s (?:score|result) (?:from|for|today)\b[^?]*$",
    rf"{INTRODUCTION}(?i:from) {PERSON}:\s*$",
)
MONTH = r"""(?: jan(?:uary)? | feb(?:ruary)? | mar(?:ch)? | apr(?:il)? | may | june? | july?
    | aug(?:ust)? | sept?(?:ember)? | oct(?:ober)? | nov(?:ember)? | dec(?:ember)? ) \b"""
PART_OF_A_DATE = rf"(?:20\d\d|\d[./-]\d|{MONTH}\W+\d|\d\w*\W+{MONTH})"

# Apps word a reaction in the phone's language, but in each they quote the message.
OPEN_QUOTE = r"""(?x)
    (?: (?<!\S)" | [\u201c\u201e\u300c\u300e] | (?<!\w)\u00ab\s? )  # a mark that opens,
    (?! [\s,;:}\]] )
    [^"\u201c\u201d\u00bb\u300d\u300f]* \Z                   # and none that closes
  | (?<!\S) ['\u2018\u201a\u201d\u00bb] \Z                   # these also serve other ends
"""
FROWNS = (">:", ">.<", ">_<")
UNQUOTED_REACTION = r"(?i)\b(?:reacted\b.*\bto|laughed at)\W*$"
FORWARD = """(?:forwarded|weitergeleitet|reenviado|transféré|encaminhad[ao]|inoltrato
    |doorgestuurd)"""
FORWARD_MARK = rf"""(?imx)
    [\[(<] {FORWARD} \b
  | ^ [^\w\n]* (?: fwd?: | (?:begin\ )? {FORWARD} (?: \ from\b | \ message | \ many | \W*$ | : ) )
"""
ARCHIVE_LINE = rf"""(?ix)
    \b (?-i:A)rchive \W .{{0,30}}? {PART_OF_A_DATE} [^a-z]{{0,12}} \s* \Z
  | \b archive [^\w\n]* \Z                                    # just before the result
  | (?: \A | \n ) [^\w\n]* (?: wordle\ )? archive \W* \Z      # alone on the line above
"""

OTHER_GAMES = frozenset(
    """
    not un anti reverse bible food geo math music nba nfl
    afrikaans arabic basque catalan chinese czech danish dutch esperanto filipino finnish french
    gaelic german greek hawaiian hebrew hindi hungarian icelandic indonesian irish italian japanese
    korean latin maori norwegian persian polish portuguese romanian russian spanish swedish tagalog
    tamil thai turkish ukrainian urdu vietnamese welsh yiddish
    """.split()
)
OTHER_PEOPLE = frozenset(
    """
    he she they mum mom mam mother dad father gran granny grandma grandad grandpa nan nana
    wife husband hubby partner boyfriend girlfriend son daughter kid brother sister friend
    """.split()
)
# Phones start a message with a capital. These words name no game and no person even then.
EVERYDAY = frozenset(
    """
    i we me my our the a this that it here there and but so also then well first last another
    got did had have just only still finally barely nearly almost eventually luckily somehow
    ive im thankfully fortunately unfortunately sadly honestly literally woohoo hooray
    actually already never today yesterday tonight morning evening night day am pm
    monday tuesday wednesday thursday friday saturday sunday
    phew whew ugh argh oof ouch oops wow yay yes no oh ah ha haha lol omg hmm meh boom damn ok okay
    hi hello hey sorry thanks yikes close lucky easy hard tough tricky nice good great bad late
    daily nyt nytimes times english regular normal classic original real
    """.split()
)

FORMULA_STARTS = tuple('=+-@"\uff1d\uff0b\uff0d\uff20')  # a spreadsheet looks inside quotes too
JOINERS = "\u200c\u200d"  # not printable, but part of emoji and of Persian
UNASSIGNED = "Cn"  # Unicode's category for, among others, an emoji that is newer than Python


class Pasted(NamedTuple):
    """A result found in text."""

    day: date
    is_own: bool  # of `wordle --daily`, not of the New York Times
    guesses: int | None  # None for a loss
    text: str  # in its one spelling
    hard: bool
    turns: int


# Finding results


def results_in(line: str, above: str = "") -> Iterator[tuple[Pasted, str]]:
    """All that looks like a result in a line, each with what its lead says of it.

    `above` is what the same message says before this line.

    >>> [(result.text, lead) for result, lead in results_in("Mum got Wordle 1.005 x/6")]
    [('Wordle 1,005 X/6', 'of someone else')]
    """
    text = _unescaped(line)
    if above:
        text = f"{above}\n{text}"
    lead_start = 0
    for match in PASTED.finditer(text, len(above)):
        result = _result(match)
        if result:
            yield result, _verdict(match, lead_start)
        lead_start = match.end()


def holds_result(line: str) -> bool:
    """Whether a line has a result, other than in a comment such as a transcript may have."""
    player, text = parse_listed(line)
    if not player:
        text = re.sub(TRANSCRIPT_COMMENT, "", text)
    return any(results_in(text))


def is_json(line: str) -> bool:
    """Whether a line starts with a key of JSON, as one of a chat's export does."""
    return bool(re.match(JSON_KEY, line))


def _unescaped(line: str) -> str:
    """A line of raw JSON or HTML, as its author saw it."""
    if "\\" in line or "<" in line:
        line = re.sub(ESCAPED_BREAK, "\n", line)
        line = re.sub(ESCAPED_CHARACTER, lambda escape: chr(int(escape[1], 16)), line)
        line = re.sub(ESCAPING_SLASH, "", line)
    if "&" in line:
        import html  # few lines need its table, which would slow every start

        line = html.unescape(line)
    return line


def _result(match: re.Match[str]) -> Pasted | None:
    hard = _has_hard_star(match)
    if match["number"]:
        return nyt_result(match["number"], match["score"], hard)
    return _own_result(match["day"], match["own_score"], int(match["turns"]), hard)


def _has_hard_star(match: re.Match[str]) -> bool:
    """Whether a star follows that does not just close bold type, as in *Wordle 1,005 4/6*."""
    if not match["stars"]:
        return False
    line = match.string
    before = line[max(0, match.start() - len("***")) : match.start()].rpartition("\n")[2]
    inside = line[match.start() : match.start("stars")]
    still_open = max(0, before.count("*") - inside.count("*"))
    return match["stars"].count("*") > still_open


@lru_cache(maxsize=1 << 16)  # a large chat has the same few results over and over
def nyt_result(written_number: str, score: str, hard: bool) -> Pasted:
    """The result of a puzzle of the New York Times. The score is a digit or X."""
    number = int("".join(filter(str.isdecimal, written_number)))
    text = f"Wordle {number:,} {score.upper()}/{NYT_TURNS}{_star(hard)}"
    day = day_of_puzzle(number)
    return Pasted(day, is_own=False, guesses=_guesses(score), text=text, hard=hard, turns=NYT_TURNS)


def _own_result(written_day: str, score: str, turns: int, hard: bool) -> Pasted | None:
    """The result on our own share line, unless it is impossible."""
    guesses = _guesses(score)
    if guesses is not None and not 0 < guesses <= turns:
        return None
    try:
        day = date.fromisoformat(written_day)
    except ValueError:
        return None
    text = f"Wordle {day} {score}/{turns}{_star(hard)}"
    return Pasted(day, is_own=True, guesses=guesses, text=text, hard=hard, turns=turns)


def _guesses(score: str) -> int | None:
    return int(score) if score.isdecimal() else None


def _star(hard: bool) -> str:
    return "*" if hard else ""


# Reading leads


def _verdict(match: re.Match[str], lead_start: int) -> str:
    """What the title and the lead of a result say of it."""
    if match["edition"]:
        return ARCHIVE if "archive" in match["edition"].lower() else OTHER_GAME
    if NUMBERED_GAME.match(match[0]):
        return OTHER_GAME
    start = match.start()
    lead = match.string[max(lead_start, start - LONGEST_LEAD) : start]
    if not lead or not re.search(HAS_MEANING, lead):
        return ALONE
    return read_lead(lead, match["number"])


def read_lead(lead: str, number: str | None = None) -> str:
    """What a lead of one or more lines says. `number` is the puzzle's, as it was written.

    >>> read_lead("Archive March 21, 2024\\n"), read_lead("phew ")
    ('from the archive', 'after a remark')
    """
    above, _, line = lead.rpartition("\n")
    if re.search(FORWARD_MARK, lead):
        return FORWARDED
    if _is_quoting(lead, line):
        return QUOTED
    if re.search(ARCHIVE_LINE, lead):
        return ARCHIVE

    is_on_its_line = any(map(str.isalpha, line))
    _, _, last_said = (line if is_on_its_line else above.rstrip()).rpartition("\n")
    if any(_names_another(re.match(each, last_said)) for each in HANDOVERS):
        return OTHER_PERSON
    if is_on_its_line:
        return _read_remark(line, number)
    if not is_about_another(above):
        return ALONE
    return OTHER_PERSON if last_said.endswith(":") else REMARK


def _is_quoting(lead: str, last_line: str) -> bool:
    if is_quoted_line(last_line):
        return True
    return bool(re.search(OPEN_QUOTE, lead) or re.search(UNQUOTED_REACTION, last_line))


def is_quoted_line(line: str) -> bool:
    """Whether it starts with `>`, other than in a face such as `>:(`."""
    start = line.lstrip()
    return start.startswith(">") and not start.startswith(FROWNS)


def _read_remark(remark: str, number: str | None) -> str:
    """What the words on a result's own line say of it."""
    if is_about_another(remark):
        return OTHER_PERSON
    last = re.search(LAST_WORD, remark[-LAST_WORDS:])
    if not last or number is None:
        return REMARK

    word = last["word"]
    if _stem(word) in OTHER_GAMES:
        return OTHER_GAME
    is_grouped = not number.isdecimal()  # 1,005 is how the New York Times writes it
    if _stem(word) in EVERYDAY or is_grouped:
        return REMARK
    has_capital = word[0].isupper()
    is_joined = not last["gap"].isspace()  # as in BirdWordle
    if int(number) < FIRST_SHARED or (has_capital and is_joined):
        return OTHER_GAME
    return PERHAPS_A_TITLE if has_capital else REMARK


def marks_other_game(before: str, number: str) -> bool:
    """Whether the text before `Wordle NUMBER` makes it the title of another game.

    >>> marks_other_game("Latin ", "42"), marks_other_game("phew ", "1,005")
    (True, False)
    """
    line = before[-LAST_WORDS:].rpartition("\n")[2]
    return _read_remark(line, number) == OTHER_GAME


def is_about_another(text: str) -> bool:
    """Whether the text ends as `Mum got` and `Priya's` do, and `I got` and `Today's` do not."""
    return _names_another(re.search(SUBJECT, text[-LAST_WORDS:]))


def _names_another(person: re.Match[str] | None) -> bool:
    if not person:
        return False
    word = person["word"]
    stem = _stem(word)
    is_like_a_person = bool(person["marker"]) or word[0].isupper() or stem in OTHER_PEOPLE
    return is_like_a_person and stem not in EVERYDAY


def _stem(word: str) -> str:
    """`today` for Today's, `i` for I've, and `yes` for Yesss."""
    start = re.split(APOSTROPHE, word)[0].lower()
    return re.sub(STRETCHED, r"\1", start)


# The lines of wordle-chat


def format_listed(player: str, result: Pasted) -> str:
    """A line of wordle-chat."""
    return f"{player_name(player)}\t{result.day}\t{result.text}"


def parse_listed(line: str) -> tuple[str, str]:
    """The player and the result on a line of wordle-chat. Any other line is all result."""
    listed = LISTED.fullmatch(line)
    if not listed:
        return "", line
    return player_name(listed["player"]), listed["result"]


@lru_cache(maxsize=4096)
def player_name(text: str) -> str:
    """A name that can neither steer a terminal nor start a formula."""
    if not text.isprintable():
        text = "".join(map(_harmless, text))
    name = " ".join(text.split())[:LONGEST_NAME]
    name = unicodedata.normalize("NFC", name)
    if name.startswith(FORMULA_STARTS):
        return f"'{name}"
    return name or "?"


def _harmless(character: str) -> str:
    if character.isprintable() or character in JOINERS:
        return character
    if unicodedata.category(character) == UNASSIGNED:
        return character
    return " "
