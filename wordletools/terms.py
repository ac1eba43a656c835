"""The vocabulary that every part shares: words, patterns, rows, modes, and their limits."""

Word = str  # in lower case and NFC, so that each character is one tile: "crane"
Pattern = str  # a mark for each tile: "wmwcw". Several boards are joined: "wwmwm/wmwcw"
Row = tuple[Word, Pattern]  # a guess, and the reply that it got

CORRECT = "c"  # green
MISPLACED = "m"  # yellow
WRONG = "w"  # grey
MARKS = (CORRECT, MISPLACED, WRONG)
BOARD_SIGN = "/"

NORMAL = "normal"  # any legal word may be played
HARD = "hard"  # a guess keeps the greens and yellows
STRICT = "strict"  # a guess fits every row, as if it might be the answer
MODES = (NORMAL, HARD, STRICT)

SHORTEST = 2
USUAL_LENGTH = 5
LONGEST = 15

USUAL_TURNS = 6
MAX_TURNS = 1000
MAX_BOARDS = 32
MAX_JOBS = 256
MAX_COUNT = 10**9  # of words or guesses to give


def is_win(pattern: Pattern) -> bool:
    """Whether every tile is green."""
    return bool(pattern) and not pattern.strip(CORRECT)
