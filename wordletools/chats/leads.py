"""Whose a result is, to go by its *lead*: what its message says before it.

People type a remark and then paste (`phew Wordle 1,005 6/6`), they pass on what others got, and
apps quote what is reacted to. The lists of words here are model-labelled.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from wordletools.chats.apps import plain
from wordletools.chats.message import Message, Recap, Sender
from wordletools.formats.results import LONGEST_LEAD, Pasted, results_in, unescaped
from wordletools.formats.text import visible
from wordletools.formats.titles import EVERYDAY, LAST_WORDS, WORD, stem

# What a lead can say. These three leave the result to its sender, the surest first:
ALONE = "alone"
IN_A_RECAP = "in a recap"
REMARK = "after a remark"
OWNING = (ALONE, IN_A_RECAP, REMARK)
# These do not. They are worded to follow a number in a note.
QUOTED = "in a quotation or a reaction"
FORWARDED = "in a forward"
OTHER_PERSON = "of someone else"

MOST_LINES = 10_000  # of one message in memory; a whole diary is one

# The patterns stay strings until they are used, since compiling them would slow every start.
FORWARD = """(?:forwarded|weitergeleitet|reenviado|transféré|encaminhad[ao]|inoltrato
    |doorgestuurd)"""
FORWARD_LABEL = rf"""(?imx)
    [\[(<] {FORWARD} \b
  | ^ [^\w\n]* (?: fwd?: | (?:begin\ )? {FORWARD} (?: \ from\b | \ message | \ many | \W*$ | : ) )
"""

# Apps word a reaction in the phone's language, but in each they quote the message.
OPENS = r"""(?: (?<!\S)" | [\u201c\u201e\u300c\u300e] | (?<!\w)\u00ab\s? )"""
UNQUOTED = r"""[^"\u201c\u201d\u00bb\u300d\u300f]*"""
QUOTED_LINE = rf"""(?mx)
    ^ [^\S\n]* > (?! : | [._]< ) .* \Z                      # but >:( is a face
  | (?: {OPENS} | (?<!\S) ['\u2018\u201a\u201d\u00bb] ) \Z  # a mark just before the result
  | (?i: \b (?: reacted\b .* \bto | laughed\ at ) [^\w\n]* \Z )
"""
# Further off, a mark quotes the result only if another closes after it.
OPENED = rf"(?x) {OPENS} (?! [\s,;:}}\]] ) {UNQUOTED} \Z"
CLOSED = rf"""(?x) {UNQUOTED} (?: (?<!\s) ["\u201c] (?!\w) | [\u201d\u00bb\u300d\u300f] )"""

APOSTROPHE = "['\u2019]"
# A mention, as in <@U1>, has a mark after its name too.
PERSON = rf"(?P<marker>\b(?i:my|our) |<?@\u2068?)?(?P<word>{WORD})[>\u2069]?"
POSSESSIVE = rf"(?:{APOSTROPHE}s|(?<=s){APOSTROPHE})(?: score| result)?(?: was)?[\s:*_-]*"
ACHIEVED = r"(?: just)? (?:got|scored|had|did|said|wrote)(?: this| an?)?\W*"
SUBJECT = rf"{PERSON}(?:{POSSESSIVE}|{ACHIEVED})$"
# A whole line that hands over to someone else's result, which `I wonder what Mum got` need not.
INTRODUCTION = rf"^\W*(?i:and |this is |here is |here{APOSTROPHE}s )?"
HANDOVERS = (
    rf"{INTRODUCTION}{SUBJECT}",
    rf"{INTRODUCTION}{PERSON}{APOSTROPHE}s (?:score|result) (?:from|for|today)\b[^?]*$",
    rf"{INTRODUCTION}(?i:from) {PERSON}:\s*$",
)
# Inside a message: `Jo Luck: `, or with a capital `<Jo> `, `[Jo] ` and `Jo - `.
NAMED_LINE = r"""(?x) \n (?: [<\[] (?=[A-Z]) | (?=[A-Z]) | (?=[^\n:]*:) )
    (?P<heading> [^\s:>\]]+ (?: \ [^\sa-z:-] [^\s:>\]]* ){0,3} ) (?: [:>\]] | \ - ) \ .* \Z"""

OTHER_PEOPLE = frozenset(
    """
    he she they mum mom mam mother dad father gran granny grandma grandad grandpa nan nana
    wife husband hubby partner boyfriend girlfriend son daughter kid brother sister friend
    """.split()
)


Report = tuple[Sender | None, Pasted, str, Recap | None]  # the str is what its lead says


def reports_in(messages: Iterable[Message]) -> Iterator[Report]:
    """Every result in the messages."""
    last_sender: Sender | None = None
    last_text = ""
    for (sender, _, _, is_forward, recap), text in _whole(messages):
        ruling = FORWARDED if is_forward else ""  # on the next result, whatever its lead
        if sender and sender.app == plain.APP and _read_name(sender.name) not in OWNING:
            ruling = _read_name(sender.name)  # `Mum got:` names no sender
            sender = last_sender
        is_worth_reading = "/" in text or "dle" in text  # most messages are talk
        for result, verdict in _read(text) if is_worth_reading else ():
            if verdict == ALONE and sender == last_sender and _is_about_another(last_text):
                verdict = REMARK  # `look what Mum got` may be a message of its own
            verdict = IN_A_RECAP if recap else ruling or verdict
            yield sender, result, verdict, recap
            # A forward takes the rest of its message. With no sender, that may be a whole diary.
            ruling = FORWARDED if sender and verdict == FORWARDED else ""
        last_sender, last_text = sender, text


def _whole(lines: Iterable[Message]) -> Iterator[tuple[Message, str]]:
    """The first line of each message, with its whole text."""
    first = Message(None, "")
    texts: list[str] = []
    for line in lines:
        if not line.goes_on or line.sender != first.sender or len(texts) == MOST_LINES:
            yield first, "\n".join(texts)
            first, texts = line, []
        texts.append(line.text)
    yield first, "\n".join(texts)


@lru_cache(maxsize=64)  # a day has the same few results over and over
def _read(message: str) -> list[tuple[Pasted, str]]:
    """The results in a message, each with what its lead says."""
    text = unescaped(visible(message))
    verdicts = []
    for lead, result, start, end in results_in(text):
        before = text[max(0, start - LONGEST_LEAD) : start]
        is_quoted = before.strip() and _is_quoted(before, text[end : end + LONGEST_LEAD])
        verdicts.append((result, QUOTED if is_quoted else _verdict(lead)))
    return verdicts


def _is_quoted(before: str, after: str) -> bool:
    is_enclosed = re.search(OPENED, before) and re.match(CLOSED, after)
    return bool(is_enclosed or re.search(QUOTED_LINE, before))


@lru_cache(maxsize=4096)
def _read_name(name: str) -> str:
    return _verdict(f"{name}: ")


def _verdict(lead: str) -> str:
    """What a lead of one or more lines says.

    >>> _verdict("Mum got:\\n"), _verdict("phew ")
    ('of someone else', 'after a remark')
    """
    if not any(map(str.isalnum, lead)):
        return ALONE
    if re.search(FORWARD_LABEL, lead):
        return FORWARDED
    named = re.search(NAMED_LINE, lead)
    if named and plain.is_name(named["heading"]) and stem(named["heading"]) not in EVERYDAY:
        return OTHER_PERSON

    above, _, line = lead.rpartition("\n")
    is_on_its_line = any(map(str.isalpha, line))
    _, _, last_said = (line if is_on_its_line else above.rstrip()).rpartition("\n")
    if any(_names_another(re.search(handover, last_said)) for handover in HANDOVERS):
        return OTHER_PERSON
    if _is_about_another(last_said):
        return OTHER_PERSON if is_on_its_line or last_said.endswith(":") else REMARK
    return REMARK if is_on_its_line else ALONE


def _is_about_another(text: str) -> bool:
    """Whether the text ends as `Mum got` and `Priya's` do, and `I got` and `Easter's` do not."""
    return _names_another(re.search(SUBJECT, text[-LAST_WORDS:]))


def _names_another(person: re.Match[str] | None) -> bool:
    if not person:
        return False
    word = person["word"]
    is_like_a_person = bool(person["marker"]) or word[0].isupper() or stem(word) in OTHER_PEOPLE
    return is_like_a_person and stem(word) not in EVERYDAY
