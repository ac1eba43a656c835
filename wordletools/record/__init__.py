"""The record of games, and the statistics of past results.

puzzles      which game is which: Puzzle, and the series of daily puzzles
entry        Entry: a line of the record, as a value and as text
standing     which of a puzzle's entries counts, and how one corrects the others
policy       what adding a game changes, and what it may not
store        the file: its place, its lock, and reading and appending
checks       slips in a game that was typed in
log          Record, the way in: it finds, adds and removes games
pasted       results that people paste, as entries
senders      noticing a chat where one player's results were wanted
reading      finding entries and results in any text
scores       who scored what: one score for each player and puzzle
tally        one player's figures and streaks
leaderboard  a group's figures
phrases      wording that their notes share
"""
