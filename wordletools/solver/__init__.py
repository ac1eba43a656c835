"""Finding guesses, and proving them. `solver` is the way in.

solver       Solver, the public face
strategies   the table of strategies; each has a module in players/
setting      the lists of some Rules as bits, and positions in them
simulation   playing a strategy against many answers
tree         a strategy that has been played, or read from a file
referee      the rules stated afresh, to check any strategy
review       judging a game turn by turn
search/      the branch and bound, with a glossary and a worked example
several/     several boards at once
bits/        words, facts and counters as integers
"""
