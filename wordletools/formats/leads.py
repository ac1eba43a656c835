"""The *lead* of a result is the text just before it. It tells whose it is, and of which game.

People type a remark and then paste (`phew Wordle 1,005 6/6`), and other games put a word before
the same title (`Latin Wordle 42 2/6`). The lists of words here are model-labelled.
"""

import re
from enum import Enum, auto

# Wordle could first be shared at about this puzzle. Its imitators came later, and count from 1.
FIRST_SHARED = 180

# These stay strings until they are used, since compiling them would slow every start.
WORD = r"(?<![\w'\u2019])[^\W\d_][\w'\u2019]*"
LAST_WORD = rf"(?P<word>{WORD})(?P<gap>[ \xa0-]?)$"
APOSTROPHE = "['\u2019]"
POSSESSIVE = f"{APOSTROPHE}s"
ACHIEVED = r"(?: just)? (?:got|scored|had|did)(?: this)?"
SUBJECT = rf"(?P<word>{WORD})(?:{POSSESSIVE}|{ACHIEVED})\W*$"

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
    wife husband hubby partner son daughter kid brother sister friend
    """.split()
)
# Phones start a message with a capital. These words name no game and no person even then.
EVERYDAY = frozenset(
    """
    i we me my our the a this that it here there and but so also then well first last another
    got did had have just only still finally barely nearly almost eventually luckily somehow
    actually already never today yesterday tonight morning evening night day am pm
    monday tuesday wednesday thursday friday saturday sunday
    phew whew ugh argh oof ouch oops wow yay yes no oh ah ha haha lol omg hmm meh boom damn ok okay
    hi hello hey sorry thanks yikes close lucky easy hard tough tricky nice good great bad late
    daily nyt nytimes times english regular normal classic original real archive
    """.split()
)


class Lead(Enum):
    """What a lead says of its result."""

    NOTHING = auto()  # the result stands alone
    REMARK = auto()  # phew Wordle 1,005 6/6
    PERHAPS_A_TITLE = auto()  # Cracking Wordle 700 2/6, but also Klingon Wordle 700 2/6
    OTHER_GAME = auto()  # Latin Wordle 42 2/6
    OTHER_PERSON = auto()  # Mum got Wordle 1,005 4/6


def read_lead(text: str, number: str | None) -> Lead:
    """Judge a lead. `number` is the puzzle's as it was written, if it has one."""
    if not any(map(str.isalpha, text)):
        return Lead.NOTHING
    if is_about_another(text):
        return Lead.OTHER_PERSON
    last = re.search(LAST_WORD, text)
    if not last or number is None:
        return Lead.REMARK
    return _read_last_word(last["word"], last["gap"], number)


def is_about_another(text: str) -> bool:
    """Whether the text ends as `Mum got` and `Priya's` do, and `I got` and `Today's` do not."""
    subject = re.search(SUBJECT, text)
    if not subject:
        return False
    word = subject["word"]
    if _stem(word) in OTHER_PEOPLE:
        return True
    return word[0].isupper() and _stem(word) not in EVERYDAY


def _read_last_word(word: str, gap: str, number: str) -> Lead:
    stem = _stem(word)
    if stem in OTHER_GAMES:
        return Lead.OTHER_GAME
    is_grouped = not number.isdecimal()  # 1,005 is how the New York Times writes it
    if stem in EVERYDAY or is_grouped:
        return Lead.REMARK
    if int(number) < FIRST_SHARED:
        return Lead.OTHER_GAME
    if not word[0].isupper():
        return Lead.REMARK
    if gap.isspace():
        return Lead.PERHAPS_A_TITLE
    return Lead.OTHER_GAME  # one word, as in BirdWordle


def _stem(word: str) -> str:
    """`today` for Today's, and `i` for I've."""
    return re.split(APOSTROPHE, word)[0].lower()
