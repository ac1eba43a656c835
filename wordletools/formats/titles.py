"""Which game a result is of, to go by the text before its `Wordle`.

People type a remark and then paste (`phew Wordle 1,005 6/6`), and other games put a word before
the same title (`Latin Wordle 42 2/6`). The lists of words here are model-labelled.
"""

import re

from wordletools.formats.dates import MONTH

# What a title can be of. The last two are worded to follow a number in a note.
WORDLE = "of Wordle"
PERHAPS_WORDLE = "after a capital"  # Cracking Wordle 700 2/6, but also Klingon Wordle 700 2/6
OTHER_GAME = "of another game"
ARCHIVE = "from the archive"

# Wordle could first be shared at about this puzzle. Its imitators came later, and count from 1.
FIRST_SHARED = 180
LAST_WORDS = 60  # characters

# These stay strings until they are used, since compiling them would slow every start.
WORD = r"(?<![\w'\u2019])[^\W\d_][\w'\u2019]*"
LAST_WORD = rf"(?P<word>{WORD})(?P<gap>[ \xa0-]?)\Z"
ARCHIVE_LINE = rf"""(?ix)
    \b (?-i:A)rchive \W .{{0,30}}?                          # Archive March 21, 2024
    (?: 20\d\d | \d[./-]\d | (?:{MONTH})\W+\d | \d\w*\W+(?:{MONTH})\b ) [^a-z]{{0,12}} \s* \Z
  | \b archive [^\w\n]* \Z                                  # just before the result
  | (?: \A | \n ) [^\w\n]* (?: wordle\ )? archive \W* \Z    # alone on the line above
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
# Phones start a message with a capital, and a day has one anyway. These words name no game and
# no person even then.
EVERYDAY = frozenset(
    """
    i we me my our the a this that it here there and but so also then well first last another
    got did had have just only still finally barely nearly almost eventually luckily somehow
    ive im thankfully fortunately unfortunately sadly honestly literally woohoo hooray
    actually already never today yesterday tonight morning evening night day am pm
    phew whew ugh argh oof ouch oops wow yay yes no oh ah ha haha lol omg hmm meh boom damn ok okay
    hi hello hey sorry thanks yikes close lucky easy hard tough tricky nice good great bad late
    daily nyt nytimes times english regular normal classic original real

    monday tuesday wednesday thursday friday saturday sunday tomorrow weekend week month year eve
    january february march july september october november december
    birthday anniversary holiday lunchtime easter christmas xmas halloween thanksgiving valentine
    hanukkah passover eid ramadan diwali holi hogmanay solstice juneteenth fool
    """.split()
)


def game_after(before: str, number: str) -> str:
    """What `Wordle NUMBER` is of, after this text. The number is as written, or else empty.

    >>> game_after("Latin ", "42"), game_after("phew ", "1,005")
    ('of another game', 'of Wordle')
    """
    if not before.strip():
        return WORDLE
    if re.search(ARCHIVE_LINE, before):
        return ARCHIVE
    last = re.search(LAST_WORD, before[-LAST_WORDS:])
    if not last or not number:
        return WORDLE

    word = last["word"]
    if stem(word) in OTHER_GAMES:
        return OTHER_GAME
    is_grouped = not number.isdecimal()  # 1,005 is how the New York Times writes it
    if stem(word) in EVERYDAY or is_grouped:
        return WORDLE
    has_capital = word[0].isupper()
    is_joined = not last["gap"].isspace()  # as in BirdWordle
    if int(number) < FIRST_SHARED or (has_capital and is_joined):
        return OTHER_GAME
    return PERHAPS_WORDLE if has_capital else WORDLE


def stem(word: str) -> str:
    """`today` for Today's, `i` for I've, and `yes` for Yesss."""
    return re.sub(r"(.)\1\1+|['\u2019].*", r"\1", word.lower())
