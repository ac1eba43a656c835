"""The record of games, and what they add up to.

record      Record: finding, adding, removing and resuming games
puzzles     which game is which: Puzzle, the series of daily puzzles, and a Selection of them
entry       Entry: a puzzle and its transcript, and the line that says them
lines       reading the lines of every version
checks      whether a game can have happened
changes     what a new game does to its day
store       the file, and its lock
standing    which of a puzzle's lines counts
following   saving a puzzle that is open elsewhere, turn by turn
past        the answers that were used before a day
pasted      one player's pasted results, as entries
statistics  what one player's results add up to, and a group's
"""
