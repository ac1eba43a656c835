"""Finding guesses, and proving them. `solver` is the way in.

solver      Solver, the public face
strategies  the table of strategies; each has a module in players/
setting     the lists of some Rules as bits, and positions in them
standing    the positions of a Game, or why it has none
lookahead   how the strategy `search` runs the branch and bound on a budget
openers     its stored first guesses
vocabulary  how well known each word is
weights     odds as whole numbers
cornering   the shortest win against the adversary
grids       the answers that fit other people's grids
workers     sharing out long work, with `processes`

ranking/    ranking words by the next guess alone
coaching/   hints, the assistant and the review
study/      playing and checking whole strategies
several/    several boards at once
search/     the branch and bound, with a glossary and a worked example
bits/       words, facts and counters as integers
"""
