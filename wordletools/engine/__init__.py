"""The branch and bound behind `search` and `optimal`, and the searches of `sure` and `wins`.

    candidate   an answer that fits the rows so far
    probe       a guess that is not a candidate; though a table's list of probes may hold them too
    reply       the pattern that a guess gets
    group       the candidates that give a guess the same reply; each is a *member* of it
    part        one of the groups into which the next guess splits a group
    weight      a candidate's odds as a whole number; 1 if all are equally likely
    collision   a member that shares its group with an earlier one, and so needs a further guess
    total       the guesses that all members of a group need together
    bound       a number that the total cannot be under
    limit       the total to beat; work on a guess stops when its bound gets there
    room        how far a guess's bound is still under the limit
    floor       the lowest bound that any guess has at a group
    level       the guesses that have the same bound, or the same count
    most kept   the most weight that any guess keeps from colliding: with equal odds, its groups
    late        found after the last turn
    trap        a group that is sure to cost a game
    key         a group, its turns left, and what is required there
    required    the facts that hard or strict mode asks of the next guess

The bound, on batch, catch, hatch and latch. Each needs this guess: 4. At best one word of each
group is found by the next guess, and the rest by the one after. `batch` wins once and leaves one
group of three, so its bound is 4 + (1 + 2 + 2) = 9. `belch` cannot win, but its groups are batch,
latch, and catch with hatch: 4 + 1 + 1 + (1 + 2) = 9. `climb` makes four groups: 4 + 4 = 8, which
is its total, so no guess with a bound of 8 or more need be tried. With n words in k groups the
bound is 3n - k, less 1 for a member.

Read `totals` (the arithmetic), `floors` (that bound), `branch` (the search), `root` (its first
level) and `position` (which sets one up). The other modules are further cuts, and the two goals.
"""
