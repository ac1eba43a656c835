"""Choosing guesses. `solver` is the way in, and the searches themselves are in ../engine.

solver      Solver, the public face
strategies  the table of strategies
chooser     a strategy set up for some Rules: its words and its positions
lookahead   the strategy `search` on one board
boards      the same on several
safety      how `search` keeps a sure win that its own budget misses
stored      the stored openers, and the games that they suit
hasty       a quick estimate of the guesses that `search` would take
cornering   the shortest win against the adversary
ranking     ranking words by their letters, or by a measure of their groups
measures    those measures, such as entropy
greedy      the strategies that go by one of them
targets     the words that a simulation hides
simulate    playing a strategy against every answer
openers     comparing openers in a simulation: fixed words, the best next word, and a cutoff
chances     the exact chances of a player who guesses any candidate
tree        Tree, the games that come of it
node        the same as a tree of positions
referee     checking anyone's strategy
grids       the answers that fit other people's grids
"""
