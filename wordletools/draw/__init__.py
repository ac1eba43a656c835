"""Drawings: values in, lines of text out.

style        what the output can show
widths       how wide text is on a terminal
board        the boards of a game
keyboard     the keys under them
share        the result to paste to friends
ending       what a game leaves on the screen
notebook     a game as HTML
charts       figures as tables and as bars
strategy     a strategy's figures, and its tree
statistics   one player's figures
leaderboard  a group's, for a terminal and for its chat
story        the review of a game, in sentences
scorecards   many games reviewed: is the player getting better?
"""
