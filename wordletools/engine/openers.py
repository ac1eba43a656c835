"""The first guesses of `search` for the bundled lists, best first, which would take minutes to find.

wordle(7), under FIRST GUESSES, has the command that derives them.
"""

NORMAL = ("tarse", "salet", "reast", "slate", "trace")
HARD = ("salet", "least", "reast", "crate", "trape")
