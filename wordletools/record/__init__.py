"""The record of games, and what they add up to.

record      Record: finding, adding and removing games
puzzles     which game is which: Puzzle, and the series of daily puzzles
selection   which games are asked about
entry       Entry: a puzzle and its transcript, and the line that says them
lines       reading the lines of every version
checks      whether a game can have happened
changes     what a new game does to its day
store       the file, and its lock
standing    which of a puzzle's lines counts
resuming    saving one of our own games, and taking it up again
following   saving a puzzle that is open elsewhere, turn by turn
past        the answers that were used before a day
pasted      one player's pasted results, as entries
imported    the rows of a history or a score sheet, as entries
totals      the New York Times's page of statistics
scorebook   who scored what, gathered from any text
statistics  what one player's scores add up to
leaderboard a group's scores, side by side
"""
